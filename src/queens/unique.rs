//! Solutions that are distinct up to rotation and reflection.
//!
//! By Burnside's lemma, their number is the average, over the board's eight symmetries, of the
//! solutions that a symmetry leaves unchanged. The identity leaves all of them. For n > 1 a
//! reflection leaves none, as a queen and its image would attack each other. That leaves the half
//! turn and the two quarter turns, whose few solutions are quick to find.

/// The number of distinct solutions, given the number of all solutions, `total`.
///
/// # Panics
///
/// If `n` is over 32.
pub fn count(n: usize, total: u64) -> u64 {
    assert!(n <= 32, "the diagonals must fit in a word");
    if n <= 1 {
        return total;
    }
    let mut search = HalfTurns { columns: vec![n / 2; n], half_turn: 0, quarter_turn: 0 };
    // On an odd board the middle row turns into itself, so its queen stands in the centre.
    let centre = if n % 2 == 1 { search.lines(n / 2, n / 2) } else { Lines::default() };
    search.fill(n / 2, centre);
    (total + search.half_turn + 2 * search.quarter_turn) / 8
}

/// A search that places each queen together with its image under the half turn.
struct HalfTurns {
    columns: Vec<usize>,
    half_turn: u64,
    quarter_turn: u64,
}

/// Sets of columns and of diagonals, a bit for each.
#[derive(Clone, Copy, Default)]
struct Lines {
    columns: u64,
    rising: u64,
    falling: u64,
}

impl Lines {
    fn with(self, other: Lines) -> Lines {
        Lines {
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }

    fn meets(self, other: Lines) -> bool {
        self.columns & other.columns != 0
            || self.rising & other.rising != 0
            || self.falling & other.falling != 0
    }
}

impl HalfTurns {
    /// The lines through a square.
    fn lines(&self, row: usize, column: usize) -> Lines {
        let last = self.columns.len() - 1;
        Lines {
            columns: 1 << column,
            rising: 1 << (row + column),
            falling: 1 << (column + last - row),
        }
    }

    /// Fills the top `rows` rows and their images, from the middle outwards.
    fn fill(&mut self, rows: usize, taken: Lines) {
        let last = self.columns.len() - 1;
        let Some(row) = rows.checked_sub(1) else { return self.count_board() };
        // `taken` is symmetric, so a free square has a free image.
        let attacked = taken.columns | taken.rising >> row | taken.falling >> (last - row);
        let mut free = ((2 << last) - 1) & !attacked;
        while free != 0 {
            let column = free.trailing_zeros() as usize;
            free &= free - 1;
            let queen = self.lines(row, column);
            let image = self.lines(last - row, last - column);
            if !queen.meets(image) {
                self.columns[row] = column;
                self.columns[last - row] = last - column;
                self.fill(row, taken.with(queen).with(image));
            }
        }
    }

    fn count_board(&mut self) {
        let last = self.columns.len() - 1;
        let turns_into_a_queen =
            |(row, &column): (usize, &usize)| self.columns[column] == last - row;
        if self.columns.iter().enumerate().all(turns_into_a_queen) {
            self.quarter_turn += 1;
        }
        self.half_turn += 1;
    }
}
