//! Testing one placement against 256 at once.

use super::board::{members, Diagonals, Placement, Quarter};
use super::kernel::{Bits, Kernel};

pub const LANES: usize = 256;

/// A lane without a placement leaves nothing free.
pub const VACANT: Diagonals = !0;

/// Up to 256 placements, one to a lane: for each diagonal, the lanes that leave it free.
pub struct Sheet([Bits; 64]);

impl Sheet {
    pub fn new(lanes: &[Diagonals]) -> Sheet {
        let mut sheet = Sheet([Bits::default(); 64]);
        for (word, lanes) in lanes.chunks(64).enumerate() {
            let mut free = [0; 64];
            free.iter_mut().zip(lanes).for_each(|(free, taken)| *free = !taken);
            if free != [0; 64] {
                transpose(&mut free);
                sheet.0.iter_mut().zip(free).for_each(|(bits, free)| bits.0[word] = free);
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
    fn sparing(&self, kernel: impl Kernel, [rising, falling]: [u8; 2]) -> Bits {
        kernel.and(self.0[usize::from(rising % 64)], self.0[usize::from(falling % 64)])
    }
}

/// A sheet made ready for one quarter: for each pair of the quarter's columns and each way to put
/// two queens there, the lanes that leave both safe.
pub struct Lookup([[Bits; 256]; 6]);

impl Lookup {
    pub const EMPTY: Lookup = Lookup([[Bits([0; 4]); 256]; 6]);

    #[inline(always)]
    pub fn fill(&mut self, kernel: impl Kernel, sheet: &Sheet, quarter: &Quarter) {
        // A column that is not there reads as row 0, and excludes no lane.
        self.0.iter_mut().for_each(|table| table[0] = sheet.occupied());
        let rows = quarter.height.min(12);
        for (table, columns) in self.0.iter_mut().zip(quarter.squares[..quarter.queens].chunks(2)) {
            let mut firsts = [Bits::default(); 12];
            for row in 0..rows {
                firsts[row] = sheet.sparing(kernel, columns[0][row]);
                table[row] = firsts[row];
            }
            let Some(seconds) = columns.get(1) else { break };
            for (entries, &square) in table.chunks_exact_mut(16).zip(&seconds[..rows]) {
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
        safe: &mut [Bits; 64],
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
static FLAGS: [Bits; 64] = {
    let (mut flags, mut i) = ([Bits([0; 4]); 64], 0);
    while i < 64 {
        flags[i] = Bits([1 << i; 4]);
        i += 1;
    }
    flags
};

/// Transposes a 64×64 bit matrix, by swapping ever smaller blocks across its diagonal.
fn transpose(rows: &mut [u64; 64]) {
    fn swap_blocks<const SIZE: usize>(rows: &mut [u64; 64]) {
        for rows in rows.chunks_exact_mut(2 * SIZE) {
            for row in 0..SIZE {
                let swap = (rows[row] >> SIZE ^ rows[row + SIZE]) & (u64::MAX / ((1 << SIZE) + 1));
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
