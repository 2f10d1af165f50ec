//! Whether a reference can be trusted. It must pass the problem's cases, and must not overflow.

use super::reference::Trial;
use super::text_defect::typography;
use super::Options;
use super::{Code, End, Reference, Response, Tester, Verdict};
use crate::build::Builder;
use crate::error::{Error, ProgramError, Result};
use crate::workspace::{Language, Problem};
use crate::workspace::{Sample, STRESS_PREFIX};

/// The reference gets this many seconds for a case.
const SECONDS: f64 = 2.0;

impl Tester<'_> {
    pub fn try_reference(&self, reference: &Reference) -> Result<Trial> {
        let mut cases = Vec::new();
        for case in self.problem.cases()?.all {
            // An earlier reference gave the answers to those that were saved. A case with two
            // answers proves nothing either.
            if !case.name.starts_with(STRESS_PREFIX) && self.contradiction(&case)?.is_none() {
                cases.push((case.read()?, case.name));
            }
        }
        cases.sort_by_key(|(sample, _)| (sample.expected.is_none(), sample.input.len()));

        let refusal = |fault| Err(Error::Reference(reference.name.clone(), fault));
        let mut trial = Trial { is_unproven: reference.needs_proof, ..Trial::default() };
        let mut times = Vec::new();
        for (sample, case) in cases {
            let responses = reference.answers(&[&sample.input], SECONDS)?;
            let time = responses.time;
            let answer = match responses.first() {
                Ok(Response::Answer(answer, _)) => answer,
                Ok(Response::Discarded) => return refusal(ProgramError::Discards { case }),
                Err(End::Failure(failure)) => {
                    return Ok(Trial { failure: Some((failure, sample.input)), ..trial })
                }
                Err(_) if times.is_empty() => return refusal(ProgramError::TooSlow { case }),
                // A plain solution is not meant for large cases, and the rest are larger still.
                Err(_) => break,
            };
            times.push(time);
            let verdict = self.assess_reference(sample, &answer)?;
            // With advice, the page gives ground to think that this answer is right too.
            if verdict.code() == Code::WrongAnswer && verdict.advice().is_none() {
                return refusal(ProgramError::Wrong { case, answer });
            }
            trial.is_unproven &= verdict != Verdict::Accepted;
        }
        trial.start_up = times.into_iter().min().unwrap_or_default();
        Ok(trial)
    }

    fn assess_reference(&self, sample: Sample, answer: &[u8]) -> Result<Verdict> {
        let verdict = self.assess(&sample, answer)?;
        // What a web page has done to an expected output is not the reference's fault.
        match (&verdict, sample.expected.as_deref().and_then(typography)) {
            (Verdict::Wrong(_), Some((_, plain))) => {
                self.assess(&Sample { expected: Some(plain), ..sample }, answer)
            }
            _ => Ok(verdict),
        }
    }
}

impl Reference {
    /// Builds it with overflow checks, unless it has them already or needs none.
    pub fn with_checks<'t>(
        &self,
        builder: &'t Builder,
        problem: &'t Problem,
    ) -> Option<Tester<'t>> {
        let name = self.approach.clone()?;
        let file = problem.program_file(&name).ok()?;
        // Python's integers do not overflow.
        if file.is_some_and(|file| Language::of(&file) == Some(Language::Python)) {
            return None;
        }
        Tester::with_checks(
            builder,
            problem,
            &Options { approach: Some(name), ..Options::default() },
        )
        .ok()
    }
}
