//! Calls that are a usual cause of some failure. One is only named after a run that failed in its way.

use super::Solution;
use crate::error::Location;
use crate::workspace::Form;

#[derive(Clone, Copy, PartialEq)]
pub enum Pitfall {
    /// A print beside `output`, whose text comes out before all that is still in the buffer.
    Print,
    /// A print with no buffer, which calls the system for each line.
    Unbuffered,
    /// An `exit`, which loses what `output` holds.
    Exit,
    /// The same for a `BufWriter`.
    ExitWithWriter,
    /// A read of a grid, which takes a token for each cell.
    Grid,
}

impl Solution<'_> {
    pub fn pitfalls(&self) -> Vec<(Location, Pitfall)> {
        let mut found = Vec::new();
        let mut writes = false;
        let mut has_writer = false;
        for source in self.approach.tree.files() {
            for token in self.code(source) {
                let mut note = |pitfall| found.push((source.place(token), pitfall));
                match (source.before(token), source.text(token), source.text(token + 1)) {
                    (_, "print" | "println", "!") | (_, "stdout", "(") => {
                        note(Pitfall::Print);
                        note(Pitfall::Unbuffered);
                    }
                    (_, "exit", "(") => {
                        note(Pitfall::ExitWithWriter);
                        note(Pitfall::Exit);
                    }
                    (".", "read_grid", _) => note(Pitfall::Grid),
                    (".", "line" | "print" | "spaced", "(") => {
                        writes |= source.text(token + 2) != ")"
                    }
                    (_, "write" | "writeln", "!") => writes = true,
                    (_, "BufWriter", "::") => has_writer = true,
                    _ => {}
                }
            }
        }
        let uses_output = writes && matches!(self.approach.form, Form::Function { .. });
        found.retain(|(_, pitfall)| match pitfall {
            Pitfall::Print | Pitfall::Exit => uses_output,
            Pitfall::Unbuffered => !has_writer,
            Pitfall::ExitWithWriter => has_writer,
            Pitfall::Grid => true,
        });
        found
    }
}
