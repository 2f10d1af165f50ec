//! The kernel for x86-64 CPUs with AVX2: Intel's since Haswell and AMD's since Excavator.
#![allow(unsafe_code)]

use super::kernel::{Bits, Kernel};
use std::arch::x86_64::*;

/// Only [`Avx2::detect`] makes one, so `self` in a method shows that the instructions exist.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let vectors = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        let bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (vectors && bits).then_some(Avx2(()))
    }
}

#[inline(always)]
fn load(bits: Bits) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bytes are a valid value of either.
    unsafe { std::mem::transmute(bits) }
}

#[inline(always)]
fn store(vector: __m256i) -> Bits {
    // SAFETY: as in `load`.
    unsafe { std::mem::transmute(vector) }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these four features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn and(self, a: Bits, b: Bits) -> Bits {
        // SAFETY: `detect` found AVX2.
        store(unsafe { _mm256_and_si256(load(a), load(b)) })
    }

    #[inline(always)]
    fn add_ones(self, sums: Bits, bits: Bits) -> Bits {
        // The number of ones in 0 to 7 and in 8 to 15, a byte each, to look up by shuffling.
        const LOW: u64 = 0x0302_0201_0201_0100;
        const HIGH: u64 = 0x0403_0302_0302_0201;
        let ones = load(Bits([LOW, HIGH, LOW, HIGH]));
        let bits = load(bits);
        // SAFETY: `detect` found AVX2.
        store(unsafe {
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(bits, nibble));
            let high =
                _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibble));
            _mm256_add_epi8(load(sums), _mm256_add_epi8(low, high))
        })
    }

    #[inline(always)]
    fn add_bytes(self, cells: &mut [u32], sums: Bits) {
        for (cells, word) in cells.chunks_exact_mut(8).zip(sums.0) {
            let cells = cells.as_mut_ptr().cast();
            // SAFETY: `detect` found AVX2, and the unaligned load and store cover just these 8 cells.
            unsafe {
                let sums = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(word as i64));
                _mm256_storeu_si256(cells, _mm256_add_epi32(_mm256_loadu_si256(cells), sums));
            }
        }
    }

    #[inline(always)]
    fn flag_words(self, flags: Bits, bits: Bits, flag: Bits) -> Bits {
        // SAFETY: `detect` found AVX2.
        store(unsafe {
            let empty = _mm256_cmpeq_epi64(load(bits), _mm256_setzero_si256());
            _mm256_or_si256(load(flags), _mm256_andnot_si256(empty, load(flag)))
        })
    }
}
