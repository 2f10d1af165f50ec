//! A small second copy of this tool that stands between the judge and each run.
//!
//! It outlives the judge, so it can clear up after Ctrl-C or a kill. And a child's peak memory
//! starts at its parent's, which here is tiny, however large the cases that the judge holds.

use super::message::{Report, RunSpec, ERRORS, INPUT, INTERACTOR_ERRORS, OUTPUT};
use super::monitor::Monitor;
use crate::os::{self, Group, Observer};
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

/// The first argument that makes this tool a supervisor.
pub const FLAG: &str = "--supervise";

/// The first argument that makes this tool a solution which listens, and never answers.
pub const SILENT_FLAG: &str = "--be-silent";

pub fn silent_command() -> [OsString; 2] {
    [os::own_file().into(), SILENT_FLAG.into()]
}

pub fn stay_silent() {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
}

/// Carries out the run in `arguments`, and returns the report as text.
pub fn supervise(arguments: &[OsString]) -> io::Result<String> {
    let spec = RunSpec::from_arguments(arguments).ok_or(io::ErrorKind::InvalidInput)?;
    let observer = Observer::start();
    os::allow_stack(spec.stack);
    let [stdout, stderr] = [log(&spec.folder.join(OUTPUT))?, log(&spec.folder.join(ERRORS))?];
    let mut interactor = None;
    let mut streams = [File::open(spec.folder.join(INPUT))?.into(), stdout.try_clone()?.into()];
    if !spec.interactor.is_empty() {
        let errors = log(&spec.folder.join(INTERACTOR_ERRORS))?;
        streams = [Stdio::piped(), Stdio::piped()];
        match start(
            &spec.interactor,
            &spec.interactors_home,
            [Stdio::piped(), Stdio::piped()],
            errors,
        ) {
            Ok(process) => interactor = Some(process),
            Err(report) => return Ok(report.to_text()),
        }
    }
    match start(&spec.command, &spec.home, streams, stderr.try_clone()?) {
        Ok(solution) => Ok(Monitor::new(spec, solution, interactor, observer, [stdout, stderr])
            .finish()?
            .to_text()),
        Err(report) => {
            if let Some(interactor) = &mut interactor {
                interactor.kill();
            }
            Ok(report.to_text())
        }
    }
}

fn start(
    words: &[OsString],
    home: &Path,
    [stdin, stdout]: [Stdio; 2],
    stderr: File,
) -> Result<Group, Report> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(home).stdin(stdin).stdout(stdout).stderr(stderr);
    let program = words[0].to_string_lossy().into();
    Group::start(&mut command)
        .map_err(|error| Report::CannotRun { program, cause: error.to_string() })
}

fn log(path: &Path) -> io::Result<File> {
    File::create(path)?;
    File::options().append(true).open(path)
}
