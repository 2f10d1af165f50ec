//! A problem's real programs, built and ready for a search.

use super::budget::BUDGET;
use super::programs::{Program, Programs};
use super::{StressError, StressResult};
use crate::build::Builder;
use crate::error::{Error, Result, UsageError};
use crate::judging::together::{self, Passed};
use crate::judging::{
    doubt, CheckedBuild, Doubt, FailedCheck, Options, Oracle, Origin, Outcome, Screened, Tester,
    Validity,
};
use crate::parallel::both;
use crate::programs::{Attempt, Reference, Responses, Role};
use crate::workspace::{Problem, Sample};
use std::time::Duration;

pub struct Processes<'p> {
    tester: Tester<'p>,
    /// There is none if `tester` has the checks already, or is not ours to build.
    checked: Option<CheckedBuild<'p>>,
    assuming: Option<Tester<'p>>,
    oracle: Option<Oracle<'p>>,
    /// The time that the reference takes to start.
    start_up: Duration,
}

impl<'p> Processes<'p> {
    /// Builds the programs, and tries the reference on the problem's cases.
    pub fn new(
        builder: &'p Builder,
        problem: &'p Problem,
        options: &Options,
    ) -> StressResult<Self> {
        let needs_checks = options.command.is_none() && !options.is_debug;
        let checked = || needs_checks.then(|| CheckedBuild::new(builder, problem, options));
        Processes::with(checked, builder, problem, options)
    }

    /// The same without the build that checks for overflow, which only leads to warnings.
    pub fn without_checks(
        builder: &'p Builder,
        problem: &'p Problem,
        options: &Options,
    ) -> StressResult<Self> {
        Processes::with(|| None, builder, problem, options)
    }

    fn with(
        checked: impl FnOnce() -> Option<Result<CheckedBuild<'p>>>,
        builder: &'p Builder,
        problem: &'p Problem,
        options: &Options,
    ) -> StressResult<Self> {
        let against = options.against.as_deref();
        let is_interactive = problem.settings.kind.is_interactive() || options.interactor.is_some();
        if is_interactive && against.is_some() {
            let conflict = UsageError::Conflict("--against", "an interactive problem");
            return Err(Error::from(conflict).into());
        }
        let solution = || {
            let tester = Tester::new(builder, problem, options);
            let checked = if tester.is_ok() { checked() } else { None };
            (tester, checked)
        };
        let (reference, (tester, checked)) =
            both(|| Reference::new(builder, problem, against), solution);
        let tester = tester?;
        let mut assuming = Tester::assuming(builder, problem, options)?;
        if let Some(assuming) = &mut assuming {
            // An `assume!` may take far longer than the solution.
            assuming.limits.seconds += BUDGET.as_secs_f64();
        }
        let oracle = reference?.map(|reference| Oracle::new(builder, problem, reference));
        let mut start_up = Duration::ZERO;
        if let Some(oracle) = &oracle {
            let trial = oracle.trial(&tester.assessor)?;
            if let Some((failure, input)) = trial.crash.clone() {
                return Err(StressError::Helper(failure, Some(input)));
            }
            start_up = trial.start_up;
        }
        Ok(Processes { tester, checked: checked.transpose()?, assuming, oracle, start_up })
    }

    /// The name of the reference, and the helper that judges answers without one.
    pub fn checks_answers_by(&self) -> (Option<&str>, Option<Role>) {
        let reference = self.oracle.as_ref().map(|oracle| oracle.reference.name.as_str());
        (reference, self.tester.judge_of_answers())
    }
}

impl Programs for Processes<'_> {
    fn has(&self, program: Program) -> bool {
        match program {
            Program::Solution => true,
            Program::Checked => self.checked.is_some(),
            Program::Assuming => self.assuming.is_some(),
            Program::Reference => self.oracle.is_some(),
        }
    }

    fn time_limit(&self) -> f64 {
        self.tester.limits.seconds
    }

    fn reference_limit(&self) -> f64 {
        self.tester.problem.settings.limits.seconds.max(self.time_limit())
    }

    fn answers(
        &self,
        program: Program,
        inputs: &[&[u8]],
        seconds: f64,
    ) -> Result<Option<Responses>> {
        let runner = match program {
            Program::Solution => self.tester.runner(),
            Program::Checked => self.checked.as_ref().and_then(CheckedBuild::runner),
            Program::Assuming => self.assuming.as_ref().and_then(Tester::runner),
            Program::Reference => {
                let Some(oracle) = &self.oracle else { return Ok(None) };
                return oracle
                    .reference
                    .answers(inputs, seconds + self.start_up.as_secs_f64())
                    .map(Some);
            }
        };
        runner.map(|runner| runner.answers(inputs, seconds)).transpose()
    }

    fn screen(&self, attempts: &[Attempt], time: Duration) -> Result<Screened> {
        self.tester.assessor.screen(attempts, time.as_secs_f64())
    }

    fn judge(&self, sample: Sample) -> Result<Outcome> {
        self.tester.judge(sample)
    }

    fn judge_together(&self, cases: &[Passed]) -> Result<Option<(usize, Outcome)>> {
        together::first_failure(&self.tester, cases)
    }

    fn has_checker(&self) -> bool {
        self.tester.assessor.convention().is_some()
    }

    fn validity(&self, input: &[u8]) -> Result<Validity> {
        self.assuming.as_ref().map_or(Ok(Validity::Valid), |assuming| assuming.validity(input))
    }

    fn failed_check(&self, program: Program, input: &[u8]) -> Option<FailedCheck> {
        match program {
            Program::Checked => self.checked.as_ref()?.failed_check(input).ok()?,
            Program::Reference => self.oracle.as_ref()?.failed_check(input),
            Program::Solution | Program::Assuming => None,
        }
    }

    fn doubt(&self, outcome: &Outcome) -> Result<Option<Doubt>> {
        let origin = self.oracle.as_ref().map_or(Origin::Written, Origin::Reference);
        doubt(origin, outcome, &self.tester.assessor)
    }

    fn overruns_reference(&self, input: &[u8]) -> bool {
        let Some(oracle) = &self.oracle else { return false };
        oracle.overruns(input, self.reference_limit(), &self.tester.assessor)
    }
}
