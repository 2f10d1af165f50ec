//! Running a program on one input, within limits.
//!
//! Unless it has an interactor, its three streams are files, so that no amount of input or output
//! can block it or us.

pub mod each;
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
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// Judges' megabytes are binary.
pub const MEGABYTE: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 64 * MEGABYTE;

/// A process has several MB before its first line runs, so a lower memory limit counts as this one.
pub const LEAST_MEGABYTES: u64 = 8;

/// The folder that a program runs in.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    /// In an empty one, it can neither read the user's stray files nor overwrite them.
    Scratch,
    /// A command such as `java Main` finds its files in no other way.
    Current,
}

#[derive(Clone, Copy)]
pub struct Partner<'r> {
    pub command: &'r [OsString],
    pub home: Home,
    /// It ends with this status if it is content.
    pub success: i32,
}

pub struct Request<'r> {
    pub command: &'r [OsString],
    pub home: Home,
    pub interactor: Option<Partner<'r>>,
    pub input: &'r [u8],
    /// With these, the program's folder has its input.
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
            home: Home::Scratch,
            interactor: None,
            input,
            files: None,
            limits,
            stack: limits.megabytes,
            output_limit: OUTPUT_LIMIT,
            environment: &[],
        }
    }

    /// The bytes that the run is held to.
    pub fn memory_limit(&self) -> u64 {
        self.limits.megabytes.max(LEAST_MEGABYTES) * MEGABYTE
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

/// The files for the stdout and stderr of each run in `scratch`.
pub fn stream_files(scratch: &Scratch) -> [PathBuf; 2] {
    [OUTPUT, ERRORS].map(|name| scratch.folder.join(name))
}

pub fn run(scratch: &Scratch, request: &Request) -> Result<Run> {
    let home = scratch.subfolder()?;
    let folder_for = |choice: Home| match choice {
        Home::Scratch => home.folder.clone(),
        Home::Current => ".".into(),
    };
    let input_name = request.files.and_then(|files| files.input.as_ref());
    let output_name = request.files.and_then(|files| files.output.as_ref());
    if let Some(name) = input_name {
        home.write(name, request.input)?;
    }
    scratch.write(INPUT, if input_name.is_some() { b"" } else { request.input })?;
    let spec = RunSpec {
        folder: scratch.folder.clone(),
        answer: output_name.map_or(scratch.folder.join(OUTPUT), |name| home.folder.join(name)),
        home: folder_for(if request.files.is_some() { Home::Scratch } else { request.home }),
        interactors_home: folder_for(request.interactor.map_or(Home::Scratch, |one| one.home)),
        success: request.interactor.map_or(0, |interactor| interactor.success),
        time: Duration::from_secs_f64(request.limits.seconds),
        memory: request.memory_limit(),
        stack: request.stack.max(LEAST_MEGABYTES) * MEGABYTE,
        output: request.output_limit,
        command: request.command.into(),
        interactor: request.interactor.map_or(Vec::new(), |one| one.command.into()),
    };
    let (mut stop, cost, exit, interactor) = match supervised(&spec, request)? {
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
    let missing_file = if spec.answer.is_file() { None } else { output_name.cloned() };
    let mut run =
        Run { stop, cost, exit, output: Vec::new(), missing_file, errors, interaction: None };
    if request.interactor.is_some() {
        let dialogue = Dialogue::from_text(&read_text(OUTPUT)?);
        run.interaction =
            Some(Interaction { dialogue, exit: interactor, errors: read_text(INTERACTOR_ERRORS)? });
    } else if stop != Stop::Output && run.missing_file.is_none() {
        run.output = read(&spec.answer)?;
    }
    Ok(run)
}

fn supervised(spec: &RunSpec, request: &Request) -> Result<Report> {
    let mut command = Command::new(os::own_file());
    os::detach(&mut command);
    command.arg(supervisor::FLAG).args(spec.to_arguments());
    command.env(os::allocator::MEMORY_LIMIT, spec.memory.to_string());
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
