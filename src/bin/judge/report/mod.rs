//! The only place that words or prints anything. Each file turns one kind of data into text.

pub mod basis;
pub mod changes;
pub mod compare;
pub mod constraints;
pub mod course;
mod doubt;
pub mod drawing;
pub mod error;
pub mod findings;
pub mod imported;
mod inconclusive;
mod labels;
pub mod learn;
mod levels;
pub mod list;
pub mod outcome;
mod prose;
mod screen;
pub mod stress;
pub mod test;
pub mod trace;
mod tree;
mod values;

use crate::build::Notice;
use crate::error::{failed, Action, Result};
use std::io::{self, IsTerminal, Write};

pub const HELP: &str = include_str!("help.txt");

/// Prints at once. Once the reader has gone it prints nothing, and the exit status still tells.
pub fn print(text: &str) -> Result {
    deliver(text).map(drop)
}

/// Prints at once, and tells whether there is still a reader.
fn deliver(text: &str) -> Result<bool> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(failed(Action::Write, "the output".as_ref())(error)),
    }
}

/// Prints on stderr, where it stays out of a paste.
pub fn eprint(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Tells why nothing happens for a while. The library's few seconds only matter to someone who is watching.
pub fn building(notice: Notice) {
    match notice {
        Notice::Crates => eprint("building your crates, once for all problems …\n"),
        Notice::Library if io::stderr().is_terminal() => {
            eprint("building the library, once for all problems …\n")
        }
        Notice::Library => {}
        Notice::Cpp { file, is_beside_another } => {
            let how = if is_beside_another {
                " side by side with it"
            } else {
                ", which later commands reuse"
            };
            eprint(&format!("building {}{how} …\n", screen::escape_controls(&file)))
        }
    }
}

/// Shows someone who is watching how many inputs have passed, or else clears that line.
pub fn progress(passed: Option<u64>) {
    if io::stderr().is_terminal() {
        let text =
            passed.map_or(String::new(), |passed| format!("  {passed} inputs have passed …"));
        eprint(&format!("\r{text:40}\r"));
    }
}

/// Tells someone at a terminal how to end a paste.
pub fn ask_for_paste() {
    if io::stdin().is_terminal() {
        let key = crate::os::END_OF_INPUT;
        eprint(&format!("Paste now. Then press Enter, and {key}.\n"));
    }
}

/// Shows a line that was read from a file or a pipe, as a terminal shows one that is typed.
/// Returns false once the reader has gone.
pub fn echo(line: &str) -> Result<bool> {
    if io::stdin().is_terminal() {
        return Ok(true);
    }
    deliver(&format!("{}\n", screen::clip(line.trim(), 0)))
}

/// Words a count, such as `1 case` or `2 cases`.
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Writes a number as `131,071`.
fn with_commas(number: u64) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
