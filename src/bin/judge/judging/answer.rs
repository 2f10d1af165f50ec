//! LeetCode's results, which are compared as values.

use super::compare::{find_relaxation, in_any_order, in_order, Compared};
use super::equivalence::Equivalence;
use super::matching::Item;
use super::verdict::{Difference, Inconclusive, Position, Rejection, Relaxation, Unit, Verdict};
use crate::import::{Answer, Interface, Style, Type};
use crate::workspace::Comparison;
use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::Scanner;

/// What a result stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Plain,
    Tree,
    /// It lists the results of a design problem's calls.
    Calls,
}

impl Shape {
    pub fn of(interface: Option<&Interface>) -> Shape {
        match interface {
            Some(Interface { style: Style::Design, .. }) => Shape::Calls,
            Some(Interface { result: Some(Type::Tree), .. }) => Shape::Tree,
            _ => Shape::Plain,
        }
    }
}

const RELAXATIONS: &[&[Relaxation]] = {
    use Relaxation::*;
    &[&[AnyOrder], &[AnyInnerOrder], &[AnyOrder, AnyInnerOrder], &[Tolerance(1e-5)], &[IgnoreCase]]
};

pub struct ValueComparer<'j> {
    pub comparison: Comparison,
    pub shape: Shape,
    pub input: &'j [u8],
}

impl ValueComparer<'_> {
    pub fn verdict(&self, expected: &[Answer], actual: &[Answer]) -> Result<Verdict, Inconclusive> {
        if expected.len() != actual.len() {
            return Err(Inconclusive::CaseCount { inputs: actual.len(), expected: expected.len() });
        }
        let mut unchecked = None;
        for (case, (expected, actual)) in expected.iter().zip(actual).enumerate() {
            if let Some(difference) = self.compare(self.comparison, expected, actual)? {
                let size = expected.to_text().len();
                let is_accepted = |looser| self.compare(looser, expected, actual) == Ok(None);
                // The order of a tree's levels or of a design's calls is never free.
                let settings = match self.shape {
                    Shape::Tree => Vec::new(),
                    _ => find_relaxation(self.comparison, RELAXATIONS, size, is_accepted),
                };
                let difference = self.explain(difference, case, expected, actual);
                return Ok(Verdict::Wrong(Rejection::Differs(difference, settings)));
            }
            if expected.changed.is_none() && !matches!(expected.value, Value::List(_)) {
                unchecked = actual.changed.as_ref().map(|(name, _)| name.clone());
            }
        }
        Ok(Verdict::Accepted { unchecked })
    }

    fn compare(&self, mut comparison: Comparison, expected: &Answer, actual: &Answer) -> Compared {
        comparison.any_order &= self.shape != Shape::Calls;
        let whole = |place| Difference {
            place,
            expected: Some(expected.value.to_notation()),
            actual: Some(actual.value.to_notation()),
        };
        match (&expected.value, &expected.changed, actual.counted()) {
            (_, Some((name, _)), None) => Err(Inconclusive::NoChanged(name.clone())),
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
                (Value::List(wanted), Value::List(given)) if self.shape == Shape::Tree => {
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
        let place = match (self.shape, &difference.place, &expected.value, &actual.value) {
            (Shape::Calls, &Position::At(_, number), ..) => self.call(case, number),
            (Shape::Tree, _, Value::List(wanted), Value::List(given)) => {
                Some(Position::Trees(wanted.clone(), given.clone()))
            }
            _ => None,
        };
        Difference { place: place.unwrap_or(difference.place), ..difference }
    }

    fn call(&self, case: usize, number: usize) -> Option<Position> {
        let mut input = Scanner::new(self.input);
        let mut read_case = || {
            let mut arguments = Arguments::new(&mut input);
            let names: Vec<String> = arguments.read("names").ok()?;
            Some((names, arguments.read::<Vec<Vec<Value>>>("arguments").ok()?))
        };
        let (names, arguments) = std::iter::from_fn(&mut read_case).nth(case)?;
        let (name, arguments) = names.into_iter().zip(arguments).nth(number - 1)?;
        Some(Position::Call { number, name, arguments })
    }
}

fn without_last_gaps(levels: &[Value]) -> &[Value] {
    let last = levels.iter().rposition(|value| *value != Value::Word("null".into()));
    &levels[..last.map_or(0, |last| last + 1)]
}

/// The site rounds its floats to five decimals, so there is always a tolerance for that.
fn equivalence(comparison: Comparison) -> Equivalence {
    Equivalence {
        tolerance: Some(comparison.tolerance.unwrap_or(0.0).max(5e-6)),
        ignore_case: comparison.ignore_case,
    }
}

fn lists(comparison: Comparison, expected: &[Value], actual: &[Value]) -> Compared {
    let equivalence = equivalence(comparison);
    if expected == actual {
        return Ok(None);
    }
    if comparison.any_order {
        return in_any_order(
            Unit::Element,
            expected,
            actual,
            equivalence,
            |value| words(value, comparison),
            Value::to_notation,
        );
    }
    let same = |a: &&Value, b: &&Value| {
        a == b || equivalence.lists(&words(a, comparison), &words(b, comparison))
    };
    Ok(in_order(Unit::Element, expected.iter(), actual.iter(), same, |value| value.to_notation()))
}

/// A value as a row of words. Lists whose order is free are sorted first.
fn words(value: &Value, comparison: Comparison) -> Item<'_> {
    let Value::List(elements) = value else { return vec![value.to_notation().into()] };
    let mut elements: Vec<Item> = elements
        .iter()
        .map(|element| words(element, Comparison { any_inner_order: false, ..comparison }))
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
    use crate::import::read_answers;
    use crate::judging::Code::{self, *};
    use pretty_assertions::assert_eq;

    fn verdict(comparison: Comparison, shape: Shape, expected: &str, actual: &str) -> Verdict {
        let [expected, actual] =
            [expected, actual].map(|text| read_answers(text.as_bytes()).unwrap());
        let judge = ValueComparer { comparison, shape, input: br#"["A","addOn"] [[],[1,"x"]]"# };
        judge.verdict(&expected, &actual).unwrap_or_else(Verdict::Unjudged)
    }

    fn code(expected: &str, actual: &str) -> Code {
        verdict(Comparison::default(), Shape::Plain, expected, actual).code()
    }

    fn rejection(shape: Shape, expected: &str, actual: &str) -> (Position, Vec<Relaxation>) {
        let Verdict::Wrong(Rejection::Differs(difference, settings)) =
            verdict(Comparison::default(), shape, expected, actual)
        else {
            panic!("{actual} passed for {expected}")
        };
        (difference.place, settings)
    }

    #[test]
    fn results_are_values_however_they_were_pasted() {
        for expected in
            ["\u{200b}3", "输出：3", "Output: 3\nExplanation: 1 + 2 = 3.", "3.0", "Output\n3,"]
        {
            assert_eq!(code(expected, "3"), Accepted, "{expected}");
        }
        assert_eq!(code("\"a\u{200b}\"", "\"a\""), WrongAnswer);
        assert_eq!(code("\"1\"", "1"), WrongAnswer);
        assert_eq!(code("9007199254740992", "9007199254740993"), WrongAnswer);
        assert_eq!(
            [code("3\n10", "3\n10"), code("3\n9", "3\n10"), code("3", "3\n10")],
            [Accepted, WrongAnswer, Unjudged]
        );
        for unreadable in ["", "[1", "“a”", "three", "1 2"] {
            assert!(read_answers(unreadable.as_bytes()).is_err(), "{unreadable}");
        }
    }

    #[test]
    fn a_count_covers_that_many_elements() {
        assert_eq!(code("2, nums = [1,2,_]", "2, nums = [1,2,2]"), Accepted);
        assert_eq!(code("2, nums = [1,2,_]", "2, nums = [1,1,2]"), WrongAnswer);
        assert_eq!(code("2, nums = [1,2,_]", "3, nums = [1,2,2]"), WrongAnswer);
        assert_eq!(
            [code("[1,2]", "2, nums = [1,2,2]"), code("[1,2]", "3, nums = [1,2]")],
            [Accepted, WrongAnswer]
        );
        assert_eq!(code("2, nums = [1,2,_]", "2"), Unjudged);
        let alone = verdict(Comparison::default(), Shape::Plain, "2", "2, nums = [1,1,2]");
        assert_eq!(alone, Verdict::Accepted { unchecked: Some("nums".into()) });
    }

    #[test]
    fn each_order_has_its_own_setting() {
        use Relaxation::*;
        let settings = |actual| rejection(Shape::Plain, "[[1,2],[3]]", actual).1;
        assert_eq!(settings("[[3],[1,2]]"), [AnyOrder]);
        assert_eq!(settings("[[2,1],[3]]"), [AnyInnerOrder]);
        assert_eq!(settings("[[3],[2,1]]"), [AnyOrder, AnyInnerOrder]);
        assert_eq!(settings("[[1],[2,3]]"), []);
        assert_eq!(rejection(Shape::Tree, "[1,2,3]", "[1,3,2]").1, []);
    }

    #[test]
    fn a_designs_difference_is_a_call() {
        let arguments = vec![Value::Word("1".into()), Value::Text("x".into())];
        assert_eq!(
            rejection(Shape::Calls, "[null,1]", "[null,2]").0,
            Position::Call { number: 2, name: "addOn".into(), arguments }
        );
    }
}
