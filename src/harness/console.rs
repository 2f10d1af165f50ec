//! The standard streams as a person uses them: typed into, piped to `head`, or sent to a full disk.

use super::{Output, Result, Scanner};
use std::cell::RefCell;
use std::io::{self, Read, Write};

/// Calls `work` with buffered standard output, on this thread. A reader that has seen enough
/// (`| head`) is no error; any other failed write is one, even if `work` ignores it.
pub fn with_stdout(work: impl FnOnce(&mut Output) -> Result) -> Result {
    let mut output = Output::new(stdout());
    let result = work(&mut output).and_then(|()| Ok(output.flush()?));
    // This sends nothing more, but tells of any write that has failed.
    match output.writer.flush() {
        Err(failure) if failure.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(failure) => Err(format!("cannot write the output: {failure}").into()),
        Ok(()) => result,
    }
}

/// Calls `solve` on the standard streams. Before it waits for a person or a program, they get all
/// that it has written.
pub fn with_stdio(solve: impl FnOnce(&mut Scanner, &mut Output) -> Result) -> Result {
    with_stdout(|output| {
        if input_is_a_file() {
            return solve(&mut Scanner::new(io::stdin()), output);
        }
        let shared = RefCell::new(output);
        let console = || Console { output: &shared, has_just_written: false };
        let mut unbuffered = Output::new(console());
        unbuffered.batch = 0;
        let mut input = Scanner::new(console());
        solve(&mut input, &mut unbuffered)
    })
}

/// Both streams, sharing the output's buffer so that a read can flush it.
struct Console<'c, 'o, 'w> {
    output: &'c RefCell<&'o mut Output<'w>>,
    has_just_written: bool,
}

impl Read for Console<'_, '_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure stays in the output, which reports it.
        let _ = self.output.borrow_mut().flush();
        io::stdin().read(buffer)
    }
}

impl Write for Console<'_, '_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_just_written = true;
        self.output.borrow_mut().write(bytes)
    }

    /// An unbuffered `Output` flushes after each write. Any other flush is the solution's own.
    fn flush(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.has_just_written) {
            return Ok(());
        }
        self.output.borrow_mut().flush()
    }
}

fn input_is_a_file() -> bool {
    std::fs::metadata("/dev/stdin").is_ok_and(|stdin| stdin.is_file())
}

fn stdout() -> Box<dyn Write> {
    // `Stdout` reports success when the descriptor is not open for writing. A `File` does not.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}
