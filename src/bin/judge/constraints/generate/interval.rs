//! Arithmetic on ranges of numbers, forwards and backwards.

use crate::constraints::rule::{Operator, Ranges, Relation};

/// No input has a number this large, and sums of a few such cannot overflow.
const INFINITY: i128 = 1 << 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

/// Which operand of an operator, or which side of a relation, is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Left,
    Right,
}

impl Interval {
    pub const ALL: Interval = Interval { low: -INFINITY, high: INFINITY };
    pub const EMPTY: Interval = Interval { low: 1, high: 0 };

    pub fn new(low: i128, high: i128) -> Interval {
        Interval { low: Interval::ALL.nearest(low), high: Interval::ALL.nearest(high) }
    }

    pub fn point(number: i128) -> Interval {
        Interval::new(number, number)
    }

    pub fn meet(self, other: Interval) -> Interval {
        let low = if self.low > other.low { self.low } else { other.low };
        let high = if self.high < other.high { self.high } else { other.high };
        Interval { low, high }
    }

    /// The range from the least of some numbers to the greatest.
    pub fn hull(numbers: impl Iterator<Item = i64> + Clone) -> Option<Interval> {
        Some(Interval::new(numbers.clone().min()?.into(), numbers.max()?.into()))
    }

    /// The same for the ends of some ranges.
    pub fn of_ranges(ranges: &Ranges) -> Option<Interval> {
        Interval::hull(ranges.iter().flat_map(|&(low, high)| [low, high]))
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn contains(self, number: i128) -> bool {
        self.low <= number && number <= self.high
    }

    /// Its number that is nearest to this one.
    pub fn nearest(self, number: i128) -> i128 {
        if number < self.low || self.low > self.high {
            self.low
        } else if number > self.high {
            self.high
        } else {
            number
        }
    }

    pub fn has_high(self) -> bool {
        !is_open(self.high)
    }

    /// Takes from `other` each end that it has none of its own for.
    pub fn or(self, other: Interval) -> Interval {
        let low = if is_open(self.low) { other.low.min(self.high) } else { self.low };
        Interval { low, high: if is_open(self.high) { other.high.max(low) } else { self.high } }
    }

    /// The range of `self OPERATOR other`.
    pub fn apply(self, operator: Operator, other: Interval) -> Interval {
        if operator == Operator::Remainder && self.low < self.high && other.low > 0 {
            return Interval::new(0, other.high - 1);
        }
        let is_monotone = match operator {
            Operator::Divide => other.low > 0,
            Operator::Power => self.low >= 0 && other.low >= 0,
            Operator::Remainder => self.low == self.high && other.low == other.high,
            _ => true,
        };
        if !is_monotone {
            return Interval::ALL;
        }
        let corner =
            |a: i128, b: i128| operator.apply(a, b).unwrap_or(a.signum() * b.signum() * INFINITY);
        let corners = [
            corner(self.low, other.low),
            corner(self.low, other.high),
            corner(self.high, other.low),
            corner(self.high, other.high),
        ];
        Interval::new(
            corners.into_iter().fold(INFINITY, i128::min),
            corners.into_iter().fold(-INFINITY, i128::max),
        )
    }

    /// Where one operand must lie for the result to lie in `self`, given the other operand.
    pub fn invert(self, operator: Operator, other: Interval, side: Operand) -> Interval {
        match operator {
            Operator::Add => self.apply(Operator::Subtract, other),
            Operator::Subtract if side == Operand::Left => self.apply(Operator::Add, other),
            Operator::Subtract => other.apply(Operator::Subtract, self),
            Operator::Multiply if other.low > 0 => {
                self.apply(Operator::Divide, other).keeping_open(self)
            }
            Operator::Divide if side == Operand::Left && other.low > 0 => {
                // Division rounds towards zero, so a dividend may lie almost one divisor further out.
                let low = if self.low > 0 { self.low } else { self.low - 1 };
                Interval::new(low, self.high + 1).apply(Operator::Multiply, other)
            }
            Operator::Min => Interval { low: self.low, ..Interval::ALL },
            Operator::Max => Interval { high: self.high, ..Interval::ALL },
            _ => Interval::ALL,
        }
    }

    /// A part of infinity is still infinite.
    fn keeping_open(self, before: Interval) -> Interval {
        let end = |after: i128, before: i128| if is_open(before) { before } else { after };
        Interval { low: end(self.low, before.low), high: end(self.high, before.high) }
    }

    /// Where one side of a relation must lie, if `self` is the other side.
    pub fn opposite(self, relation: Relation, side: Operand) -> Interval {
        let gap = i128::from(relation == Relation::Less);
        match relation {
            Relation::Equal => self,
            Relation::Differs => Interval::ALL,
            Relation::Less | Relation::AtMost if side == Operand::Left => {
                Interval { high: self.high - gap, ..Interval::ALL }
            }
            Relation::Less | Relation::AtMost => Interval { low: self.low + gap, ..Interval::ALL },
        }
    }
}

/// Whether an end is no real bound. Arithmetic on infinity leaves it huge, but not the same.
fn is_open(end: i128) -> bool {
    end.abs() > i128::from(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn small_intervals() -> Vec<Interval> {
        (-3..=3).flat_map(|low| (low..=3).map(move |high| Interval::new(low, high))).collect()
    }

    fn pairs(left: Interval, right: Interval) -> impl Iterator<Item = (i128, i128)> {
        (left.low..=left.high).flat_map(move |a| (right.low..=right.high).map(move |b| (a, b)))
    }

    #[test]
    fn no_result_and_no_operand_is_left_out() {
        use Operator::*;
        for operator in [Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max] {
            for left in small_intervals() {
                for right in small_intervals() {
                    for (a, b) in pairs(left, right) {
                        let Some(result) = operator.apply(a, b) else { continue };
                        let case = format!("{a} {operator:?} {b}, of {left:?} and {right:?}");
                        assert!(left.apply(operator, right).contains(result), "{case}");
                        let result = Interval::point(result);
                        assert!(
                            result.invert(operator, right, Operand::Left).contains(a),
                            "{case}"
                        );
                        assert!(
                            result.invert(operator, left, Operand::Right).contains(b),
                            "{case}"
                        );
                    }
                }
            }
        }
    }
}
