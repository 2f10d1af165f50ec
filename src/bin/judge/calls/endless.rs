//! An endless recursion: a call with the arguments of one that it lies within.

use super::{Call, Calls, End};
use std::collections::{HashMap, HashSet};

/// With fewer open calls than this, a search may just have been stopped on its way.
const DEEP: usize = 200;

pub struct Cycle {
    pub ancestor: usize,
    pub call: usize,
    /// The variables in which the two differ. Each is new all the way down, as a count is.
    pub ignored: Vec<usize>,
}

impl Calls {
    /// Looks among the calls that have never returned, if those are many.
    pub fn cycle(&self) -> Option<Cycle> {
        let is_open = |call: &Call| matches!(call.end, End::Open);
        let route = self.route(self.all[..self.examined].iter().rposition(is_open)?);
        if route.len() < DEEP || !self.still_descends() || !self.are_comparable() {
            return None;
        }
        // An index or the rest of a list may be on its way to a base case. A path that grows is not.
        let may_be_ignored = |&variable: &usize| {
            let text = |call: usize| Some(&self.texts[self.all[call].before(variable)?]);
            let (first, later) = (text(route[0]), text(route[DEEP - 1]));
            let grows =
                first.zip(later).is_some_and(|(first, later)| later.len() > first.len() + DEEP / 2);
            self.is_shared(variable) || grows
        };
        let mut ignored = Vec::new();
        for variable in (0..self.variables.len()).filter(may_be_ignored) {
            let texts: HashSet<_> =
                route.iter().map(|&call| self.all[call].before(variable)).collect();
            let has_outgrown_the_log = texts.len() > 1 && texts.contains(&None);
            if has_outgrown_the_log || texts.len() > route.len() / 10 {
                ignored.push(variable);
            }
        }
        self.first_repeat(&route, ignored)
    }

    /// Whether the last tenth of the examined calls goes deeper than all before it.
    fn still_descends(&self) -> bool {
        let (earlier, last) = self.all[..self.examined].split_at(self.examined * 9 / 10);
        let deepest = |calls: &[Call]| calls.iter().map(|call| call.depth).max();
        deepest(last) > deepest(earlier)
    }

    fn first_repeat(&self, route: &[usize], ignored: Vec<usize>) -> Option<Cycle> {
        let mut seen = HashMap::new();
        for &call in route {
            let mut arguments = self.all[call].arguments.clone();
            arguments.retain(|reading| !ignored.contains(&reading.variable));
            let texts: Vec<_> = arguments.iter().map(|reading| reading.text).collect();
            if let Some(ancestor) = seen.insert((&self.all[call].function, texts), call) {
                return Some(Cycle { ancestor, call, ignored });
            }
        }
        None
    }
}
