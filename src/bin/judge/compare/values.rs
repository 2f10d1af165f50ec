//! LeetCode's results, which are compared as values.

use super::contents::{cells_of, Collections};
use super::equivalence::Equivalence;
use super::matching::Element;
use super::text::{differ_only_in_order, in_any_order, in_order, Compared};
use super::{Allowances, Difference, Incomparable, NearMiss, Position, Unit};
use crate::leetcode::{read_calls, Call};
use crate::leetcode::{Answer, Interface, Style, Type};
use crate::workspace::ComparisonMode;
use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::Scanner;

/// What a result stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum ResultKind {
    Plain,
    Tree,
    /// It lists the results of a design problem's calls.
    Calls,
}

impl ResultKind {
    pub fn of(interface: Option<&Interface>) -> ResultKind {
        match interface {
            Some(Interface { style: Style::Design, .. }) => ResultKind::Calls,
            Some(Interface { result: Some(Type::Tree), .. }) => ResultKind::Tree,
            _ => ResultKind::Plain,
        }
    }

    /// Whether two of a result's lists differ only in their order, which must then be part of the answer.
    pub fn needs_inner_order(self, result: &Value) -> bool {
        let (ResultKind::Plain, Value::List(elements)) = (self, result) else { return false };
        differ_only_in_order(elements.iter().filter_map(|element| match element {
            Value::List(inner) => Some(inner.iter().map(Notation::to_notation).collect()),
            _ => None,
        }))
    }
}

pub struct ValueComparer<'j> {
    pub comparison: ComparisonMode,
    pub kind: ResultKind,
    pub allowances: Allowances,
    pub input: &'j [u8],
}

impl ValueComparer<'_> {
    /// Each side has an answer for each case of the input.
    pub fn first_difference(
        &self,
        expected: &[Answer],
        actual: &[Answer],
    ) -> Result<Option<(Difference, NearMiss)>, Incomparable> {
        if expected.len() != actual.len() {
            return Err(Incomparable::CaseCount { inputs: actual.len(), expected: expected.len() });
        }
        let mut unchecked = None;
        for (case, (expected, actual)) in expected.iter().zip(actual).enumerate() {
            let needs_order = || self.kind.needs_inner_order(&expected.value);
            let mut comparison = self.comparison;
            comparison.any_inner_order = comparison.any_inner_order && !needs_order();
            if let Some(difference) = self.compare(comparison, expected, actual)? {
                let size = expected.to_text().len().max(actual.to_text().len());
                let is_accepted = |looser| self.compare(looser, expected, actual) == Ok(None);
                let allowances = if needs_order() {
                    self.allowances.without_inner_order()
                } else {
                    self.allowances
                };
                let near_miss = allowances.near_miss(comparison, size, is_accepted);
                let difference = self.explain(difference, case, expected, actual);
                return Ok(Some((difference, near_miss)));
            }
            let has_elements =
                expected.changed.is_some() || matches!(expected.value, Value::List(_));
            if !has_elements && actual.counted().is_some_and(|counted| !counted.is_empty()) {
                unchecked = actual.changed.as_ref().map(|(name, _)| name.clone());
            }
        }
        unchecked.map_or(Ok(None), |name| Err(Incomparable::NoElements(name)))
    }

    fn compare(
        &self,
        mut comparison: ComparisonMode,
        expected: &Answer,
        actual: &Answer,
    ) -> Compared {
        // The order of a tree's levels or of a design's calls is never free.
        comparison.any_order &= self.kind == ResultKind::Plain;
        let whole = |place| Difference {
            place,
            expected: Some(expected.value.to_notation()),
            actual: Some(actual.value.to_notation()),
            contents: None,
        };
        match (&expected.value, &expected.changed, actual.counted()) {
            (_, Some((name, _)), None) => Err(Incomparable::NoChanged(name.clone())),
            (count, Some(_), _) if *count != actual.value => Ok(Some(whole(Position::Count))),
            (_, Some(_), Some(elements)) => {
                lists(comparison, expected.counted().unwrap_or_default(), elements)
            }
            // The site's panel shows the counted elements alone.
            (Value::List(wanted), None, Some(elements))
                if actual.value != Value::Word(elements.len().to_string()) =>
            {
                Ok(Some(Difference {
                    expected: Some(wanted.len().to_string()),
                    ..whole(Position::Count)
                }))
            }
            (Value::List(wanted), None, Some(elements)) => lists(comparison, wanted, elements),
            _ => match (&expected.value, &actual.value) {
                (Value::List(wanted), Value::List(given)) if self.kind == ResultKind::Tree => {
                    lists(comparison, without_last_gaps(wanted), without_last_gaps(given))
                }
                (Value::List(wanted), Value::List(given)) => lists(comparison, wanted, given),
                (wanted, given) => {
                    let is_same = equivalence(comparison)
                        .lists(&words(wanted, comparison), &words(given, comparison));
                    Ok((!is_same).then(|| whole(Position::Value)))
                }
            },
        }
    }

    /// Puts a difference between two lists in the terms of what they stand for.
    fn explain(
        &self,
        difference: Difference,
        case: usize,
        expected: &Answer,
        actual: &Answer,
    ) -> Difference {
        let place = match (self.kind, &difference.place, &expected.value, &actual.value) {
            (
                ResultKind::Calls,
                &(Position::At(_, number) | Position::Cell { row: number, .. }),
                ..,
            ) => self.call(case, number),
            (ResultKind::Tree, _, Value::List(wanted), Value::List(given)) => {
                Some(Position::Trees(wanted.clone(), given.clone()))
            }
            _ => None,
        };
        // Neither the levels of a tree nor the results of calls are a collection.
        let contents = if self.kind == ResultKind::Plain { difference.contents } else { None };
        Difference { place: place.unwrap_or(difference.place), contents, ..difference }
    }

    fn call(&self, case: usize, number: usize) -> Option<Position> {
        let mut input = Scanner::new(self.input);
        let read_case = || read_calls(&mut Arguments::new(&mut input)).ok();
        let calls = std::iter::from_fn(read_case).nth(case)?;
        let Call { name, arguments } = calls.into_iter().nth(number - 1)?;
        Some(Position::Call { number, name, arguments })
    }
}

fn without_last_gaps(levels: &[Value]) -> &[Value] {
    let last = levels.iter().rposition(|value| *value != Value::Word("null".into()));
    &levels[..last.map_or(0, |last| last + 1)]
}

fn equivalence(comparison: ComparisonMode) -> Equivalence {
    /// The site rounds its floats to five decimals.
    const ROUNDING: f64 = 5e-6;
    let tolerance = comparison.tolerance.or(Some(ROUNDING));
    Equivalence { tolerance, rounding: ROUNDING, ..Equivalence::of(comparison) }
}

fn lists(comparison: ComparisonMode, expected: &[Value], actual: &[Value]) -> Compared {
    let equivalence = equivalence(comparison);
    if expected == actual {
        return Ok(None);
    }
    let all = Collections {
        unit: Unit::Element,
        expected,
        actual,
        equivalence,
        key: &|value| key(value, comparison).into(),
        words: &|value| words(value, comparison),
        show: &Value::to_notation,
    };
    if comparison.any_order {
        return in_any_order(&all);
    }
    let same = |a: &&Value, b: &&Value| {
        a == b || equivalence.lists(&words(a, comparison), &words(b, comparison))
    };
    let difference =
        in_order(Unit::Element, expected.iter(), actual.iter(), same, |value| value.to_notation());
    let Some(difference) = difference else { return Ok(None) };
    let Some(contents) = all.contents_in_order() else { return Ok(Some(difference)) };
    let cells = |row: &Value| match row {
        Value::List(cells) if !comparison.any_inner_order => {
            cells.iter().map(Value::to_notation).collect()
        }
        Value::Text(text) => cells_of(text),
        _ => Vec::new(),
    };
    let cell = all.first_cell(&contents, cells);
    Ok(cell.or(Some(Difference { contents: Some(contents.into()), ..difference })))
}

/// A value's notation, in which a list whose order is free is sorted.
fn key(value: &Value, comparison: ComparisonMode) -> String {
    match value {
        Value::List(elements) if comparison.any_inner_order => {
            let mut elements: Vec<_> = elements.iter().map(Value::to_notation).collect();
            let equivalence = Equivalence::of(comparison);
            elements.sort_by(|a, b| equivalence.order(a, b));
            format!("[{}]", elements.join(","))
        }
        _ => value.to_notation(),
    }
}

/// A value as a row of words. Lists whose order is free are sorted first.
fn words(value: &Value, comparison: ComparisonMode) -> Element<'_> {
    let Value::List(elements) = value else { return vec![value.to_notation().into()] };
    let mut elements: Vec<Element> = elements
        .iter()
        .map(|element| words(element, ComparisonMode { any_inner_order: false, ..comparison }))
        .collect();
    if comparison.any_inner_order {
        let order =
            |(a, b): (&_, &_)| equivalence(comparison).order(AsRef::as_ref(a), AsRef::as_ref(b));
        elements.sort_by(|a, b| {
            a.iter().zip(b).map(order).find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        });
    }
    ["[".into()].into_iter().chain(elements.into_iter().flatten()).chain(["]".into()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::leetcode::read_answers;
    use pretty_assertions::assert_eq;

    use Likeness::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Likeness {
        Same,
        Different,
        Unknown,
    }

    type Found = Result<Option<(Difference, NearMiss)>, Incomparable>;

    fn likeness(found: Found) -> Likeness {
        match found {
            Ok(None) => Same,
            Ok(Some(_)) => Different,
            Err(_) => Unknown,
        }
    }

    fn compare(
        comparison: ComparisonMode,
        kind: ResultKind,
        expected: &str,
        actual: &str,
    ) -> Found {
        let [expected, actual] =
            [expected, actual].map(|text| read_answers(text.as_bytes()).unwrap());
        let judge = ValueComparer {
            comparison,
            kind,
            allowances: Allowances::default(),
            input: br#"["A","addOn"] [[],[1,"x"]]"#,
        };
        judge.first_difference(&expected, &actual)
    }

    fn code(expected: &str, actual: &str) -> Likeness {
        likeness(compare(ComparisonMode::default(), ResultKind::Plain, expected, actual))
    }

    fn place(kind: ResultKind, expected: &str, actual: &str) -> Position {
        let Ok(Some((difference, _))) = compare(ComparisonMode::default(), kind, expected, actual)
        else {
            panic!("{actual} passed for {expected}")
        };
        difference.place
    }

    #[test]
    fn results_are_values_however_they_were_pasted() {
        for expected in
            ["\u{200b}3", "输出：3", "Output: 3\nExplanation: 1 + 2 = 3.", "3.0", "Output\n3,"]
        {
            assert_eq!(code(expected, "3"), Same, "{expected}");
        }
        assert_eq!(code("\"a\u{200b}\"", "\"a\""), Different);
        assert_eq!(code("\"1\"", "1"), Different);
        assert_eq!(code("9007199254740992", "9007199254740993"), Different);
        assert_eq!(
            [code("3\n10", "3\n10"), code("3\n9", "3\n10"), code("3", "3\n10")],
            [Same, Different, Unknown]
        );
        for unreadable in ["", "[1", "“a”", "three", "1 2"] {
            assert!(read_answers(unreadable.as_bytes()).is_err(), "{unreadable}");
        }
    }

    #[test]
    fn a_count_covers_that_many_elements() {
        assert_eq!(code("2, nums = [1,2,_]", "2, nums = [1,2,2]"), Same);
        assert_eq!(code("2, nums = [1,2,_]", "2, nums = [1,1,2]"), Different);
        assert_eq!(code("2, nums = [1,2,_]", "3, nums = [1,2,2]"), Different);
        assert_eq!(
            [code("[1,2]", "2, nums = [1,2,2]"), code("[1,2]", "3, nums = [1,2]")],
            [Same, Different]
        );
        assert_eq!(code("2, nums = [1,2,_]", "2"), Unknown);
        let alone = compare(ComparisonMode::default(), ResultKind::Plain, "2", "2, nums = [1,1,2]");
        assert_eq!(alone, Err(Incomparable::NoElements("nums".into())));
        assert_eq!([code("0", "0, nums = [1]"), code("2", "1, nums = [1]")], [Same, Different]);
    }

    #[test]
    fn a_single_element_gets_the_same_verdict_in_any_order() {
        let words = [r#""a""#, r#""A""#, r#""b""#, r#""B""#, "2", "2.0"];
        let mut lists = Vec::new();
        for first in words {
            lists.extend(words.map(|second| format!("[[{first},{second}]]")));
        }
        for (ignore_case, any_inner_order) in [(true, true), (true, false), (false, true)] {
            let in_order = ComparisonMode { ignore_case, any_inner_order, ..Default::default() };
            let any_order = ComparisonMode { any_order: true, ..in_order };
            for expected in &lists {
                for actual in &lists {
                    let code = |mode| likeness(compare(mode, ResultKind::Plain, expected, actual));
                    assert_eq!(code(any_order), code(in_order), "{expected} and {actual}");
                }
            }
        }
    }

    #[test]
    fn each_order_has_its_own_setting_and_none_frees_a_permutation() {
        let codes = |kind, expected, actual| {
            [(true, false), (false, true), (true, true)].map(|(any_order, any_inner_order)| {
                let comparison =
                    ComparisonMode { any_order, any_inner_order, ..ComparisonMode::default() };
                likeness(compare(comparison, kind, expected, actual))
            })
        };
        let of_groups = |actual| codes(ResultKind::Plain, "[[1,2],[3]]", actual);
        assert_eq!(of_groups("[[3],[1,2]]"), [Same, Different, Same]);
        assert_eq!(of_groups("[[2,1],[3]]"), [Different, Same, Same]);
        assert_eq!(of_groups("[[3],[2,1]]"), [Different, Different, Same]);
        assert_eq!(of_groups("[[1],[2,3]]"), [Different; 3]);
        assert_eq!(codes(ResultKind::Plain, "[[1,2],[2,1]]", "[[1,2],[1,2]]"), [Different; 3]);
        assert_eq!(codes(ResultKind::Tree, "[1,2,3]", "[1,3,2]"), [Different; 3]);
    }

    #[test]
    fn a_pages_tolerance_only_gives_way_to_the_sites_rounding() {
        let strict = ComparisonMode { tolerance: Some(1e-6), ..ComparisonMode::default() };
        let code =
            |expected, actual| likeness(compare(strict, ResultKind::Plain, expected, actual));
        assert_eq!(code("0.33333", "0.3333333"), Same);
        assert_eq!(code("14.00000", "14.00005"), Different);
    }

    #[test]
    fn a_designs_difference_is_a_call() {
        let arguments = vec![Value::Word("1".into()), Value::Text("x".into())];
        assert_eq!(
            place(ResultKind::Calls, "[null,1]", "[null,2]"),
            Position::Call { number: 2, name: "addOn".into(), arguments }
        );
    }
}
