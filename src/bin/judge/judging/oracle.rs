//! A reference, with what is known about it: how it does on the cases, and with checks turned on.

use super::{Assessor, CheckedBuild, Code, FailedCheck, Options, Verdict};
use crate::build::{Builder, CacheEntry};
use crate::compare::text_defect::typography;
use crate::error::{failed, Action, Error, ProgramError, Result};
use crate::files::{self, hash};
use crate::programs::{BatchEnd, HelperFailure, Reference, Response};
use crate::workspace::{Case, Language, Problem, Sample, Snapshot};
use std::cell::OnceCell;
use std::time::Duration;

/// The seconds that a reference gets for each case of its trial.
const TRIAL_SECONDS: f64 = 2.0;

/// The notes on a cached answer that the reference did not give.
const TOO_SLOW: &str = "too slow";
const DISCARDS: &str = "discards";

pub struct Oracle<'o> {
    builder: &'o Builder,
    problem: &'o Problem,
    pub reference: Reference,
    /// Most answers need none of these three, so each is made on first use.
    trial: OnceCell<Result<Trial>>,
    with_checks: OnceCell<Option<CheckedBuild<'o>>>,
    with_bounds: OnceCell<Option<Reference>>,
}

/// What the cases have shown of a reference that is not wrong on any.
#[derive(Default)]
pub struct Trial {
    /// The least time that it has taken, which is mostly its start.
    pub start_up: Duration,
    /// The smallest input whose stored answer it has matched.
    pub proof: Option<Vec<u8>>,
    /// A crash, with its input.
    pub crash: Option<(HelperFailure, Vec<u8>)>,
}

impl<'o> Oracle<'o> {
    pub fn new(builder: &'o Builder, problem: &'o Problem, reference: Reference) -> Self {
        let (trial, with_checks, with_bounds) = Default::default();
        Oracle { builder, problem, reference, trial, with_checks, with_bounds }
    }

    /// Runs the reference on the cases, once. It is an error if it answers one wrongly.
    pub fn trial(&self, assessor: &Assessor) -> Result<&Trial> {
        self.trial.get_or_init(|| self.run_trial(assessor)).as_ref().map_err(Clone::clone)
    }

    fn run_trial(&self, assessor: &Assessor) -> Result<Trial> {
        let mut cases = Vec::new();
        for case in self.problem.cases()?.all {
            // An earlier reference answered the saved cases. One with two answers proves nothing.
            if !case.is_from_stress() && assessor.other_answer(&case)?.is_none() {
                cases.push((case.read()?, case));
            }
        }
        cases.sort_by_key(|(sample, _)| (sample.expected.is_none(), sample.input.len()));

        let mut trial = Trial::default();
        let mut times = Vec::new();
        for (sample, case) in cases {
            let responses = self.reference.answers(&[&sample.input], TRIAL_SECONDS)?;
            let time = responses.time;
            let answer = match responses.first() {
                Ok(Response::Answer(answer, _)) => answer,
                Ok(Response::Discarded) => {
                    return Err(self.fault(ProgramError::Discards { case: case.name }))
                }
                Err(BatchEnd::Failure(failure)) => {
                    return Ok(Trial { crash: Some((failure, sample.input)), ..trial })
                }
                Err(_) if times.is_empty() => {
                    return Err(self.fault(ProgramError::TooSlow { case: case.name }))
                }
                // A plain solution is not meant for large cases, and the rest are larger still.
                Err(_) => break,
            };
            times.push(time);
            let verdict = assess_reference(assessor, &sample, &answer)?;
            if verdict == Verdict::Accepted {
                trial.proof.get_or_insert(sample.input);
                continue;
            }
            // With advice, the page gives ground to think that this answer is right too.
            let mut is_wrong = verdict.code() == Code::WrongAnswer && verdict.advice().is_none();
            if let (true, Some(pasted)) = (is_wrong, &case.pasted) {
                is_wrong = !assessor.may_be_pasted_output(pasted, &sample.input, &answer)?;
            }
            if is_wrong {
                return Err(self.fault(ProgramError::Wrong { case: case.name, answer }));
            }
        }
        trial.start_up = times.into_iter().min().unwrap_or_default();
        Ok(trial)
    }

    /// The crash of a trial, as an error that names the reference.
    pub(super) fn crash_in(&self, trial: &Trial) -> Option<Error> {
        let (failure, _) = trial.crash.as_ref()?;
        Some(self.fault(ProgramError::Crashes(failure.errors.clone())))
    }

    /// Its answer to a case, which is cached until the input or anything that it has read changes.
    pub(super) fn answer(
        &self,
        case: &Case,
        input: &[u8],
        seconds: f64,
        assessor: &Assessor,
    ) -> Result<Vec<u8>> {
        let no_answer =
            |errors| self.fault(ProgramError::NoAnswer { case: case.name.clone(), errors });
        let entry = CacheEntry {
            folder: self.problem.workspace.cache_folder(&self.problem.name),
            name: format!("answer-{:016x}", hash(&case.name)),
            keeps_errors: false,
        };
        let key = hash((self.reference.key(), input, seconds.to_bits()));
        let scratch = &self.builder.scratch;
        let file = scratch.fresh("");
        let mut read = Snapshot::default();
        let note = entry.fetch(key, &file, scratch, &mut read, |reads| {
            let responses = self.reference.answer_noting(input, seconds, reads)?;
            if let Err(wrong @ Error::Reference(_, ProgramError::Wrong { .. })) =
                self.trial(assessor)
            {
                return Err(wrong);
            }
            // A run that a busy machine has starved may do better next time.
            let has_had_its_time = responses.time.as_secs_f64() >= seconds;
            let (answer, note) = match responses.first() {
                Ok(Response::Answer(answer, _)) => (answer, ""),
                Ok(Response::Discarded) => (Vec::new(), DISCARDS),
                Err(BatchEnd::Time) if has_had_its_time => (Vec::new(), TOO_SLOW),
                Err(BatchEnd::Failure(failure)) => return Err(no_answer(failure.errors)),
                Err(_) => return Err(no_answer(String::new())),
            };
            files::write(&file, &answer)?;
            Ok(note.into())
        });
        self.builder.note(self.problem, read.reads());
        match note?.as_str() {
            TOO_SLOW => Err(no_answer(String::new())),
            DISCARDS => Err(self.fault(ProgramError::Discards { case: case.name.clone() })),
            _ => std::fs::read(&file).map_err(failed(Action::Read, &file)),
        }
    }

    /// The check that it fails on an input, in a build with overflow checks.
    pub fn failed_check(&self, input: &[u8]) -> Option<FailedCheck> {
        let checked = self.with_checks.get_or_init(|| self.build_with_checks());
        checked.as_ref()?.failed_check(input).ok()?
    }

    /// A function in `main.rs` has the checks already, and Python's integers do not overflow.
    fn build_with_checks(&self) -> Option<CheckedBuild<'o>> {
        if self.reference.language == Language::Python {
            return None;
        }
        let approach = Some(self.reference.approach.clone()?);
        let options = Options { approach, ..Options::default() };
        CheckedBuild::new(self.builder, self.problem, &options).ok()
    }

    /// Whether an input is too large for the arrays of a reference in C++, which would crash in any
    /// other language. Some read outside an array on every input, and that says nothing about its size.
    pub fn overruns(&self, input: &[u8], seconds: f64, assessor: &Assessor) -> bool {
        let build = || self.reference.with_bounds(self.builder, self.problem);
        let Some(bounded) = self.with_bounds.get_or_init(build) else { return false };
        let Ok(Trial { proof: Some(example), .. }) = self.trial(assessor) else { return false };
        let traps = |input| matches!(bounded.alone(input, seconds), Ok(Err(BatchEnd::Failure(_))));
        traps(input) && !traps(example)
    }

    fn fault(&self, fault: ProgramError) -> Error {
        Error::Reference(self.reference.name.clone(), fault)
    }
}

fn assess_reference(assessor: &Assessor, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
    let verdict = assessor.assess(sample, answer)?;
    // What a web page has done to an expected output is not the reference's fault.
    match (&verdict, sample.expected.as_deref().and_then(typography)) {
        (Verdict::Wrong(_), Some((_, plain))) => {
            assessor.assess(&Sample { input: sample.input.clone(), expected: Some(plain) }, answer)
        }
        _ => Ok(verdict),
    }
}
