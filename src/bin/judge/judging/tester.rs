//! A solution on one input, to a verdict.

use super::{hint, suspect};
use super::{Assessor, Code, Inconclusive, Options, Outcome, Rejection, Side, Verdict};
use crate::build::{Builder, Mode};
use crate::bundle::{Pitfall, Solution};
use crate::error::{Location, Result};
use crate::files;
use crate::parallel::both;
use crate::programs::foreign;
use crate::programs::{
    assuming, failure, Checker, Convention, Feed, Interactor, Role, Ruling, RunFailure, Runnable,
    Runner,
};
use crate::run::each::Via;
use crate::run::{Interaction, Request, Run, Stop, MEGABYTE, OUTPUT_LIMIT};
use crate::workspace::{Approach, Limits, Problem, ProblemKind, Sample, Scratch};
use practice::harness::MAX_STACK_MIB;
use practice::local::message::{Reply, DISCARDED};
use practice::scan;
use std::ffi::OsString;

/// What a solution's own `assume!`s say of an input.
#[derive(PartialEq)]
pub enum Validity {
    Valid,
    Invalid,
    Unknown,
}

/// A solution, built and ready for inputs.
pub struct Tester<'t> {
    pub problem: &'t Problem,
    pub limits: Limits,
    pub solution: Runnable,
    pub scratch: Scratch,
    /// The variables that are set for each run of the solution.
    pub environment: Vec<(&'static str, OsString)>,
    pub assessor: Assessor<'t>,
    interactor: Option<Interactor>,
    pitfalls: Vec<(Location, Pitfall)>,
}

impl<'t> Tester<'t> {
    pub fn new(builder: &'t Builder, problem: &'t Problem, options: &Options) -> Result<Self> {
        let build = || match &options.command {
            Some(command) => Ok(Runnable::other(command, &[files::current_folder()?])),
            None => {
                let mode = if options.is_debug { Mode::Debug } else { Mode::Judged };
                let name = options.approach.as_deref().unwrap_or(Approach::SOLUTION);
                if let Some(runnable) = foreign::prepare(builder, problem, name, mode)? {
                    return Ok(runnable);
                }
                let submission = builder.submission(problem, &options.approach(problem)?, mode)?;
                Ok(Runnable::built(submission.fit_for(problem.settings.judge)?.build))
            }
        };
        Tester::of(build, builder, problem, options)
    }

    /// The solution with its `assume!`s turned on, if it has any.
    pub fn assuming(
        builder: &'t Builder,
        problem: &'t Problem,
        options: &Options,
    ) -> Result<Option<Self>> {
        if options.command.is_some() {
            return Ok(None);
        }
        let Some(build) = assuming(builder, problem, &options.approach(problem)?) else {
            return Ok(None);
        };
        Tester::of(|| build.map(Runnable::built), builder, problem, options).map(Some)
    }

    pub fn of(
        build: impl FnOnce() -> Result<Runnable>,
        builder: &'t Builder,
        problem: &'t Problem,
        options: &Options,
    ) -> Result<Self> {
        let helpers = options.helpers(problem)?;
        let build_helpers = || -> Result<_> {
            let checker = helpers
                .checker
                .as_ref()
                .map(|checker| Checker::new(builder, problem, checker, helpers.unanswered));
            let interactor = helpers
                .interactor
                .as_ref()
                .map(|interactor| Interactor::new(builder, problem, interactor));
            Ok((checker.transpose()?, interactor.transpose()?))
        };
        let (helpers, solution) = both(build_helpers, build);
        let solution = solution?.solving(problem);
        let (checker, interactor) = helpers?;
        let mut limits = options.limits(problem.settings.limits);
        if solution.build.is_some() {
            limits.megabytes += problem.settings.judge.extra_memory;
        }
        let pitfalls = match (&options.command, options.approach(problem)) {
            (None, Ok(approach)) => Solution::new(&approach).pitfalls(),
            _ => Vec::new(),
        };
        Ok(Tester {
            problem,
            limits,
            solution,
            scratch: builder.scratch.subfolder()?,
            environment: Vec::new(),
            assessor: Assessor::new(problem, checker),
            interactor,
            pitfalls,
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Whether one process can take many cases.
    pub fn has_driver(&self) -> bool {
        self.problem.settings.kind.is_leetcode() && self.solution.build.is_some()
    }

    /// The helper that judges an answer with no expected output, if there is one.
    pub fn judge_of_answers(&self) -> Option<Role> {
        match self.assessor.convention() {
            _ if self.is_interactive() => Some(Role::Interactor),
            Some(Convention::Testlib | Convention::Rust) => Some(Role::Checker),
            Some(Convention::Kattis) | None => None,
        }
    }

    /// Runs it on many inputs at once. There is none where each needs a whole verdict of its own.
    pub fn runner(&self) -> Option<Runner<'_>> {
        let feed = match self.problem.settings.kind {
            _ if self.is_interactive() => return None,
            ProblemKind::LeetCode if !self.has_driver() => return None,
            ProblemKind::LeetCode => Feed::Driver,
            ProblemKind::Stdin | ProblemKind::Interactive(_) => Feed::Plain(Via::Stdin),
        };
        let stack = self.problem.settings.stack(self.limits);
        let request = Request { stack, ..Request::new(&[], &[], self.limits) };
        Some(Runner {
            runnable: &self.solution,
            scratch: &self.scratch,
            role: Role::Solution,
            feed,
            request,
        })
    }

    pub fn judge(&self, sample: Sample) -> Result<Outcome> {
        let mut outcome = self.judge_as_written(sample)?;
        if let Some(reason) = suspect::defect_of_case(self, &outcome)? {
            outcome.verdict = Verdict::Unjudged(reason);
        }
        Ok(outcome)
    }

    /// Runs a build from [`Tester::assuming`].
    pub fn validity(&self, input: &[u8]) -> Result<Validity> {
        let outcome = self.judge(Sample { input: input.into(), expected: None })?;
        Ok(match outcome.verdict.code() {
            _ if outcome.errors.contains(DISCARDED) => Validity::Invalid,
            Code::TimeLimit => Validity::Unknown,
            _ => Validity::Valid,
        })
    }

    /// Takes the case at its word.
    pub fn judge_as_written(&self, sample: Sample) -> Result<Outcome> {
        let expected_size = sample.expected.as_ref().map_or(0, Vec::len) as u64;
        let output_limit = match self.problem.settings.output_limit {
            Some(megabytes) => megabytes * MEGABYTE,
            None => OUTPUT_LIMIT.max(2 * expected_size),
        };
        let (mut run, reply) = self.run(&sample, output_limit)?;
        let output = std::mem::take(&mut run.output);
        let (answer, printed, bad_case) = match (&self.problem.settings.kind, reply) {
            (ProblemKind::LeetCode, Some(Reply::Results(results, _))) => {
                (results.into(), output, None)
            }
            (ProblemKind::LeetCode, Some(Reply::BadCase(reason))) => {
                (Vec::new(), output, Some(reason))
            }
            (ProblemKind::LeetCode, _) if self.solution.build.is_some() => {
                (Vec::new(), output, None)
            }
            (ProblemKind::LeetCode, _) => split_last_line(output),
            (ProblemKind::Stdin | ProblemKind::Interactive(_), _) => (output, Vec::new(), None),
        };
        let verdict = match (failure(&run, self.limits, output_limit), bad_case, &run.interaction) {
            (Some(RunFailure::Memory(limits)), ..) if self.has_only_reserved(&run) => {
                Verdict::Failed(RunFailure::Reserved(limits))
            }
            (Some(RunFailure::Memory(_)), ..) if self.overflows_stack(&sample)? => {
                Verdict::Failed(RunFailure::StackOverflow)
            }
            (Some(failure), ..) => Verdict::Failed(failure),
            (_, Some(reason), _) => {
                Verdict::Unjudged(Inconclusive::Unreadable(Side::Input, reason))
            }
            (.., Some(interaction)) => self.assess_interaction(&sample, interaction)?,
            _ => match run.missing_file {
                Some(name) => Verdict::Wrong(Rejection::NoFile(name)),
                None => self.assessor.assess(&sample, &answer)?,
            },
        };
        if verdict.code() != Code::Accepted {
            self.scratch.check_disk_space()?;
        }
        let errors = self.solution.locate(&run.errors);
        let mut outcome = Outcome {
            pitfall: None,
            verdict,
            cost: run.cost,
            sample,
            answer,
            printed,
            errors,
            dialogue: run.interaction.map(|interaction| interaction.dialogue),
        };
        let explains = |(_, pitfall): &&(_, Pitfall)| hint::explains(*pitfall, &outcome);
        outcome.pitfall = self.pitfalls.iter().find(explains).cloned();
        Ok(outcome)
    }

    fn assess_interaction(&self, sample: &Sample, interaction: &Interaction) -> Result<Verdict> {
        let interactor = self.interactor.as_ref().expect("only an interactor talks");
        let ruling = interactor.ruling(sample, interaction)?;
        if ruling == Ruling::Accepts {
            if let Some(log) = interactor.log()? {
                return self.assessor.assess_log(sample, log);
            }
        }
        Ok(ruling.into())
    }

    /// Whether a run that was stopped for its memory had touched no more than the limit.
    fn has_only_reserved(&self, run: &Run) -> bool {
        self.problem.settings.judge.counts_reserved
            && run.cost.peak_bytes <= Some(self.limits.megabytes * MEGABYTE)
    }

    /// Endless recursion meets the memory limit before the end of the stack. So this runs the
    /// solution again, with memory enough for the whole stack.
    fn overflows_stack(&self, sample: &Sample) -> Result<bool> {
        let limits =
            Limits { megabytes: self.limits.megabytes + MAX_STACK_MIB as u64, ..self.limits };
        let (run, _) = self.run_within(limits, sample, OUTPUT_LIMIT)?;
        Ok(run.stop == Stop::Stack)
    }

    pub(super) fn run(&self, sample: &Sample, output_limit: u64) -> Result<(Run, Option<Reply>)> {
        self.run_within(self.limits, sample, output_limit)
    }

    fn run_within(
        &self,
        limits: Limits,
        sample: &Sample,
        output_limit: u64,
    ) -> Result<(Run, Option<Reply>)> {
        let command = self.interactor.as_ref().map(|one| one.command(sample)).transpose()?;
        let partner = self.interactor.as_ref().zip(command.as_ref());
        let environment: Vec<_> =
            self.environment.iter().map(|(name, value)| (*name, value.as_os_str())).collect();
        let request = Request::new(&self.solution.command, &sample.input, self.limits);
        self.solution.run(
            &self.scratch,
            Request {
                limits,
                stack: self.problem.settings.stack(self.limits),
                interactor: partner.map(|(interactor, command)| interactor.partner(command)),
                output_limit,
                environment: &environment,
                ..request
            },
        )
    }
}

/// Another program can only print its LeetCode result, after anything else that it prints.
fn split_last_line(mut output: Vec<u8>) -> (Vec<u8>, Vec<u8>, Option<scan::Error>) {
    if practice::leetcode::Value::from_text(&output).is_ok() {
        return (output, Vec::new(), None);
    }
    let end = output.iter().rposition(|byte| !byte.is_ascii_whitespace()).unwrap_or(0);
    let start = output[..end].iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    (output.split_off(start), output, None)
}
