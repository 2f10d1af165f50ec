//! The solution that `stress` trusts.

use super::super::helpers::{Runnable, HELPER_LIMITS};
use super::super::tester::Tester;
use super::super::verdict::Role;
use super::{StressError, StressResult};
use crate::build::{Builder, Mode};
use crate::error::Result;
use crate::run::{Request, Stop};
use crate::workspace::{Limits, Problem, ProblemKind};
use practice::local::message::{Reply, Task};

/// A reference gets this many seconds where there are many more inputs to get on with.
pub const QUICK: f64 = 1.0;

pub struct Reference(Runnable);

impl Reference {
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        against: Option<&str>,
    ) -> Result<Option<Reference>> {
        let runnable = match against {
            Some(approach) => Runnable::built(
                builder.submission(problem, &problem.approach(approach)?, Mode::Judged)?.build,
            )
            .solving(problem),
            None if problem.settings.has_reference => {
                Runnable::task(builder, problem, Task::Reference)?
            }
            None => return Ok(None),
        };
        Ok(Some(Reference(runnable)))
    }

    /// There is no answer if the input is too much for the reference to do in time or in memory.
    pub fn answer(
        &self,
        tester: &Tester,
        input: &[u8],
        seconds: f64,
    ) -> StressResult<Option<Vec<u8>>> {
        let Reference(runnable) = self;
        let limits = Limits { seconds, ..HELPER_LIMITS };
        let (run, reply) =
            runnable.run(&tester.scratch, Request::new(&runnable.command, input, limits))?;
        let mut failure = runnable.helper_failure(Role::Reference, &run);
        match (&tester.problem.settings.kind, reply) {
            _ if matches!(run.stop, Stop::Time | Stop::Memory | Stop::Output) => return Ok(None),
            (ProblemKind::LeetCode, Some(Reply::Results(results))) => {
                return Ok(Some(results.into()))
            }
            (ProblemKind::LeetCode, Some(Reply::BadCase(reason))) => {
                failure.errors = reason.to_string()
            }
            (ProblemKind::Stdin | ProblemKind::Interactive(_), _) if run.ended_well() => {
                return Ok(Some(run.output))
            }
            _ => {}
        }
        tester.scratch.check_disk_space()?;
        Err(StressError::Helper(failure, Some(input.into())))
    }
}
