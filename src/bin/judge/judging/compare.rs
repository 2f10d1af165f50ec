//! Whether a stdin problem's answer matches the expected one, and where it first does not.

use super::equivalence::Equivalence;
use super::matching::{match_items, Item, Pairing};
use super::verdict::{Difference, Inconclusive, Position, Relaxation, Unit};
use crate::workspace::Comparison;
use std::borrow::Cow;

pub type Compared = Result<Option<Difference>, Inconclusive>;

pub fn compare(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Compared {
    if expected == actual {
        return Ok(None);
    }
    let [expected, actual] = as_text(expected, actual);
    let Comparison { tolerance, any_order, any_inner_order, tokens, ignore_case } = comparison;
    let equivalence = Equivalence { tolerance, ignore_case };
    if tokens && !any_order && !any_inner_order {
        let [expected, actual] = [&expected, &actual].map(|text| text.split_ascii_whitespace());
        return Ok(in_order(
            Unit::Token,
            expected,
            actual,
            |a, b| equivalence.words(a, b),
            |word| word.to_string(),
        ));
    }
    let is_by_words = tokens || any_inner_order || tolerance.is_some();
    let words = |line: &str| -> Item {
        if !is_by_words {
            return vec![line.to_string().into()];
        }
        let mut words: Item =
            line.split_ascii_whitespace().map(|word| word.to_string().into()).collect();
        if any_inner_order {
            words.sort_by(|a, b| equivalence.order(a, b));
        }
        words
    };
    let [expected, actual] =
        [&expected, &actual].map(|text| lines(text).filter(|line| !tokens || !line.is_empty()));
    if any_order {
        let [expected, actual] = [expected, actual].map(Iterator::collect::<Vec<_>>);
        return in_any_order(
            Unit::Line,
            &expected,
            &actual,
            equivalence,
            |line| words(line),
            |line| line.to_string(),
        );
    }
    let same = |a: &&str, b: &&str| a == b || equivalence.lists(&words(a), &words(b));
    Ok(in_order(Unit::Line, expected, actual, same, |line| line.to_string()))
}

/// Decodes both outputs so that different bytes stay different.
fn as_text<'t>(expected: &'t [u8], actual: &'t [u8]) -> [Cow<'t, str>; 2] {
    match std::str::from_utf8(expected) {
        Ok(text) if !text.contains(char::REPLACEMENT_CHARACTER) => {
            [text.into(), String::from_utf8_lossy(actual)]
        }
        _ => [expected, actual].map(|bytes| bytes.iter().copied().map(char::from).collect()),
    }
}

/// Splits a text into lines without trailing blanks, and drops blank lines at its end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    fn trim_end(text: &str) -> &str {
        text.trim_end_matches(|c: char| c.is_ascii_whitespace())
    }
    trim_end(text).lines().map(trim_end)
}

pub fn in_order<T>(
    unit: Unit,
    mut expected: impl Iterator<Item = T>,
    mut actual: impl Iterator<Item = T>,
    same: impl Fn(&T, &T) -> bool,
    show: impl Fn(&T) -> String,
) -> Option<Difference> {
    for position in 1.. {
        match (expected.next(), actual.next()) {
            (None, None) => break,
            (Some(expected), Some(actual)) if same(&expected, &actual) => {}
            (expected, actual) => {
                let [expected, actual] = [expected, actual].map(|side| side.as_ref().map(&show));
                return Some(Difference { place: Position::At(unit, position), expected, actual });
            }
        }
    }
    None
}

pub fn in_any_order<T>(
    unit: Unit,
    expected: &[T],
    actual: &[T],
    equivalence: Equivalence,
    words: impl Fn(&T) -> Item,
    show: impl Fn(&T) -> String,
) -> Compared {
    let [wanted, given] =
        [expected, actual].map(|items| items.iter().map(&words).collect::<Vec<_>>());
    match match_items(&wanted, &given, equivalence) {
        Pairing::Complete => Ok(None),
        Pairing::TooHard => Err(Inconclusive::TooManyPairings),
        Pairing::LeftOver(missing, extra) => Ok(Some(Difference {
            place: Position::InAnyOrder { unit, expected: expected.len(), given: actual.len() },
            expected: missing.map(|position| show(&expected[position])),
            actual: extra.map(|position| show(&actual[position])),
        })),
    }
}

/// Trying an order costs a sort, which a verdict on a larger answer should not wait for.
const LARGEST_TO_REORDER: usize = 1 << 18;

/// The first of `candidates` under which an answer of `size` bytes `is_accepted`.
pub fn find_relaxation(
    comparison: Comparison,
    candidates: &[&[Relaxation]],
    size: usize,
    is_accepted: impl Fn(Comparison) -> bool,
) -> Vec<Relaxation> {
    for &candidate in candidates {
        let mut looser = comparison;
        for &setting in candidate {
            match setting {
                Relaxation::IgnoreCase => looser.ignore_case = true,
                Relaxation::Tokens => looser.tokens = true,
                Relaxation::Tolerance(tolerance) => {
                    looser.tolerance = looser.tolerance.or(Some(tolerance))
                }
                Relaxation::AnyOrder => looser.any_order = true,
                Relaxation::AnyInnerOrder => looser.any_inner_order = true,
            }
        }
        let is_quick = size <= LARGEST_TO_REORDER || !(looser.any_order || looser.any_inner_order);
        if looser != comparison && is_quick && is_accepted(looser) {
            return candidate.into();
        }
    }
    Vec::new()
}

pub const STDIN_RELAXATIONS: &[&[Relaxation]] = {
    use Relaxation::*;
    &[
        &[IgnoreCase],
        &[Tokens],
        &[Tokens, IgnoreCase],
        &[Tolerance(1e-9)],
        &[Tolerance(1e-6)],
        &[Tolerance(1e-4)],
        &[Tolerance(1e-2)],
        &[Tokens, Tolerance(1e-6)],
        &[AnyOrder],
        &[AnyInnerOrder],
        &[AnyOrder, AnyInnerOrder],
    ]
};

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const LINES: Comparison = Comparison {
        tolerance: None,
        any_order: false,
        any_inner_order: false,
        tokens: false,
        ignore_case: false,
    };

    /// Each pair is an expected output and an answer.
    #[track_caller]
    fn assert_verdicts(
        comparison: Comparison,
        accepted: &[(&str, &str)],
        rejected: &[(&str, &str)],
    ) {
        for pair @ (expected, actual) in accepted.iter().chain(rejected) {
            let difference = compare(comparison, expected.as_bytes(), actual.as_bytes()).unwrap();
            assert_eq!(difference.is_none(), accepted.contains(pair), "{pair:?}");
        }
    }

    #[test]
    fn only_blanks_at_the_ends_are_ignored() {
        let accepted = [("1 2\n3", "1 2 \t\r\n3\n\n\n"), ("\n", "")];
        let rejected = [
            ("1 2", "1\n2"),
            ("1", "\n1"),
            ("1", " 1"),
            ("1\n2", "1\n\n2"),
            ("1", "1.0"),
            ("1\n2", "1"),
            ("a", "A"),
        ];
        assert_verdicts(LINES, &accepted, &rejected);
        assert!(compare(LINES, b"\xc7", b"\xd1").unwrap().is_some());
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_never_for_whole_numbers() {
        let accepted = [
            ("0.3333333333 yes", "0.333333 yes"),
            ("1e6", "1000000.5"),
            ("0", "0.000001"),
            ("0", "-0"),
            ("-0", "0"),
        ];
        let rejected = [
            ("1000000007 0.5", "1000000900 0.5"),
            ("9007199254740993", "9007199254740992"),
            ("0.33333", "0.33334"),
            ("1", "NaN"),
            ("1e308", "inf"),
            ("1 yes", "1 no"),
            ("1", "1 1"),
        ];
        assert_verdicts(Comparison { tolerance: Some(1e-6), ..LINES }, &accepted, &rejected);
    }

    #[test]
    fn any_order_counts_repeats_and_finds_any_pairing() {
        let accepted = [("a\nb", "b\na"), ("9\n10", "10.001\n9.001"), ("0.50\n0.51", "0.52\n0.51")];
        let rejected =
            [("a\nb\nb", "a\na\nb"), ("a\na", "a"), ("a", "a\nb"), ("1000\n2000", "2001\n1000")];
        assert_verdicts(
            Comparison { any_order: true, tolerance: Some(0.01), ..LINES },
            &accepted,
            &rejected,
        );
    }

    #[test]
    fn a_near_miss_names_the_setting_that_would_accept_it() {
        use Relaxation::*;
        for (expected, actual, settings) in [
            ("YES", "Yes", &[IgnoreCase][..]),
            ("1 2", "1\n2", &[Tokens]),
            ("0.3333333", "0.333333", &[Tolerance(1e-6)]),
            ("1 2\n3", "3\n2 1", &[AnyOrder, AnyInnerOrder]),
            ("1", "2", &[]),
        ] {
            let is_accepted =
                |looser| compare(looser, expected.as_bytes(), actual.as_bytes()) == Ok(None);
            assert_eq!(find_relaxation(LINES, STDIN_RELAXATIONS, 0, is_accepted), settings);
        }
    }
}
