//! Whether two words are the same.

use crate::workspace::ComparisonMode;
use std::cmp::Ordering;

#[derive(Clone, Copy, Default)]
pub struct Equivalence {
    /// Without a tolerance, numbers are words like any other.
    pub tolerance: Option<f64>,
    /// A number may always be off by this much, as the expected one was rounded.
    pub rounding: f64,
    pub covers_whole_numbers: bool,
    /// Judges fold only the letters of ASCII.
    pub ignore_case: bool,
}

impl Equivalence {
    pub fn of(
        ComparisonMode { tolerance, covers_whole_numbers, ignore_case, .. }: ComparisonMode,
    ) -> Self {
        Equivalence { tolerance, rounding: 0.0, covers_whole_numbers, ignore_case }
    }

    pub fn words(self, expected: &str, actual: &str) -> bool {
        if expected == actual || self.ignore_case && expected.eq_ignore_ascii_case(actual) {
            return true;
        }
        let (Some(wanted), Some(given)) = (self.number(expected), self.number(actual)) else {
            return false;
        };
        let is_near = (wanted - given).abs() <= self.margin(wanted);
        is_near && (self.may_be_rounded(expected) || self.may_be_rounded(actual))
    }

    pub fn lists(self, expected: &[impl AsRef<str>], actual: &[impl AsRef<str>]) -> bool {
        expected.len() == actual.len()
            && expected
                .iter()
                .zip(actual)
                .all(|(expected, actual)| self.words(expected.as_ref(), actual.as_ref()))
    }

    pub fn is_approximate(self, word: &str) -> bool {
        self.may_be_rounded(word) && self.number(word).is_some()
    }

    /// A tolerance is for rounding errors, and whole numbers have none. But a float that rounds to
    /// nothing may print as `-0`.
    fn may_be_rounded(self, number: &str) -> bool {
        let mut rest = number.as_bytes();
        while let [b'0'..=b'9' | b'-' | b'+', after @ ..] = rest {
            rest = after;
        }
        !rest.is_empty() || self.covers_whole_numbers || number == "-0"
    }

    pub fn number(self, word: &str) -> Option<f64> {
        self.tolerance?;
        word.parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// How far a number may be from `expected`.
    pub fn margin(self, expected: f64) -> f64 {
        /// Keeps a difference of exactly the tolerance from failing by rounding.
        const SLACK: f64 = 1.0 + 1e-9;
        let margin = self.tolerance.unwrap_or(0.0) * expected.abs().max(1.0);
        margin.max(self.rounding) * SLACK
    }

    /// Orders words so that those which are alike lie together.
    pub fn order(self, a: &str, b: &str) -> Ordering {
        match (self.number(a), self.number(b)) {
            (Some(x), Some(y)) => x.total_cmp(&y).then_with(|| a.cmp(b)),
            (None, None) if self.ignore_case => a.to_ascii_lowercase().cmp(&b.to_ascii_lowercase()),
            (None, None) => a.cmp(b),
            (x, y) => x.is_none().cmp(&y.is_none()),
        }
    }
}
