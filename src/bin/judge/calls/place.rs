//! Where a search has invented an answer, or lost one. Where the run does not show that, there is no place.

use super::answers::AnswerKind;
use super::grading::{take, tally};
use super::returned::Goal;
use super::text::{bare, number, words};
use super::{Answer, Calls, Grade, Nearest, OutputShape, Outputs};
use std::cmp::Ordering;

/// What most problems want printed if there is no solution.
const NO_ANSWER: i128 = -1;

pub enum Place {
    /// The answer at this position is not expected, or is repeated.
    Extra(usize),
    /// The answer at this position comes where this one is expected.
    OutOfOrder(usize, String),
    Missing(String, Nearest),
    /// This answer is missing, and the one call of the search has made no other.
    NoCall(String),
    /// The answer at this position cannot be right, given this expected result.
    Beyond(usize, String),
}

impl Place {
    /// The call to look at.
    pub fn call(&self, answers: &[Answer]) -> usize {
        match self {
            Place::Extra(answer) | Place::OutOfOrder(answer, _) | Place::Beyond(answer, _) => {
                answers[*answer].at.call
            }
            Place::Missing(_, nearest) => nearest.call,
            Place::NoCall(_) => 0,
        }
    }
}

impl Calls {
    pub(super) fn places(
        &self,
        answers: &[Answer],
        kind: AnswerKind,
        outputs: &Outputs,
    ) -> Vec<Place> {
        let (expected, actual) = (outputs.expected.join(" "), outputs.actual.join(" "));
        let (expected, actual) = (words(&expected), words(&actual));
        let is_invented = match (kind, &expected[..], &actual[..]) {
            (AnswerKind::Parts { are_all }, ..) => {
                return self.places_in_a_list(answers, are_all, outputs)
            }
            (AnswerKind::Number, ..) => {
                return Vec::from_iter(self.first_beyond(answers, &expected, &actual))
            }
            (AnswerKind::Success, ["false"], ["true"]) => true,
            (AnswerKind::Counted, ["0"], [count]) => *count == answers.len().to_string(),
            (AnswerKind::Best(goal), [expected], [actual]) => {
                match (number(expected), number(actual)) {
                    (Some(expected), Some(actual)) => {
                        self.returned_number(0) == Some(actual)
                            && (goal.prefers(actual, expected) || expected == NO_ANSWER)
                    }
                    _ => false,
                }
            }
            _ => false,
        };
        if is_invented && !answers.is_empty() {
            vec![Place::Beyond(0, expected[0].into())]
        } else {
            Vec::new()
        }
    }

    fn places_in_a_list(&self, answers: &[Answer], are_all: bool, outputs: &Outputs) -> Vec<Place> {
        // Lines that one call prints together are one answer, such as a board.
        let is_one_answer = answers.len() > 1 && answers.iter().all(|one| one.at == answers[0].at);
        if is_one_answer && outputs.shape == OutputShape::Lines {
            return Vec::new();
        }
        let extra = answers.iter().position(|answer| answer.grade != Grade::Right);
        let mut places = Vec::from_iter(extra.map(Place::Extra));
        let missing = first_missing(outputs);
        match missing {
            Some(missing) if are_all && self.all.len() == 1 => {
                places.push(Place::NoCall(missing.clone()))
            }
            Some(missing) if are_all => {
                // An answer that is only printed in another way was not missed by the search.
                let was_found = answers.iter().any(|answer| outputs.shows(missing, answer));
                let nearest = self.nearest(missing, answers, outputs).filter(|_| !was_found);
                places.extend(nearest.map(|nearest| Place::Missing(missing.clone(), nearest)));
            }
            None if extra.is_none() => places.extend(first_out_of_order(answers, outputs)),
            _ => {}
        }
        places
    }

    /// Looks at each number that ends as one word of the output, where another word is expected.
    fn first_beyond(
        &self,
        answers: &[Answer],
        expected: &[&str],
        actual: &[&str],
    ) -> Option<Place> {
        if expected.len() != actual.len() || !self.is_whole() || self.outermost().len() > 1 {
            return None;
        }
        for variable in (0..self.variables.len()).filter(|&variable| self.is_collector(variable)) {
            let Some(last) = self.changes(variable).last() else { continue };
            let last = bare(&self.texts[last.to]);
            let mut positions = (0..actual.len()).filter(|&word| actual[word] == last);
            let (Some(position), None) = (positions.next(), positions.next()) else { continue };
            let Some(wanted) = number(expected[position]) else { continue };
            let has_no_answer = expected.len() == 1 && wanted == NO_ANSWER;
            let change = if has_no_answer { Some(0) } else { self.first_better(variable, wanted) };
            let Some(change) = change.map(|change| &self.changes(variable)[change]) else {
                continue;
            };
            let name = format!("{}=", self.variables[variable].name);
            let is_it = |answer: &Answer| answer.at == change.at && answer.text.starts_with(&name);
            return Some(Place::Beyond(answers.iter().position(is_it)?, wanted.to_string()));
        }
        None
    }

    /// The first change that makes a best value better than is `wanted`. In a count, nothing tells
    /// which answer is one too many, unless none is wanted.
    fn first_better(&self, variable: usize, wanted: i128) -> Option<usize> {
        let changes = self.changes(variable);
        let values: Vec<_> =
            changes.iter().map(|change| number(&self.texts[change.to])).collect::<Option<_>>()?;
        let start = number(&self.texts[changes.first()?.from]).unwrap_or(values[0]);
        let goal = match values.last()?.cmp(&start) {
            Ordering::Less => Goal::Least,
            Ordering::Equal => return None,
            Ordering::Greater => Goal::Most,
        };
        let may_be_count = goal == Goal::Most && !self.takes_arguments(variable);
        if goal.prefers(start, wanted) || may_be_count && wanted != start {
            return None;
        }
        values.iter().position(|&value| goal.prefers(value, wanted))
    }

    /// Whether each new value of a number is one and the same argument of its call, as in `best = placed`.
    fn takes_arguments(&self, variable: usize) -> bool {
        let is_source = |source: usize| {
            self.changes(variable).iter().all(|change| {
                let argument = self.all[change.at.call].before(source);
                argument
                    .is_some_and(|text| number(&self.texts[text]) == number(&self.texts[change.to]))
            })
        };
        (0..self.variables.len()).any(is_source)
    }
}

fn first_missing(outputs: &Outputs) -> Option<&String> {
    let mut left = tally(&outputs.actual, outputs);
    outputs.expected.iter().find(|part| !take(&mut left, &outputs.key(part)))
}

/// This holds only if the answers are given in the order in which they were found.
fn first_out_of_order(answers: &[Answer], outputs: &Outputs) -> Option<Place> {
    let is_as_given =
        answers.iter().zip(&outputs.actual).all(|(answer, part)| outputs.shows(part, answer));
    if outputs.any_order || !is_as_given {
        return None;
    }
    let mut pairs = answers.iter().zip(&outputs.expected);
    let position = pairs.position(|(answer, part)| !outputs.shows(part, answer))?;
    Some(Place::OutOfOrder(position, outputs.expected[position].clone()))
}
