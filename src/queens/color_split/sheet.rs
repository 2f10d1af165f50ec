//! Testing one placement against 256 at once.

use super::board::{members, Diagonals, Placement, Quarter, Square, ROW_BITS, SIDE};
use super::kernel::{Bits, Kernel, WORD};

pub const LANES: usize = 256;

/// A lane without a placement leaves nothing free.
pub const VACANT: Diagonals = !0;

/// Up to 256 placements, one to a lane: for each diagonal, the lanes that leave it free.
pub struct Sheet([Bits; 64]);

impl Sheet {
    pub fn new(lanes: &[Diagonals]) -> Sheet {
        let mut sheet = Sheet([Bits::default(); 64]);
        for (word, lanes) in lanes.chunks(WORD).enumerate() {
            // A row for each lane, and after transposing, a row for each diagonal.
            let mut free = [0; WORD];
            for (free, taken) in free.iter_mut().zip(lanes) {
                *free = !taken;
            }
            if free == [0; WORD] {
                continue;
            }
            transpose(&mut free);
            for (bits, free) in sheet.0.iter_mut().zip(free) {
                bits.0[word] = free;
            }
        }
        sheet
    }

    /// No placement takes diagonal 63, so it is free in exactly the lanes that hold one.
    #[inline(always)]
    fn occupied(&self) -> Bits {
        self.0[63]
    }

    /// The lanes that take none of `diagonals`.
    #[inline(always)]
    pub fn avoiding(&self, kernel: impl Kernel, diagonals: Diagonals) -> Bits {
        let mut lanes = self.occupied();
        for diagonal in members(diagonals) {
            lanes = kernel.and(lanes, self.0[diagonal]);
        }
        lanes
    }

    /// The lanes that leave a square safe.
    #[inline(always)]
    fn sparing(&self, kernel: impl Kernel, [rising, falling]: Square) -> Bits {
        // The remainders change nothing, but spare the bounds checks.
        kernel.and(self.0[usize::from(rising % 64)], self.0[usize::from(falling % 64)])
    }
}

/// A sheet made ready for one quarter: for each pair of the quarter's columns and each way to put
/// two queens there, the lanes that leave both safe.
pub struct Lookup([[Bits; 1 << (2 * ROW_BITS)]; SIDE / 2]);

impl Lookup {
    pub const EMPTY: Lookup = Lookup([[Bits([0; 4]); 1 << (2 * ROW_BITS)]; SIDE / 2]);

    #[inline(always)]
    pub fn fill(&mut self, kernel: impl Kernel, sheet: &Sheet, quarter: &Quarter) {
        // A column that is not there reads as row 0, and excludes no lane.
        for table in &mut self.0 {
            table[0] = sheet.occupied();
        }
        // This changes nothing, but spares the bounds checks.
        let rows = quarter.height.min(SIDE);
        for (table, columns) in self.0.iter_mut().zip(quarter.squares[..quarter.queens].chunks(2)) {
            let mut firsts = [Bits::default(); SIDE];
            for row in 0..rows {
                firsts[row] = sheet.sparing(kernel, columns[0][row]);
                table[row] = firsts[row];
            }
            let Some(seconds) = columns.get(1) else { break };
            for (entries, &square) in table.chunks_exact_mut(1 << ROW_BITS).zip(&seconds[..rows]) {
                let second = sheet.sparing(kernel, square);
                for row in 0..rows {
                    entries[row] = kernel.and(firsts[row], second);
                }
            }
        }
    }

    /// The lanes that share no diagonal with a placement of at most `2 * PAIRS` queens.
    #[inline(always)]
    pub fn safe<const PAIRS: usize>(&self, kernel: impl Kernel, placement: &Placement) -> Bits {
        let mut lanes = self.0[0][usize::from(placement.pairs[0])];
        for pair in 1..PAIRS {
            lanes = kernel.and(lanes, self.0[pair][usize::from(placement.pairs[pair])]);
        }
        lanes
    }

    /// Writes `safe` for each of the `chosen` placements. Bit `i` of a word of the result tells
    /// whether `safe[i]` has a lane in that word.
    #[inline(always)]
    pub fn test<const PAIRS: usize>(
        &self,
        kernel: impl Kernel,
        placements: &[Placement],
        chosen: u64,
        safe: &mut [Bits; WORD],
    ) -> Bits {
        let mut hits = Bits::default();
        for i in members(chosen) {
            safe[i] = self.safe::<PAIRS>(kernel, &placements[i]);
            hits = kernel.flag_words(hits, safe[i], FLAGS[i]);
        }
        hits
    }
}

/// Bit `i` of every word.
static FLAGS: [Bits; WORD] = {
    let mut flags = [Bits([0; 4]); WORD];
    let mut i = 0;
    while i < WORD {
        flags[i] = Bits([1 << i; 4]);
        i += 1;
    }
    flags
};

/// Transposes a 64×64 bit matrix, by swapping ever smaller blocks across its diagonal.
fn transpose(rows: &mut [u64; 64]) {
    fn swap_blocks<const SIZE: usize>(rows: &mut [u64; 64]) {
        // `SIZE` ones, `SIZE` zeros, and so on.
        let low_halves = u64::MAX / ((1 << SIZE) + 1);
        for rows in rows.chunks_exact_mut(2 * SIZE) {
            for row in 0..SIZE {
                let swap = (rows[row] >> SIZE ^ rows[row + SIZE]) & low_halves;
                rows[row] ^= swap << SIZE;
                rows[row + SIZE] ^= swap;
            }
        }
    }
    swap_blocks::<32>(rows);
    swap_blocks::<16>(rows);
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}
