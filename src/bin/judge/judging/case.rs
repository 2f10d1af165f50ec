//! A stored case to a verdict. One with no expected output is answered by the problem's reference.

use super::reference::Trial;
use super::tester::Convention;
use super::{
    Advice, Code, End, Inconclusive, Outcome, Reference, Response, Tester, Verdict, HELPER_LIMITS,
};
use crate::build::CacheEntry;
use crate::error::{failed, Action, Error, ProgramError, Result};
use crate::files::{self, hash};
use crate::workspace::{Case, Sample, Snapshot};

/// The note on a cached answer that the reference did not give in its time.
const TOO_SLOW: &str = "too slow";

impl Tester<'_> {
    pub fn judge_case(&self, case: &Case) -> Result<Outcome> {
        let (sample, trouble) = self.sample_of(case)?;
        let is_from_reference = case.expected.is_none() && sample.expected.is_some();
        let mut outcome = self.judge(sample)?;
        let code = outcome.verdict.code();
        let mut doubt = None;
        if outcome.verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
            if case.only_tests_limits() {
                outcome.verdict = Verdict::WithinLimits;
            } else {
                doubt = trouble.map(Inconclusive::Reference);
            }
        } else if outcome.verdict.advice() == Some(Advice::Checker) {
            doubt = Some(Inconclusive::SeveralAnswers);
        } else if is_from_reference && code == Code::WrongAnswer {
            doubt = self.doubt_of_reference(case, &outcome.sample.input);
        } else if matches!(code, Code::Accepted | Code::WrongAnswer) {
            doubt = self.contradiction(case)?.map(Inconclusive::OtherAnswer);
        }
        if let Some(doubt) = doubt {
            outcome.verdict = Verdict::Unjudged(doubt);
        }
        Ok(outcome)
    }

    /// A case's text, and whatever has kept the reference from supplying a missing answer.
    pub(super) fn sample_of(&self, case: &Case) -> Result<(Sample, Option<Error>)> {
        let sample = case.read()?;
        if sample.expected.is_some() || self.interactor.is_some() {
            return Ok((sample, None));
        }
        Ok(match self.reference_answer(case, &sample.input) {
            Ok(expected) => (Sample { expected, ..sample }, None),
            Err(error) => (sample, Some(error)),
        })
    }

    fn reference(&self) -> Result<Option<&Reference>> {
        let reference =
            self.reference.get_or_init(|| Reference::new(self.builder, self.problem, None));
        reference.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    /// The answer is kept until the reference or the input changes.
    fn reference_answer(&self, case: &Case, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let Some(reference) = self.reference()? else { return Ok(None) };
        // A case that needs no answer is mostly one that is too large for the reference.
        let needs_none = case.only_tests_limits() || self.convention == Convention::Rust;
        let limits = if needs_none { self.limits } else { HELPER_LIMITS };
        let no_answer = |errors| no_answer(reference, case, errors);
        let entry = CacheEntry {
            folder: self.problem.workspace.cache_folder(&self.problem.name),
            name: format!("answer-{:016x}", hash(&case.name)),
            keeps_errors: false,
        };
        let key = hash((reference.key(), input, limits.seconds.to_bits()));
        let file = self.scratch.fresh("");
        let note = entry.fetch(key, &file, &self.scratch, &mut Snapshot::default(), |_| {
            if let Err(wrong @ Error::Reference(_, ProgramError::Wrong { .. })) =
                self.trial(reference)
            {
                return Err(wrong.clone());
            }
            let responses = reference.answers(&[input], limits.seconds)?;
            // A run that a busy machine has starved may do better next time.
            let has_had_its_time = responses.time.as_secs_f64() >= limits.seconds;
            let (answer, note) = match responses.first() {
                Ok(Response::Answer(answer, _)) => (answer, ""),
                Ok(Response::Discarded) => {
                    let fault = ProgramError::Discards { case: case.name.clone() };
                    return Err(Error::Reference(reference.name.clone(), fault));
                }
                Err(End::Time) if has_had_its_time => (Vec::new(), TOO_SLOW),
                Err(End::Failure(failure)) => return Err(no_answer(failure.errors)),
                Err(_) => return Err(no_answer(String::new())),
            };
            files::write(&file, &answer)?;
            Ok(note.into())
        })?;
        if note == TOO_SLOW {
            return Err(no_answer(String::new()));
        }
        std::fs::read(&file).map(Some).map_err(failed(Action::Read, &file))
    }

    fn trial(&self, reference: &Reference) -> &Result<Trial> {
        self.trial.get_or_init(|| self.try_reference(reference))
    }

    /// Why a difference from the reference may be the reference's fault.
    fn doubt_of_reference(&self, case: &Case, input: &[u8]) -> Option<Inconclusive> {
        let reference = self.reference().ok()??;
        let fault = match self.trial(reference) {
            Err(error) => error.clone(),
            Ok(Trial { failure: Some((failure, _)), .. }) => Error::Reference(
                reference.name.clone(),
                ProgramError::Crashes(failure.errors.clone()),
            ),
            Ok(trial) if trial.is_unproven => {
                return Some(Inconclusive::Unproven(reference.name.clone()))
            }
            Ok(_) => {
                let checked = reference.with_checks(self.builder, self.problem)?;
                no_answer(reference, case, checked.failed_check(input).ok()??.message)
            }
        };
        Some(Inconclusive::Reference(fault))
    }

    /// The name of a file whose answer to the same input cannot be right if the case's own is.
    pub fn contradiction(&self, case: &Case) -> Result<Option<String>> {
        for path in &case.other_answers {
            let Sample { input, expected: Some(own) } = case.read()? else { break };
            let other = files::read_text(path)?;
            if !self.accepts(&input, &own, &other)? || !self.accepts(&input, &other, &own)? {
                return Ok(Some(self.problem.workspace.relative(path)));
            }
        }
        Ok(None)
    }
}

fn no_answer(reference: &Reference, case: &Case, errors: String) -> Error {
    let fault = ProgramError::NoAnswer { case: case.name.clone(), errors };
    Error::Reference(reference.name.clone(), fault)
}
