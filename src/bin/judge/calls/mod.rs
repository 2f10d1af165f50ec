//! What the log of a traced recursion shows. It rests on the values in the run, and never on the source.
//!
//! | file | finds |
//! |---|---|
//! | `role` | which variables are the search's state, and which only collect results |
//! | `answers`, `returned` | the calls that have made an answer |
//! | `grading` | whether each of those is right |
//! | `place`, `nearest` | where an answer was invented or lost |
//! | `undo` | a variable that some call has left changed |
//! | `repeats` | calls that do the work of earlier ones again |
//! | `endless` | a call that repeats its ancestor |
//! | `findings` | those of the above that may explain a failure |
//! | `outline` | the calls that are drawn |

mod answers;
mod endless;
mod findings;
mod grading;
mod nearest;
pub mod outline;
mod place;
mod repeats;
mod returned;
mod role;
#[cfg(test)]
pub mod tests;
pub mod text;
mod undo;

pub use answers::Answer;
pub use endless::Cycle;
pub use findings::{Analysis, Failure, Observation};
pub use grading::{Grade, OutputShape, Outputs};
pub use nearest::Nearest;
pub use place::Place;
pub use repeats::{Cause, Repeats};
pub use undo::LeftChanged;

use practice::trace::log::{Entry, NoteKind, Reading, RESULT};
use role::History;

/// The calls of one thread. Calls, variables and texts all go by their positions here.
#[derive(Default)]
pub struct Calls {
    pub all: Vec<Call>,
    /// The number of first calls that are logged with no gap. Later ones are only there to be drawn.
    pub examined: usize,
    pub variables: Vec<Variable>,
    pub texts: Vec<String>,
    pub notes: Vec<Note>,
    /// Whether the log has ended before the search.
    is_full: bool,
}

/// A point in a call's own work, between the calls that it makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub call: usize,
    /// The number of calls that have started by then.
    pub started: usize,
}

pub struct Note {
    pub at: Moment,
    pub kind: NoteKind,
    pub text: String,
}

pub struct Call {
    /// A step that a mark has named has its label here, and no arguments.
    pub function: String,
    pub is_named: bool,
    pub caller: Option<usize>,
    pub depth: usize,
    pub children: Vec<usize>,
    pub arguments: Vec<Reading>,
    pub end: End,
    /// The number of calls that have started by its end.
    started_by_end: Option<usize>,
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
    pub fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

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
                    current = Some(calls.enter(function, Some(arguments), current))
                }
                Entry::Step(label) => current = Some(calls.enter(label, None, current)),
                Entry::Note(kind, text) => {
                    let note = |call| Note { at: calls.now_in(call), kind, text: text.into() };
                    calls.notes.extend(current.map(note));
                }
                Entry::Return(readings) => current = calls.leave(current, End::Returned(readings)),
                Entry::Panic => current = calls.leave(current, End::Panicked),
                Entry::Full => calls.is_full = true,
            }
        }
        calls
    }

    fn enter(
        &mut self,
        function: &str,
        arguments: Option<Vec<Reading>>,
        caller: Option<usize>,
    ) -> usize {
        let number = self.all.len();
        let mut depth = 0;
        if let Some(caller) = caller {
            self.all[caller].children.push(number);
            depth = self.all[caller].depth + 1;
        }
        self.all.push(Call {
            function: function.into(),
            is_named: arguments.is_none(),
            caller,
            depth,
            children: Vec::new(),
            arguments: arguments.unwrap_or_default(),
            end: End::Open,
            started_by_end: None,
        });
        if !self.is_full {
            self.examined += 1;
            self.note_start(number);
        }
        number
    }

    fn now_in(&self, call: usize) -> Moment {
        Moment { call, started: self.all.len() }
    }

    /// Ends the current call, and gives its caller.
    fn leave(&mut self, current: Option<usize>, end: End) -> Option<usize> {
        let call = current?;
        self.all[call].end = end;
        self.all[call].started_by_end = Some(self.all.len());
        if !self.is_full {
            self.note_end(call);
        }
        self.all[call].caller
    }

    pub fn result(&self, call: usize) -> Option<&str> {
        let variable = self.variables.iter().position(|variable| variable.name == RESULT)?;
        Some(&self.texts[self.all[call].after(variable)?])
    }

    /// Whether a call's result says that it has found what it was looking for.
    fn succeeds(&self, call: usize) -> bool {
        self.result(call).is_some_and(|result| result == "true" || result.starts_with("Some("))
    }

    /// Whether the log has every call, and each has returned.
    pub fn is_whole(&self) -> bool {
        !self.is_full && self.all.iter().all(|call| matches!(call.end, End::Returned(_)))
    }

    /// Whether calls can be told apart by their arguments.
    fn are_comparable(&self) -> bool {
        let is_opaque = |variable: usize| self.moves(variable);
        !self.all.iter().any(|call| call.is_named)
            && !self.without_text().into_iter().any(is_opaque)
    }

    /// The innermost call that a panic has left.
    fn panicked(&self) -> Option<usize> {
        let call = self.all.iter().rposition(|call| matches!(call.end, End::Panicked))?;
        (!self.is_full).then_some(call)
    }

    /// The number after those of all the calls within this one.
    pub fn end_of(&self, call: usize) -> usize {
        self.all[call].started_by_end.unwrap_or(self.all.len())
    }

    /// The calls that have no caller.
    pub fn outermost(&self) -> Vec<usize> {
        (0..self.all.len()).filter(|&call| self.all[call].caller.is_none()).collect()
    }

    /// A call and its callers, from the outermost on.
    pub fn route(&self, call: usize) -> Vec<usize> {
        let mut route: Vec<_> =
            std::iter::successors(Some(call), |&call| self.all[call].caller).collect();
        route.reverse();
        route
    }
}
