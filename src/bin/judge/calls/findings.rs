//! All that a log shows: a search's answers, and what may explain its failure.

use super::answers::AnswerKind;
use super::{Answer, Calls, Cycle, Grade, LeftChanged, Outputs, Place, Repeats};

/// How a solution has failed, as far as that decides what to look for.
#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    WrongAnswer,
    Crash,
    StackOverflow,
    /// It has run out of time, memory or room for its output.
    Slow,
}

pub enum Observation {
    /// The recursion never comes back, perhaps because a call repeats its ancestor.
    Endless(Option<Cycle>),
    Panic(usize),
    Repeats(Repeats),
    Place(Place),
    LeftChanged(LeftChanged),
}

pub struct Analysis {
    pub answers: Vec<Answer>,
    /// Whether the answers are all that the search has made, so that any other leaf is a dead end.
    pub has_all_answers: bool,
    /// The likeliest cause comes last.
    pub observations: Vec<Observation>,
}

impl Analysis {
    /// `prints_answers` tells whether stdout is the solution's output.
    pub fn of(
        calls: &Calls,
        failure: Option<Failure>,
        outputs: Option<&Outputs>,
        prints_answers: bool,
    ) -> Analysis {
        let (mut answers, kind) = calls.answers(outputs, prints_answers);
        // A sum may go back, and the order of a traversal grows as a path with no `pop` does.
        let is_list = matches!(kind, AnswerKind::Parts { .. });
        let has_no_answers = answers.is_empty();
        let is_result = |variable: usize| {
            let is_output = calls.ends_up_in(outputs, variable);
            is_output && !is_list || has_no_answers && calls.only_grows(variable)
        };
        let lost_undo = || calls.left_changed(&is_result).map(Observation::LeftChanged);
        let mut observations = Vec::new();
        match (failure, failure.and_then(|_| calls.cycle())) {
            (None, _) => {}
            // The compiler may have made a loop of the recursion, or memory may have run out first.
            (Some(Failure::StackOverflow), cycle)
            | (Some(Failure::Crash | Failure::Slow), cycle @ Some(_)) => {
                observations.push(Observation::Endless(cycle))
            }
            (Some(Failure::Slow), None) => {
                observations.extend(calls.repeats().map(Observation::Repeats))
            }
            (Some(Failure::Crash), None) => {
                observations.extend(calls.panicked().map(Observation::Panic));
                observations.extend(lost_undo());
            }
            (Some(Failure::WrongAnswer), _) => {
                let places =
                    outputs.map_or(Vec::new(), |outputs| calls.places(&answers, kind, outputs));
                for place in &places {
                    if let Place::Beyond(answer, _) = place {
                        answers[*answer].grade = Grade::Unexpected;
                    }
                }
                observations.extend(places.into_iter().map(Observation::Place));
                observations.extend(lost_undo());
            }
        }
        let has_all_answers = match kind {
            AnswerKind::Parts { are_all } => are_all,
            // A leaf that does not improve a best value may still be a solution.
            AnswerKind::Number | AnswerKind::Best(_) | AnswerKind::Other => false,
            AnswerKind::Counted | AnswerKind::Success => true,
        };
        Analysis { answers, has_all_answers, observations }
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.observations[..], [Observation::Endless(_)])
    }

    /// The calls that the observations are about.
    pub fn places(&self) -> Vec<usize> {
        let mut calls = Vec::new();
        for observation in &self.observations {
            match observation {
                Observation::Place(place) => calls.push(place.call(&self.answers)),
                Observation::Panic(call) | Observation::LeftChanged(LeftChanged { call, .. }) => {
                    calls.push(*call)
                }
                Observation::Endless(_) | Observation::Repeats(_) => {}
            }
        }
        calls
    }
}
