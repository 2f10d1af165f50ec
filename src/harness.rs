//! Standard input to a solution to standard output; an error to one message and an exit status.
#![deny(unsafe_code)]

mod console;

pub use super::{output::Output, scan::Scanner};
pub(crate) use console::with_stdio;
pub use console::with_stdout;

use std::io::{self, Read};
use std::process::ExitCode;

/// What a solution returns. `?` works on any error, and `Err("a message".into())` makes one.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The signature of every solution to a stdin problem.
pub type Solve = fn(&mut Scanner, &mut Output) -> Result;

/// The largest stack, in MiB. Only the part in use takes memory.
#[doc(hidden)]
pub const MAX_STACK_MIB: usize = 512;

/// Runs `solve` on this machine: on a deep stack, and on input in any form that people save or type.
pub fn run(solve: Solve) -> ExitCode {
    on_stack(MAX_STACK_MIB, move || with_stdio(solve))
}

/// The `main` of a submission, which runs on a judge's plain input with a stack of `megabytes`.
#[doc(hidden)]
pub fn submit(solve: Solve, megabytes: usize) -> ExitCode {
    on_stack(megabytes, move || {
        let mut output = Output::new(io::stdout());
        solve(&mut Scanner::plain(b"\n".chain(io::stdin())), &mut output)?;
        Ok(output.flush()?)
    })
}

/// Runs `work` on a thread with a stack of this size, or else on this thread.
pub(crate) fn on_stack(
    megabytes: usize,
    work: impl Fn() -> Result + Copy + Send + 'static,
) -> ExitCode {
    let finish = move || {
        // glibc grows a new thread's heap a page at a time, with a system call for each. The first
        // of these blocks raises its idea of a small block, so the second grows that heap at once.
        for _ in 0..2 {
            std::hint::black_box(Vec::<u8>::with_capacity(4 << 20));
        }
        let Err(error) = work() else { return ExitCode::SUCCESS };
        eprintln!("error: {error}");
        ExitCode::FAILURE
    };
    // Where address space is capped, the heap must keep most of it.
    if address_cap().is_some_and(|cap| cap / 4 < megabytes << 20) {
        return finish();
    }
    match std::thread::Builder::new().stack_size(megabytes << 20).spawn(finish) {
        // 101 is Rust's own status after a panic.
        Ok(thread) => thread.join().unwrap_or(101.into()),
        Err(_) => finish(),
    }
}

/// Asking Linux costs nothing, where a trial allocation could count as memory used.
fn address_cap() -> Option<usize> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    limits.split_once("address space")?.1.split_whitespace().next()?.parse().ok()
}
