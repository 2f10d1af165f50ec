//! The board's geometry, and the search that lists the placements on one quarter.

use std::ops::Range;

/// The most rows, or columns, that a quarter has: every other one of the largest board.
pub const SIDE: usize = super::MAX_N / 2;

/// The most diagonals that a color has: half of about 2n in each of two directions.
const DIAGONALS: usize = 2 * super::MAX_N;

/// A queen's row within its quarter is below `SIDE`, and so fits in this many bits.
pub const ROW_BITS: usize = 4;

/// A set of rows or of columns: bit `i` is line `i`.
pub type Lines = u32;

/// A set of diagonals of one color, in the low `DIAGONALS` bits. The longest have the lowest bits.
pub type Diagonals = u64;

/// The bit positions of a square's rising diagonal and of its falling one.
pub type Square = [u8; 2];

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
        const EVEN: Lines = 0x5555_5555;
        (EVEN << parity) & ((1 << self.n) - 1)
    }

    pub fn mirror(self, set: Lines) -> Lines {
        set.reverse_bits() >> (Lines::BITS as usize - self.n)
    }

    fn square(self, row: usize, column: usize) -> Square {
        // Diagonals of one color lie two apart, so these distances never collide.
        let from_middle =
            |line: usize| line.checked_sub(self.n).unwrap_or_else(|| self.n - 1 - line);
        let rising = from_middle(row + column);
        let falling = from_middle(row + self.n - 1 - column);
        [2 * rising as u8, 2 * falling as u8 + 1]
    }
}

/// Queens on a quarter that leave each other alone, one in each of its columns.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// Each queen's `row / 2` in `ROW_BITS`, which makes a byte for each pair of columns.
    pub pairs: [u8; SIDE / 2],
    /// Which of the quarter's row sets the queens fill.
    pub rows: u16,
}

/// Every placement on some columns of one parity, for some row sets of one parity.
pub struct Quarter {
    pub queens: usize,
    pub height: usize,
    /// For each queen's column, the diagonals of its squares.
    pub squares: [[Square; SIDE]; SIDE],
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
        let queens = columns.count_ones() as usize;
        let height = rows.count_ones() as usize;
        let mut squares = [[[0; 2]; SIDE]; SIDE];
        for (queen, column) in members(columns.into()).enumerate() {
            for row in members(rows.into()) {
                squares[queen][row / 2] = board.square(row, column);
            }
        }
        let found = search(&squares[..queens], height);

        // Number the row sets, with one more number for all that are unwanted.
        let unwanted = row_sets.len();
        let mut numbers = vec![unwanted as u16; 1 << height];
        for (number, &set) in row_sets.iter().enumerate() {
            let in_quarter: usize = members(set.into()).map(|row| 1 << (row / 2)).sum();
            numbers[in_quarter] = number as u16;
        }
        let set_of =
            |partial: &Partial| usize::from(numbers[(partial.taken >> DIAGONALS) as usize]);

        // A counting sort by those numbers. Each start begins at its set's end, and moves down.
        let mut starts = vec![0; unwanted + 1];
        for partial in &found {
            starts[set_of(partial)] += 1;
        }
        for set in 1..=unwanted {
            starts[set] += starts[set - 1];
        }
        let mut placements = vec![Placement::default(); found.len()];
        let mut diagonals = vec![0; found.len()];
        for partial in &found {
            let set = set_of(partial);
            let [pairs @ .., _, _] = partial.rows.to_le_bytes();
            starts[set] -= 1;
            placements[starts[set]] = Placement { pairs, rows: set as u16 };
            diagonals[starts[set]] = partial.taken & ((1 << DIAGONALS) - 1);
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

/// Queens in the first few columns of a quarter.
#[derive(Clone, Copy)]
struct Partial {
    /// Each queen's row, in `ROW_BITS`.
    rows: u64,
    /// Their diagonals, and above those a bit for each of their rows.
    taken: u64,
}

/// Extends every partial placement a column at a time.
fn search(columns: &[[Square; SIDE]], height: usize) -> Vec<Partial> {
    /// Enough for the boards that judges ask for, so that these lists need not grow there.
    const USUAL_MOST: usize = 1024;
    let mut partials = Vec::with_capacity(USUAL_MOST);
    let mut extended = Vec::with_capacity(USUAL_MOST);
    partials.push(Partial { rows: 0, taken: 0 });
    for (queen, squares) in columns.iter().enumerate() {
        for (row, [rising, falling]) in squares[..height].iter().enumerate() {
            let claims = 1u64 << rising | 1 << falling | 1 << (DIAGONALS + row);
            let placed = (row as u64) << (ROW_BITS * queen);
            for chunk in partials.chunks(u64::BITS as usize) {
                // Mark first and extend afterwards: a branch on safety is often mispredicted.
                let mut safe = 0;
                for partial in chunk.iter().rev() {
                    safe = 2 * safe + u64::from(partial.taken & claims == 0);
                }
                for i in members(safe) {
                    let Partial { rows, taken } = chunk[i];
                    extended.push(Partial { rows: rows | placed, taken: taken | claims });
                }
            }
        }
        std::mem::swap(&mut partials, &mut extended);
        extended.clear();
    }
    partials
}
