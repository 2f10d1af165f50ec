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
    let centre = if n % 2 == 1 { search.lines(n / 2, n / 2) } else { [0; 3] };
    search.fill(n / 2, centre);
    (total + search.half_turn + 2 * search.quarter_turn) / 8
}

/// A search that places each queen together with its image under the half turn.
struct HalfTurns {
    columns: Vec<usize>,
    half_turn: u64,
    quarter_turn: u64,
}

impl HalfTurns {
    /// A square's column, rising diagonal and falling diagonal.
    fn lines(&self, row: usize, column: usize) -> [u64; 3] {
        [1 << column, 1 << (row + column), 1 << (column + self.columns.len() - 1 - row)]
    }

    /// Fills the top `rows` rows and their images, from the middle outwards.
    fn fill(&mut self, rows: usize, taken: [u64; 3]) {
        let last = self.columns.len() - 1;
        let Some(row) = rows.checked_sub(1) else {
            let turns_into_a_queen =
                |(row, &column): (usize, &usize)| self.columns[column] == last - row;
            self.quarter_turn += u64::from(self.columns.iter().enumerate().all(turns_into_a_queen));
            self.half_turn += 1;
            return;
        };
        // `taken` is symmetric, so a free square has a free image.
        let mut free = ((2 << last) - 1) & !(taken[0] | taken[1] >> row | taken[2] >> (last - row));
        while free != 0 {
            let column = free.trailing_zeros() as usize;
            free &= free - 1;
            let (queen, image) = (self.lines(row, column), self.lines(last - row, last - column));
            if (0..3).all(|line| queen[line] != image[line]) {
                (self.columns[row], self.columns[last - row]) = (column, last - column);
                self.fill(row, [0, 1, 2].map(|line| taken[line] | queen[line] | image[line]));
            }
        }
    }
}
