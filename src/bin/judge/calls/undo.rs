//! A lost undo: a call fails or goes on searching, and leaves the search's state changed.

use super::text::bare;
use super::Calls;
use practice::trace::debug::elements;
use std::cmp::Reverse;

pub struct LeftChanged {
    pub variable: usize,
    /// The first call to leave it changed. All the calls that this one has made have restored it.
    pub call: usize,
}

impl Calls {
    /// The first variable to be left changed, apart from those that are results after all.
    pub(super) fn left_changed(&self, is_result: &dyn Fn(usize) -> bool) -> Option<LeftChanged> {
        let mut found = Vec::new();
        for variable in 0..self.variables.len() {
            if !self.is_shared(variable) || self.is_collector(variable) || is_result(variable) {
                continue;
            }
            let is_left_changed =
                |&call: &usize| self.leaves_changed(call, variable) && !self.ends_search(call);
            let calls: Vec<_> = (0..self.examined).filter(is_left_changed).collect();
            let Some(&call) = calls.iter().min_by_key(|&&call| self.time_of_return(call)) else {
                continue;
            };
            let is_harmless = self.are_undone_by_callers(&calls, variable)
                || self.has_a_slot_for_each_depth(variable);
            if !is_harmless && !self.undoes_too_much(call, variable) {
                found.push(LeftChanged { variable, call });
            }
        }
        found.into_iter().min_by_key(|one| self.time_of_return(one.call))
    }

    /// Of the calls that end together, the innermost returns first.
    fn time_of_return(&self, call: usize) -> (usize, Reverse<usize>) {
        (self.end_of(call), Reverse(call))
    }

    fn leaves_changed(&self, call: usize, variable: usize) -> bool {
        let call = &self.all[call];
        call.before(variable)
            .zip(call.after(variable))
            .is_some_and(|(before, after)| before != after)
    }

    /// Whether a call has found the answer, which it then rightly leaves in place. Its result says so, or a flag.
    fn ends_search(&self, call: usize) -> bool {
        let raises = |flag: usize| {
            let is_raised = |text: usize| bare(&self.texts[text]) == "true";
            self.leaves_changed(call, flag) && self.all[call].after(flag).is_some_and(is_raised)
        };
        self.succeeds(call) || (0..self.variables.len()).any(raises)
    }

    /// Whether each call makes its choice itself, and its caller takes that back.
    fn are_undone_by_callers(&self, calls: &[usize], variable: usize) -> bool {
        let mut are_undone = Vec::new();
        for &call in calls {
            let Some(caller) = self.all[call].caller else { continue };
            let next = self.all.get(self.end_of(call)).filter(|next| next.caller == Some(caller));
            let later = next.map_or(self.all[caller].after(variable), |next| next.before(variable));
            if later.is_some() {
                are_undone.push(later == self.all[call].before(variable));
            }
        }
        !are_undone.is_empty() && !are_undone.contains(&false)
    }

    /// Whether a call has only cleared flags, as one does that has chosen the same thing twice.
    fn undoes_too_much(&self, call: usize, variable: usize) -> bool {
        let list = |text: Option<usize>| elements(bare(&self.texts[text?]));
        let texts = [
            self.all[0].before(variable),
            self.all[call].before(variable),
            self.all[call].after(variable),
        ];
        let [Some(first), Some(before), Some(after)] = texts.map(list) else { return false };
        let starts_blank = first.iter().all(|element| *element == first[0]);
        let is_kept_or_cleared =
            |slot: usize| after[slot] == before[slot] || after[slot] == first[slot];
        starts_blank
            && before.len() == first.len()
            && after.len() == first.len()
            && (0..first.len()).all(is_kept_or_cleared)
    }

    /// Whether it is set as in `chosen[depth] = i`, which is written again before it is read.
    fn has_a_slot_for_each_depth(&self, variable: usize) -> bool {
        let mut offsets = Vec::new();
        for change in self.changes(variable) {
            let [from, to] = [change.from, change.to].map(|text| elements(bare(&self.texts[text])));
            let Some((from, to)) = from.zip(to).filter(|(from, to)| from.len() == to.len()) else {
                return false;
            };
            let mut slots = (0..to.len()).filter(|&slot| from[slot] != to[slot]);
            let (Some(slot), None) = (slots.next(), slots.next()) else { return false };
            // It starts blank, as a stock does not.
            if offsets.is_empty() && from.iter().any(|element| *element != from[0]) {
                return false;
            }
            offsets.push(slot.wrapping_sub(self.all[change.at.call].depth));
            // Flags and boards are read by other calls.
            if to[slot] == "true"
                || to[slot].starts_with('[')
                || offsets[0] != offsets[offsets.len() - 1]
            {
                return false;
            }
        }
        true
    }
}
