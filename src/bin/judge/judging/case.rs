//! A stored case to a verdict. One with no expected output is answered by the problem's reference.

use super::together::{self, Passed};
use super::validity::broken_constraint;
use super::{
    doubt, Contradiction, Inconclusive, Options, Oracle, Origin, Outcome, Tester, Verdict,
};
use crate::build::Builder;
use crate::error::{Error, ProgramError, Result};
use crate::programs::{Convention, Reference, Undecided, HELPER_LIMITS};
use crate::workspace::{Case, Problem, Sample};
use std::cell::OnceCell;

/// A solution, ready for its problem's cases.
pub struct CaseTester<'c> {
    builder: &'c Builder,
    options: Options,
    tester: Tester<'c>,
    /// The problem's own reference, which most cases do not need.
    oracle: OnceCell<Result<Option<Oracle<'c>>>>,
}

impl<'c> CaseTester<'c> {
    pub fn new(builder: &'c Builder, problem: &'c Problem, options: &Options) -> Result<Self> {
        let tester = Tester::new(builder, problem, options)?;
        Ok(CaseTester { builder, options: options.clone(), tester, oracle: OnceCell::new() })
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let (sample, trouble) = self.sample_of(case)?;
        let mut outcome = self.tester.judge(sample)?;
        if let Verdict::Unjudged(
            Inconclusive::NoExpected | Inconclusive::Helper(Undecided::NeedsReference),
        ) = outcome.verdict
        {
            if case.only_tests_limits() {
                outcome.verdict = Verdict::WithinLimits;
            } else if let Some(trouble) = trouble {
                outcome.verdict = Verdict::Unjudged(Inconclusive::Reference(trouble));
            }
        }
        self.with_doubt(case, outcome)
    }

    /// Takes the outcome of each case alone. If all have passed, but one fails after others in the
    /// same process, this gives its index and its new outcome.
    pub fn judge_together(
        &self,
        cases: &[Case],
        alone: &[Outcome],
    ) -> Result<Option<(usize, Outcome)>> {
        let all_pass = alone.iter().all(|outcome| outcome.verdict.code().passes());
        if !self.tester.has_driver() || !all_pass || cases.is_empty() {
            return Ok(None);
        }
        let mut passed = Vec::new();
        for (case, Outcome { answer, cost, .. }) in cases.iter().zip(alone) {
            let (sample, _) = self.sample_of(case)?;
            passed.push(Passed { sample, answer: answer.clone(), time: cost.cpu });
        }
        // The first case must come after another too.
        passed.push(passed[0].clone());
        let Some((position, outcome)) = together::first_failure(&self.tester, &passed)? else {
            return Ok(None);
        };
        let index = position % cases.len();
        Ok(Some((index, self.with_doubt(&cases[index], outcome)?)))
    }

    /// Drops the texts of a large case that has passed, so that many outcomes can be kept. An answer
    /// stays if `judge_together` will compare with it.
    pub fn without_bulk(&self, mut outcome: Outcome) -> Outcome {
        let bytes = outcome.sample.input.len() + outcome.answer.len();
        if outcome.verdict.code().passes() && bytes >= 1 << 20 {
            outcome.sample = Sample { input: Vec::new(), expected: None };
            outcome.printed = Vec::new();
            if !self.tester.has_driver() {
                outcome.answer = Vec::new();
            }
        }
        outcome
    }

    fn with_doubt(&self, case: &Case, mut outcome: Outcome) -> Result<Outcome> {
        let origin = self.origin(case, &outcome)?;
        if let Some(doubt) = doubt(origin, &outcome, &self.tester.assessor)? {
            outcome.verdict = Verdict::InDoubt(outcome.verdict.into(), doubt);
        }
        Ok(outcome)
    }

    fn origin<'a>(&'a self, case: &'a Case, outcome: &Outcome) -> Result<Origin<'a, 'c>> {
        if case.is_from_stress() {
            if let Some(contradiction) = self.staleness(case, outcome)? {
                return Ok(Origin::Contradicted(contradiction));
            }
        }
        if let Some(file) = self.tester.assessor.other_answer(case)? {
            return Ok(Origin::Contradicted(Contradiction::OtherAnswer(file)));
        }
        if case.expected.is_none() && outcome.sample.expected.is_some() {
            return Ok(self.oracle()?.map_or(Origin::Written, Origin::Reference));
        }
        Ok(case.pasted.as_deref().map_or(Origin::Written, Origin::Pasted))
    }

    /// What now contradicts a case that `stress` has saved. Its sources may have been corrected since.
    fn staleness(&self, case: &Case, outcome: &Outcome) -> Result<Option<Contradiction>> {
        let Sample { input, expected } = &outcome.sample;
        if let Some(line) = broken_constraint(self.builder, self.tester.problem, case, input)? {
            return Ok(Some(Contradiction::Constraint(line)));
        }
        if !outcome.verdict.code().passes() && self.breaks_own_assumption(input) {
            return Ok(Some(Contradiction::Assumption));
        }
        let Ok(Some(oracle)) = self.oracle() else { return Ok(None) };
        let answer = match self.reference_answer(oracle, case, input) {
            Ok(answer) => answer,
            Err(Error::Reference(_, ProgramError::Discards { .. })) => {
                return Ok(Some(Contradiction::Assumption))
            }
            // A reference that gives no answer contradicts none.
            Err(_) => return Ok(None),
        };
        match expected {
            Some(saved) if !self.tester.assessor.can_both_be_right(input, saved, &answer)? => {
                Ok(Some(Contradiction::Reference { name: oracle.reference.name.clone(), answer }))
            }
            _ => Ok(None),
        }
    }

    fn breaks_own_assumption(&self, input: &[u8]) -> bool {
        let assuming = Tester::assuming(self.builder, self.tester.problem, &self.options);
        let Ok(Some(assuming)) = assuming else { return false };
        assuming.validity(input) == Ok(super::Validity::Invalid)
    }

    /// A case's text, and whatever has kept the reference from supplying a missing answer.
    fn sample_of(&self, case: &Case) -> Result<(Sample, Option<Error>)> {
        let sample = case.read()?;
        if sample.expected.is_some() {
            return Ok((sample, None));
        }
        let answer = match self.oracle() {
            Ok(None) => return Ok((sample, None)),
            Ok(Some(oracle)) => self.reference_answer(oracle, case, &sample.input),
            Err(error) => Err(error),
        };
        Ok(match answer {
            Ok(answer) => (Sample { expected: Some(answer), ..sample }, None),
            Err(error) => (sample, Some(error)),
        })
    }

    fn oracle(&self) -> Result<Option<&Oracle<'c>>> {
        let (builder, problem) = (self.builder, self.tester.problem);
        let build = || {
            if self.tester.is_interactive() {
                return Ok(None);
            }
            let reference = Reference::new(builder, problem, None)?;
            Ok(reference.map(|reference| Oracle::new(builder, problem, reference)))
        };
        self.oracle.get_or_init(build).as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    fn reference_answer(&self, oracle: &Oracle, case: &Case, input: &[u8]) -> Result<Vec<u8>> {
        // A case that can do without this answer is often one that is too large for the reference.
        let is_optional = case.only_tests_limits()
            || case.expected.is_some()
            || self.tester.assessor.convention() == Some(Convention::Rust);
        let limits = if is_optional { self.tester.limits } else { HELPER_LIMITS };
        oracle.answer(case, input, limits.seconds, &self.tester.assessor)
    }
}
