//! A solution on generated inputs, against a reference or a checker if there is one.
//!
//! | file | job |
//! |---|---|
//! | `schedule` | the recipes of each size class, from the seed |
//! | `source` | a recipe to an input |
//! | `tally` | how many inputs a generator program is asked for, and when it has no more |
//! | `budget` | which class goes next, and for how long |
//! | `search` | the classes in turn, until an input fails or the time is gone |
//! | `batch` | one turn: many inputs through the reference and the solution, to screen them |
//! | `expected` | that turn's first half: any `assume!`s, and the reference |
//! | `confirm` | a suspect input through each program alone, to a finding |
//! | `shrink` | a finding to a simpler one |
//! | `shortest` | the same for a generator program, by trying shorter inputs |
//! | `slowest`, `timing` | the slowest input, if there is no finding |
//! | `summary` | what the verdict rests on |

mod budget;
mod confirm;
mod search;
mod shrink;
mod simplify;
mod slowest;
mod source;
mod stage;
mod summary;
mod timing;
mod turn;

pub use confirm::{Finding, InputDoubt};
pub use source::class::Wanted;
pub use source::{Candidate, InputSource};
pub use summary::{Summary, Unchecked};
pub use timing::Timing;

use crate::build::Builder;
use crate::constraints::{Constraints, Line};
use crate::error::{Error, UsageError};
use crate::judging::{CheckedBuild, Options, Oracle, Outcome, Tester};
use crate::programs::{GeneratorFault, HelperFailure, Reference, Role};
use crate::workspace::Problem;
use budget::BUDGET;
use std::time::Duration;

/// Why a run says nothing about the solution.
pub enum StressError {
    Error(Error),
    /// A helper failed. The input is given once there is one.
    Helper(HelperFailure, Option<Vec<u8>>),
    Generator(GeneratorFault),
    Unjudged(Box<Outcome>),
}

pub type StressResult<T> = std::result::Result<T, StressError>;

impl From<Error> for StressError {
    fn from(error: Error) -> Self {
        StressError::Error(error)
    }
}

/// The programs of a search, built and ready.
pub struct Stress<'s> {
    pub source: InputSource<'s>,
    /// The solution, as its judge builds it.
    tester: Tester<'s>,
    /// The solution with overflow checks, unless `tester` has them or cannot.
    checked: Option<CheckedBuild<'s>>,
    /// The solution with its `assume!`s, if it has any.
    assuming: Option<Tester<'s>>,
    oracle: Option<Oracle<'s>>,
    /// The reference gets this long to start, beyond each of its limits.
    start_up: Duration,
}

impl<'s> Stress<'s> {
    /// `against` is an approach or a file to take for the reference. Without `constraints`, the
    /// inputs come from the problem's generators.
    pub fn new(
        builder: &'s Builder,
        problem: &'s Problem,
        options: &Options,
        constraints: Option<&'s Constraints>,
    ) -> StressResult<Self> {
        let against = options.against.as_deref();
        let is_interactive = problem.settings.kind.is_interactive() || options.interactor.is_some();
        if is_interactive && against.is_some() {
            return Err(
                Error::from(UsageError::Conflict("--against", "an interactive problem")).into()
            );
        }
        let is_ours = options.command.is_none();
        let (source, reference, tester, checked) = std::thread::scope(|scope| {
            let source = scope.spawn(|| InputSource::new(builder, problem, constraints));
            let reference = scope.spawn(|| Reference::new(builder, problem, against));
            let tester = Tester::new(builder, problem, options);
            let is_needed = is_ours && !options.is_debug && tester.is_ok();
            let checked = is_needed.then(|| CheckedBuild::new(builder, problem, options));
            let source = source.join().expect("building does not panic");
            (source, reference.join().expect("building does not panic"), tester, checked)
        });
        let source = source?;
        let tester = tester?;
        let mut assuming = Tester::assuming(builder, problem, options)?;
        if let Some(assuming) = &mut assuming {
            // The marks may take far longer than the solution.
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
        let checked = checked.transpose()?;
        Ok(Stress { source, tester, checked, assuming, oracle, start_up })
    }

    /// The name of the reference, and the helper that judges answers without one.
    pub fn checks_answers_by(&self) -> (Option<&str>, Option<Role>) {
        (self.reference().map(|reference| &*reference.name), self.tester.judge_of_answers())
    }

    /// The seconds that the reference gets to confirm a failure.
    fn whole_limit(&self) -> f64 {
        self.tester.problem.settings.limits.seconds.max(self.tester.limits.seconds)
    }

    /// The lines of the constraints that were not understood.
    fn unread(&self) -> Vec<&'s Line> {
        self.source.plan().map_or(Vec::new(), |plan| plan.constraints.unread())
    }

    fn rules_out_overflow(&self) -> bool {
        self.source.plan().is_some_and(|plan| plan.constraints.rules_out_overflow())
    }

    fn reference(&self) -> Option<&Reference> {
        self.oracle.as_ref().map(|oracle| &oracle.reference)
    }
}
