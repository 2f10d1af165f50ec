//! Whether two words are the same.

#[derive(Clone, Copy)]
pub struct Equivalence {
    /// Without a tolerance, numbers are words like any other.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Equivalence {
    pub fn words(self, expected: &str, actual: &str) -> bool {
        if expected == actual
            || self.ignore_case && expected.to_lowercase() == actual.to_lowercase()
        {
            return true;
        }
        // A tolerance is for rounding errors, and whole numbers have none.
        if is_whole(expected) && is_whole(actual) {
            // A float that rounds to nothing may print as `-0`.
            return self.tolerance.is_some()
                && [expected, actual].iter().all(|word| matches!(*word, "0" | "-0"));
        }
        let numbers = self.number(expected).zip(self.number(actual));
        numbers.is_some_and(|(expected, actual)| (expected - actual).abs() <= self.margin(expected))
    }

    pub fn lists(self, expected: &[impl AsRef<str>], actual: &[impl AsRef<str>]) -> bool {
        expected.len() == actual.len()
            && expected
                .iter()
                .zip(actual)
                .all(|(expected, actual)| self.words(expected.as_ref(), actual.as_ref()))
    }

    pub fn number(self, word: &str) -> Option<f64> {
        self.tolerance?;
        word.parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// How far a number may be from `expected`.
    pub fn margin(self, expected: f64) -> f64 {
        /// Keeps a difference of exactly the tolerance from failing by rounding.
        const SLACK: f64 = 1.0 + 1e-9;
        self.tolerance.unwrap_or(0.0) * expected.abs().max(1.0) * SLACK
    }

    /// Orders words so that those which are alike lie together.
    pub fn order(self, a: &str, b: &str) -> std::cmp::Ordering {
        match (self.number(a), self.number(b)) {
            (Some(x), Some(y)) => x.total_cmp(&y).then_with(|| a.cmp(b)),
            (None, None) if self.ignore_case => a.to_lowercase().cmp(&b.to_lowercase()),
            (None, None) => a.cmp(b),
            (x, y) => x.is_none().cmp(&y.is_none()),
        }
    }
}

fn is_whole(word: &str) -> bool {
    word.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit())
}
