//! From one input to a verdict.

use super::hint;
use super::{Code, Inconclusive, Options, Outcome, Rejection, Side, Verdict};
use crate::build::{Builder, Mode};
use crate::bundle::{Pitfall, Solution};
use crate::compare::{Allowances, ResultKind};
use crate::error::{Location, Result, UsageError};
use crate::files;
use crate::leetcode::Interface;
use crate::programs::foreign;
use crate::programs::{assuming, failure, Role, RunFailure, Runnable};
use crate::run::{Partner, Request, Run, Stop, MEGABYTE, OUTPUT_LIMIT};
use crate::workspace::{Approach, Helper, Limits, Problem, ProblemKind, Sample, Scratch};
use practice::harness::MAX_STACK_MIB;
use practice::local::message::{Reply, Task, DISCARDED};
use practice::scan;
use std::ffi::OsString;

/// The exit statuses of a validator in Kattis's convention.
pub(super) const KATTIS_ACCEPTED: i32 = 42;
pub(super) const KATTIS_REJECTED: i32 = 43;

/// How the checker and the interactor are called.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Convention {
    Testlib,
    /// Testlib's, but the checker is in `main.rs`, and can do without an expected output.
    Rust,
    Kattis,
}

/// What a solution's own `assume!`s say of an input.
#[derive(PartialEq)]
pub enum Validity {
    Valid,
    Invalid,
    Unknown,
}

/// A problem's programs, built and ready for inputs.
pub struct Tester<'t> {
    pub problem: &'t Problem,
    pub limits: Limits,
    pub solution: Runnable,
    pub scratch: Scratch,
    /// These variables are set for each run of the solution.
    pub environment: Vec<(&'static str, OsString)>,
    pub checker: Option<Runnable>,
    pub(super) convention: Convention,
    /// Whether a reference is meant to give each input its expected output.
    pub has_reference: bool,
    pub(super) interactor: Option<Runnable>,
    pub(super) result_kind: ResultKind,
    pub(super) allowances: Allowances,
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
        let settings = &problem.settings;
        let (checker, interactor, convention) = choose_helpers(problem, options)?;
        let prepare = |helper: &Helper, task| Runnable::helper(builder, problem, helper, task);
        let prepare_both = || -> Result<_> {
            let checker = checker.map(|checker| prepare(&checker, Task::Check)).transpose()?;
            Ok((
                checker,
                interactor.map(|interactor| prepare(&interactor, Task::Interact)).transpose()?,
            ))
        };
        let (solution, helpers) = std::thread::scope(|scope| {
            let helpers = scope.spawn(prepare_both);
            (build(), helpers.join().expect("building does not panic"))
        });
        let solution = solution?.solving(problem);
        let (checker, interactor) = helpers?;
        let interface = Interface::of(problem);
        let approach =
            if options.command.is_none() { options.approach(problem).ok() } else { None };
        let mut limits = options.limits(settings.limits);
        if solution.build.is_some() {
            limits.megabytes += settings.judge.extra_memory;
        }
        Ok(Tester {
            pitfalls: approach.map_or(Vec::new(), |approach| Solution::new(&approach).pitfalls()),
            problem,
            limits,
            solution,
            scratch: builder.scratch.subfolder()?,
            environment: Vec::new(),
            checker,
            convention,
            has_reference: settings.has_reference || problem.reference_file() != Ok(None),
            interactor,
            result_kind: ResultKind::of(interface.as_ref()),
            allowances: Allowances::of(problem, interface.as_ref()),
        })
    }

    /// The helper that judges an answer with no expected output, if there is one.
    pub fn judge_of_answers(&self) -> Option<Role> {
        if self.interactor.is_some() {
            return Some(Role::Interactor);
        }
        (self.checker.is_some() && self.convention != Convention::Kattis).then_some(Role::Checker)
    }

    pub fn judge(&self, sample: Sample) -> Result<Outcome> {
        let mut outcome = self.judge_as_written(sample)?;
        if let Some(reason) = self.suspect(&outcome)? {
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
                None => self.assess(&sample, &answer)?,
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

    /// The interactor, if there is one, as this `command` calls it.
    pub(super) fn partner<'c>(&self, command: &'c [OsString]) -> Option<Partner<'c>> {
        let success = if self.convention == Convention::Kattis { KATTIS_ACCEPTED } else { 0 };
        Some(Partner { command, home: self.interactor.as_ref()?.home, success })
    }

    pub(super) fn run_within(
        &self,
        limits: Limits,
        sample: &Sample,
        output_limit: u64,
    ) -> Result<(Run, Option<Reply>)> {
        let interactor = self.interactor_command(sample)?;
        let environment: Vec<_> =
            self.environment.iter().map(|(name, value)| (*name, value.as_os_str())).collect();
        let request = Request::new(&self.solution.command, &sample.input, self.limits);
        self.solution.run(
            &self.scratch,
            Request {
                limits,
                stack: self.problem.settings.stack(self.limits),
                interactor: self.partner(&interactor),
                output_limit,
                environment: &environment,
                ..request
            },
        )
    }
}

/// The checker and the interactor. An option wins over a setting.
fn choose_helpers(
    problem: &Problem,
    options: &Options,
) -> Result<(Option<Helper>, Option<Helper>, Convention)> {
    let settings = &problem.settings;
    let given = |option: &Option<String>| option.clone().map(Helper::Option);
    let has_testlib_option = options.checker.is_some() || options.interactor.is_some();
    let own_validator = if has_testlib_option { None } else { settings.validator.clone() };
    if let validator @ Some(_) = given(&options.validator).or(own_validator) {
        return Ok(match settings.kind {
            ProblemKind::Interactive(_) => (None, validator, Convention::Kattis),
            ProblemKind::Stdin | ProblemKind::LeetCode => (validator, None, Convention::Kattis),
        });
    }
    let interactor = match (&settings.kind, given(&options.interactor)) {
        (ProblemKind::LeetCode, Some(_)) => {
            return Err(UsageError::Conflict("--interactor", "a LeetCode problem").into())
        }
        (_, Some(_)) if settings.files.is_some() => {
            return Err(UsageError::Conflict("--interactor", "named files").into())
        }
        (ProblemKind::Interactive(None), None) => {
            return Err(UsageError::NoInteractor(problem.name.clone()).into())
        }
        (ProblemKind::Interactive(own), given) => given.or(own.clone()),
        (ProblemKind::Stdin | ProblemKind::LeetCode, given) => given,
    };
    let checker = given(&options.checker).or(settings.checker.clone());
    let is_rust = checker == Some(Helper::Rust);
    Ok((checker, interactor, if is_rust { Convention::Rust } else { Convention::Testlib }))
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
