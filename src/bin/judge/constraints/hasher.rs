//! A hash map for the parts of an input. Unoptimised, the standard hasher takes a third of the time
//! of a list with distinct elements, and nobody chooses these keys to collide.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<QuickHasher>>;

/// Knuth's multiplicative hashing, one number at a time.
#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write_u64(&mut self, number: u64) {
        /// 2⁶⁴ divided by the golden ratio.
        const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = (self.0 ^ number) as u128 * MULTIPLIER;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    /// Every number of an input fits in 64 bits.
    fn write_u128(&mut self, number: u128) {
        self.write_u64(number as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
