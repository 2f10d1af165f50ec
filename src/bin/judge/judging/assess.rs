//! Whether the answer of a run that ended well is right.

use super::{Code, Inconclusive, Outcome, Rejection, Side, Tester, Verdict};
use crate::compare::text_defect;
use crate::compare::{compare, needs_order_in_lines, ResultKind, ValueComparer};
use crate::error::Result;
use crate::files;
use crate::leetcode::{read_answers, Interface};
use crate::workspace::{Case, ProblemKind, Sample};
use std::path::Path;

/// Whether an expected output has two lists that differ only in their order.
pub fn needs_inner_order(interface: Option<&Interface>, expected: &[u8]) -> bool {
    if interface.is_none() && needs_order_in_lines(&String::from_utf8_lossy(expected)) {
        return true;
    }
    let answers = read_answers(expected).unwrap_or_default();
    answers.iter().any(|answer| ResultKind::of(interface).needs_inner_order(&answer.value))
}

impl Tester<'_> {
    pub fn assess(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let comparison = self.problem.settings.comparison;
        match (&self.problem.settings.kind, &sample.expected) {
            (ProblemKind::LeetCode, _) => self.assess_values(sample, answer),
            _ if self.checker.is_some() => self.check(sample, answer),
            (_, None) => Ok(Verdict::Unjudged(Inconclusive::NoExpected)),
            (_, Some(expected)) => Ok(match compare(comparison, expected, answer) {
                Ok(None) => Verdict::Accepted,
                Ok(Some(difference)) => {
                    let is_accepted = |looser| compare(looser, expected, answer) == Ok(None);
                    let near_miss = self.allowances.near_miss(
                        comparison,
                        answer.len().max(expected.len()),
                        is_accepted,
                    );
                    Verdict::Wrong(Rejection::Differs(difference, near_miss))
                }
                Err(reason) => Verdict::Unjudged(reason),
            }),
        }
    }

    fn assess_values(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        // Reading a large value takes time, which most verdicts can do without.
        if self.checker.is_none() && answer.len() > 1 << 10 && answer.starts_with(b"[") {
            match &sample.expected {
                Some(expected) if expected == answer => return Ok(Verdict::Accepted),
                None => return Ok(Verdict::Unjudged(Inconclusive::NoExpected)),
                Some(_) => {}
            }
        }
        let Ok(actual) = read_answers(answer) else {
            return Ok(Verdict::Wrong(if answer.is_empty() {
                Rejection::NoResult
            } else {
                Rejection::NotAValue
            }));
        };
        let expected = sample.expected.as_deref().map(read_answers);
        if self.checker.is_some() {
            if actual.len() > 1 {
                return Ok(Verdict::Unjudged(Inconclusive::SeveralForChecker));
            }
            // A checker may keep something other than a value there, which it gets as it is.
            let bare = expected.and_then(|answers| {
                Some(answers.ok()?.iter().map(|answer| answer.to_text()).collect::<String>())
            });
            let expected = bare.map(String::into_bytes).or(sample.expected.clone());
            return self.check(&Sample { input: sample.input.clone(), expected }, answer);
        }
        let comparer = ValueComparer {
            comparison: self.problem.settings.comparison,
            kind: self.result_kind,
            allowances: self.allowances,
            input: &sample.input,
        };
        let verdict = match expected {
            None => Err(Inconclusive::NoExpected),
            Some(Err(reason)) => Err(Inconclusive::Unreadable(Side::Expected, reason)),
            Some(Ok(expected)) => comparer.verdict(&expected, &actual),
        };
        Ok(verdict.unwrap_or_else(Verdict::Unjudged))
    }

    pub(super) fn accepts(&self, input: &[u8], expected: &[u8], answer: &[u8]) -> Result<bool> {
        let sample = || Sample { input: input.into(), expected: Some(expected.into()) };
        Ok(answer == expected || self.assess(&sample(), answer)? == Verdict::Accepted)
    }

    /// Whether two answers to one input accept each other.
    pub(super) fn can_both_be_right(&self, input: &[u8], one: &[u8], other: &[u8]) -> Result<bool> {
        Ok(self.accepts(input, one, other)? && self.accepts(input, other, one)?)
    }

    /// Whether an answer is right if the output in a `pasted` file ends after as many words.
    pub(super) fn may_be_pasted_output(
        &self,
        pasted: &Path,
        input: &[u8],
        answer: &[u8],
    ) -> Result<bool> {
        let pasted = String::from_utf8_lossy(&files::read_text(pasted)?).into_owned();
        let wanted = String::from_utf8_lossy(answer).split_whitespace().count();
        let (mut words, mut end) = (0, 0);
        for line in pasted.split_inclusive('\n') {
            words += line.split_whitespace().count();
            end += line.len();
            if words == wanted {
                return self.accepts(
                    input,
                    pasted[..end].trim_start_matches('\n').as_bytes(),
                    answer,
                );
            }
        }
        Ok(false)
    }

    /// The name of a file whose answer to the same input cannot be right if the case's own is.
    pub(super) fn other_answer(&self, case: &Case) -> Result<Option<String>> {
        for path in &case.other_answers {
            let Sample { input, expected: Some(own) } = case.read()? else { break };
            if !self.can_both_be_right(&input, &own, &files::read_text(path)?)? {
                return Ok(Some(self.problem.workspace.relative(path)));
            }
        }
        Ok(None)
    }

    /// Why a failure is more likely the fault of a file than of the solution.
    pub(super) fn suspect(&self, outcome: &Outcome) -> Result<Option<Inconclusive>> {
        let Outcome { verdict, sample, .. } = outcome;
        let is_unreadable = matches!(
            verdict,
            Verdict::Unjudged(Inconclusive::Unreadable(..) | Inconclusive::RejectsExpected(..))
        );
        if verdict.code().passes() || verdict.code() == Code::Unjudged && !is_unreadable {
            return Ok(None);
        }
        // Only a comparison can fail through the expected output.
        let is_compared = is_unreadable || verdict.code() == Code::WrongAnswer;
        let mut mended = sample.clone();
        let mut suspicion = None;
        let sides =
            [(Side::Input, Some(&mut mended.input)), (Side::Expected, mended.expected.as_mut())];
        for (side, text) in sides {
            let Some(text) = text else { continue };
            let is_in_play = side == Side::Input || is_compared;
            if let Some(defect) = text_defect::encoding(text).filter(|_| is_in_play) {
                return Ok(Some(Inconclusive::Suspect(side, defect)));
            }
            if let Some((defect, plain)) = text_defect::typography(text) {
                *text = plain;
                suspicion = suspicion.or(is_in_play.then_some(Inconclusive::Suspect(side, defect)));
            }
        }
        // The character may be meant. It is only the cause if the verdict changes without it.
        let is_cause =
            suspicion.is_some() && self.judge_as_written(mended)?.verdict.code() != verdict.code();
        Ok(if is_cause { suspicion } else { None })
    }
}
