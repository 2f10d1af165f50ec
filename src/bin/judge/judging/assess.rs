//! Whether the answer of a run that ended well is right.

use super::answer::{self, read_expected};
use super::compare::{compare, find_relaxation, STDIN_RELAXATIONS};
use super::helpers::HELPER_LIMITS;
use super::tester::Tester;
use super::text_defect;
use super::verdict::{
    Code, HelperFailure, Inconclusive, Rejection, Role, RunFailure, Side, Verdict,
};
use crate::error::Result;
use crate::run::{Exit, Interaction, Request};
use crate::workspace::{ProblemKind, Sample};
use std::ffi::OsString;

impl Tester<'_> {
    pub(super) fn assess_interaction(
        &self,
        sample: &Sample,
        interaction: &Interaction,
    ) -> Result<Verdict> {
        let interactor = self.interactor.as_ref().expect("only an interactor talks");
        let errors = interactor.locate(&interaction.errors);
        let verdict = match &interaction.exit {
            Some(exit) => testlib_verdict(Role::Interactor, exit, errors),
            None => Verdict::Unjudged(Inconclusive::Helper(HelperFailure {
                role: Role::Interactor,
                failure: None,
                errors,
            })),
        };
        if verdict != Verdict::ACCEPTED || self.checker.is_none() {
            return Ok(verdict);
        }
        self.check(sample, &crate::files::read_text(&self.scratch.folder.join("answer"))?)
    }

    pub(super) fn assess(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let comparison = self.problem.settings.comparison;
        match (&self.problem.settings.kind, &sample.expected) {
            (ProblemKind::LeetCode, _) => self.assess_values(sample, answer),
            _ if self.checker.is_some() => self.check(sample, answer),
            (_, None) => Ok(Verdict::Unjudged(Inconclusive::NoExpected)),
            (_, Some(expected)) => Ok(match compare(comparison, expected, answer) {
                Ok(None) => Verdict::ACCEPTED,
                Ok(Some(difference)) => {
                    let is_accepted = |looser| compare(looser, expected, answer) == Ok(None);
                    let settings =
                        find_relaxation(comparison, STDIN_RELAXATIONS, answer.len(), is_accepted);
                    Verdict::Wrong(Rejection::Differs(difference, settings))
                }
                Err(reason) => Verdict::Unjudged(reason),
            }),
        }
    }

    fn assess_values(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let Ok(actual) = read_expected(answer) else {
            return Ok(Verdict::Wrong(if answer.is_empty() {
                Rejection::NoResult
            } else {
                Rejection::NotAValue
            }));
        };
        let expected = sample.expected.as_deref().map(read_expected);
        if self.checker.is_some() {
            if actual.len() > 1 {
                return Ok(Verdict::Unjudged(Inconclusive::SeveralForChecker));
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
            None => Err(Inconclusive::NoExpected),
            Some(Err(reason)) => Err(Inconclusive::Unreadable(Side::Expected, reason)),
            Some(Ok(expected)) => judge.verdict(&expected, &actual),
        };
        Ok(verdict.unwrap_or_else(Verdict::Unjudged))
    }

    fn check(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let (checker, is_rust) = self.checker.as_ref().expect("it is only called with a checker");
        let mut command = checker.command.clone();
        command.extend(self.files(sample, answer, !is_rust)?.into_iter().map(OsString::from));
        let (run, _) = checker.run(&self.scratch, Request::new(&command, b"", HELPER_LIMITS))?;
        let helper_failure = checker.helper_failure(Role::Checker, &run);
        if !matches!(helper_failure.failure, None | Some(RunFailure::Crash(_))) {
            return Ok(Verdict::Unjudged(Inconclusive::Helper(helper_failure)));
        }
        let said = if run.errors.trim().is_empty() {
            String::from_utf8_lossy(&run.output).into()
        } else {
            helper_failure.errors
        };
        Ok(testlib_verdict(Role::Checker, &run.exit, said))
    }

    /// Why a failure is more likely the fault of a file than of the solution.
    pub(super) fn suspect(
        &self,
        sample: &Sample,
        answer: &[u8],
        verdict: &Verdict,
    ) -> Option<Inconclusive> {
        let is_unreadable = matches!(verdict, Verdict::Unjudged(Inconclusive::Unreadable(..)));
        if !is_unreadable && !matches!(verdict.code(), Code::WrongAnswer | Code::RuntimeError) {
            return None;
        }
        if let Some(defect) = text_defect::encoding(&sample.input) {
            return Some(Inconclusive::Suspect(Side::Input, defect));
        }
        let expected =
            sample.expected.as_deref().filter(|_| verdict.code() != Code::RuntimeError)?;
        let by_typography = || {
            let (defect, mended) = text_defect::typography(expected)?;
            let mended = Sample { input: sample.input.clone(), expected: Some(mended) };
            (self.interactor.is_none()
                && self.assess(&mended, answer).ok()?.code() == Code::Accepted)
                .then_some(defect)
        };
        Some(Inconclusive::Suspect(
            Side::Expected,
            text_defect::encoding(expected).or_else(by_typography)?,
        ))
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
            Verdict::Wrong(Rejection::Says(role, said))
        }
        _ => Verdict::Unjudged(Inconclusive::Helper(HelperFailure {
            role,
            failure: Some(RunFailure::Crash(exit.clone())),
            errors: said,
        })),
    }
}
