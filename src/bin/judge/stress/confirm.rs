//! The only place that makes a finding. A batch only screens, as its programs may keep something
//! from one input to the next. Here each runs alone, with the problem's whole limit.

use super::programs::Program;
use super::{Candidate, Stress, StressError, StressResult};
use crate::judging::together::Passed;
use crate::judging::{Code, Doubt, FailedCheck, Inconclusive, Outcome, Validity, Verdict};
use crate::programs::{BatchEnd, Response, Responses};
use crate::workspace::Sample;

pub enum Confirmed {
    Pass(Box<Outcome>),
    /// The input is not valid.
    Discard,
    /// The answers differ, but the input is too large for the reference's arrays.
    Unchecked(Box<Outcome>),
    Failure(Box<Finding>),
}

/// An input on which the solution fails.
pub struct Finding {
    pub candidate: Candidate,
    pub outcome: Outcome,
    pub answer_doubt: Option<Doubt>,
    pub input_doubts: Vec<InputDoubt>,
    /// Whether each of its several cases passes in a process of its own.
    pub needs_earlier_cases: bool,
}

/// Why a generated input may not be valid.
#[derive(Debug, PartialEq)]
pub enum InputDoubt {
    /// Some lines of the constraints were not understood.
    Unread,
    /// No line bounds the length of some word, so the rows of a grid may be ragged.
    Unbounded,
    /// The solution's `assume!`s take too long to tell whether the input is valid.
    SlowAssumption,
    /// The reference crashes on the input, so the program that has printed it may be wrong.
    ReferenceCrashes,
    /// The solution overflows, where a line rules out the inputs whose answers do.
    Overflow(FailedCheck),
}

impl Finding {
    fn new(stress: Stress, candidate: &Candidate, outcome: Outcome) -> StressResult<Finding> {
        let mut input_doubts = stress.source.doubts();
        if stress.source.rules_out_overflow() && outcome.verdict.code() != Code::TimeLimit {
            let check = stress.programs.failed_check(Program::Checked, &outcome.sample.input);
            input_doubts.extend(check.filter(|check| check.is_overflow).map(InputDoubt::Overflow));
        }
        Ok(Finding {
            candidate: candidate.clone(),
            answer_doubt: stress.programs.doubt(&outcome)?,
            outcome,
            input_doubts,
            needs_earlier_cases: false,
        })
    }

    pub fn code(&self) -> Code {
        if self.is_in_doubt() {
            Code::Unjudged
        } else {
            self.outcome.verdict.code()
        }
    }

    pub fn doubt_count(&self) -> usize {
        self.input_doubts.len() + usize::from(self.answer_doubt.is_some())
    }

    pub fn is_in_doubt(&self) -> bool {
        self.doubt_count() > 0
    }
}

/// `screened` is the answer that the reference has given so far, perhaps in a batch.
pub fn confirm(
    stress: Stress,
    candidate: &Candidate,
    screened: Option<&[u8]>,
) -> StressResult<Confirmed> {
    let (programs, input) = (stress.programs, &candidate.text);
    let mut outcome = judge(stress, input, screened)?;
    if outcome.verdict.code().passes() {
        return Ok(Confirmed::Pass(outcome.into()));
    }
    let validity = programs.validity(input)?;
    if validity == Validity::Invalid {
        return Ok(Confirmed::Discard);
    }

    let mut has_reference_crashed = false;
    let expected = match reference_alone(stress, input, programs.reference_limit())? {
        Ok(Response::Answer(answer, _)) => Some(answer),
        Ok(Response::Discarded) => return Ok(Confirmed::Discard),
        Err(BatchEnd::Failure(_)) if takes_crash_for_invalid(stress, candidate) => {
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
        outcome = judge(stress, input, expected.as_deref())?;
    }
    let code = outcome.verdict.code();
    match code {
        _ if code.passes() => return Ok(Confirmed::Pass(outcome.into())),
        Code::Unjudged => return Err(StressError::Unjudged(outcome.into())),
        _ if has_no_answer_that_fits(stress, input) => return Ok(Confirmed::Discard),
        _ => {}
    }

    let mut finding = Finding::new(stress, candidate, outcome)?;
    if matches!(finding.answer_doubt, Some(Doubt::FailsCheck(..)))
        && programs.overruns_reference(input)
    {
        let sample = Sample { expected: None, ..finding.outcome.sample };
        let outcome = Outcome { verdict: Verdict::WithinLimits, sample, ..finding.outcome };
        return Ok(Confirmed::Unchecked(outcome.into()));
    }
    if has_reference_crashed {
        finding.input_doubts.extend(stress.source.doubt_after_crash());
    }
    // A solution that is too slow anyway is too slow with its `assume!`s as well.
    if validity == Validity::Unknown && code != Code::TimeLimit {
        finding.input_doubts.push(InputDoubt::SlowAssumption);
    }
    Ok(Confirmed::Failure(finding.into()))
}

/// The last of these `cases` has failed in a batch and passed alone, perhaps because of a `static`.
/// This runs it after more and more of the earlier ones.
pub fn replay(stress: Stress, cases: &[Passed], last: &Candidate) -> StressResult<Option<Finding>> {
    let earlier = cases.len() - 1;
    let mut count = 0;
    while count < earlier {
        count = (4 * count).clamp(1, earlier);
        let tail = &cases[earlier - count..];
        let Some((position, mut outcome)) = stress.programs.judge_together(tail)? else { continue };
        if !matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError) {
            continue;
        }
        // A checker takes one case at a time. Otherwise one case's file can hold them all.
        if !stress.programs.has_checker() {
            let answers = tail[..position].iter().flat_map(|case| case.answer.clone());
            outcome.answer = answers.chain(outcome.answer).collect();
            outcome.sample = joined(&tail[..=position]);
        }
        let finding = Finding::new(stress, last, outcome)?;
        return Ok(Some(Finding { needs_earlier_cases: true, ..finding }));
    }
    Ok(None)
}

fn joined(cases: &[Passed]) -> Sample {
    let input = cases.iter().flat_map(|case| case.sample.input.clone()).collect();
    let answers: Option<Vec<_>> = cases.iter().map(|case| case.sample.expected.clone()).collect();
    Sample { input, expected: answers.map(|all| all.concat()) }
}

/// A quick verdict for a shrinker. An input that is not valid has none, nor has one on which the
/// reference crashes.
pub fn judge_if_valid(stress: Stress, Candidate { text, .. }: &Candidate) -> Option<Outcome> {
    if stress.programs.validity(text).ok()? == Validity::Invalid {
        return None;
    }
    // Many more runs are to come.
    let seconds = stress.programs.reference_limit() / 4.0;
    let expected = match reference_alone(stress, text, seconds).ok()? {
        Ok(Response::Answer(answer, _)) => Some(answer),
        Ok(Response::Discarded) | Err(BatchEnd::Failure(_)) => return None,
        Err(_) => None,
    };
    judge(stress, text, expected.as_deref()).ok()
}

/// Runs the solution alone. With no expected output and no checker, it passes if it is within the limits.
pub fn judge(stress: Stress, input: &[u8], expected: Option<&[u8]>) -> StressResult<Outcome> {
    let mut outcome = stress.programs.judge(Sample::new(input, expected))?;
    if outcome.verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
        outcome.verdict = Verdict::WithinLimits;
    }
    Ok(outcome)
}

/// The reference's response in a fresh process, or else why there is none.
pub fn reference_alone(
    stress: Stress,
    input: &[u8],
    seconds: f64,
) -> StressResult<Result<Response, BatchEnd>> {
    let responses = stress.programs.answers(Program::Reference, &[input], seconds)?;
    Ok(responses.map_or(Err(BatchEnd::Done), Responses::first))
}

/// Whether the constraints are known to leave something out, so that an input on which the
/// reference crashes is most likely not valid. A large one may just be too large for it.
pub fn takes_crash_for_invalid(stress: Stress, candidate: &Candidate) -> bool {
    let has_unread = stress.source.doubts().contains(&InputDoubt::Unread);
    (has_unread || stress.programs.has(Program::Assuming)) && !candidate.tier.is_large()
}

/// Whether a line says that the answer fits its type, and the reference overflows.
pub fn has_no_answer_that_fits(stress: Stress, input: &[u8]) -> bool {
    if !stress.source.rules_out_overflow() {
        return false;
    }
    stress.programs.failed_check(Program::Reference, input).is_some_and(|check| check.is_overflow)
}
