//! Seeded random numbers for generators and tests.
#![deny(unsafe_code)]

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

/// A range of integers, as `1..=9` or as `0..n`.
pub trait Span<T> {
    /// The lowest and the highest value.
    #[doc(hidden)]
    fn ends(self) -> (i128, i128);
}

impl<T: TryInto<i128>> Span<T> for RangeInclusive<T> {
    fn ends(self) -> (i128, i128) {
        let (low, high) = self.into_inner();
        (widen(low), widen(high))
    }
}

impl<T: TryInto<i128>> Span<T> for Range<T> {
    fn ends(self) -> (i128, i128) {
        (widen(self.start), widen(self.end) - 1)
    }
}

fn widen(value: impl TryInto<i128>) -> i128 {
    value.try_into().unwrap_or_else(|_| panic!("the range is beyond i128"))
}

fn narrow<T: TryFrom<i128>>(value: i128) -> T {
    T::try_from(value).unwrap_or_else(|_| unreachable!("{value} is in the range"))
}

/// Sebastiano Vigna's SplitMix64: the same seed gives the same numbers on every machine.
pub struct Rng {
    state: u64,
    /// Only `cargo judge stress` makes an `Rng` that has one.
    recording: Option<Recording>,
}

/// Every method of [`Rng`] is built on [`Rng::range`], so an input is the sequence of choices that
/// this gave. To shrink an input, `stress` edits the choices, and lets the generator run again.
#[doc(hidden)]
pub struct Recording {
    replay: std::vec::IntoIter<i128>,
    pub choices: Vec<i128>,
}

impl Recording {
    pub fn new(replay: Vec<i128>) -> Self {
        Recording { replay: replay.into_iter(), choices: Vec::new() }
    }

    /// The next of an earlier input's choices, while they last.
    pub fn replayed(&mut self) -> Option<i128> {
        self.replay.next()
    }
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Rng { state: seed, recording: None }
    }

    /// Records its choices. It first hands out `replay`, each moved into the range that is asked for.
    #[doc(hidden)]
    pub fn recording(seed: u64, replay: Vec<i128>) -> Self {
        Rng { state: seed, recording: Some(Recording::new(replay)) }
    }

    /// What it has recorded.
    #[doc(hidden)]
    pub fn choices(&self) -> &[i128] {
        self.recording.as_ref().map_or(&[], |recording| &recording.choices)
    }

    /// An integer in `range`, each as likely as any other.
    ///
    /// # Panics
    ///
    /// If the range is empty, or reaches beyond `i128`.
    pub fn range<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: impl Span<T>) -> T {
        let (low, high) = range.ends();
        assert!(low <= high, "the range {low}..={high} is empty");
        let random = u128::from(self.next_word()) << 64 | u128::from(self.next_word());
        // The span overflows only if the range is all of `i128`.
        let offset = high.abs_diff(low).checked_add(1).map_or(random, |span| random % span);
        let mut choice = low.wrapping_add_unsigned(offset);
        if let Some(recording) = &mut self.recording {
            choice = recording.replayed().map_or(choice, |replayed| replayed.clamp(low, high));
            recording.choices.push(choice);
        }
        narrow(choice)
    }

    /// An integer in `range`. Half of the time it is at an end, or next to one.
    pub fn biased<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: impl Span<T>) -> T {
        let (low, high) = range.ends();
        let anywhere = self.range(low..=high);
        let near_ends =
            [low, high, low.saturating_add(1).min(high), high.saturating_sub(1).max(low)];
        narrow(*near_ends.get(self.range(0..8)).unwrap_or(&anywhere))
    }

    /// `count` different integers in `range`, in a random order.
    ///
    /// # Panics
    ///
    /// If the range has fewer.
    pub fn distinct<T: TryInto<i128> + TryFrom<i128>>(
        &mut self,
        count: usize,
        range: impl Span<T>,
    ) -> Vec<T> {
        let (low, high) = range.ends();
        let mut seen = HashSet::new();
        let mut values = Vec::new();
        // This is Robert Floyd's way, which needs one draw a value however full the range gets.
        for left in (0..count as i128).rev() {
            assert!(low <= high - left, "the range {low}..={high} has fewer than {count} values");
            let draw = self.range(low..=high - left);
            let value = if seen.contains(&draw) { high - left } else { draw };
            seen.insert(value);
            values.push(narrow(value));
        }
        self.shuffle(&mut values);
        values
    }

    /// A character in `range`, such as `'a'..='z'`.
    pub fn char(&mut self, range: RangeInclusive<char>) -> char {
        let index = self.range(0..range.size_hint().0);
        range.into_iter().nth(index).expect("the index is in the range")
    }

    /// `length` characters in `range`.
    pub fn word(&mut self, length: usize, range: RangeInclusive<char>) -> String {
        (0..length).map(|_| self.char(range.clone())).collect()
    }

    /// The numbers from 0 to `n - 1`, in a random order.
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut numbers: Vec<_> = (0..n).collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// The edges of a tree on the nodes from 0 to `n - 1`, each as a parent and its child. A parent
    /// is at most `reach` before its child, so a reach of 1 gives a path, and `n` a shallow tree.
    pub fn tree(&mut self, n: usize, reach: usize) -> Vec<(usize, usize)> {
        (1..n).map(|child| (self.range(child.saturating_sub(reach)..child), child)).collect()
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
