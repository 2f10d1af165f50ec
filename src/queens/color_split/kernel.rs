//! The vector operations that the counter needs, and their portable form.

/// The lanes in one word of [`Bits`].
pub const WORD: usize = 64;
/// The lanes in one byte, and the bytes in [`Bits`].
pub const BYTE: usize = 8;
pub const BYTES: usize = 32;

/// 256 lanes of one bit. Lane `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Bits(pub [u64; 4]);

/// A value of a kernel type is proof that this CPU can run it.
pub trait Kernel: Copy + Sync {
    /// Calls `work`, which must be inlined, with this kernel's instructions enabled.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn and(self, a: Bits, b: Bits) -> Bits;

    /// Adds to each byte of `sums` the number of ones in that byte of `bits`. Sums stay below 256.
    fn add_ones(self, sums: Bits, bits: Bits) -> Bits;

    /// Adds each byte of `sums` to its own one of 32 cells.
    fn add_bytes(self, cells: &mut [u32], sums: Bits);

    /// Sets `flag` in each word of `flags` where `bits` has a word that is not zero.
    fn flag_words(self, flags: Bits, bits: Bits, flag: Bits) -> Bits;
}

/// Plain 64-bit arithmetic, which compilers turn into SSE2 or NEON where they can.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn and(self, a: Bits, b: Bits) -> Bits {
        each_word(|i| a.0[i] & b.0[i])
    }

    #[inline(always)]
    fn add_ones(self, sums: Bits, bits: Bits) -> Bits {
        // A 1 in each byte. The steps count the ones in each two bits, each four, and each eight.
        const EACH: u64 = u64::MAX / 255;
        each_word(|i| {
            let twos = bits.0[i] - (bits.0[i] >> 1 & (0x55 * EACH));
            let fours = (twos & (0x33 * EACH)) + (twos >> 2 & (0x33 * EACH));
            sums.0[i] + ((fours + (fours >> 4)) & (0x0f * EACH))
        })
    }

    #[inline(always)]
    fn add_bytes(self, cells: &mut [u32], sums: Bits) {
        for (cells, word) in cells.chunks_exact_mut(8).zip(sums.0) {
            for (cell, sum) in cells.iter_mut().zip(word.to_le_bytes()) {
                *cell += u32::from(sum);
            }
        }
    }

    #[inline(always)]
    fn flag_words(self, flags: Bits, bits: Bits, flag: Bits) -> Bits {
        each_word(|i| flags.0[i] | if bits.0[i] == 0 { 0 } else { flag.0[i] })
    }
}

#[inline(always)]
fn each_word(word: impl Fn(usize) -> u64) -> Bits {
    Bits([word(0), word(1), word(2), word(3)])
}

#[cfg(test)]
mod tests;
