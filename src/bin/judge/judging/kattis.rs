//! Verdicts from output validators, which follow Kattis's convention.

use super::tester::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use super::verdict::control;
use super::{Inconclusive, Rejection, Tester, Verdict};
use crate::error::{failed, Action, Result};
use crate::files;
use crate::programs::{HelperFailure, Role, RunFailure, HELPER_LIMITS};
use crate::run::{Exit, Request};
use crate::workspace::Sample;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

const FEEDBACK: &str = "feedback";

impl Tester<'_> {
    pub(super) fn validate(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        // A validator reads the expected output, and may fail in any way without it.
        let Some(expected) = &sample.expected else {
            return Ok(Verdict::Unjudged(Inconclusive::NoExpected));
        };
        let verdict = self.run_validator(sample, answer)?;
        if !matches!(verdict, Verdict::Wrong(_)) {
            return Ok(verdict);
        }
        Ok(control(self.run_validator(sample, expected)?).map_or(verdict, Verdict::Unjudged))
    }

    fn run_validator(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        let validator = self.checker.as_ref().expect("it is only called with a validator");
        let command = with_files(&validator.command, self.validator_arguments(sample)?);
        let (run, _) =
            validator.run(&self.scratch, Request::new(&command, answer, HELPER_LIMITS))?;
        let ending = validator.helper_failure(Role::Validator, &run);
        Ok(match ending.failure {
            None | Some(RunFailure::Crash(_)) => self.validators_verdict(&run.exit, ending.errors),
            Some(_) => Verdict::Unjudged(Inconclusive::Helper(ending)),
        })
    }

    /// Writes the input and the expected output, and makes an empty folder for feedback.
    pub(super) fn validator_arguments(&self, sample: &Sample) -> Result<Vec<OsString>> {
        let input = self.scratch.write("case", &sample.input)?;
        let expected = self.scratch.write("expected", sample.expected.as_deref().unwrap_or(b""))?;
        // The folder's name must end in a separator, as validators add file names to it.
        let feedback = self.scratch.folder.join(FEEDBACK).join("");
        let _ = fs::remove_dir_all(&feedback);
        fs::create_dir(&feedback).map_err(failed(Action::Create, &feedback))?;
        Ok(vec![input.into(), expected.into(), feedback.into()])
    }

    pub(super) fn validators_verdict(&self, exit: &Exit, errors: String) -> Verdict {
        let feedback = |name| {
            let text = files::read_text(&self.scratch.folder.join(FEEDBACK).join(name));
            String::from_utf8_lossy(&text.unwrap_or_default()).into_owned()
        };
        let said = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"].map(feedback).concat()
            + &errors;
        let asks_for_more = self.scratch.folder.join(FEEDBACK).join("nextpass.in").exists();
        match exit.code {
            Some(KATTIS_ACCEPTED) if asks_for_more => {
                Verdict::Unjudged(Inconclusive::SeveralPasses)
            }
            Some(KATTIS_ACCEPTED) => Verdict::Accepted,
            Some(KATTIS_REJECTED) => Verdict::Wrong(Rejection::Says(Role::Validator, said)),
            _ => Verdict::Unjudged(Inconclusive::Helper(HelperFailure {
                role: Role::Validator,
                failure: Some(RunFailure::Crash(exit.clone())),
                errors: said,
            })),
        }
    }
}

/// A validator's own flags follow its files. They are the words after its program's file, or else
/// start with one that Kattis's default validator takes.
pub fn with_files(command: &[OsString], files: Vec<OsString>) -> Vec<OsString> {
    let is_class_path = |index: usize| {
        index > 0 && ["-cp", "-classpath"].iter().any(|flag| command[index - 1] == *flag)
    };
    let mut words = 0..command.len();
    let program =
        words.rfind(|&index| Path::new(&command[index]).is_file() && !is_class_path(index));
    let is_known_flag = |word: &OsString| {
        let word = word.to_string_lossy();
        word.starts_with("float_") || word.ends_with("_sensitive")
    };
    let flags = program.map(|program| program + 1).or(command.iter().position(is_known_flag));
    let (program, flags) = command.split_at(flags.unwrap_or(command.len()));
    [program, &files, flags].concat()
}
