//! The hint for one number or character, by its variable's parameters.

use super::Pattern::*;
use super::{Distribution, Magnitude};
use crate::constraints::generate::interval::Interval;
use crate::constraints::generate::limits::MAX_LENGTH;
use crate::constraints::generate::slot::{self, Slot, MAX_RANK};
use crate::constraints::input::{Datum, Input, Kind, FLOAT_SCALE};

/// Where a number stands.
pub struct NumberContext {
    is_argument: bool,
    index: i128,
    /// The index of its list in the list around that.
    row: i128,
    /// The number of elements left in its list, itself included.
    left: i128,
    /// The same, for the list along which it rises or falls, or else for all its variable.
    left_in_all: i128,
}

impl NumberContext {
    pub fn of(input: &Input, variable: usize, place: &[usize], slot: &Slot) -> NumberContext {
        let mut position = NumberContext {
            is_argument: place.is_empty(),
            index: 0,
            row: 0,
            left: 1,
            left_in_all: 1,
        };
        let mut list = &input.values[variable];
        // Lists down to this depth lie outside the one along which it rises or falls.
        let outer_lists = match slot.trend {
            Some(slot::Trend { depth: Some(depth), .. }) => depth + 1,
            _ => 0,
        };
        let mut depth = 0;
        while depth < place.len() {
            let (index, elements) = (place[depth], list.elements());
            let length = elements.len() as i128;
            (position.row, position.index) = (position.index, index as i128);
            position.left = length - position.index;
            let in_later_lists =
                if depth < outer_lists { 0 } else { (position.left_in_all - 1) * length };
            position.left_in_all = position.left + in_later_lists;
            list = &elements[index];
            depth += 1;
        }
        position
    }
}

impl Distribution {
    pub fn note(&mut self, slot: &Slot, number: i128) {
        if self.last.len() <= slot.id {
            self.last.resize(slot.id + 1, None);
        }
        self.last[slot.id] = Some(number);
    }

    pub fn number(
        &mut self,
        slot: &Slot,
        range: Interval,
        position: &NumberContext,
        input: &Input,
    ) -> i128 {
        let last = if slot.id < self.last.len() { self.last[slot.id] } else { None };
        let left = position.left_in_all.max(self.calls_left as i128);
        if matches!(slot.kind, Kind::Rank) {
            return self.rank(position);
        }
        if let Some(trend) = slot.trend {
            return self.next_in_trend(slot, range, trend.direction, left);
        }
        // A value whose occurrences are counted, such as one `S` in a maze, must come up now and then.
        if !slot.counted.is_empty() && self.rng.range(0..position.left_in_all) < 2 {
            return (*self.rng.pick(&slot.counted)).into();
        }
        if position.left <= self.random_suffix && self.parameters.leaves_pool {
            return self.evenly(slot, range);
        }
        if position.is_argument {
            return self.argument(slot, range, input);
        }
        match (self.parameters.pattern, last) {
            // One value far the commonest finds wrong ties, and a quadratic loop over equal values.
            (Dominant(odds), _) if !self.one_in(odds) => self.pooled(slot, range, 0),
            // A near match that fails at its very end makes a search try everything.
            (Tail(length), _) if position.left > length => self.pooled(slot, range, 0),
            (Tail(_), _) => self.evenly(slot, range),
            // Runs find mistakes in skipping equal neighbours.
            (Runs(length), Some(last)) if !self.one_in(length) => last,
            // Sorted values are the worst case of a stack, a quicksort or a search tree.
            (Trend(direction), Some(last)) => {
                let ahead = if direction > 0 {
                    Interval { low: last, ..range }
                } else {
                    Interval { high: last, ..range }
                };
                let ahead = Some(ahead.meet(range)).filter(|ahead| !ahead.is_empty());
                self.next_in_trend(slot, ahead.unwrap_or(range), direction, left)
            }
            (Trend(direction), None) => self.next_in_trend(slot, range, direction, left),
            // A winding corridor is the longest path in a grid, and so the deepest recursion.
            (Maze, _) => {
                let is_gap =
                    if position.row % 4 == 1 { position.left == 1 } else { position.index == 0 };
                self.pooled(slot, range, usize::from(position.row % 2 == 1 && !is_gap))
            }
            // Values from another part find what only happens when two parts match.
            (Echo, _) if self.one_in(2) => {
                self.borrowed_number(slot, input).unwrap_or(range.nearest(0))
            }
            _ if self.parameters.pool == usize::MAX => self.fresh(slot, range),
            _ => {
                // These patterns need a second value.
                let has_breaks = matches!(self.parameters.pattern, Dominant(_) | Runs(_));
                let pool =
                    if has_breaks { self.parameters.pool.max(2) } else { self.parameters.pool };
                let index = self.rng.range(0..pool);
                self.pooled(slot, range, index)
            }
        }
    }

    /// A number that is an argument of its own, such as a target, a count or the problem's only size.
    fn argument(&mut self, slot: &Slot, range: Interval, input: &Input) -> i128 {
        let has_lists = input.values.iter().any(|value| matches!(value, Datum::List(_)));
        let is_large = self.tier.is_large() && slot.kind != Kind::Float;
        let largest = if has_lists || self.tier.is_largest() && self.size >= MAX_LENGTH {
            range.high
        } else {
            range.nearest(self.size as i128)
        };
        match self.rng.range(0..6) {
            _ if self.parameters.magnitude == Magnitude::Highest => largest,
            _ if self.preset.values.is_some() && is_large && !has_lists => largest,
            // The highest value finds overflows, and tables that are too small.
            0..=2 if is_large => largest,
            // A window or a count is often dearest halfway.
            3 if is_large && has_lists => range.low + (largest - range.low) / 2,
            // Numbers near the highest have other digits and divisors than a round one.
            _ if is_large && !has_lists => self.rng.range((largest - 30).max(range.low)..=largest),
            // A target that is a sum of elements has an answer, where a random one mostly has none.
            0 | 1 if has_lists => {
                let count =
                    if slot.kind == Kind::Char { 1 } else { *self.rng.pick(&[1, 1, 2, 3, 4]) };
                let sum: Option<i128> = (0..count).map(|_| self.borrowed_number(slot, input)).sum();
                sum.unwrap_or_else(|| self.fresh(slot, range))
            }
            _ => self.fresh(slot, range),
        }
    }

    /// The next of `left` values that move in one direction, with room left for the others.
    fn next_in_trend(&mut self, slot: &Slot, range: Interval, direction: i128, left: i128) -> i128 {
        let spare = (range.high - range.low - left).max(0);
        let share = spare.min(2 * spare / left);
        let start = if direction > 0 { range.low } else { range.high };
        let gap = match self.parameters.magnitude {
            // The first value is near zero, and not at the end of a vast range.
            Magnitude::Near(spread) if -start * direction > 2 * spread => {
                (start.abs() - spread).min(spare)
            }
            Magnitude::Near(_) if self.parameters.pool == 1 => 0,
            Magnitude::Near(spread) => self.rng.range(0..=spread.min(share.max(1))) * unit(slot),
            Magnitude::Ends if self.rng.range(0..left) == 0 => spare + 1,
            Magnitude::Ends => self.rng.range(0..=1),
            Magnitude::Any | Magnitude::Even | Magnitude::Highest => {
                self.rng.range(0..=share.max(1))
            }
        };
        start
            + direction
                * gap.min(spare + i128::from(self.rng.range(0..left) <= range.high - range.low))
    }

    /// A tree is a path, is balanced, or has any shape.
    fn rank(&mut self, position: &NumberContext) -> i128 {
        match self.parameters.pattern {
            Trend(1) | Tail(1) => position.row,
            Trend(_) | Tail(_) => MAX_RANK / 2 - position.row,
            Maze | Dominant(_) => 64 - i128::from((position.row + 1).trailing_zeros()),
            _ => self.rng.range(0..MAX_RANK),
        }
    }

    /// The value at this index of the pool, if that suits the slot.
    fn pooled(&mut self, slot: &Slot, range: Interval, index: usize) -> i128 {
        let which = usize::from(matches!(slot.kind, Kind::Char));
        let pool = &self.pools[which];
        if index < pool.len() && range.contains(pool[index]) {
            return pool[index];
        }
        let mut value = self.fresh(slot, range);
        if index == 1 && self.pools[which].first() == Some(&value) {
            value += if value < range.high { 1 } else { -1 };
        }
        if index >= self.pools[which].len() {
            self.pools[which].push(value);
        }
        value
    }

    pub fn fresh(&mut self, slot: &Slot, range: Interval) -> i128 {
        let is_listed = matches!(&slot.alphabet, Some(alphabet) if alphabet.len() > 1);
        let range = if is_listed { self.part_of_alphabet(slot, range) } else { range };
        let nearest = range.nearest(0);
        let magnitude = self.parameters.magnitude;
        match magnitude {
            Magnitude::Near(spread) => {
                let near = self.rng.range(-spread..=spread) * unit(slot);
                range.nearest(if range.contains(nearest + near) {
                    nearest + near
                } else {
                    nearest - near
                })
            }
            Magnitude::Any => self.any_magnitude(range, nearest),
            Magnitude::Even => self.rng.range(range.low..=range.high),
            Magnitude::Highest => range.high,
            // Next to zero lie mistakes of sign, and at the ends overflows and off-by-one errors.
            Magnitude::Ends if self.one_in(4) => range.nearest(self.rng.range(-1..=1) * unit(slot)),
            Magnitude::Ends => self.rng.biased(range.low..=range.high),
        }
    }

    fn evenly(&mut self, slot: &Slot, range: Interval) -> i128 {
        let range = self.part_of_alphabet(slot, range);
        match self.parameters.magnitude {
            Magnitude::Near(_) if slot.kind != Kind::Char && self.random_suffix == 0 => {
                self.fresh(slot, range)
            }
            Magnitude::Near(_) if self.size < 100 => {
                range.nearest(range.nearest(0) + self.rng.range(-9..=25))
            }
            _ => self.rng.range(range.low..=range.high),
        }
    }

    fn part_of_alphabet(&mut self, slot: &Slot, range: Interval) -> Interval {
        let (low, high) = match &slot.alphabet {
            Some(alphabet) if !alphabet.is_empty() => *self.rng.pick(alphabet),
            _ => return range,
        };
        let part = range.meet(Interval { low: low.into(), high: high.into() });
        if part.is_empty() {
            range
        } else {
            part
        }
    }

    /// Each number of digits in its distance from `center` is as likely as any other.
    pub fn any_magnitude(&mut self, range: Interval, center: i128) -> i128 {
        let center = range.nearest(center);
        let reach = 1 << self.rng.range(0..=(range.high - range.low + 1).ilog2() + 1);
        self.rng.range(range.nearest(center - reach)..=range.nearest(center + reach))
    }
}

/// Small floats go in halves.
fn unit(slot: &Slot) -> i128 {
    if matches!(slot.kind, Kind::Float) {
        FLOAT_SCALE / 2
    } else {
        1
    }
}
