//! A solution on generated inputs, against a reference or a checker if there is one.

mod draws;
mod reference;
mod search;
mod source;
mod timing;

pub use timing::Timing;

use super::diagnosis::FailedCheck;
use super::helpers::Runnable;
use super::options::Options;
use super::tester::Tester;
use super::verdict::{Code, HelperFailure, Inconclusive, Outcome, Verdict};
use crate::build::Builder;
use crate::constraints::{Generator, Stage};
use crate::error::{Error, Result, UsageError};
use crate::run::Cost;
use crate::workspace::{Problem, Sample};
use practice::local::message::Task;
use reference::Reference;
use source::{Candidate, Source};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct Plan {
    pub seed: u64,
    pub runs: Option<u64>,
    pub size: Option<usize>,
}

/// An input on which the solution fails.
pub struct Finding {
    candidate: Candidate,
    pub outcome: Outcome,
    pub run: u64,
    /// The input had this stage and size before it was shrunk.
    pub stage: Stage,
    pub size: (usize, String),
    /// Whether each of its several cases passes in a process of its own.
    pub needs_earlier_cases: bool,
}

/// What the inputs that passed have shown.
#[derive(Default)]
pub struct Summary {
    pub runs: u64,
    /// This many of the runs had their answers checked.
    pub checked: u64,
    /// This many of the runs were at the largest size, or at the one asked for.
    pub large: u64,
    pub worst: Cost,
    pub timing: Option<Timing>,
    /// A check that only a debug build makes has failed on this input.
    pub failed_check: Option<(FailedCheck, Vec<u8>)>,
}

/// Why a run says nothing about the solution.
pub enum StressError {
    Error(Error),
    /// A helper failed. The input is given once there is one.
    Helper(HelperFailure, Option<Vec<u8>>),
    Unjudged(Box<Outcome>),
}

type StressResult<T> = std::result::Result<T, StressError>;

impl From<Error> for StressError {
    fn from(error: Error) -> Self {
        StressError::Error(error)
    }
}

pub struct Stress<'s> {
    tester: Tester<'s>,
    /// This runs the solution with overflow checks, unless `tester` does or cannot.
    debugger: Option<Tester<'s>>,
    source: Source<'s>,
    reference: Option<Reference>,
    /// Whether one process can take many cases.
    is_batched: bool,
}

impl<'s> Stress<'s> {
    /// `against` is an approach to take for the reference. Without a `generator` from constraints,
    /// the problem must have its own.
    pub fn new(
        builder: &Builder,
        problem: &'s Problem,
        options: &Options,
        against: Option<&str>,
        generator: Option<Generator<'s>>,
    ) -> Result<Self> {
        let is_interactive = problem.settings.kind.is_interactive() || options.interactor.is_some();
        if is_interactive && against.is_some() {
            return Err(UsageError::Conflict("--against", "an interactive problem").into());
        }
        let reference = Reference::new(builder, problem, against)?;
        let tester = Tester::new(builder, problem, options)?;
        let is_ours = options.command.is_none();
        Ok(Stress {
            is_batched: generator.is_some() && is_ours && tester.checker.is_none(),
            debugger: (is_ours && !options.is_debug)
                .then(|| Tester::with_checks(builder, problem, options))
                .transpose()?,
            source: match generator {
                Some(generator) => Source::Constraints(generator),
                None => Source::Program(
                    Runnable::task(builder, problem, Task::Generate)?.into(),
                    builder.scratch.subfolder()?,
                ),
            },
            tester,
            reference,
        })
    }

    pub fn checks_answers(&self) -> bool {
        self.reference.is_some() || self.tester.needs_no_expected()
    }

    /// Judges an input. Without an expected output or a checker, it passes if it is within the limits.
    fn judge(&self, input: &[u8], expected: Option<Vec<u8>>) -> StressResult<Outcome> {
        let mut outcome = self.tester.judge(Sample { input: input.into(), expected })?;
        match outcome.verdict {
            Verdict::Unjudged(Inconclusive::NoExpected) => outcome.verdict = Verdict::WithinLimits,
            _ if outcome.verdict.code() == Code::Unjudged => {
                return Err(StressError::Unjudged(outcome.into()))
            }
            _ => {}
        }
        Ok(outcome)
    }

    /// Takes any smaller input with the same verdict. A TLE stays as it is: shrunk to the edge of
    /// the limit, it would pass on a good day.
    pub fn shrink(&self, mut finding: Finding) -> Finding {
        let code = finding.outcome.verdict.code();
        if code == Code::TimeLimit {
            return finding;
        }
        let fails_alike = |input: &[u8]| {
            let expected = self
                .reference
                .as_ref()
                .map(|reference| reference.answer(&self.tester, input, reference::QUICK));
            let outcome = self.judge(input, expected.transpose().ok()?.flatten()).ok()?;
            (outcome.verdict.code() == code).then_some(outcome)
        };
        (finding.candidate, finding.outcome) =
            self.minimize((finding.candidate, finding.outcome), SHRINK_TIME, fails_alike);
        finding
    }

    /// Simplifies an input for as long as it still `shows` something, and there is time.
    fn minimize<T>(
        &self,
        mut best: (Candidate, T),
        time: Duration,
        shows: impl Fn(&[u8]) -> Option<T>,
    ) -> (Candidate, T) {
        let deadline = Instant::now() + time;
        let mut tried = HashSet::from([crate::files::hash(&best.0.text)]);
        let mut position = 0;
        loop {
            // Carry on from the last edit that worked, and only then go back to the earlier ones.
            let edits = || {
                self.source.simpler(&best.0).take_while(|_| Instant::now() < deadline).enumerate()
            };
            let simpler = edits().skip(position).chain(edits().take(position)).find_map(
                |(position, origin)| {
                    let candidate = self.source.realize(origin)?;
                    let is_simpler =
                        candidate.complexity().map_or(true, |own| Some(own) < best.0.complexity());
                    if !is_simpler || !tried.insert(crate::files::hash(&candidate.text)) {
                        return None;
                    }
                    shows(&candidate.text).map(|shown| (position, (candidate, shown)))
                },
            );
            let Some(simpler) = simpler else { return best };
            (position, best) = simpler;
        }
    }
}
