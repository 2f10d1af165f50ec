//! A lost undo: a call returns, and a mutable variable is not as the call found it.

use super::Calls;

pub struct LeftChanged {
    pub variable: usize,
    /// The number of calls that have left it as they found it, and of those that have not.
    pub restored: usize,
    pub changed: usize,
    /// The first call to leave it changed. All the calls that this one has made have restored it.
    pub first: usize,
}

impl Calls {
    /// The likeliest come first: the search's state before its results, and then what most calls restore.
    pub fn left_changed(&self) -> Vec<LeftChanged> {
        let mutable = (0..self.variables.len()).filter(|&one| self.variables[one].is_mutable);
        let mut found: Vec<_> =
            mutable.filter_map(|variable| self.count_changes(variable)).collect();
        found.sort_by_key(|one| {
            let percent_changed = 100 * one.changed / (one.restored + one.changed);
            let is_no_choice = !self.changes_before_a_call(one.variable);
            (self.is_collector(one.variable), is_no_choice, percent_changed)
        });
        found
    }

    fn count_changes(&self, variable: usize) -> Option<LeftChanged> {
        let (mut restored, mut changed) = (0, 0);
        let mut first: Option<usize> = None;
        for (number, call) in self.all[..self.examined].iter().enumerate() {
            let (Some(before), Some(after)) = (call.before(variable), call.after(variable)) else {
                continue;
            };
            if before == after {
                restored += 1;
                continue;
            }
            changed += 1;
            // Calls stand in the order in which they start, and one returns before its caller.
            if first.is_none() || first.is_some_and(|first| self.is_within(number, first)) {
                first = Some(number);
            }
        }
        Some(LeftChanged { variable, restored, changed, first: first? })
    }

    fn is_within(&self, mut call: usize, outer: usize) -> bool {
        while call > outer {
            let Some(caller) = self.all[call].caller else { return false };
            call = caller;
        }
        call == outer
    }
}
