//! Seeded random numbers for generators and tests.
#![deny(unsafe_code)]

use std::ops::RangeInclusive;

/// Sebastiano Vigna's SplitMix64: the same seed gives the same numbers on every machine.
///
/// It also records what it hands out. `cargo judge stress` shrinks a failing input by replaying the
/// generator with fewer and smaller draws, so the shrunk input is one that the generator can make.
pub struct Rng {
    state: u64,
    replay: std::vec::IntoIter<i128>,
    pub(crate) draws: Vec<i128>,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Rng::replaying(seed, Vec::new())
    }

    /// Hands out `draws` first, each moved into the range that is asked for.
    pub(crate) fn replaying(seed: u64, draws: Vec<i128>) -> Self {
        Rng { state: seed, replay: draws.into_iter(), draws: Vec::new() }
    }

    /// An integer in `range`, each as likely as any other.
    ///
    /// # Panics
    ///
    /// If the range is empty, or reaches beyond `i128`.
    pub fn range<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = range.into_inner();
        let (Ok(low), Ok(high)) = (low.try_into(), high.try_into()) else {
            panic!("the range is beyond i128")
        };
        assert!(low <= high, "the range {low}..={high} is empty");
        let random = u128::from(self.next_word()) << 64 | u128::from(self.next_word());
        // The span overflows only if the range is all of `i128`.
        let offset = high.abs_diff(low).checked_add(1).map_or(random, |span| random % span);
        let fresh = low.wrapping_add_unsigned(offset);
        let draw = self.replay.next().map_or(fresh, |replayed| replayed.clamp(low, high));
        self.draws.push(draw);
        T::try_from(draw).unwrap_or_else(|_| unreachable!("{draw} is in the range"))
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.range(1..=choices.len()) - 1]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, last - self.range(0..=last));
        }
    }

    /// The constants are SplitMix64's own.
    fn next_word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
