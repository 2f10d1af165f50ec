//! Testlib's convention: `PROGRAM INPUT OUTPUT ANSWER`, with the ruling as the exit status.

use super::{HelperFailure, Role, Ruling, RunFailure, Undecided};
use crate::error::Result;
use crate::run::Exit;
use crate::workspace::Scratch;
use std::ffi::OsString;

/// The file for the answer that a checker reads, or for the log that an interactor writes.
pub const ANSWER: &str = "answer";

/// Writes the files, and gives them as arguments.
pub fn files(
    scratch: &Scratch,
    input: &[u8],
    answer: &[u8],
    expected: Option<&[u8]>,
) -> Result<Vec<OsString>> {
    let mut files = vec![scratch.write("case", input)?, scratch.write(ANSWER, answer)?];
    if let Some(expected) = expected {
        files.push(scratch.write("expected", expected)?);
    }
    Ok(files.into_iter().map(OsString::from).collect())
}

/// 0 accepts, 1 rejects, and 2 rejects for the form. All else is the program's own failure.
pub fn ruling(role: Role, exit: &Exit, said: String) -> Ruling {
    // Python and Java end with 1 after an uncaught exception, which no control run need repeat.
    let has_crashed = ["Traceback (most recent call last)", "Exception in thread"]
        .iter()
        .any(|sign| said.contains(sign));
    // Under `_pc(n)` the status is n, which may well be 0. Points have the status 7.
    let says = |start: &str| said.lines().any(|line| line.starts_with(start));
    match exit.code {
        Some(_) if says("partially correct") => Ruling::Rejects(role, said),
        Some(7) if says("points") => Ruling::Undecided(Undecided::Score(role, said)),
        Some(0) => Ruling::Accepts,
        Some(1 | 2) if !has_crashed => Ruling::Rejects(role, said),
        _ => {
            let failure = Some(RunFailure::Crash(exit.clone()));
            Ruling::Undecided(Undecided::Failure(HelperFailure { role, failure, errors: said }))
        }
    }
}
