//! Tells a search's state from what only collects its results, by how each variable changes.
//!
//! | variable | its values in one search | is |
//! |---|---|---|
//! | `path` | `[]`, `[1]`, `[1,2]`, `[1]`: it goes back | state |
//! | `path`, with no `pop` | it never goes back, but changes before a call, and never in a leaf | state |
//! | `all`, `best`, a memo | it never goes back, and changes in leaves, or after the last call | a collector |

use super::{Calls, End};
use std::collections::HashSet;

/// What a variable has done in the examined calls.
#[derive(Default)]
pub(super) struct History {
    /// Its texts since the outermost call began, and the last of them.
    seen: HashSet<usize>,
    last: Option<usize>,
    goes_back: bool,
    /// Whether some call has it as another object than its caller, as with a node of a tree.
    moves: bool,
    changes_before_a_call: bool,
    changes_in_a_leaf: bool,
}

impl History {
    /// Notes its text, and tells whether that has changed.
    fn observe(&mut self, text: usize) -> bool {
        if self.last == Some(text) {
            return false;
        }
        self.goes_back = self.goes_back || !self.seen.insert(text);
        self.last.replace(text).is_some()
    }
}

impl Calls {
    pub(super) fn note_start(&mut self, call: usize) {
        let call = &self.all[call];
        for reading in &call.arguments {
            let variable = &mut self.variables[reading.variable];
            let history = &mut variable.history;
            history.moves |= reading.has_moved;
            // A count may be reset for each test case.
            if call.caller.is_none() {
                history.seen.clear();
                history.last = None;
            }
            if let (true, Some(text)) = (variable.is_mutable, reading.text) {
                history.changes_before_a_call |= history.observe(text);
            }
        }
    }

    pub(super) fn note_end(&mut self, call: usize) {
        let call = &self.all[call];
        let End::Returned(readings) = &call.end else { return };
        for reading in readings {
            let variable = &mut self.variables[reading.variable];
            if let (true, Some(text)) = (variable.is_mutable, reading.text) {
                let has_changed = variable.history.observe(text);
                variable.history.changes_in_a_leaf |= has_changed && call.is_leaf;
            }
        }
    }

    /// Whether a variable is mutable, and no part of the search's state.
    pub fn is_collector(&self, variable: usize) -> bool {
        let history = &self.variables[variable].history;
        let is_chosen = history.changes_before_a_call && !history.changes_in_a_leaf;
        self.is_shared(variable) && !history.goes_back && !is_chosen
    }

    /// Whether all calls have one and the same mutable object by this name.
    pub(super) fn is_shared(&self, variable: usize) -> bool {
        self.variables[variable].is_mutable && !self.moves(variable)
    }

    pub(super) fn moves(&self, variable: usize) -> bool {
        self.variables[variable].history.moves
    }

    pub(super) fn changes_before_a_call(&self, variable: usize) -> bool {
        self.variables[variable].history.changes_before_a_call
    }
}
