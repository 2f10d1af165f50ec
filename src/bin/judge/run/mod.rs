//! Running a program on one input, within limits.
//!
//! Its three streams are files, so no amount of input or output can block it or us.

mod family;
mod os;
pub mod supervisor;

use crate::files::{failed, Scratch};
use crate::problem::Limits;
use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Duration;

const INPUT: &str = "input";
const OUTPUT: &str = "output";
const ERRORS: &str = "errors";

/// Judges' megabytes are binary.
pub const MEGABYTE: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 64 * MEGABYTE;

/// Why a run ended: by itself, or at a limit.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Ended,
    Time,
    Memory,
    Output,
}

pub struct Run {
    pub stop: Stop,
    /// Wall time where CPU time cannot be measured.
    pub cpu: Duration,
    pub peak_bytes: Option<u64>,
    /// -1 after a signal.
    pub code: i32,
    /// The exit status or the signal, in words.
    pub status: String,
    pub output: Vec<u8>,
    pub errors: String,
}

pub fn run(
    scratch: &Scratch,
    command: &[OsString],
    input: &[u8],
    limits: Limits,
    output_limit: u64,
) -> Result<Run, String> {
    scratch.write(INPUT, input)?;
    let (time, memory) = (Duration::from_secs_f64(limits.seconds), limits.megabytes * MEGABYTE);
    let start = || {
        let mut supervisor = Command::new(std::env::current_exe()?);
        supervisor.arg(supervisor::FLAG).arg(&scratch.0);
        supervisor
            .args([time.as_micros() as u64, memory, output_limit].map(|limit| limit.to_string()))
            .args(command);
        os::in_own_group(&mut supervisor);
        let mut supervisor = supervisor
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let _lifeline = supervisor.stdin.take();
        supervisor.wait_with_output()
    };
    let report = start().map_err(|error| format!("cannot start a run: {error}"))?;
    let Some(mut run) = parse(&String::from_utf8_lossy(&report.stdout)) else {
        let message = String::from_utf8_lossy(&report.stderr);
        return Err(message
            .trim()
            .strip_prefix("error: ")
            .map_or(format!("a run's supervisor ended with {}", report.status), Into::into));
    };

    let read = |name| std::fs::read(scratch.0.join(name)).map_err(failed("read", &scratch.0));
    if run.stop != Stop::Output {
        run.output = read(OUTPUT)?;
    }
    run.errors = String::from_utf8_lossy(&read(ERRORS)?).into_owned();
    // Rust aborts with this message when one request is more than the machine will give.
    let was_refused_memory =
        run.code != 0 && run.errors.lines().any(|line| line.starts_with("memory allocation of "));
    if run.stop == Stop::Ended && (was_refused_memory || run.peak_bytes > Some(memory)) {
        run.stop = Stop::Memory;
    } else if run.stop == Stop::Ended && run.cpu > time {
        run.stop = Stop::Time;
    }
    Ok(run)
}

fn parse(report: &str) -> Option<Run> {
    let mut fields = report.splitn(5, ' ');
    let mut number = || fields.next()?.parse::<i64>().ok();
    Some(Run {
        stop: *[Stop::Ended, Stop::Time, Stop::Memory, Stop::Output].get(number()? as usize)?,
        cpu: Duration::from_micros(number()? as u64),
        peak_bytes: Some(number()? as u64).filter(|&bytes| bytes > 0),
        code: number()? as i32,
        status: fields.next()?.into(),
        output: Vec::new(),
        errors: String::new(),
    })
}
