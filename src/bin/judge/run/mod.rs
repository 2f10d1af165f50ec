//! Running a program on one input, within limits.
//!
//! Unless it has an interactor, its three streams are files, so that no amount of input or output
//! can block it or us.

mod message;
mod monitor;
mod relay;
pub mod supervisor;

pub use message::{Cost, Dialogue, Exit, Speaker, Stop};

use crate::error::{failed, Action, Error, Result};
use crate::os;
use crate::workspace::{Limits, NamedFiles, Scratch};
use message::{Report, RunSpec, ERRORS, INPUT, INTERACTOR_ERRORS, OUTPUT};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Judges' megabytes are binary.
pub const MEGABYTE: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 64 * MEGABYTE;

/// A process has several MB before its first line runs, so a lower memory limit counts as this one.
pub const LEAST_MEGABYTES: u64 = 8;

pub struct Request<'r> {
    pub command: &'r [OsString],
    /// This command is empty if there is no interactor.
    pub interactor: &'r [OsString],
    /// The interactor ends with this status if it is content.
    pub success: i32,
    pub input: &'r [u8],
    /// With these, the program runs in a folder of its own, which has its input.
    pub files: Option<&'r NamedFiles>,
    pub limits: Limits,
    /// The main thread may grow to this many MB.
    pub stack: u64,
    pub output_limit: u64,
    pub environment: &'r [(&'r str, &'r OsStr)],
}

impl<'r> Request<'r> {
    pub fn new(command: &'r [OsString], input: &'r [u8], limits: Limits) -> Self {
        Request {
            command,
            interactor: &[],
            success: 0,
            input,
            files: None,
            limits,
            stack: limits.megabytes,
            output_limit: OUTPUT_LIMIT,
            environment: &[],
        }
    }
}

pub struct Run {
    pub stop: Stop,
    pub cost: Cost,
    pub exit: Exit,
    pub output: Vec<u8>,
    /// The program should have written a file of this name, and has not.
    pub missing_file: Option<String>,
    pub errors: String,
    pub interaction: Option<Interaction>,
}

/// The interactor's side of a run.
pub struct Interaction {
    pub dialogue: Dialogue,
    /// An interactor that had to be stopped has no exit.
    pub exit: Option<Exit>,
    pub errors: String,
}

impl Run {
    pub fn ended_well(&self) -> bool {
        self.stop == Stop::Ended && self.exit.is_success()
    }
}

pub fn run(scratch: &Scratch, request: &Request) -> Result<Run> {
    let home = request.files.map(|_| scratch.subfolder()).transpose()?;
    let in_home = |name: Option<&String>| Some(home.as_ref()?.folder.join(name?));
    let input_name = request.files.and_then(|files| files.input.as_ref());
    let output_name = request.files.and_then(|files| files.output.as_ref());
    if let Some((home, name)) = home.as_ref().zip(input_name) {
        home.write(name, request.input)?;
    }
    scratch.write(INPUT, if input_name.is_some() { b"" } else { request.input })?;
    let spec = RunSpec {
        folder: scratch.folder.clone(),
        answer: in_home(output_name).unwrap_or(scratch.folder.join(OUTPUT)),
        success: request.success,
        time: Duration::from_secs_f64(request.limits.seconds),
        memory: request.limits.megabytes.max(LEAST_MEGABYTES) * MEGABYTE,
        stack: request.stack * MEGABYTE,
        output: request.output_limit,
        command: request.command.into(),
        interactor: request.interactor.into(),
    };
    let (mut stop, cost, exit, interactor) = match supervised(&spec, request, home.as_ref())? {
        Report::Ran { stop, cost, exit, interactor } => (stop, cost, exit, interactor),
        Report::CannotRun { program, cause } => {
            return Err(Error::File { action: Action::Run, path: program.into(), cause })
        }
    };
    let read = |path: &Path| std::fs::read(path).map_err(failed(Action::Read, path));
    let read_text = |name| {
        read(&scratch.folder.join(name)).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    };
    let errors = read_text(ERRORS)?;
    // Rust aborts with these messages when the machine refuses memory, and when the stack runs out.
    let was_refused_memory =
        !exit.is_success() && errors.lines().any(|line| line.starts_with("memory allocation of "));
    let overflowed =
        !exit.is_success() && errors.lines().any(|line| line.ends_with("has overflowed its stack"));
    if overflowed && matches!(stop, Stop::Ended | Stop::Memory) {
        stop = Stop::Stack;
    } else if stop == Stop::Ended && (was_refused_memory || cost.peak_bytes > Some(spec.memory)) {
        stop = Stop::Memory;
    } else if stop == Stop::Ended && cost.cpu > spec.time {
        stop = Stop::Time;
    }
    let missing_file = output_name.filter(|_| !spec.answer.is_file()).cloned();
    let mut run =
        Run { stop, cost, exit, output: Vec::new(), missing_file, errors, interaction: None };
    if !request.interactor.is_empty() {
        let dialogue = Dialogue::from_text(&read_text(OUTPUT)?);
        run.interaction =
            Some(Interaction { dialogue, exit: interactor, errors: read_text(INTERACTOR_ERRORS)? });
    } else if stop != Stop::Output && run.missing_file.is_none() {
        run.output = read(&spec.answer)?;
    }
    Ok(run)
}

fn supervised(spec: &RunSpec, request: &Request, home: Option<&Scratch>) -> Result<Report> {
    let mut command = Command::new(os::own_file());
    os::detach(&mut command);
    if let Some(home) = home {
        command.current_dir(&home.folder);
    }
    command.arg(supervisor::FLAG).args(spec.to_arguments());
    command.env("RUST_BACKTRACE", "0").envs(request.environment.iter().copied());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut wait = || {
        let mut supervisor = command.spawn()?;
        let _lifeline = supervisor.stdin.take();
        supervisor.wait_with_output()
    };
    let output = wait().map_err(|error| Error::Supervisor(error.to_string()))?;
    Report::from_text(&String::from_utf8_lossy(&output.stdout)).ok_or_else(|| {
        Error::Supervisor(format!(
            "{} {}",
            String::from_utf8_lossy(&output.stderr).trim(),
            output.status
        ))
    })
}
