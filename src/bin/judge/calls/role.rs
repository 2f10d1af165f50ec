//! Tells a search's state from what only collects its results, by how each variable changes.
//!
//! | variable | its values in one search | is |
//! |---|---|---|
//! | `path`, `is_used` | `[]`, `[1]`, `[1,2]`, `[1]`: it goes back | state |
//! | `is_used`, with no undo | it keeps its length, and changes only on the way down | state |
//! | `path`, with no `pop` | it grows only on the way down, and never in a leaf | state |
//! | `all`, `count`, `best`, a memo | it never goes back, and is none of those | a collector |

use super::text::{bare, number};
use super::{Calls, End, Moment};
use practice::trace::debug::elements;
use std::collections::HashSet;

/// What a variable has done in the examined calls.
#[derive(Default)]
pub(super) struct History {
    changes: Vec<Update>,
    /// Its texts since the outermost call began, and the last of them.
    seen: HashSet<usize>,
    last: Option<usize>,
    goes_back: bool,
    /// Whether some call has it as another object than its caller, as with a node of a tree.
    moves: bool,
    changes_before_a_call: bool,
    changes_in_a_leaf: bool,
    changes_on_the_way_up: bool,
    /// Whether it has lost its text, by growing too long.
    is_lost: bool,
}

/// A call itself has changed a variable from one text to another.
pub(super) struct Update {
    pub at: Moment,
    pub from: usize,
    pub to: usize,
}

impl History {
    /// Notes its text, and tells whether that has changed.
    fn observe(&mut self, text: Option<usize>, at: Option<Moment>) -> bool {
        let Some(text) = text else {
            self.is_lost = true;
            return false;
        };
        if self.last == Some(text) {
            return false;
        }
        self.goes_back = self.goes_back || !self.seen.insert(text);
        let (Some(from), Some(at)) = (self.last.replace(text), at) else { return false };
        self.changes.push(Update { at, from, to: text });
        true
    }
}

impl Calls {
    pub(super) fn note_start(&mut self, number: usize) {
        let call = &self.all[number];
        let at = call.caller.map(|call| Moment { call, started: number });
        for reading in &call.arguments {
            let variable = &mut self.variables[reading.variable];
            let history = &mut variable.history;
            history.moves |= reading.has_moved;
            // A count may be reset for each test case.
            if call.caller.is_none() {
                history.seen.clear();
                history.last = None;
            }
            if variable.is_mutable {
                history.changes_before_a_call |= history.observe(reading.text, at);
            }
        }
    }

    pub(super) fn note_end(&mut self, number: usize) {
        let (call, at) = (&self.all[number], self.now_in(number));
        let End::Returned(readings) = &call.end else { return };
        for reading in readings {
            let variable = &mut self.variables[reading.variable];
            let history = &mut variable.history;
            if variable.is_mutable && history.observe(reading.text, Some(at)) {
                history.changes_in_a_leaf |= call.is_leaf();
                history.changes_on_the_way_up |= !call.is_leaf();
            }
        }
    }

    /// Whether a variable is mutable, and no part of the search's state.
    pub fn is_collector(&self, variable: usize) -> bool {
        let history = &self.variables[variable].history;
        let changes_only_in_leaves =
            !history.changes_before_a_call && !history.changes_on_the_way_up;
        let is_sum = changes_only_in_leaves && self.last_number(variable).is_some();
        self.is_shared(variable) && (is_sum || !history.goes_back && !self.holds_choices(history))
    }

    /// Whether a variable that never goes back looks like state that lacks its undo.
    fn holds_choices(&self, history: &History) -> bool {
        // Results never lose their end.
        if history.changes.iter().any(|update| self.is_start_of(update.to, update.from)) {
            return true;
        }
        let Some(Update { from, to, .. }) = history.changes.last() else { return false };
        if !history.changes_before_a_call || history.changes_on_the_way_up {
            return false;
        }
        let [from, to] = [from, to].map(|&text| bare(&self.texts[text]));
        let is_flat = !to.starts_with("[[") && !to.starts_with("{[") && !to.contains("\\n");
        match to.chars().next() {
            Some('[')
                if elements(from).map(|all| all.len()) == elements(to).map(|all| all.len()) =>
            {
                true
            }
            Some('[' | '"') => is_flat && !history.changes_in_a_leaf,
            // A map is a memo.
            Some('{') => is_flat && !to.contains(": "),
            _ => false,
        }
    }

    /// Whether one list or text is the start of a longer one.
    fn is_start_of(&self, short: usize, long: usize) -> bool {
        let (short, long) = (&self.texts[short], &self.texts[long]);
        let start = short.strip_suffix([']', '"']);
        short.len() < long.len() && start.is_some_and(|start| long.starts_with(start))
    }

    /// Whether all calls have one and the same mutable object by this name.
    pub(super) fn is_shared(&self, variable: usize) -> bool {
        self.variables[variable].is_mutable && !self.moves(variable)
    }

    pub(super) fn moves(&self, variable: usize) -> bool {
        self.variables[variable].history.moves
    }

    pub(super) fn changes(&self, variable: usize) -> &[Update] {
        &self.variables[variable].history.changes
    }

    /// The value of a number after its last change.
    pub(super) fn last_number(&self, variable: usize) -> Option<i128> {
        number(&self.texts[self.changes(variable).last()?.to])
    }

    /// Whether each change adds to the end of a list or a text.
    pub(super) fn only_grows(&self, variable: usize) -> bool {
        self.changes(variable).iter().all(|update| self.is_start_of(update.from, update.to))
    }

    pub(super) fn is_lost(&self, variable: usize) -> bool {
        self.variables[variable].history.is_lost
    }
}
