//! A program that judges an answer, in any convention.
//!
//! A broken program often ends with the same status as one that rejects an answer. So a rejection
//! only stands after a control run, in which a working program would have behaved otherwise.

use super::{kattis, testlib};
use super::{Convention, Role, Ruling, RunFailure, Runnable, Undecided, HELPER_LIMITS};
use crate::build::Builder;
use crate::compare::trimmed;
use crate::error::Result;
use crate::run::{Request, Stop};
use crate::workspace::{Helper, Limits, Problem, Sample, Scratch};
use practice::local::message::{Check, Task, UNPARSED};
use std::ffi::OsString;

pub struct Checker {
    runnable: Runnable,
    pub convention: Convention,
    scratch: Scratch,
    trims_answers: bool,
    when_unanswered: Unanswered,
}

/// Why a case may have no expected output.
#[derive(Clone, Copy, PartialEq)]
pub enum Unanswered {
    /// The reference has not given one, as it was too slow or has crashed.
    ByReference,
    NoReference,
    /// The problem is interactive, so the checker judges the interactor's log.
    Interactive,
}

/// A solution's answer to an input.
pub struct Attempt<'a> {
    pub input: &'a [u8],
    pub expected: Option<&'a [u8]>,
    pub answer: &'a [u8],
}

impl Checker {
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        (helper, convention): &(Helper, Convention),
        when_unanswered: Unanswered,
    ) -> Result<Checker> {
        Ok(Checker {
            runnable: Runnable::helper(builder, problem, helper, Task::Check)?,
            convention: *convention,
            scratch: builder.scratch.subfolder()?,
            trims_answers: problem.settings.judge.trims_for_checker,
            when_unanswered,
        })
    }

    pub fn check(&self, sample: &Sample, answer: &[u8]) -> Result<Ruling> {
        let Some(expected) = &sample.expected else {
            return self.check_alone(&sample.input, answer);
        };
        let ruling = self.run(sample, answer)?;
        if !matches!(ruling, Ruling::Rejects(..)) {
            return Ok(ruling);
        }
        Ok(ruling.confirmed_by(self.run(sample, expected)?))
    }

    fn check_alone(&self, input: &[u8], answer: &[u8]) -> Result<Ruling> {
        match self.convention {
            // A validator may fail in any way without an expected output.
            Convention::Kattis => Ok(Ruling::Undecided(Undecided::NoExpected)),
            Convention::Rust => self.function_alone(input, answer),
            Convention::Testlib => self.program_alone(input, answer),
        }
    }

    fn function_alone(&self, input: &[u8], answer: &[u8]) -> Result<Ruling> {
        let on = |answer: &[u8]| self.run_testlib(self.files(input, answer, None)?);
        let (ruling, status) = on(answer)?;
        // One that fails to parse in the same way on any answer is stuck on the input.
        if status == Some(UNPARSED.into()) && on(b"")?.0 == ruling && on(b"?\n")?.0 == ruling {
            return Ok(as_unseen(ruling));
        }
        Ok(ruling)
    }

    /// A program gets an empty file in place of the expected output, and may well read that.
    fn program_alone(&self, input: &[u8], answer: &[u8]) -> Result<Ruling> {
        let given =
            |expected: &[u8]| self.run_testlib(self.files(input, answer, Some(expected))?);
        let (ruling, _) = given(b"")?;
        match self.when_unanswered {
            _ if ruling == Ruling::Accepts => return Ok(ruling),
            Unanswered::ByReference => return Ok(Ruling::Undecided(Undecided::NoExpected)),
            // One that does not read the file says the same whatever it holds.
            Unanswered::NoReference if given(answer)?.0 != ruling => {
                return Ok(Ruling::Undecided(Undecided::NeedsReference))
            }
            Unanswered::NoReference | Unanswered::Interactive => {}
        }
        // One that says the same when it is given no files has not looked at the answer.
        let gives_reason = matches!(&ruling, Ruling::Rejects(_, said) if !said.is_empty());
        if gives_reason && self.run_testlib(Vec::new())?.0 == ruling {
            return Ok(as_unseen(ruling));
        }
        Ok(ruling)
    }

    /// Gives a function in `main.rs` many attempts in one process. Returns how many it has accepted,
    /// and whether it has then failed, as opposed to running out of time.
    pub fn check_many(&self, attempts: &[Attempt], seconds: f64) -> Result<(usize, bool)> {
        let mut texts = Vec::new();
        for &Attempt { input, expected, answer } in attempts {
            let [input, answer] = [input, answer].map(String::from_utf8_lossy);
            let expected = expected.map(String::from_utf8_lossy);
            let check = Check { input: &input, answer: &answer, expected: expected.as_deref() };
            texts.push(check.to_text());
        }
        let inputs: Vec<_> = texts.iter().map(String::as_bytes).collect();
        let command = [self.runnable.command[0].clone(), Task::CheckMany.to_argument()];
        let request = Request::new(&command, &[], Limits { seconds, ..HELPER_LIMITS });
        let (run, replies) = self.runnable.run_many(&self.scratch, request, &inputs)?;
        Ok((replies.len(), replies.len() < attempts.len() && run.stop != Stop::Time))
    }

    /// One run, on a case that has an expected output.
    fn run(&self, sample: &Sample, answer: &[u8]) -> Result<Ruling> {
        if self.convention == Convention::Kattis {
            return self.run_validator(sample, answer);
        }
        let files = self.files(&sample.input, answer, sample.expected.as_deref())?;
        Ok(self.run_testlib(files)?.0)
    }

    fn run_validator(&self, sample: &Sample, answer: &[u8]) -> Result<Ruling> {
        let command = kattis::command(&self.scratch, &self.runnable.command, sample)?;
        let request = Request::new(&command, answer, HELPER_LIMITS);
        let (run, _) = self.runnable.run(&self.scratch, request)?;
        let ending = self.runnable.helper_failure(Role::Validator, &run);
        Ok(match ending.failure {
            None | Some(RunFailure::Crash(_)) => {
                kattis::ruling(&self.scratch, &run.exit, ending.errors)
            }
            Some(_) => Ruling::Undecided(Undecided::Failure(ending)),
        })
    }

    /// The ruling, and the exit status behind it.
    fn run_testlib(&self, files: Vec<OsString>) -> Result<(Ruling, Option<i32>)> {
        let command = [self.runnable.command.clone(), files].concat();
        let (run, _) =
            self.runnable.run(&self.scratch, Request::new(&command, b"", HELPER_LIMITS))?;
        let ending = self.runnable.helper_failure(Role::Checker, &run);
        if !matches!(ending.failure, None | Some(RunFailure::Crash(_))) {
            return Ok((Ruling::Undecided(Undecided::Failure(ending)), None));
        }
        let said = if run.errors.trim().is_empty() {
            String::from_utf8_lossy(&run.output).into()
        } else {
            ending.errors
        };
        Ok((testlib::ruling(Role::Checker, &run.exit, said), run.exit.code))
    }

    fn files(&self, input: &[u8], answer: &[u8], expected: Option<&[u8]>) -> Result<Vec<OsString>> {
        if self.trims_answers {
            return testlib::files(
                &self.scratch,
                input,
                &trimmed(answer),
                expected.map(trimmed).as_deref(),
            );
        }
        testlib::files(&self.scratch, input, answer, expected)
    }
}

fn as_unseen(ruling: Ruling) -> Ruling {
    match ruling {
        Ruling::Rejects(role, said) => Ruling::Undecided(Undecided::RejectsUnseen(role, said)),
        other => other,
    }
}
