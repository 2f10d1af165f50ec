//! The corners of a problem: each combination of its least lengths and its extreme values.
//!
//! With `1 <= a.length`, `-9 <= a[i] <= 9` and `1 <= k <= 5` there are 4 * 3 * 2 of them: `a` has one
//! to four elements, all -9, all 9 or all 0, and `k` is 1 or 5. A corner's number has a digit for each slot.

use super::interval::Interval;
use super::propagator::Propagator;
use super::slot::Slot;
use crate::constraints::input::Kind;
use std::collections::HashMap;

/// The most corners that are tried.
const MAX_CORNERS: u128 = 1000;
/// The number of lengths that a list takes, from its least up.
const LENGTHS: i128 = 4;
/// A prime. Steps of it reach every combination, and vary all the digits early.
const STRIDE: u128 = (1 << 61) - 1;

pub struct Corners {
    /// The digit of each slot, by its id.
    digits: HashMap<usize, Digit>,
    combinations: u128,
}

struct Digit {
    weight: u128,
    radix: u128,
    is_length: bool,
}

impl Corners {
    /// A variable that `is_count` is a number that is treated as a length.
    pub fn new(slots: &[Slot], is_count: impl Fn(usize) -> bool) -> Corners {
        let mut corners = Corners { digits: HashMap::new(), combinations: 1 };
        for (variable, slot) in slots.iter().enumerate() {
            corners.add(slot, is_count(variable));
        }
        corners
    }

    fn add(&mut self, slot: &Slot, is_size: bool) {
        let range = slot.close(slot.bounds);
        let is_length = is_size || slot.kind.is_list() || slot.is_count;
        let is_fixed = slot.kind.is_list() && slot.propagators.iter().any(Propagator::fixes_length);
        let radix = if is_fixed || slot.kind == Kind::Rank || range.low >= range.high {
            1
        } else if is_length {
            LENGTHS.min(range.high - range.low + 1) as u128
        } else if range.low < 0 && 0 < range.high {
            3
        } else {
            2
        };
        self.digits.insert(slot.id, Digit { weight: self.combinations, radix, is_length });
        self.combinations = self.combinations.saturating_mul(radix);
        for element in slot.elements() {
            self.add(element, false);
        }
    }

    pub fn count(&self) -> u64 {
        self.combinations.min(MAX_CORNERS) as u64
    }

    /// The value of a slot in the corner of this number, where `range` is what earlier parts leave it.
    pub fn value(&self, corner: u64, slot: &Slot, range: Interval) -> i128 {
        let Some(&Digit { weight, radix, is_length }) = self.digits.get(&slot.id) else {
            return range.low;
        };
        let combination = u128::from(corner) * STRIDE % self.combinations;
        let digit = combination / weight % radix;
        if is_length {
            return range.low + digit as i128;
        }
        [range.low, range.high, 0][digit as usize]
    }
}
