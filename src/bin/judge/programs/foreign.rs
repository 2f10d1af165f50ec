//! A source file as it was published, to a command: a reference, a generator or a checker.
//!
//! The user's own Python or C++ compiler runs it.

use super::python;
use super::Runnable;
use crate::build::{cpp, Builder, Mode, Purpose};
use crate::error::{failed, Action, Error, ProgramError, Result, Status};
use crate::workspace::{Language, Problem, REFERENCE};
use std::path::Path;

/// The program that `name` stands for, unless that is in Rust.
pub fn prepare(
    builder: &Builder,
    problem: &Problem,
    name: &str,
    mode: Mode,
) -> Result<Option<Runnable>> {
    let refusal = |fault| Error::Reference(shown_name(problem, name), fault);
    let file = problem.program_file(name)?;
    let language = Language::of(file.as_deref().unwrap_or(name.as_ref()));
    let is_leetcode = problem.settings.kind.is_leetcode();
    let runnable = match (language, file) {
        (None | Some(Language::Rust), _) => return Ok(None),
        (_, None) => return Err(refusal(ProgramError::NoFile)),
        (Some(Language::Python), Some(file)) if is_leetcode => {
            python::with_leetcode_driver(in_python(builder, &file, &refusal)?, problem)?
        }
        (Some(Language::Python), Some(file)) => in_python(builder, &file, &refusal)?,
        (Some(Language::Cpp), _) if is_leetcode => {
            return Err(refusal(ProgramError::CppOnLeetCode))
        }
        (Some(Language::Cpp), Some(file)) => {
            in_cpp(builder, problem, &file, Purpose::Solution(mode), &refusal)?
        }
    };
    Ok(Some(runnable))
}

/// A plain program that helps to judge, whatever the kind of its problem.
pub fn helper(builder: &Builder, problem: &Problem, file: &Path) -> Result<Runnable> {
    let refusal = |fault| Error::Helper(problem.workspace.relative(file), fault);
    match Language::of(file) {
        None => Ok(Runnable::other(&[file.into()], &[])),
        Some(Language::Python) => in_python(builder, file, &refusal),
        Some(Language::Cpp) => in_cpp(builder, problem, file, Purpose::Helper, &refusal),
        Some(Language::Rust) => {
            let program = problem.plain_program(file);
            match program.and_then(|program| builder.submission(problem, &program, Mode::Judged)) {
                Ok(submission) => Ok(Runnable::built(submission.build)),
                Err(error) if error.status() == Status::Rejected => {
                    Err(refusal(ProgramError::Build(error.into())))
                }
                Err(error) => Err(error),
            }
        }
    }
}

/// What messages call the reference of this name.
pub fn shown_name(problem: &Problem, name: &str) -> String {
    match problem.reference_file() {
        Ok(Some(file)) if name == REFERENCE => problem.workspace.relative(&file),
        _ => name.into(),
    }
}

/// Neither Python nor a C++ compiler reads UTF-16, and neither says so clearly.
fn refuse_utf16(file: &Path, refusal: &dyn Fn(ProgramError) -> Error) -> Result {
    let code = std::fs::read(file).map_err(failed(Action::Read, file))?;
    if code.starts_with(b"\xff\xfe") || code.starts_with(b"\xfe\xff") {
        return Err(refusal(ProgramError::Utf16));
    }
    Ok(())
}

fn in_cpp(
    builder: &Builder,
    problem: &Problem,
    file: &Path,
    purpose: Purpose,
    refusal: &dyn Fn(ProgramError) -> Error,
) -> Result<Runnable> {
    refuse_utf16(file, refusal)?;
    match cpp::build(builder, problem, file, purpose) {
        Ok((built, key)) => Ok(Runnable { key, ..Runnable::other(&[built.into()], &[]) }),
        Err(Error::Compile(messages)) => Err(refusal(ProgramError::Cpp(messages))),
        Err(Error::File { action: Action::Run, path, .. }) => {
            Err(refusal(ProgramError::NoCompiler(path.display().to_string())))
        }
        Err(error) => Err(error),
    }
}

fn in_python(
    builder: &Builder,
    file: &Path,
    refusal: &dyn Fn(ProgramError) -> Error,
) -> Result<Runnable> {
    refuse_utf16(file, refusal)?;
    python::program(builder, python::interpreter().map_err(refusal)?, file)
}
