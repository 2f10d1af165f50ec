//! Standard input to a solution to standard output; an error to one message and an exit status.

pub use crate::output::Output;
pub use crate::scan::Scanner;

use std::io::{self, Write};
use std::process::ExitCode;

/// What a solution returns. `?` works on any error, and `Err("a message".into())` makes one.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The signature of every solution to a stdin problem.
pub type Solve = fn(&mut Scanner, &mut Output) -> Result;

/// Runs `solve` on a stack of up to 512 MiB, of which only the part in use takes memory.
pub fn run(solve: Solve) -> ExitCode {
    const MIB: usize = 1 << 20;
    // Where address space is capped, the heap must keep more of it than the stack takes.
    let leaves_room = |&stack: &usize| {
        let mut probe = Vec::<u8>::new();
        let fits = probe.try_reserve_exact(2 * stack + 64 * MIB).is_ok();
        std::hint::black_box(probe);
        fits
    };
    let stack = [512 * MIB, 256 * MIB, 128 * MIB, 64 * MIB].into_iter().find(leaves_room);
    let work = move || {
        // glibc grows a new thread's heap a page at a time, with a system call for each. The first
        // of these blocks raises its idea of a small block, so the second grows that heap at once.
        for _ in 0..2 {
            std::hint::black_box(Vec::<u8>::with_capacity(4 * MIB));
        }
        with_stdio(solve)
    };
    match stack.and_then(|stack| std::thread::Builder::new().stack_size(stack).spawn(work).ok()) {
        Some(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        None => with_stdio(solve),
    }
}

/// Calls `work` with buffered standard output, on this thread. A reader that has seen enough
/// (`| head`) is no error; any other failed write is one, even if `work` ignores it.
pub fn with_stdout(work: impl FnOnce(&mut Output) -> Result) -> Result {
    let mut output = Output::new(stdout());
    let result = work(&mut output).and_then(|()| Ok(output.flush()?));
    match output.failure {
        Some(failure) if failure.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Some(failure) => Err(format!("cannot write the output: {failure}").into()),
        None => result,
    }
}

fn with_stdio(solve: Solve) -> ExitCode {
    let result = with_stdout(|output| solve(&mut Scanner::new(io::stdin()), output));
    let Err(error) = result else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn stdout() -> Box<dyn Write> {
    // `Stdout` reports success when the descriptor is not open for writing. A `File` does not.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}
