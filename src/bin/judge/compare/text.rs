//! Whether a stdin problem's answer matches the expected one, and where it first does not.

use super::contents::{cells_of, Collections, MAX_TO_PAIR};
use super::equivalence::Equivalence;
use super::matching::Element;
use super::{Difference, Incomparable, Position, Unit};
use crate::workspace::ComparisonMode;
use std::borrow::Cow;
use std::collections::HashSet;

pub type Compared = Result<Option<Difference>, Incomparable>;

pub fn compare(comparison: ComparisonMode, expected: &[u8], actual: &[u8]) -> Compared {
    if expected == actual {
        return Ok(None);
    }
    let [expected, actual] = as_text(expected, actual);
    let ComparisonMode { tolerance, any_order, tokens, .. } = comparison;
    let any_inner_order = comparison.any_inner_order && !needs_order_in_lines(&expected);
    let equivalence = Equivalence::of(comparison);
    let is_by_words = tokens || any_inner_order || tolerance.is_some();
    let splitter = Splitter { is_by_words, sorts_by: any_inner_order.then_some(equivalence) };
    let lines_of = |text| lines(text).filter(|line| !tokens || !line.is_empty());
    let mut difference = None;
    if !any_order {
        difference = if tokens && !any_inner_order {
            let [expected, actual] = [&expected, &actual].map(|text| text.split_ascii_whitespace());
            in_order(
                Unit::Token,
                expected,
                actual,
                |a, b| equivalence.words(a, b),
                |word| word.to_string(),
            )
        } else {
            let same = |a: &&str, b: &&str| {
                a == b || equivalence.lists(&splitter.words(a), &splitter.words(b))
            };
            in_order(Unit::Line, lines_of(&expected), lines_of(&actual), same, |line| {
                line.to_string()
            })
        };
        if comparison.blank_is_break && !tokens && !any_inner_order {
            match difference.map(|one| across_breaks(one, &expected, &actual, equivalence)) {
                Some(Some(by_words @ Difference { place: Position::At(Unit::Token, _), .. })) => {
                    return Ok(Some(by_words))
                }
                by_lines => difference = by_lines.flatten(),
            }
        }
        if difference.is_none() {
            return Ok(None);
        }
    }
    // Where order counts, no more lines are needed than would be paired off.
    let most = if any_order { usize::MAX } else { MAX_TO_PAIR + 1 };
    let [expected, actual] =
        [&expected, &actual].map(|text| lines_of(text).take(most).collect::<Vec<_>>());
    let all = Collections {
        unit: Unit::Line,
        expected: &expected,
        actual: &actual,
        equivalence,
        key: &|line| {
            if is_by_words {
                splitter.words(line).join(" ").into()
            } else {
                Cow::Borrowed(*line)
            }
        },
        words: &|line| splitter.words(line),
        show: &|line| line.to_string(),
    };
    let Some(difference) = difference else { return in_any_order(&all) };
    let Some(contents) = all.contents_in_order() else { return Ok(Some(difference)) };
    let cell = all.first_cell(&contents, |line| cells_of(line));
    if cell.is_some() && !any_inner_order {
        return Ok(cell);
    }
    // Where lines may break anywhere, they are only worth comparing if some agree.
    let is_telling = !tokens || contents.missing.count < expected.len();
    Ok(Some(Difference { contents: is_telling.then(|| contents.into()), ..difference }))
}

/// How a line is taken apart.
struct Splitter {
    /// Otherwise the whole line is one word.
    is_by_words: bool,
    sorts_by: Option<Equivalence>,
}

impl Splitter {
    fn words<'l>(&self, line: &'l str) -> Element<'l> {
        if !self.is_by_words {
            return vec![line.into()];
        }
        let mut words: Element = Vec::new();
        for word in line.split_ascii_whitespace() {
            words.push(Cow::Borrowed(word));
        }
        if let Some(equivalence) = self.sorts_by {
            words.sort_by(|a, b| equivalence.order(a, b));
        }
        words
    }
}

/// The length of a start of whole lines that two texts share. It may stop short by some lines.
pub fn equal_lines(one: &[u8], other: &[u8]) -> usize {
    const BLOCK: usize = 4096;
    let blocks = one.chunks_exact(BLOCK).zip(other.chunks_exact(BLOCK));
    let equal = blocks.take_while(|(one, other)| one == other).count() * BLOCK;
    one[..equal].iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)
}

/// Compares again, with a single blank equal to a line break. The difference `by_lines` is easier
/// to read, so that is given unless it is only about where a line breaks.
fn across_breaks(
    by_lines: Difference,
    expected: &str,
    actual: &str,
    equivalence: Equivalence,
) -> Option<Difference> {
    // A doubled or a leading blank gives an empty word.
    let words = |text, most_lines| lines(text).take(most_lines).flat_map(|line| line.split(' '));
    let same = |a: &&str, b: &&str| equivalence.words(a, b);
    let [all_expected, all_actual] = [expected, actual].map(|text| words(text, usize::MAX));
    let by_words = in_order(Unit::Token, all_expected, all_actual, same, |word| word.to_string())?;
    let (&Position::At(_, line), &Position::At(_, word)) = (&by_lines.place, &by_words.place)
    else {
        return Some(by_lines);
    };
    let words_in_both = words(expected, line).count().min(words(actual, line).count());
    let is_past_the_break = word > words_in_both + 1;
    Some(if is_past_the_break { by_words } else { by_lines })
}

/// A text with no blanks at the ends of its lines, and no blank lines at its end.
pub fn trimmed(text: &[u8]) -> Vec<u8> {
    let mut trimmed = Vec::new();
    for line in without_last_blanks(text).split_inclusive(|&byte| byte == b'\n') {
        trimmed.extend_from_slice(without_last_blanks(line));
        trimmed.push(b'\n');
    }
    trimmed
}

fn without_last_blanks(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b' ' | b'\t' | b'\n' | b'\x0c' | b'\r'] = text {
        text = rest;
    }
    text
}

/// Whether two lines differ only in the order of their words, which must then be part of the answer.
pub fn needs_order_in_lines(expected: &str) -> bool {
    differ_only_in_order(expected.lines().map(|line| line.split_ascii_whitespace().collect()))
}

/// Whether two different lists would become equal if each were sorted.
pub fn differ_only_in_order<T: Ord + std::hash::Hash>(lists: impl Iterator<Item = Vec<T>>) -> bool {
    let different: HashSet<Vec<T>> = lists.collect();
    let mut sorted = HashSet::new();
    different.into_iter().any(|mut list| {
        list.sort_unstable();
        !sorted.insert(list)
    })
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
        &text[..without_last_blanks(text.as_bytes()).len()]
    }
    trim_end(text).split_terminator('\n').map(trim_end)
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
                return Some(Difference {
                    place: Position::At(unit, position),
                    expected,
                    actual,
                    contents: None,
                });
            }
        }
    }
    None
}

pub fn in_any_order<T>(all: &Collections<T>) -> Compared {
    let contents = all.contents().ok_or(Incomparable::TooManyPairings)?;
    let place = Position::InAnyOrder {
        unit: all.unit,
        expected: all.expected.len(),
        given: all.actual.len(),
    };
    Ok((!contents.is_right()).then(|| Difference {
        place,
        expected: None,
        actual: None,
        contents: Some(contents.into()),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const LINES: ComparisonMode = ComparisonMode {
        tolerance: None,
        covers_whole_numbers: false,
        any_order: false,
        any_inner_order: false,
        tokens: false,
        blank_is_break: false,
        ignore_case: false,
    };

    /// Each pair is an expected output and an answer.
    #[track_caller]
    fn assert_verdicts(
        comparison: ComparisonMode,
        accepted: &[(&str, &str)],
        rejected: &[(&str, &str)],
    ) {
        for pair @ (expected, actual) in accepted.iter().chain(rejected) {
            let difference = compare(comparison, expected.as_bytes(), actual.as_bytes()).unwrap();
            assert_eq!(difference.is_none(), accepted.contains(pair), "{pair:?}");
        }
    }

    #[test]
    fn the_equal_start_ends_at_a_line_break_before_the_difference() {
        let start = "12345 678\n".repeat(1000);
        let [one, other] = ["a", "b"].map(|end| format!("{start}{end}{start}"));
        assert_eq!(equal_lines(one.as_bytes(), other.as_bytes()), 8190);
        assert_eq!(equal_lines(b"1\n2", b"1\n3"), 0);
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
    fn on_baekjoon_a_single_blank_equals_a_line_break() {
        let loose = ComparisonMode { blank_is_break: true, ..LINES };
        let accepted = [("1 2 3", "1\n2\n3"), ("1\n2", "1 2 "), ("1 2 \n3", "1 \n2 3")];
        let rejected = [("1 2", "1  2"), ("1 2", " 1 2"), ("1 2", "1\n\n2"), ("1 2", "1\n3")];
        assert_verdicts(loose, &accepted, &rejected);
        let place =
            |actual: &str| compare(loose, b"1 2 3\n4", actual.as_bytes()).unwrap().unwrap().place;
        assert_eq!(place("1\n2\n9\n4"), Position::At(Unit::Token, 3));
        assert_eq!(place("1 2\n4"), Position::At(Unit::Line, 1));
        assert_eq!(trimmed(b"1 \r\n\n 2\t\n\n"), b"1\n\n 2\n");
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
        assert_verdicts(ComparisonMode { tolerance: Some(1e-6), ..LINES }, &accepted, &rejected);
    }

    #[test]
    fn any_order_counts_repeats_and_finds_any_pairing() {
        let accepted = [("a\nb", "b\na"), ("9\n10", "10.001\n9.001"), ("0.50\n0.51", "0.52\n0.51")];
        let rejected =
            [("a\nb\nb", "a\na\nb"), ("a\na", "a"), ("a", "a\nb"), ("1000\n2000", "2001\n1000")];
        assert_verdicts(
            ComparisonMode { any_order: true, tolerance: Some(0.01), ..LINES },
            &accepted,
            &rejected,
        );
    }

    #[test]
    fn wrong_lines_are_missing_repeated_or_not_expected() {
        let contents = |comparison, actual: &str| {
            compare(comparison, b"1 2\n1 3\n2 3", actual.as_bytes()).unwrap().unwrap().contents
        };
        for comparison in [
            LINES,
            ComparisonMode { any_order: true, ..LINES },
            ComparisonMode { tokens: true, ..LINES },
        ] {
            let found = contents(comparison, "1 2\n1 2\n1 2\n3 1").unwrap();
            assert_eq!(
                [found.missing.count, found.repeated.count, found.unexpected.count],
                [2, 2, 1]
            );
            assert_eq!(
                (&found.repeated.some[..], &found.reordered["3 1"][..]),
                (&["1 2".to_string()][..], "1 3")
            );
        }
        assert_eq!(contents(LINES, "2 3\n1 3\n1 2"), None);
    }

    #[test]
    fn kattis_folds_only_ascii_and_rounds_whole_numbers_too() {
        let kattis = ComparisonMode {
            tolerance: Some(1e-6),
            covers_whole_numbers: true,
            ignore_case: true,
            ..LINES
        };
        let accepted = [("1000000000", "1000000001"), ("ÅSA", "Åsa")];
        assert_verdicts(kattis, &accepted, &[("Åsa", "åsa"), ("1000", "1001")]);
    }

    #[test]
    fn inner_order_is_never_freed_where_it_tells_two_lines_apart() {
        let free = ComparisonMode { any_order: true, any_inner_order: true, ..LINES };
        assert_verdicts(free, &[("1 2\n1 3", "3 1\n2 1")], &[("1 2\n2 1", "1 2\n1 2")]);
    }
}
