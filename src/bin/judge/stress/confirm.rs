//! The only place that makes a finding. A batch only screens, as its programs may keep something
//! from one input to the next. Here each runs alone, with the problem's whole limit.

use super::source::Candidate;
use super::{Stress, StressError, StressResult};
use crate::constraints::input::Schema;
use crate::constraints::rule::Expr;
use crate::constraints::{Line, Tier};
use crate::judging::{
    doubt, CheckedBuild, Code, Doubt, FailedCheck, Inconclusive, Oracle, Origin, Outcome, Validity,
    Verdict,
};
use crate::programs::{BatchEnd, Response};
use crate::workspace::Sample;

pub enum Confirmed<'s> {
    Pass(Box<Outcome>),
    /// The input is not valid.
    Discard,
    /// The answers differ, but the input is too large for the reference's arrays.
    Unchecked(Box<Outcome>),
    Failure(Box<Finding<'s>>),
}

/// An input on which the solution fails.
pub struct Finding<'s> {
    pub candidate: Candidate,
    pub outcome: Outcome,
    pub answer_doubt: Option<Doubt>,
    pub input_doubts: Vec<InputDoubt<'s>>,
    /// Whether each of its several cases passes in a process of its own.
    pub needs_earlier_cases: bool,
}

impl Finding<'_> {
    pub fn doubt_count(&self) -> usize {
        self.input_doubts.len() + usize::from(self.answer_doubt.is_some())
    }

    pub fn is_in_doubt(&self) -> bool {
        self.doubt_count() > 0
    }
}

/// Why a generated input may not be valid.
pub enum InputDoubt<'s> {
    /// The input need not obey these lines.
    Unread(Vec<&'s Line>),
    /// No line bounds these lengths of words, so the rows of a grid may be ragged.
    Unbounded(&'s Schema, Vec<Expr>),
    /// The solution's `assume!`s take too long to tell whether the input is valid.
    SlowAssumption,
    /// The reference crashes on the input, so the program that has printed it may be wrong.
    ReferenceCrashes,
    /// The solution overflows, where a line rules out the inputs whose answers do.
    Overflow(FailedCheck),
}

impl<'s> Stress<'s> {
    /// `screened` is the answer that the reference has given so far, perhaps in a batch.
    pub(super) fn confirm(
        &self,
        candidate: &Candidate,
        screened: Option<&[u8]>,
    ) -> StressResult<Confirmed<'s>> {
        let input = &candidate.text;
        let mut outcome = self.judge(input, screened)?;
        if outcome.verdict.code().passes() {
            return Ok(Confirmed::Pass(outcome.into()));
        }
        let validity = self.validity(input)?;
        if validity == Validity::Invalid {
            return Ok(Confirmed::Discard);
        }
        let mut has_reference_crashed = false;
        if let Some(reference) = self.reference() {
            let expected =
                match reference.alone(input, self.whole_limit() + self.start_up.as_secs_f64())? {
                    Ok(Response::Answer(answer, _)) => Some(answer),
                    Ok(Response::Discarded) => return Ok(Confirmed::Discard),
                    Err(BatchEnd::Failure(_)) if self.takes_crash_for_invalid(candidate.tier) => {
                        return Ok(Confirmed::Discard)
                    }
                    Err(end) => {
                        has_reference_crashed = matches!(end, BatchEnd::Failure(_));
                        None
                    }
                };
            if matches!(outcome.verdict, Verdict::Failed(_)) {
                outcome.sample.expected = expected;
            } else if expected.as_deref() != screened {
                outcome = self.judge(input, expected.as_deref())?;
            }
        }
        match outcome.verdict.code() {
            code if code.passes() => return Ok(Confirmed::Pass(outcome.into())),
            Code::Unjudged => return Err(StressError::Unjudged(outcome.into())),
            _ if self.has_no_answer_that_fits(input) => return Ok(Confirmed::Discard),
            _ => {}
        }
        let answer_doubt = self.answer_doubt(&outcome)?;
        if matches!(answer_doubt, Some(Doubt::FailsCheck(..))) && self.overruns_reference(input) {
            outcome.verdict = Verdict::WithinLimits;
            outcome.sample.expected = None;
            return Ok(Confirmed::Unchecked(outcome.into()));
        }
        let mut input_doubts = self.input_doubts(&outcome);
        if has_reference_crashed && self.source.is_programs() {
            input_doubts.push(InputDoubt::ReferenceCrashes);
        }
        // A solution that is too slow anyway is so with its marks too.
        if validity == Validity::Unknown && outcome.verdict.code() != Code::TimeLimit {
            input_doubts.push(InputDoubt::SlowAssumption);
        }
        let candidate = candidate.clone();
        let finding =
            Finding { candidate, outcome, answer_doubt, input_doubts, needs_earlier_cases: false };
        Ok(Confirmed::Failure(finding.into()))
    }

    /// An input that has failed in a batch, and passed alone, may owe that to a `static`. This runs
    /// it after more and more of the `earlier` inputs, each of which is given with its right answer.
    pub(super) fn replay(
        &self,
        earlier: &[Sample],
        candidate: &Candidate,
        alone: &Sample,
    ) -> StressResult<Option<Finding<'s>>> {
        if !self.tester.has_driver() {
            return Ok(None);
        }
        let mut count = 0;
        while count < earlier.len() {
            count = (4 * count).clamp(1, earlier.len());
            let samples = || earlier[earlier.len() - count..].iter().chain([alone]);
            let input: Vec<u8> = samples().flat_map(|sample| sample.input.clone()).collect();
            let answers: Option<Vec<_>> = samples().map(|sample| sample.expected.clone()).collect();
            let mut outcome = self.judge(&input, answers.map(|all| all.concat()).as_deref())?;
            // A checker takes one case, so it gets the last.
            if outcome.verdict == Verdict::Unjudged(Inconclusive::SeveralForChecker) {
                let last = outcome.answer.split_inclusive(|&byte| byte == b'\n').next_back();
                outcome.answer = last.unwrap_or_default().into();
                outcome.verdict = self.tester.assessor.assess(alone, &outcome.answer)?;
                outcome.sample = alone.clone();
            }
            if matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError) {
                let answer_doubt = self.answer_doubt(&outcome)?;
                let input_doubts = self.input_doubts(&outcome);
                let candidate = candidate.clone();
                return Ok(Some(Finding {
                    candidate,
                    outcome,
                    answer_doubt,
                    input_doubts,
                    needs_earlier_cases: true,
                }));
            }
        }
        Ok(None)
    }

    /// Runs the solution alone. With no expected output and no checker, it passes if it is within the limits.
    pub(super) fn judge(&self, input: &[u8], expected: Option<&[u8]>) -> StressResult<Outcome> {
        let mut outcome = self.tester.judge(Sample::new(input, expected))?;
        if outcome.verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
            outcome.verdict = Verdict::WithinLimits;
        }
        Ok(outcome)
    }

    /// A mark's time is not the solution's, so the marks have a build and a run of their own.
    pub(super) fn validity(&self, input: &[u8]) -> StressResult<Validity> {
        let Some(assuming) = &self.assuming else { return Ok(Validity::Valid) };
        Ok(assuming.validity(input)?)
    }

    /// Whether the constraints are known to leave something out, so that an input on which the
    /// reference crashes is most likely not valid. A large one may just be too large for it.
    pub(super) fn takes_crash_for_invalid(&self, tier: Tier) -> bool {
        let leaves_out = self.assuming.is_some() || !self.unread().is_empty();
        leaves_out && !tier.is_large()
    }

    /// Whether a line says that the answer fits its type, and the reference overflows.
    pub(super) fn has_no_answer_that_fits(&self, input: &[u8]) -> bool {
        self.rules_out_overflow()
            && self
                .oracle
                .as_ref()
                .and_then(|oracle| oracle.failed_check(input))
                .is_some_and(|check| check.is_overflow)
    }

    fn overruns_reference(&self, input: &[u8]) -> bool {
        let overruns =
            |oracle: &Oracle| oracle.overruns(input, self.whole_limit(), &self.tester.assessor);
        self.oracle.as_ref().is_some_and(overruns)
    }

    fn answer_doubt(&self, outcome: &Outcome) -> StressResult<Option<Doubt>> {
        let origin = self.oracle.as_ref().map_or(Origin::Written, Origin::Reference);
        Ok(doubt(origin, outcome, &self.tester.assessor)?)
    }

    fn input_doubts(&self, outcome: &Outcome) -> Vec<InputDoubt<'s>> {
        let input = &outcome.sample.input;
        let mut doubts = Vec::new();
        if !self.unread().is_empty() {
            doubts.push(InputDoubt::Unread(self.unread()));
        }
        if let Some(plan) = self.source.plan() {
            let lengths = plan.unbounded_words();
            if !lengths.is_empty() {
                doubts.push(InputDoubt::Unbounded(&plan.constraints.schema, lengths));
            }
        }
        let code = outcome.verdict.code();
        if self.rules_out_overflow() && code != Code::TimeLimit {
            let check = failed_check(self.checked.as_ref(), input);
            doubts.extend(check.filter(|check| check.is_overflow).map(InputDoubt::Overflow));
        }
        doubts
    }
}

pub(super) fn failed_check(
    checked_build: Option<&CheckedBuild>,
    input: &[u8],
) -> Option<FailedCheck> {
    checked_build?.failed_check(input).ok()?
}
