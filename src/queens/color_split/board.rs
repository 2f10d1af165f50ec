//! The board's geometry, and the search that lists the placements on one quarter.

use std::ops::Range;

/// A set of rows or of columns: bit `i` is line `i`.
pub type Lines = u32;

/// A set of diagonals of one color, in the low 48 bits. The longest have the lowest bits.
pub type Diagonals = u64;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

#[derive(Clone, Copy)]
pub struct Board {
    pub n: usize,
}

impl Board {
    /// All the even lines (parity 0) or all the odd ones.
    pub fn lines(self, parity: usize) -> Lines {
        (0x5555_5555 << parity) & ((1 << self.n) - 1)
    }

    pub fn mirror(self, set: Lines) -> Lines {
        set.reverse_bits() >> (32 - self.n)
    }

    /// The bit positions of a square's two diagonals.
    fn diagonals(self, row: usize, column: usize) -> [u8; 2] {
        // Diagonals of one color lie two apart, so these distances never collide.
        let from_middle =
            |line: usize| line.checked_sub(self.n).unwrap_or_else(|| self.n - 1 - line);
        let (rising, falling) = (from_middle(row + column), from_middle(row + self.n - 1 - column));
        [2 * rising as u8, 2 * falling as u8 + 1]
    }
}

/// Queens on a quarter that leave each other alone, one in each of its columns.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// Each queen's `row / 2` in four bits, which makes a byte for each pair of columns.
    pub pairs: [u8; 6],
    /// Which of the quarter's row sets the queens fill.
    pub rows: u16,
}

/// Every placement on some columns of one parity, for some row sets of one parity.
pub struct Quarter {
    pub queens: usize,
    pub height: usize,
    /// For each queen's column, the diagonals of its squares.
    pub squares: [[[u8; 2]; 12]; 12],
    /// In the order of the row sets.
    pub placements: Vec<Placement>,
    starts: Vec<usize>,
}

impl Quarter {
    /// Lists the placements that fill one of `row_sets`, and beside them the diagonals they take.
    pub fn new(
        board: Board,
        columns: Lines,
        rows: Lines,
        row_sets: &[Lines],
    ) -> (Self, Vec<Diagonals>) {
        let (queens, height) = (columns.count_ones() as usize, rows.count_ones() as usize);
        let mut squares = [[[0; 2]; 12]; 12];
        for (queen, column) in members(columns.into()).enumerate() {
            members(rows.into())
                .for_each(|row| squares[queen][row / 2] = board.diagonals(row, column));
        }
        let found = search(&squares[..queens], height);

        // A counting sort by row set, with the unwanted sets last.
        let unwanted = row_sets.len();
        let mut numbers = vec![unwanted as u16; 1 << height];
        for (number, &set) in row_sets.iter().enumerate() {
            numbers[members(set.into()).map(|row| 1 << (row / 2)).sum::<usize>()] = number as u16;
        }
        let number = |taken: u64| usize::from(numbers[(taken >> 48) as usize]);
        let mut starts = vec![0; unwanted + 1];
        found.iter().for_each(|&(_, taken)| starts[number(taken)] += 1);
        (1..=unwanted).for_each(|set| starts[set] += starts[set - 1]);
        let mut placements = vec![Placement::default(); found.len()];
        let mut diagonals = vec![0; found.len()];
        for (code, taken) in found {
            let ([pairs @ .., _, _], set) = (code.to_le_bytes(), number(taken));
            starts[set] -= 1;
            placements[starts[set]] = Placement { pairs, rows: set as u16 };
            diagonals[starts[set]] = taken & ((1 << 48) - 1);
        }
        placements.truncate(starts[unwanted]);
        diagonals.truncate(starts[unwanted]);
        (Quarter { queens, height, squares, placements, starts }, diagonals)
    }

    /// Where the placements that fill these row sets are.
    pub fn span(&self, sets: Range<usize>) -> Range<usize> {
        self.starts[sets.start]..self.starts[sets.end]
    }
}

/// Extends every partial placement a column at a time. Each result is the queens' rows, four bits
/// each, and what they take: diagonals in the low 48 bits and rows above.
fn search(columns: &[[[u8; 2]; 12]], height: usize) -> Vec<(u64, u64)> {
    let (mut partial, mut next) = (Vec::with_capacity(512), Vec::with_capacity(512));
    partial.push((0, 0));
    for (queen, squares) in columns.iter().enumerate() {
        for (row, [rising, falling]) in (0u64..).zip(&squares[..height]) {
            let claims = 1u64 << rising | 1 << falling | 1 << (48 + row);
            for chunk in partial.chunks(64) {
                // Mark first and extend afterwards: a branch on safety is often mispredicted.
                let safe = chunk
                    .iter()
                    .rfold(0, |safe, (_, taken)| 2 * safe + u64::from(taken & claims == 0));
                for i in members(safe) {
                    next.push((chunk[i].0 | row << (4 * queen), chunk[i].1 | claims));
                }
            }
        }
        std::mem::swap(&mut partial, &mut next);
        next.clear();
    }
    partial
}
