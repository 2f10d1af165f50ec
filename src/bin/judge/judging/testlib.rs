//! Verdicts from checkers and interactors, which follow testlib's convention.
//!
//! A broken program often ends with the same status as one that rejects an answer. So a rejection
//! only stands after a control run, in which a working program would have behaved otherwise.

use super::kattis;
use super::tester::Convention;
use super::verdict::control;
use super::{Inconclusive, Rejection, Tester, Verdict};
use crate::compare::{compare, trimmed};
use crate::error::Result;
use crate::files;
use crate::programs::{HelperFailure, Role, RunFailure, HELPER_LIMITS};
use crate::run::{self, supervisor, Exit, Interaction, Request, Stop};
use crate::workspace::{Limits, Sample};
use practice::local::message::UNPARSED;
use std::ffi::OsString;

/// The file for the answer that a checker reads, or for the log that an interactor writes.
const ANSWER: &str = "answer";

/// A working interactor is still waiting for a silent solution after this long.
const SILENCE: Limits = Limits { seconds: 0.2, ..HELPER_LIMITS };

impl Tester<'_> {
    pub(super) fn check(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        if self.convention == Convention::Kattis {
            return self.validate(sample, answer);
        }
        let is_rust = self.convention == Convention::Rust;
        let on = |answer: &[u8]| self.run_checker(self.files(sample, answer, !is_rust)?);
        let (verdict, status) = on(answer)?;
        // A program gets an empty file for an answer that the reference has not given, and may need it.
        let lacks_answer = !is_rust && sample.expected.is_none() && self.interactor.is_none();
        if lacks_answer && verdict != Verdict::Accepted {
            if self.has_reference {
                return Ok(Verdict::Unjudged(Inconclusive::NoExpected));
            }
            // One that does not read that file says the same whatever it holds.
            let own = Sample { input: sample.input.clone(), expected: Some(answer.into()) };
            if self.run_checker(self.files(&own, answer, true)?)?.0 != verdict {
                return Ok(Verdict::Unjudged(Inconclusive::CheckerNeedsExpected));
            }
        }
        let Verdict::Wrong(Rejection::Says(_, said)) = &verdict else { return Ok(verdict) };
        let fault = match &sample.expected {
            Some(expected) => control(on(expected)?.0),
            // One that fails to parse in the same way on any answer is stuck on the input.
            None if is_rust && status == Some(UNPARSED.into()) => (on(b"")?.0 == verdict
                && on(b"?\n")?.0 == verdict)
                .then(|| Inconclusive::RejectsUnseen(Role::Checker, said.clone())),
            None if is_rust || said.is_empty() => None,
            // One that says the same when it is given no files has not looked at the answer.
            None => (self.run_checker(Vec::new())?.0 == verdict)
                .then(|| Inconclusive::RejectsUnseen(Role::Checker, said.clone())),
        };
        Ok(fault.map_or(verdict, Verdict::Unjudged))
    }

    /// The verdict, and the exit status behind it.
    fn run_checker(&self, files: Vec<OsString>) -> Result<(Verdict, Option<i32>)> {
        let checker = self.checker.as_ref().expect("it is only called with a checker");
        let command = [checker.command.clone(), files].concat();
        let (run, _) = checker.run(&self.scratch, Request::new(&command, b"", HELPER_LIMITS))?;
        let ending = checker.helper_failure(Role::Checker, &run);
        if !matches!(ending.failure, None | Some(RunFailure::Crash(_))) {
            return Ok((Verdict::Unjudged(Inconclusive::Helper(ending)), None));
        }
        let said = if run.errors.trim().is_empty() {
            String::from_utf8_lossy(&run.output).into()
        } else {
            ending.errors
        };
        Ok((verdict_of(Role::Checker, &run.exit, said), run.exit.code))
    }

    /// The interactor's command for a case. It is empty if there is no interactor.
    pub(super) fn interactor_command(&self, sample: &Sample) -> Result<Vec<OsString>> {
        let Some(interactor) = &self.interactor else { return Ok(Vec::new()) };
        Ok(match self.convention {
            Convention::Kattis => {
                kattis::with_files(&interactor.command, self.validator_arguments(sample)?)
            }
            Convention::Testlib | Convention::Rust => {
                [interactor.command.clone(), self.files(sample, b"", false)?].concat()
            }
        })
    }

    pub(super) fn assess_interaction(
        &self,
        sample: &Sample,
        interaction: &Interaction,
    ) -> Result<Verdict> {
        let interactor = self.interactor.as_ref().expect("only an interactor talks");
        let errors = interactor.locate(&interaction.errors);
        let Some(exit) = &interaction.exit else {
            let failure = HelperFailure { role: Role::Interactor, failure: None, errors };
            return Ok(Verdict::Unjudged(Inconclusive::Helper(failure)));
        };
        let is_kattis = self.convention == Convention::Kattis;
        let verdict = match is_kattis {
            true => self.validators_verdict(exit, errors),
            false => verdict_of(Role::Interactor, exit, errors),
        };
        match verdict {
            Verdict::Accepted if !is_kattis => self.assess_log(sample),
            Verdict::Wrong(Rejection::Says(role, said)) if self.rejects_silence(sample)? => {
                Ok(Verdict::Unjudged(Inconclusive::RejectsUnseen(role, said)))
            }
            verdict => Ok(verdict),
        }
    }

    /// An interactor that writes a log may have left the verdict to a checker.
    fn assess_log(&self, sample: &Sample) -> Result<Verdict> {
        let log = files::read_text(&self.scratch.folder.join(ANSWER))?;
        if self.checker.is_some() {
            return self.check(sample, &log);
        }
        let matches =
            |expected: &[u8]| compare(self.problem.settings.comparison, expected, &log) == Ok(None);
        if log.iter().all(u8::is_ascii_whitespace)
            || sample.expected.as_deref().is_some_and(matches)
        {
            return Ok(Verdict::Accepted);
        }
        Ok(Verdict::Unjudged(Inconclusive::UncheckedLog(log)))
    }

    /// Whether the interactor fails before a solution has said anything.
    fn rejects_silence(&self, sample: &Sample) -> Result<bool> {
        let silent = supervisor::silent_command();
        let interactor = self.interactor_command(sample)?;
        let request = Request {
            interactor: self.partner(&interactor),
            ..Request::new(&silent, b"", SILENCE)
        };
        Ok(run::run(&self.scratch, &request)?.stop == Stop::CutOff)
    }

    /// Writes testlib's three files. Without an expected output the last is left out, or left empty.
    fn files(&self, sample: &Sample, answer: &[u8], needs_all: bool) -> Result<Vec<OsString>> {
        let write_answer = |name, text: &[u8]| {
            if self.problem.settings.judge.trims_for_checker {
                return self.scratch.write(name, &trimmed(text));
            }
            self.scratch.write(name, text)
        };
        let mut files =
            vec![self.scratch.write("case", &sample.input)?, write_answer(ANSWER, answer)?];
        if let Some(expected) = sample.expected.as_deref().or(needs_all.then_some(b"")) {
            files.push(write_answer("expected", expected)?);
        }
        Ok(files.into_iter().map(OsString::from).collect())
    }
}

/// 0 accepts, 1 rejects, and 2 rejects for the form. All else is the program's own failure.
fn verdict_of(role: Role, exit: &Exit, said: String) -> Verdict {
    // Python and Java end with 1 after an uncaught exception, which no control run need repeat.
    let has_crashed = ["Traceback (most recent call last)", "Exception in thread"]
        .iter()
        .any(|sign| said.contains(sign));
    // Under `_pc(n)` the status is n, which may well be 0. Points have the status 7.
    let says = |start: &str| said.lines().any(|line| line.starts_with(start));
    match exit.code {
        Some(_) if says("partially correct") => Verdict::Wrong(Rejection::Says(role, said)),
        Some(7) if says("points") => Verdict::Unjudged(Inconclusive::Score(role, said)),
        Some(0) => Verdict::Accepted,
        Some(1 | 2) if !has_crashed => Verdict::Wrong(Rejection::Says(role, said)),
        _ => {
            let failure = Some(RunFailure::Crash(exit.clone()));
            Verdict::Unjudged(Inconclusive::Helper(HelperFailure { role, failure, errors: said }))
        }
    }
}
