//! What the log of a traced recursion shows. It rests on the values in the run, and never on the source.
//!
//! | file | finds |
//! |---|---|
//! | `role` | which variables are the search's state, and which only collect results |
//! | `undo` | the variables that some call has left changed |
//! | `repeats` | calls that do the work of earlier ones again |
//! | `endless` | a call that repeats its ancestor |

mod endless;
mod repeats;
mod role;
#[cfg(test)]
pub mod tests;
mod undo;

pub use endless::Cycle;
pub use repeats::{Cause, Lists, Repeats};
pub use undo::LeftChanged;

use practice::trace::log::{Entry, Reading, RESULT};
use role::History;

/// The calls of one thread. Calls, variables and texts all go by their positions here.
#[derive(Default)]
pub struct Calls {
    pub all: Vec<Call>,
    /// The number of first calls that are logged with no gap. Later ones are only there to be drawn.
    pub examined: usize,
    pub variables: Vec<Variable>,
    pub texts: Vec<String>,
}

pub struct Call {
    pub function: String,
    pub caller: Option<usize>,
    pub depth: usize,
    pub is_leaf: bool,
    pub arguments: Vec<Reading>,
    pub end: End,
}

pub enum End {
    /// The run has ended first.
    Open,
    /// It has its result, and each mutable variable that could be read again.
    Returned(Vec<Reading>),
    Panicked,
}

pub struct Variable {
    pub name: String,
    pub is_mutable: bool,
    /// Whether it is a list of `u8`, or a list of such lists.
    pub is_bytes: bool,
    history: History,
}

impl Call {
    /// The text of a variable as the call starts.
    pub fn before(&self, variable: usize) -> Option<usize> {
        text_of(&self.arguments, variable)
    }

    /// The same as it returns.
    pub fn after(&self, variable: usize) -> Option<usize> {
        let End::Returned(readings) = &self.end else { return None };
        text_of(readings, variable)
    }
}

fn text_of(readings: &[Reading], variable: usize) -> Option<usize> {
    for reading in readings {
        if reading.variable == variable {
            return reading.text;
        }
    }
    None
}

impl Calls {
    /// Reads a log as far as it is whole, as its process may have been killed.
    pub fn read(log: &str) -> Calls {
        let mut calls = Calls::default();
        let mut current = None;
        let mut is_full = false;
        let whole_lines = &log[..log.rfind('\n').unwrap_or(0)];
        for entry in whole_lines.split('\n').map_while(Entry::from_line) {
            match entry {
                Entry::Text(text) => calls.texts.push(text.into()),
                Entry::Variable { name, is_mutable, is_bytes } => {
                    let history = History::default();
                    calls.variables.push(Variable {
                        name: name.into(),
                        is_mutable,
                        is_bytes,
                        history,
                    });
                }
                Entry::Call(function, arguments) => {
                    current = Some(calls.enter(function, arguments, current));
                    if !is_full {
                        calls.examined += 1;
                        calls.note_start(calls.examined - 1);
                    }
                }
                Entry::Return(readings) => current = calls.leave(current, End::Returned(readings)),
                Entry::Panic => current = calls.leave(current, End::Panicked),
                Entry::Full => is_full = true,
            }
        }
        calls
    }

    fn enter(&mut self, function: &str, arguments: Vec<Reading>, caller: Option<usize>) -> usize {
        let mut depth = 0;
        if let Some(caller) = caller {
            self.all[caller].is_leaf = false;
            depth = self.all[caller].depth + 1;
        }
        let function = function.into();
        self.all.push(Call { function, caller, depth, is_leaf: true, arguments, end: End::Open });
        self.all.len() - 1
    }

    /// Ends the current call, and gives its caller.
    fn leave(&mut self, current: Option<usize>, end: End) -> Option<usize> {
        let call = current?;
        self.all[call].end = end;
        if call < self.examined {
            self.note_end(call);
        }
        self.all[call].caller
    }

    pub fn result(&self, call: usize) -> Option<&str> {
        let variable = self.variables.iter().position(|variable| variable.name == RESULT)?;
        Some(&self.texts[self.all[call].after(variable)?])
    }

    /// The innermost call that a panic has left.
    pub fn panicked(&self) -> Option<usize> {
        self.all[..self.examined].iter().rposition(|call| matches!(call.end, End::Panicked))
    }

    /// A call and its callers, from the outermost on.
    fn route(&self, call: usize) -> Vec<usize> {
        let mut route: Vec<_> =
            std::iter::successors(Some(call), |&call| self.all[call].caller).collect();
        route.reverse();
        route
    }
}
