//! A trace, with what its calls show about the verdict.

use super::{ThreadTrace, Traced};
use crate::calls::{Analysis, Calls, Failure, OutputShape, Outputs};
use crate::judging::{Code, Outcome, Rejection, Verdict};
use crate::leetcode::read_answers;
use crate::programs::RunFailure;
use crate::workspace::{ProblemKind, Settings};
use practice::leetcode::{Notation, Value};
use practice::trace::tree::SearchTree;

/// An output of more bytes has far more answers than a log, and takes seconds to take apart.
const LONGEST_OUTPUT: usize = 200_000;

/// One thread's search.
pub struct Explained<'e> {
    pub counts: &'e SearchTree<()>,
    pub calls: &'e Calls,
    pub analysis: Analysis,
    pub is_accepted: bool,
    pub fails: bool,
    pub marks_solutions: bool,
    /// Whether the lines on stdout are the solution's output.
    pub prints_answers: bool,
}

impl Explained<'_> {
    /// Whether a call is known to have made neither a call nor an answer.
    pub fn is_dead_end(&self, call: usize) -> bool {
        let Explained { calls, analysis, .. } = self;
        let has_ended = call + 1 < calls.examined || calls.is_whole();
        let has_failed = calls.result(call) == Some("false");
        let is_known = analysis.has_all_answers || has_failed || self.marks_solutions && has_ended;
        is_known
            && calls.all[call].is_leaf()
            && !analysis.answers.iter().any(|answer| answer.at.call == call)
    }
}

impl Traced {
    /// The thread with the most calls comes last, and only that one gets observations. `outcome` is the paste's.
    pub fn explained(&self, outcome: &Outcome, settings: &Settings) -> Vec<Explained<'_>> {
        let mut searches: Vec<&ThreadTrace> = self.searches.iter().collect();
        searches.sort_by_key(|search| search.counts.total().calls);
        // With several threads, none has all the answers.
        let outputs = if searches.len() == 1 { outputs(&self.outcome, settings) } else { None };
        let prints_answers = matches!(settings.kind, ProblemKind::Stdin) && searches.len() == 1;
        let failure = self.failure_of(outcome);
        let mut explained = Vec::new();
        for (position, ThreadTrace { counts, calls }) in searches.iter().enumerate() {
            let to_explain = if position + 1 == searches.len() { failure } else { None };
            explained.push(Explained {
                counts,
                calls,
                analysis: Analysis::of(calls, to_explain, outputs.as_ref(), prints_answers),
                is_accepted: outcome.verdict.code() == Code::Accepted,
                fails: failure.is_some(),
                marks_solutions: self.marks_solutions,
                prints_answers,
            });
        }
        explained
    }

    /// A verdict that is in doubt has none, unless the run itself has failed.
    fn failure_of(&self, outcome: &Outcome) -> Option<Failure> {
        let overflow = Verdict::Failed(RunFailure::StackOverflow);
        let verdict = outcome.verdict.at_face_value();
        match verdict.code() {
            Code::Accepted | Code::WithinLimits | Code::Unjudged => None,
            Code::WrongAnswer if outcome.verdict.code() == Code::Unjudged => None,
            Code::WrongAnswer => Some(Failure::WrongAnswer),
            _ if *verdict == overflow || self.outcome.verdict == overflow => {
                Some(Failure::StackOverflow)
            }
            Code::RuntimeError => Some(Failure::Crash),
            Code::TimeLimit | Code::MemoryLimit | Code::OutputLimit => Some(Failure::Slow),
        }
    }
}

/// There are none unless the two outputs were compared word for word.
fn outputs(outcome: &Outcome, settings: &Settings) -> Option<Outputs> {
    let mode = settings.comparison;
    let is_compared = match &outcome.verdict {
        Verdict::Wrong(Rejection::Differs(..)) => true,
        Verdict::Accepted => settings.checker.is_none() && settings.validator.is_none(),
        _ => false,
    };
    let expected = outcome.sample.expected.as_ref()?;
    let is_exact = mode.tolerance.is_none() && !mode.ignore_case && !settings.has_several_answers;
    if !is_compared || !is_exact || expected.len().max(outcome.answer.len()) > LONGEST_OUTPUT {
        return None;
    }
    let (shape, expected) = parts(expected, settings)?;
    let (_, actual) = parts(&outcome.answer, settings)?;
    Some(Outputs {
        shape,
        expected,
        actual,
        any_order: mode.any_order,
        any_inner_order: mode.any_inner_order,
    })
}

fn parts(output: &[u8], settings: &Settings) -> Option<(OutputShape, Vec<String>)> {
    if !settings.kind.is_leetcode() {
        let text = String::from_utf8_lossy(output);
        return Some((OutputShape::Lines, text.trim_end().lines().map(String::from).collect()));
    }
    let [answer] = &read_answers(output).ok()?[..] else { return None };
    Some(match &answer.value {
        Value::List(values) => {
            (OutputShape::Elements, values.iter().map(Value::to_notation).collect())
        }
        value => (OutputShape::Value, vec![value.to_notation()]),
    })
}
