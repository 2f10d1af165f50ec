//! The only place that makes a finding. A batch only screens, as its programs may keep something
//! from one input to the next. Here each runs alone, with the problem's whole limit.

use super::source::Candidate;
use super::{Stress, StressError, StressResult};
use crate::constraints::input::Schema;
use crate::constraints::rule::Expr;
use crate::constraints::{Line, Tier};
use crate::judging::{
    Advice, Code, End, FailedCheck, Inconclusive, Outcome, Response, Tester, Verdict,
};
use crate::workspace::Sample;
use practice::local::message::DISCARDED;

pub enum Confirmed<'s> {
    Pass(Box<Outcome>),
    /// The input is not valid.
    Discard,
    Failure(Box<Finding<'s>>),
}

/// An input on which the solution fails.
pub struct Finding<'s> {
    pub candidate: Candidate,
    pub outcome: Outcome,
    pub doubts: Vec<Doubt<'s>>,
    /// Whether each of its several cases passes in a process of its own.
    pub needs_earlier_cases: bool,
}

/// Why a failure may not be the solution's fault.
pub enum Doubt<'s> {
    /// The input need not obey these lines.
    Unread(Vec<&'s Line>),
    /// No line bounds these lengths of words, so the rows of a grid may be ragged.
    Unbounded(&'s Schema, Vec<Expr>),
    /// The solution's `assume!`s take too long to tell whether the input is valid.
    SlowAssumption,
    /// The reference of this name has matched no stored answer.
    Unproven(String),
    SeveralAnswers,
    /// A setting that the page gives ground for would accept the answer.
    Setting,
    /// The reference fails this check on the input.
    Reference(FailedCheck),
    /// The reference crashes on the input, so the program that has printed it may be wrong.
    ReferenceCrashes,
    /// The solution overflows, where a line rules out the inputs whose answers do.
    Overflow(FailedCheck),
}

/// What the solution's own `assume!`s say of an input.
#[derive(PartialEq)]
pub(super) enum Validity {
    Valid,
    Invalid,
    Unknown,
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
        if let Some(reference) = &self.reference {
            let expected =
                match reference.alone(input, self.whole_limit() + self.start_up.as_secs_f64())? {
                    Ok(Response::Answer(answer, _)) => Some(answer),
                    Ok(Response::Discarded) => return Ok(Confirmed::Discard),
                    Err(End::Failure(_)) if self.takes_crash_for_invalid(candidate.tier) => {
                        return Ok(Confirmed::Discard)
                    }
                    Err(end) => {
                        has_reference_crashed = matches!(end, End::Failure(_));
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
        let mut doubts = self.doubts(&outcome);
        if has_reference_crashed && self.source.is_programs() {
            doubts.push(Doubt::ReferenceCrashes);
        }
        // A solution that is too slow anyway is so with its marks too.
        if validity == Validity::Unknown && outcome.verdict.code() != Code::TimeLimit {
            doubts.push(Doubt::SlowAssumption);
        }
        let candidate = candidate.clone();
        let finding = Finding { candidate, outcome, doubts, needs_earlier_cases: false };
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
                outcome.verdict = self.tester.assess(alone, &outcome.answer)?;
                outcome.sample = alone.clone();
            }
            if matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError) {
                let doubts = self.doubts(&outcome);
                let candidate = candidate.clone();
                return Ok(Some(Finding { candidate, outcome, doubts, needs_earlier_cases: true }));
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
        let outcome = assuming.judge(Sample { input: input.into(), expected: None })?;
        Ok(match outcome.verdict.code() {
            _ if outcome.errors.contains(DISCARDED) => Validity::Invalid,
            Code::TimeLimit => Validity::Unknown,
            _ => Validity::Valid,
        })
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
            && failed_check(self.checked_reference(), input).is_some_and(|check| check.is_overflow)
    }

    fn doubts(&self, outcome: &Outcome) -> Vec<Doubt<'s>> {
        let input = &outcome.sample.input;
        let mut doubts = Vec::new();
        if !self.unread().is_empty() {
            doubts.push(Doubt::Unread(self.unread()));
        }
        if let Some(plan) = self.source.plan() {
            let lengths = plan.unbounded_words();
            if !lengths.is_empty() {
                doubts.push(Doubt::Unbounded(&plan.constraints.schema, lengths));
            }
        }
        match outcome.verdict.advice() {
            Some(Advice::Checker) => doubts.push(Doubt::SeveralAnswers),
            Some(Advice::Settings) => doubts.push(Doubt::Setting),
            None => {}
        }
        let code = outcome.verdict.code();
        if let (Some(reference), Code::WrongAnswer) = (&self.reference, code) {
            if self.is_unproven {
                doubts.push(Doubt::Unproven(reference.name.clone()));
            }
            doubts.extend(failed_check(self.checked_reference(), input).map(Doubt::Reference));
        }
        if self.rules_out_overflow() && code != Code::TimeLimit {
            let check = failed_check(self.checked.as_ref(), input);
            doubts.extend(check.filter(|check| check.is_overflow).map(Doubt::Overflow));
        }
        doubts
    }
}

pub(super) fn failed_check(checked_build: Option<&Tester>, input: &[u8]) -> Option<FailedCheck> {
    checked_build?.failed_check(input).ok()?
}
