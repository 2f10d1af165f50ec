//! Connects a solution to standard input and output. A submission and Cargo's build both run this,
//! and Cargo's build wraps the streams first.
#![deny(unsafe_code)]

mod wrapped;

pub use crate::output::{Output, Print};
pub use crate::scan::{Parse, Scanner};
pub(crate) use wrapped::with_stdio;
pub use wrapped::{run, with_stdout};

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::{fs, thread};

/// What a solution returns. `?` works on any error, and `Err("a message".into())` makes one.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The signature of every solution to a stdin problem.
pub type Solve = fn(&mut Scanner, &mut Output) -> Result;

/// The largest stack that a solution gets. Only the part in use takes memory.
#[doc(hidden)]
pub const MAX_STACK_MIB: usize = 512;

/// Runs `solve` on a judge's standard streams. This is the `main` of a submission.
#[doc(hidden)]
pub fn run_with_stack(solve: Solve, stack_mib: usize) -> ExitCode {
    with_stack(stack_mib, move || exit_code(connect(solve, io::stdin(), io::stdout())))
}

/// The same for a judge that has files in place of the streams.
#[doc(hidden)]
pub fn run_on_files(
    solve: Solve,
    stack_mib: usize,
    input: Option<&'static str>,
    output: Option<&'static str>,
) -> ExitCode {
    let work = move || {
        let reader: Box<dyn Read> = match input {
            Some(name) => {
                Box::new(fs::File::open(name).map_err(|error| format!("{name}: {error}"))?)
            }
            None => Box::new(io::stdin()),
        };
        let writer: Box<dyn Write> = match output {
            Some(name) => {
                Box::new(fs::File::create(name).map_err(|error| format!("{name}: {error}"))?)
            }
            None => Box::new(io::stdout()),
        };
        connect(solve, reader, writer)
    };
    with_stack(stack_mib, move || exit_code(work()))
}

/// Calls `solve` on plain text, and sends the rest of its output if it ends well.
///
/// It flushes before each read, as whoever writes our input may be waiting for our output.
fn connect(
    solve: impl FnOnce(&mut Scanner, &mut Output) -> Result,
    mut reader: impl Read,
    writer: impl Write,
) -> Result {
    let mut output = Output::plain(writer);
    let mut shared = output.share();
    let mut input = Scanner::plain(|buffer| {
        shared.flush()?;
        reader.read(buffer)
    });
    solve(&mut input, &mut output)?;
    Ok(output.flush()?)
}

/// Prints the error, if there is one.
pub(crate) fn exit_code(result: Result) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

/// Runs `work` on a new thread, as only that can choose its stack. Where a judge caps the address
/// space, the heap must keep most of it, so `work` then stays on this thread.
/// A panic gives 101, which is Rust's own status for one.
pub(crate) fn with_stack(
    mib: usize,
    work: impl Fn() -> ExitCode + Copy + Send + 'static,
) -> ExitCode {
    let bytes = mib << 20;
    if address_space_limit().is_some_and(|limit| bytes > limit / 4) {
        return work();
    }
    match thread::Builder::new().stack_size(bytes).spawn(work) {
        Ok(thread) => thread.join().unwrap_or(ExitCode::from(101)),
        Err(_) => work(),
    }
}

/// The limit that `ulimit -v` sets on Linux, in bytes.
fn address_space_limit() -> Option<usize> {
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    let (_, values) = limits.split_once("Max address space")?;
    values.split_whitespace().next()?.parse().ok()
}
