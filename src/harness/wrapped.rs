//! The standard streams on your own machine, where the input may be saved in any way, and the output
//! may go to a closed pipe or a full disk.

use super::{connect, exit_code, with_stack, Output, Result, Scanner, Solve, MAX_STACK_MIB};
use crate::output::StickyWriter;
use crate::scan::NormalizingReader;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs `solve` on the standard streams, with the largest stack.
pub fn run(solve: Solve) -> ExitCode {
    with_stack(MAX_STACK_MIB, move || exit_code(with_stdio(solve)))
}

/// Calls `work` with buffered standard output. A reader that has seen enough (`| head`) is no
/// error. Any other failed write is one, even if `work` ignores it.
pub fn with_stdout(work: impl FnOnce(&mut Output) -> Result) -> Result {
    with_stdio(|_, output| work(output))
}

/// The same with standard input too.
pub fn with_stdio(solve: impl FnOnce(&mut Scanner, &mut Output) -> Result) -> Result {
    let mut writer = StickyWriter::new(stdout());
    let result = connect(solve, NormalizingReader::new(io::stdin()), &mut writer);
    match writer.status() {
        Ok(()) => result,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(format!("cannot write the output: {error}").into()),
    }
}

fn stdout() -> Box<dyn Write> {
    // `Stdout` reports success when it is not open for writing. A `File` does not.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}
