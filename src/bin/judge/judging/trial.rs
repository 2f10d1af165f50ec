//! From one input to a verdict.

use super::answer::{self, read_expected};
use super::compare::{compare, loosening, STDIN_LOOSENINGS};
use super::helpers::{mishap, Runnable, HELPER_LIMITS};
use super::suspicion;
use super::verdict::{Breakdown, Code, Doubt, Mishap, Objection, Outcome, Role, Side, Verdict};
use crate::build::{Builder, Mode};
use crate::error::{Misuse, Result};
use crate::run::{Exit, Request, Run, Talk, OUTPUT_LIMIT};
use crate::workspace::{Draft, Helper, Kind, Limits, Problem, Sample, Scratch, Shape};
use practice::local::message::{Reply, Task};
use std::ffi::OsString;
use std::path::PathBuf;

/// What the command line changes about judging.
#[derive(Clone, Default)]
pub struct Options {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub approach: Option<String>,
    /// A program to judge in place of the bundle.
    pub command: Option<Vec<OsString>>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub is_debug: bool,
}

impl Options {
    pub fn limits(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }

    pub fn draft(&self, problem: &Problem) -> Result<Draft> {
        problem.draft(self.approach.as_deref().unwrap_or(Draft::SOLUTION))
    }
}

/// A problem's programs, built and ready for inputs.
pub struct Trial<'t> {
    pub problem: &'t Problem,
    pub(super) limits: Limits,
    pub(super) solution: Runnable,
    pub(super) scratch: Scratch,
    /// Added to that of each run of the solution.
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// With whether it is written in Rust, and so can do without an expected output.
    checker: Option<(Runnable, bool)>,
    interactor: Option<Runnable>,
    shape: Shape,
}

impl<'t> Trial<'t> {
    pub fn new(builder: &Builder, problem: &'t Problem, options: &Options) -> Result<Self> {
        let build = || match &options.command {
            Some(command) => Ok(Runnable { command: command.clone(), build: None }),
            None => {
                let mode = if options.is_debug { Mode::Debug } else { Mode::Judged };
                Ok(Runnable::built(
                    builder.submission(problem, &options.draft(problem)?, mode)?.build,
                ))
            }
        };
        Trial::of(build, builder, problem, options)
    }

    pub(super) fn of(
        build: impl FnOnce() -> Result<Runnable>,
        builder: &Builder,
        problem: &'t Problem,
        options: &Options,
    ) -> Result<Self> {
        let settings = &problem.settings;
        let interactor = match (&settings.kind, options.interactor.clone().map(Helper::Option)) {
            (Kind::LeetCode, Some(_)) => {
                return Err(Misuse::Clash("--interactor", "a LeetCode problem").into())
            }
            (Kind::Interactive(None), None) => {
                return Err(Misuse::NoInteractor(problem.name.clone()).into())
            }
            (Kind::Interactive(own), given) => given.or(own.clone()),
            (Kind::Stdin | Kind::LeetCode, given) => given,
        };
        let checker = options.checker.clone().map(Helper::Option).or(settings.checker.clone());
        let prepare = |helper: &Helper, task| Runnable::helper(builder, problem, helper, task);
        let is_rust = checker == Some(Helper::Rust);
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
        let solution = solution?;
        let (checker, interactor) = helpers?;
        Ok(Trial {
            problem,
            limits: options.limits(settings.limits),
            solution,
            scratch: builder.scratch.subfolder()?,
            environment: Vec::new(),
            checker: checker.map(|checker| (checker, is_rust)),
            interactor,
            shape: match settings.kind {
                Kind::LeetCode => problem.shape(options.draft(problem).ok().as_ref()),
                Kind::Stdin | Kind::Interactive(_) => Shape::Plain,
            },
        })
    }

    /// Whether an answer can be judged with no expected output.
    pub fn needs_no_expected(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    pub fn judge(&self, sample: Sample) -> Result<Outcome> {
        let expected_size = sample.expected.as_ref().map_or(0, Vec::len) as u64;
        let output_limit = OUTPUT_LIMIT.max(2 * expected_size);
        let (mut run, reply) = self.run(&sample, output_limit)?;
        let output = std::mem::take(&mut run.output);
        let (answer, printed, bad_case) = match (&self.problem.settings.kind, reply) {
            (Kind::LeetCode, Some(Reply::Results(results))) => (results.into(), output, None),
            (Kind::LeetCode, Some(Reply::BadCase(reason))) => (Vec::new(), output, Some(reason)),
            (Kind::LeetCode, _) if self.solution.build.is_some() => (Vec::new(), output, None),
            (Kind::LeetCode, _) => split_last_line(output),
            (Kind::Stdin | Kind::Interactive(_), _) => (output, Vec::new(), None),
        };
        let verdict = match (mishap(&run, self.limits, output_limit), bad_case, &run.talk) {
            (Some(mishap), ..) => Verdict::Failed(mishap),
            (_, Some(reason), _) => Verdict::Unjudged(Doubt::Unreadable(Side::Input, reason)),
            (.., Some(talk)) => self.assess_talk(&sample, talk)?,
            _ => self.assess(&sample, &answer)?,
        };
        if verdict.code() != Code::Accepted {
            self.scratch.check_room()?;
        }
        let verdict = self.suspect(&sample, &answer, &verdict).map_or(verdict, Verdict::Unjudged);
        let errors = self.solution.locate(&run.errors);
        Ok(Outcome {
            verdict,
            cost: run.cost,
            sample,
            answer,
            printed,
            errors,
            dialogue: run.talk.map(|talk| talk.dialogue),
        })
    }

    pub(super) fn run(&self, sample: &Sample, output_limit: u64) -> Result<(Run, Option<Reply>)> {
        let mut interactor = Vec::new();
        if let Some(runnable) = &self.interactor {
            interactor.extend(runnable.command.iter().cloned());
            interactor.extend(self.files(sample, b"", false)?.into_iter().map(OsString::from));
        }
        let environment: Vec<_> =
            self.environment.iter().map(|(name, value)| (*name, value.as_os_str())).collect();
        let request = Request::new(&self.solution.command, &sample.input, self.limits);
        self.solution.run(
            &self.scratch,
            Request { interactor: &interactor, output_limit, environment: &environment, ..request },
        )
    }

    /// Writes testlib's three files. Without an expected output the last is left out, or left empty.
    fn files(&self, sample: &Sample, answer: &[u8], needs_all: bool) -> Result<Vec<PathBuf>> {
        let mut files =
            vec![self.scratch.write("case", &sample.input)?, self.scratch.write("answer", answer)?];
        if let Some(expected) = sample.expected.as_deref().or(needs_all.then_some(b"")) {
            files.push(self.scratch.write("expected", expected)?);
        }
        Ok(files)
    }

    fn assess_talk(&self, sample: &Sample, talk: &Talk) -> Result<Verdict> {
        let interactor = self.interactor.as_ref().expect("only an interactor talks");
        let errors = interactor.locate(&talk.errors);
        let verdict = match &talk.exit {
            Some(exit) => testlib_verdict(Role::Interactor, exit, errors),
            None => Verdict::Unjudged(Doubt::Helper(Breakdown {
                role: Role::Interactor,
                mishap: None,
                errors,
            })),
        };
        if verdict != Verdict::ACCEPTED || self.checker.is_none() {
            return Ok(verdict);
        }
        self.check(sample, &crate::files::read_text(&self.scratch.folder.join("answer"))?)
    }

    /// Judges the answer of a run that ended well.
    fn assess(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let comparison = self.problem.settings.comparison;
        match (&self.problem.settings.kind, &sample.expected) {
            (Kind::LeetCode, _) => self.assess_values(sample, answer),
            _ if self.checker.is_some() => self.check(sample, answer),
            (_, None) => Ok(Verdict::Unjudged(Doubt::NoExpected)),
            (_, Some(expected)) => Ok(match compare(comparison, expected, answer) {
                Ok(None) => Verdict::ACCEPTED,
                Ok(Some(difference)) => {
                    let is_accepted = |looser| compare(looser, expected, answer) == Ok(None);
                    let settings =
                        loosening(comparison, STDIN_LOOSENINGS, answer.len(), is_accepted);
                    Verdict::Wrong(Objection::Differs(difference, settings))
                }
                Err(doubt) => Verdict::Unjudged(doubt),
            }),
        }
    }

    fn assess_values(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let Ok(actual) = read_expected(answer) else {
            return Ok(Verdict::Wrong(if answer.is_empty() {
                Objection::NoResult
            } else {
                Objection::NotAValue
            }));
        };
        let expected = sample.expected.as_deref().map(read_expected);
        if self.checker.is_some() {
            if actual.len() > 1 {
                return Ok(Verdict::Unjudged(Doubt::SeveralForChecker));
            }
            // A checker may keep something other than a value there, which it gets as it is.
            let bare = expected.and_then(|answers| {
                Some(answers.ok()?.iter().map(|answer| answer.to_text()).collect::<String>())
            });
            let expected = bare.map(String::into_bytes).or(sample.expected.clone());
            return self.check(&Sample { input: sample.input.clone(), expected }, answer);
        }
        let judge = answer::Judge {
            comparison: self.problem.settings.comparison,
            shape: self.shape,
            input: &sample.input,
        };
        let verdict = match expected {
            None => Err(Doubt::NoExpected),
            Some(Err(reason)) => Err(Doubt::Unreadable(Side::Expected, reason)),
            Some(Ok(expected)) => judge.verdict(&expected, &actual),
        };
        Ok(verdict.unwrap_or_else(Verdict::Unjudged))
    }

    fn check(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let (checker, is_rust) = self.checker.as_ref().expect("it is only called with a checker");
        let mut command = checker.command.clone();
        command.extend(self.files(sample, answer, !is_rust)?.into_iter().map(OsString::from));
        let (run, _) = checker.run(&self.scratch, Request::new(&command, b"", HELPER_LIMITS))?;
        let breakdown = checker.breakdown(Role::Checker, &run);
        if !matches!(breakdown.mishap, None | Some(Mishap::Crash(_))) {
            return Ok(Verdict::Unjudged(Doubt::Helper(breakdown)));
        }
        let said = if run.errors.trim().is_empty() {
            String::from_utf8_lossy(&run.output).into()
        } else {
            breakdown.errors
        };
        Ok(testlib_verdict(Role::Checker, &run.exit, said))
    }

    /// Why a failure is more likely the fault of a file than of the solution.
    fn suspect(&self, sample: &Sample, answer: &[u8], verdict: &Verdict) -> Option<Doubt> {
        let is_unreadable = matches!(verdict, Verdict::Unjudged(Doubt::Unreadable(..)));
        if !is_unreadable && !matches!(verdict.code(), Code::WrongAnswer | Code::RuntimeError) {
            return None;
        }
        if let Some(smell) = suspicion::encoding(&sample.input) {
            return Some(Doubt::Suspect(Side::Input, smell));
        }
        let expected =
            sample.expected.as_deref().filter(|_| verdict.code() != Code::RuntimeError)?;
        let by_typography = || {
            let (smell, mended) = suspicion::typography(expected)?;
            let mended = Sample { input: sample.input.clone(), expected: Some(mended) };
            (self.interactor.is_none()
                && self.assess(&mended, answer).ok()?.code() == Code::Accepted)
                .then_some(smell)
        };
        Some(Doubt::Suspect(Side::Expected, suspicion::encoding(expected).or_else(by_typography)?))
    }
}

/// 0 accepts, 1 rejects, and 2 rejects for the form. All else is the program's own failure.
fn testlib_verdict(role: Role, exit: &Exit, said: String) -> Verdict {
    // Python and Java also end with 1 when they crash, and with 2 when the script is missing.
    let has_crashed = [
        "Traceback (most recent call last)",
        "Exception in thread",
        "can't open file",
        "SyntaxError: ",
    ];
    match exit.code {
        Some(0) => Verdict::ACCEPTED,
        Some(1 | 2) if !has_crashed.iter().any(|sign| said.contains(sign)) => {
            Verdict::Wrong(Objection::Says(role, said))
        }
        _ => Verdict::Unjudged(Doubt::Helper(Breakdown {
            role,
            mishap: Some(Mishap::Crash(exit.clone())),
            errors: said,
        })),
    }
}

/// Another program can only print its LeetCode result, after anything else that it prints.
fn split_last_line(mut output: Vec<u8>) -> (Vec<u8>, Vec<u8>, Option<String>) {
    if practice::leetcode::Value::from_text(&output).is_ok() {
        return (output, Vec::new(), None);
    }
    let end = output.iter().rposition(|byte| !byte.is_ascii_whitespace()).unwrap_or(0);
    let start = output[..end].iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    (output.split_off(start), output, None)
}
