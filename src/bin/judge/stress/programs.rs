//! What a search asks of a problem's programs. `processes` has the real ones, and `tests` has closures.

use crate::error::Result;
use crate::judging::together::Passed;
use crate::judging::{Doubt, FailedCheck, Outcome, Screened, Validity};
use crate::programs::{Attempt, Responses};
use crate::workspace::Sample;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    /// The solution, as its judge builds it.
    Solution,
    /// The solution with overflow checks.
    Checked,
    /// The solution with its `assume!`s, whose time is not the solution's.
    Assuming,
    Reference,
}

pub trait Programs {
    fn has(&self, program: Program) -> bool;

    /// The seconds that the solution may take.
    fn time_limit(&self) -> f64;

    /// The seconds that the reference gets to confirm a failure.
    fn reference_limit(&self) -> f64;

    /// The responses to the first inputs, if the problem has this program and it takes many inputs.
    /// The reference gets the time that it needs to start on top of these `seconds`.
    fn answers(
        &self,
        program: Program,
        inputs: &[&[u8]],
        seconds: f64,
    ) -> Result<Option<Responses>>;

    fn screen(&self, attempts: &[Attempt], time: Duration) -> Result<Screened>;

    /// Runs the solution alone, with its whole limit.
    fn judge(&self, sample: Sample) -> Result<Outcome>;

    /// Runs the solution on all of these in one process, and gives the first that fails there.
    fn judge_together(&self, cases: &[Passed]) -> Result<Option<(usize, Outcome)>>;

    fn has_checker(&self) -> bool;

    fn validity(&self, input: &[u8]) -> Result<Validity>;

    /// The check that `Checked`, or the reference in such a build, fails on an input.
    fn failed_check(&self, program: Program, input: &[u8]) -> Option<FailedCheck>;

    /// Why the expected answer behind an outcome cannot be relied on.
    fn doubt(&self, outcome: &Outcome) -> Result<Option<Doubt>>;

    /// Whether an input is too large for the reference's arrays.
    fn overruns_reference(&self, input: &[u8]) -> bool;
}
