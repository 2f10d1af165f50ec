//! Connects a solution to standard input and output. A submission and Cargo's build both run this.
#![deny(unsafe_code)]

pub use crate::output::{Output, Print};
pub use crate::scan::{Parse, Scanner};

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::thread;

/// What a solution returns. `?` works on any error, and `Err("a message".into())` makes one.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The signature of every solution to a stdin problem.
pub type Solve = fn(&mut Scanner, &mut Output) -> Result;

/// The largest stack that a solution gets. Only the part in use takes memory.
#[doc(hidden)]
pub const MAX_STACK_MIB: usize = 512;

/// Runs `solve` on the standard streams, with the largest stack.
pub fn run(solve: Solve) -> ExitCode {
    run_with_stack(solve, MAX_STACK_MIB)
}

/// Runs `solve` on the standard streams. This is the `main` of a submission.
#[doc(hidden)]
pub fn run_with_stack(solve: Solve, stack_mib: usize) -> ExitCode {
    with_stack(stack_mib, move || exit_code(with_stdio(solve)))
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
        let mut input = match input {
            Some(name) => {
                Scanner::new(File::open(name).map_err(|error| format!("{name}: {error}"))?)
            }
            None => Scanner::new(io::stdin()),
        };
        let mut output = match output {
            Some(name) => {
                Output::new(File::create(name).map_err(|error| format!("{name}: {error}"))?)
            }
            None => Output::new(stdout()),
        };
        solve(&mut input, &mut output)?;
        Ok(output.flush()?)
    };
    with_stack(stack_mib, move || exit_code(work()))
}

/// Calls `solve` on the standard streams.
pub(crate) fn with_stdio(solve: impl FnOnce(&mut Scanner, &mut Output) -> Result) -> Result {
    with_stdout(|output| {
        let mut input = Scanner::new(FlushingStdin(output.share()));
        solve(&mut input, output)
    })
}

/// Calls `work` with buffered standard output. A reader that has seen enough (`| head`) is no
/// error. Any other failed write is one, even if `work` ignores it.
pub fn with_stdout(work: impl FnOnce(&mut Output) -> Result) -> Result {
    let mut output = Output::new(stdout());
    let result = work(&mut output).and_then(|()| Ok(output.flush()?));
    match output.status() {
        Ok(()) => result,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(format!("cannot write the output: {error}").into()),
    }
}

struct FlushingStdin<'a>(Output<'a>);

impl Read for FlushingStdin<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Whoever writes our input may be waiting for our output. If the flush fails, the output
        // remembers that.
        let _ = self.0.flush();
        io::stdin().read(buffer)
    }
}

fn stdout() -> Box<dyn Write> {
    // `Stdout` reports success when it is not open for writing. A `File` does not.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(File::from(descriptor));
    }
    Box::new(io::stdout())
}

/// Prints the error, if there is one.
pub(crate) fn exit_code(result: Result) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

/// Runs `work` with a stack of this size, if the system allows one.
pub(crate) fn with_stack(
    mib: usize,
    work: impl Fn() -> ExitCode + Copy + Send + 'static,
) -> ExitCode {
    let bytes = mib << 20;
    // Where a judge caps the address space, the heap must keep most of it.
    if address_space_limit().is_some_and(|limit| bytes > limit / 4) {
        return work();
    }
    // Only a new thread can choose its stack, which deep recursion needs.
    match thread::Builder::new().stack_size(bytes).spawn(work) {
        // 101 is Rust's own status after a panic.
        Ok(thread) => thread.join().unwrap_or(ExitCode::from(101)),
        Err(_) => work(),
    }
}

/// The limit that `ulimit -v` sets on Linux, in bytes.
fn address_space_limit() -> Option<usize> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    let (_, values) = limits.split_once("Max address space")?;
    values.split_whitespace().next()?.parse().ok()
}
