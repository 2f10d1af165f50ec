//! Kattis's convention for an output validator: `PROGRAM INPUT ANSWER FEEDBACK_DIR FLAGS…`.

use super::{HelperFailure, Role, Ruling, RunFailure, Undecided};
use crate::error::{failed, Action, Result};
use crate::files;
use crate::run::Exit;
use crate::workspace::{Sample, Scratch};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// A validator's exit statuses.
pub const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

const FEEDBACK: &str = "feedback";

/// The command that runs `validator` on a case.
pub fn command(
    scratch: &Scratch,
    validator: &[OsString],
    sample: &Sample,
) -> Result<Vec<OsString>> {
    Ok(with_files(validator, files(scratch, sample)?))
}

/// Writes the input and the expected output, and makes an empty folder for feedback.
fn files(scratch: &Scratch, sample: &Sample) -> Result<Vec<OsString>> {
    let input = scratch.write("case", &sample.input)?;
    let expected = scratch.write("expected", sample.expected.as_deref().unwrap_or(b""))?;
    // The folder's name must end in a separator, as validators add file names to it.
    let feedback = scratch.folder.join(FEEDBACK).join("");
    let _ = fs::remove_dir_all(&feedback);
    fs::create_dir(&feedback).map_err(failed(Action::Create, &feedback))?;
    Ok(vec![input.into(), expected.into(), feedback.into()])
}

pub fn ruling(scratch: &Scratch, exit: &Exit, errors: String) -> Ruling {
    let feedback = |name| {
        let text = files::read_text(&scratch.folder.join(FEEDBACK).join(name));
        String::from_utf8_lossy(&text.unwrap_or_default()).into_owned()
    };
    let said =
        ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"].map(feedback).concat() + &errors;
    let asks_for_more = scratch.folder.join(FEEDBACK).join("nextpass.in").exists();
    match exit.code {
        Some(ACCEPTED) if asks_for_more => Ruling::Undecided(Undecided::SeveralPasses),
        Some(ACCEPTED) => Ruling::Accepts,
        Some(REJECTED) => Ruling::Rejects(Role::Validator, said),
        _ => Ruling::Undecided(Undecided::Failure(HelperFailure {
            role: Role::Validator,
            failure: Some(RunFailure::Crash(exit.clone())),
            errors: said,
        })),
    }
}

/// A validator's own flags follow its files. They are the words after its program's file, or else
/// start with one that Kattis's default validator takes.
fn with_files(command: &[OsString], files: Vec<OsString>) -> Vec<OsString> {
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
