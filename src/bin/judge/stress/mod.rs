//! A solution on generated inputs, against a reference or a checker if there is one.
//!
//! A `schedule` says what to make, a `source` makes it, and `search` runs it in a `batch`. `shrink` then
//! makes a failure simpler, and `timing` measures the slowest input if there is none.

mod batch;
mod schedule;
mod search;
mod shrink;
mod source;
mod timing;

pub use schedule::Wanted;
pub use search::Summary;
pub use source::{Candidate, Source};
pub use timing::Timing;

use crate::build::Builder;
use crate::constraints::Line;
use crate::error::{Error, UsageError};
use crate::judging::{
    assuming, Advice, Code, Expected, FailedCheck, HelperFailure, Inconclusive, NearMiss, Options,
    Outcome, Reference, Rejection, Runnable, Tester, Trial, Verdict,
};
use crate::workspace::{Problem, Sample};
use practice::local::message::DISCARDED;
use shrink::Shrinker;
use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

/// A failure is shrunk by about this many runs, which may take this much CPU time.
const SHRINK_RUNS: usize = 1500;
const SHRINK_TIME: Duration = Duration::from_secs(8);
/// These costs are not part of a run's own CPU time.
const PROCESS_TIME: Duration = Duration::from_millis(2);
const BACKTRACE_TIME: Duration = Duration::from_millis(50);
/// To make or compare a byte counts for no more than this, however busy the machine is.
const SLOWEST_BYTE: Duration = Duration::from_micros(1);
/// The reference gets this many seconds for one input, where there are more to get on with.
const QUICK: f64 = 0.5;

/// An input on which the solution fails.
pub struct Finding {
    pub candidate: Candidate,
    pub outcome: Outcome,
    pub run: u64,
    /// Whether each of its several cases passes in a process of its own.
    pub needs_earlier_cases: bool,
}

/// Why a failure may not be the solution's fault.
pub enum Doubt<'d> {
    /// The input need not obey these lines.
    Unread(Vec<&'d Line>),
    /// The reference of this name has matched no stored answer.
    Unproven(String),
    SeveralAnswers,
    /// A setting that the page gives ground for would accept the answer.
    Setting,
    /// The reference fails this check on the input.
    Reference(FailedCheck),
    /// The solution overflows, where a line rules out the inputs whose answers do.
    Overflow(FailedCheck),
}

/// Why a run says nothing about the solution.
pub enum StressError {
    Error(Error),
    /// A helper failed. The input is given once there is one.
    Helper(HelperFailure, Option<Vec<u8>>),
    Unjudged(Box<Outcome>),
}

pub type StressResult<T> = std::result::Result<T, StressError>;

impl From<Error> for StressError {
    fn from(error: Error) -> Self {
        StressError::Error(error)
    }
}

impl From<(HelperFailure, Vec<u8>)> for StressError {
    fn from((failure, input): (HelperFailure, Vec<u8>)) -> Self {
        StressError::Helper(failure, Some(input))
    }
}

pub struct Stress<'s> {
    builder: &'s Builder,
    pub source: Source<'s>,
    tester: Tester<'s>,
    /// Whether the solution has an `assume!`.
    assumes: bool,
    reference: Option<Reference>,
    /// This runs the solution with overflow checks, unless `tester` does or cannot.
    debugger: Option<Tester<'s>>,
    /// These options choose the reference, if it is an approach. It too can be built with checks.
    against: Option<Options>,
    reference_debugger: OnceCell<Option<Tester<'s>>>,
    /// All runs so far have taken this much CPU time. Unlike the clock, a busy machine does not add to it.
    spent: Cell<Duration>,
    /// The reference gets the start-up time of its trial beyond each of its limits.
    trial: Trial,
}

impl<'s> Stress<'s> {
    /// `against` is an approach or a file to take for the reference.
    pub fn new(
        builder: &'s Builder,
        problem: &'s Problem,
        options: &Options,
        against: Option<&str>,
        source: Source<'s>,
    ) -> StressResult<Self> {
        let is_interactive = problem.settings.kind.is_interactive() || options.interactor.is_some();
        if is_interactive && against.is_some() {
            return Err(
                Error::from(UsageError::Conflict("--against", "an interactive problem")).into()
            );
        }
        let is_ours = options.command.is_none();
        let (reference, tester, debugger) = std::thread::scope(|scope| {
            let reference = scope.spawn(|| Reference::new(builder, problem, against));
            let tester = Tester::new(builder, problem, options);
            let is_needed = is_ours && !options.is_debug && tester.is_ok();
            let debugger = is_needed.then(|| Tester::with_checks(builder, problem, options));
            (reference.join().expect("building does not panic"), tester, debugger)
        });
        let mut tester = tester?;
        let approach = options.approach(problem).ok().filter(|_| is_ours);
        let build = approach.and_then(|approach| assuming(builder, problem, &approach));
        let assumes = build.is_some();
        if let Some(build) = build {
            tester.solution = Runnable::built(build?).solving(problem);
        }
        let reference = reference?;
        let trial = reference.as_ref().map(|reference| tester.try_reference(reference));
        let mut trial = trial.transpose()?.unwrap_or_default();
        if let Some(failure) = trial.failure.take() {
            return Err(failure.into());
        }
        let approach = reference.as_ref().and_then(|reference| reference.approach.clone());
        let approach = approach.filter(|name| problem.approach(name).is_ok());
        Ok(Stress {
            builder,
            source,
            tester,
            assumes,
            reference,
            debugger: debugger.transpose()?,
            against: approach.map(|name| Options {
                approach: Some(name),
                command: None,
                ..options.clone()
            }),
            reference_debugger: OnceCell::new(),
            spent: Cell::default(),
            trial,
        })
    }

    pub fn checks_answers(&self) -> bool {
        self.reference.is_some() || self.tester.needs_no_expected()
    }

    /// Whether the constraints are known to leave something out. An input on which the reference
    /// crashes is then taken for an invalid one.
    fn expects_invalid_inputs(&self) -> bool {
        self.assumes || self.source.plan().is_some_and(|plan| !plan.constraints.unread().is_empty())
    }

    /// Whether one process can take many inputs.
    fn is_batched(&self) -> bool {
        self.tester.has_driver()
            && !self.tester.needs_no_expected()
            && self.tester.checker.is_none()
    }

    fn spend(&self, time: Duration) {
        self.spent.set(self.spent.get() + time + PROCESS_TIME);
    }

    /// Counts our own work on so many bytes, from `start` on.
    fn spend_own(&self, start: Instant, bytes: usize) {
        self.spent.set(self.spent.get() + start.elapsed().min(SLOWEST_BYTE * bytes as u32));
    }

    /// Judges an input alone, unless it turns out to be invalid. Without an expected output or a
    /// checker, it passes if it is within the limits.
    fn judge(&self, input: &[u8], expected: Expected) -> StressResult<Option<Outcome>> {
        let expected = match expected {
            Expected::Answer(answer) => Some(answer),
            Expected::Unknown => None,
            Expected::Discarded => return Ok(None),
        };
        let mut outcome = self.tester.judge(Sample { input: input.into(), expected })?;
        self.spend(outcome.cost.cpu);
        match outcome.verdict {
            _ if outcome.errors.contains(DISCARDED) => return Ok(None),
            Verdict::Unjudged(Inconclusive::NoExpected) => outcome.verdict = Verdict::WithinLimits,
            _ if outcome.verdict.code() == Code::Unjudged => {
                return Err(StressError::Unjudged(outcome.into()))
            }
            _ => {}
        }
        let overflows = || {
            self.failed_check(self.reference_debugger(), input)
                .is_some_and(|check| check.is_overflow)
        };
        let is_invalid =
            !outcome.verdict.code().passes() && self.rules_out_overflow() && overflows();
        Ok((!is_invalid).then_some(outcome))
    }

    /// The same, with the reference's answer if that comes quickly. One that crashes on it rules it out.
    fn judge_afresh(&self, input: &[u8]) -> Option<Outcome> {
        let mut expected = Expected::Unknown;
        if let Some(reference) = &self.reference {
            let seconds = QUICK + self.trial.start_up.as_secs_f64();
            let mut answers = reference.answers(&[input], seconds).ok()?;
            self.spend(answers.time);
            if answers.failure.is_some() {
                return None;
            }
            expected = answers.expected.pop().unwrap_or(expected);
        }
        self.judge(input, expected).ok()?
    }

    fn failed_check(&self, debugger: Option<&Tester>, input: &[u8]) -> Option<FailedCheck> {
        let check = debugger?.failed_check(input).ok()?;
        self.spend(if check.is_some() { BACKTRACE_TIME } else { Duration::ZERO });
        check
    }

    fn rules_out_overflow(&self) -> bool {
        self.source.plan().is_some_and(|plan| plan.constraints.rules_out_overflow())
    }

    fn reference_debugger(&self) -> Option<&Tester<'s>> {
        let build =
            || Tester::with_checks(self.builder, self.tester.problem, self.against.as_ref()?).ok();
        self.reference_debugger.get_or_init(build).as_ref()
    }

    /// Takes any simpler input with the same verdict. A TLE stays as it is: shrunk to the edge of
    /// the limit, it would pass on a good day.
    pub fn shrink(&self, finding: Finding) -> Finding {
        let code = finding.outcome.verdict.code();
        if code == Code::TimeLimit || finding.needs_earlier_cases {
            return finding;
        }
        let deadline = self.spent.get() + SHRINK_TIME;
        // A true failure must not turn into one that a setting would accept.
        let may_be_loose = is_only_strict(&finding.outcome);
        let fails_alike = |candidate: &Candidate| {
            let outcome =
                (self.spent.get() < deadline).then(|| self.judge_afresh(&candidate.text))??;
            (outcome.verdict.code() == code && (may_be_loose || !is_only_strict(&outcome)))
                .then_some(outcome)
        };
        let (candidate, outcome) = Shrinker::run(
            &self.source,
            (finding.candidate, finding.outcome),
            SHRINK_RUNS,
            &fails_alike,
        );
        Finding { candidate, outcome, ..finding }
    }

    pub fn doubts(&self, outcome: &Outcome) -> Vec<Doubt<'s>> {
        let mut doubts = Vec::new();
        let unread = self.source.plan().map(|plan| plan.constraints.unread());
        doubts.extend(unread.filter(|lines| !lines.is_empty()).map(Doubt::Unread));
        if let (Some(reference), Code::WrongAnswer) = (&self.reference, outcome.verdict.code()) {
            doubts.extend(self.trial.is_unproven.then(|| Doubt::Unproven(reference.name.clone())));
        }
        if let Verdict::Wrong(Rejection::Differs(_, NearMiss { advice, .. })) = &outcome.verdict {
            doubts.extend((*advice == Some(Advice::Checker)).then_some(Doubt::SeveralAnswers));
            doubts.extend(is_only_strict(outcome).then_some(Doubt::Setting));
            // An answer that does not fit its type is one that the site would never ask for.
            let debugger = self.source.plan().and_then(|_| self.reference_debugger());
            doubts.extend(self.failed_check(debugger, &outcome.sample.input).map(Doubt::Reference));
        }
        let debugger = self
            .debugger
            .as_ref()
            .filter(|_| self.rules_out_overflow() && outcome.verdict.code() != Code::TimeLimit);
        doubts.extend(
            self.failed_check(debugger, &outcome.sample.input)
                .filter(|check| check.is_overflow)
                .map(Doubt::Overflow),
        );
        doubts
    }
}

/// Whether a setting that the page gives ground for would accept a wrong answer.
fn is_only_strict(outcome: &Outcome) -> bool {
    matches!(&outcome.verdict, Verdict::Wrong(Rejection::Differs(_, near)) if near.advice == Some(Advice::Settings))
}
