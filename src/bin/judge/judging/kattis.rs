//! Verdicts from output validators, which follow Kattis's convention.
//!
//! No program ends with its two statuses by accident, so these need no control runs.

use super::helpers::HELPER_LIMITS;
use super::tester::Tester;
use super::verdict::{HelperFailure, Inconclusive, Rejection, Role, RunFailure, Verdict};
use crate::error::{failed, Action, Result};
use crate::files;
use crate::run::{Exit, Request};
use crate::workspace::Sample;
use std::ffi::OsString;
use std::fs;

pub const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

const FEEDBACK: &str = "feedback";

impl Tester<'_> {
    pub(super) fn validate(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        // A validator reads the expected output, and may fail in any way without it.
        if sample.expected.is_none() {
            return Ok(Verdict::Unjudged(Inconclusive::NoExpected));
        }
        let validator = self.checker.as_ref().expect("it is only called with a validator");
        let command = [validator.command.clone(), self.validator_arguments(sample)?].concat();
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
        let said = feedback("judgemessage.txt") + &feedback("judgeerror.txt") + &errors;
        match exit.code {
            Some(ACCEPTED) => Verdict::Accepted,
            Some(REJECTED) => Verdict::Wrong(Rejection::Says(Role::Validator, said)),
            _ => Verdict::Unjudged(Inconclusive::Helper(HelperFailure {
                role: Role::Validator,
                failure: Some(RunFailure::Crash(exit.clone())),
                errors: said,
            })),
        }
    }
}
