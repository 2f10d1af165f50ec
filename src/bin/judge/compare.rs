//! Whether an answer matches the expected one, and where it first does not.

use crate::problem::Problem;
use practice::leetcode::{Notation, Value};
use std::collections::BTreeMap;

pub struct Difference {
    pub place: String,
    /// `None` where that side has nothing.
    pub expected: Option<String>,
    pub actual: Option<String>,
}

/// An error means that `expected` itself is unusable.
pub fn compare(
    problem: &Problem,
    expected: &[u8],
    actual: &[u8],
) -> Result<Option<Difference>, String> {
    let &Problem { tolerance, any_order, .. } = problem;
    if !problem.is_leetcode() {
        let same = |expected: &&[u8], actual: &&[u8]| {
            expected == actual || tolerance.is_some() && same_words(expected, actual, tolerance)
        };
        let show = |line: &&[u8]| String::from_utf8_lossy(line).into_owned();
        return Ok(first_difference(
            &lines(expected),
            &lines(actual),
            any_order,
            "line",
            same,
            show,
        ));
    }
    let expected = Value::from_text(expected)
        .map_err(|error| format!("the expected output is not in LeetCode's notation: {error}"))?;
    let same = |expected: &Value, actual: &Value| same_values(expected, actual, tolerance);
    let whole = |place: String, actual| Difference {
        place,
        expected: Some(expected.to_notation()),
        actual: Some(actual),
    };
    Ok(match (&expected, Value::from_text(actual)) {
        (Value::List(expected), Ok(Value::List(actual))) => {
            first_difference(expected, &actual, any_order, "element", same, Value::to_notation)
        }
        (_, Ok(actual)) => {
            (!same(&expected, &actual)).then(|| whole("the value".into(), actual.to_notation()))
        }
        (_, Err(error)) => {
            Some(whole(error.to_string(), String::from_utf8_lossy(actual).into_owned()))
        }
    })
}

/// Without the blanks at their ends, and without blank lines at the end.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    fn trim_end(text: &[u8]) -> &[u8] {
        &text
            [..text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1)]
    }
    trim_end(text).split_inclusive(|&byte| byte == b'\n').map(trim_end).collect()
}

fn first_difference<T: Ord>(
    expected: &[T],
    actual: &[T],
    any_order: bool,
    unit: &str,
    same: impl Fn(&T, &T) -> bool,
    show: impl Fn(&T) -> String,
) -> Option<Difference> {
    let difference = |place, expected: Option<&T>, actual: Option<&T>| Difference {
        place,
        expected: expected.map(&show),
        actual: actual.map(&show),
    };
    if !any_order {
        let equal = expected
            .iter()
            .zip(actual)
            .take_while(|(expected, actual)| same(expected, actual))
            .count();
        let place = format!("{unit} {}", equal + 1);
        return (equal < expected.len().max(actual.len()))
            .then(|| difference(place, expected.get(equal), actual.get(equal)));
    }
    // Cancel exact matches, then pair off the rest, which a tolerance may still allow.
    let mut surplus = BTreeMap::<&T, isize>::new();
    actual.iter().for_each(|item| *surplus.entry(item).or_default() += 1);
    expected.iter().for_each(|item| *surplus.entry(item).or_default() -= 1);
    let left = |sign: isize| {
        surplus.iter().flat_map(move |(&item, &count)| (0..sign * count).map(move |_| item))
    };
    let mut extra: Vec<_> = left(1).rev().collect();
    let missing = left(-1).find(|&item| {
        extra
            .iter()
            .rposition(|&other| same(item, other))
            .map(|found| extra.remove(found))
            .is_none()
    });
    let place =
        format!("{unit}s in any order ({} expected, {} given)", expected.len(), actual.len());
    (missing.is_some() || !extra.is_empty())
        .then(|| difference(place, missing, extra.last().copied()))
}

fn same_words(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> bool {
    let (Ok(expected), Ok(actual)) = (std::str::from_utf8(expected), std::str::from_utf8(actual))
    else {
        return false;
    };
    let (expected, actual) = (expected.split_ascii_whitespace(), actual.split_ascii_whitespace());
    expected.clone().count() == actual.clone().count()
        && expected.zip(actual).all(|(expected, actual)| same_numbers(expected, actual, tolerance))
}

fn same_numbers(expected: &str, actual: &str, tolerance: Option<f64>) -> bool {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let close = |((expected, actual), tolerance): ((f64, f64), f64)| {
        // The slack keeps a difference of exactly the tolerance from failing by rounding.
        (expected - actual).abs() <= tolerance * expected.abs().max(1.0) * (1.0 + 1e-9)
    };
    expected == actual || number(expected).zip(number(actual)).zip(tolerance).is_some_and(close)
}

fn same_values(expected: &Value, actual: &Value, tolerance: Option<f64>) -> bool {
    match (expected, actual) {
        // 2.0 is 2.00000, but whole numbers are never rounded to compare them.
        (Value::Word(expected), Value::Word(actual)) => {
            let has_fraction = expected.contains('.') || actual.contains('.');
            same_numbers(expected, actual, has_fraction.then(|| tolerance.unwrap_or(0.0)))
        }
        (Value::List(expected), Value::List(actual)) => {
            expected.len() == actual.len()
                && expected
                    .iter()
                    .zip(actual)
                    .all(|(expected, actual)| same_values(expected, actual, tolerance))
        }
        _ => expected == actual,
    }
}
