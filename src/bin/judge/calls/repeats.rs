//! Repeated work: calls that have the arguments of an earlier one, and search below it again.

use super::Calls;
use practice::trace::debug::elements;
use std::collections::HashMap;

pub struct Repeats {
    /// The number of different arguments among the examined calls.
    pub distinct: usize,
    /// The first of the most repeated calls that are no leaves, a later one, and their number.
    pub first: usize,
    pub again: usize,
    pub times: usize,
    pub cause: Cause,
    /// The variables that are not compared, though they change.
    pub ignored: Vec<usize>,
    /// The number of calls that lie below no repeat.
    needed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The search has no state but its arguments, so a memo can answer.
    SameArguments,
    /// Equal choices have led there in the same order.
    EqualChoices,
    /// Other steps have led to the same state.
    OtherRoute,
    /// The arguments are only the same once their lists are sorted.
    OtherOrder,
}

/// A function, and the text of each argument that is compared.
type Key<'c> = (&'c str, Vec<usize>);

impl Repeats {
    /// Whether so many of the `examined` calls could be spared that this explains a slow search.
    fn is_telling(&self, examined: usize) -> bool {
        // A memo costs time and memory too.
        let saving = if self.cause == Cause::SameArguments { 10 } else { 2 };
        saving * self.needed <= examined
    }
}

impl Calls {
    /// Finds repeats that cause most of all calls.
    pub(super) fn repeats(&self) -> Option<Repeats> {
        if !self.are_comparable() {
            return None;
        }
        let mut compared: Vec<_> =
            (0..self.variables.len()).map(|one| !self.is_collector(one)).collect();
        for variable in self.without_text() {
            compared[variable] = false;
        }
        let is_telling = |repeats: &Repeats| repeats.is_telling(self.examined);
        if let Some(exact) = self.group(&compared, &HashMap::new()).filter(is_telling) {
            return Some(exact);
        }
        let sorted = self.sorted_lists(&compared);
        if sorted.is_empty() {
            return None;
        }
        let reordered = self.group(&compared, &sorted)?;
        Some(Repeats { cause: Cause::OtherOrder, ..reordered }).filter(is_telling)
    }

    /// The variables that have no text in some call.
    pub(super) fn without_text(&self) -> Vec<usize> {
        let mut variables = Vec::new();
        for call in &self.all[..self.examined] {
            for reading in &call.arguments {
                if reading.text.is_none() && !variables.contains(&reading.variable) {
                    variables.push(reading.variable);
                }
            }
        }
        variables
    }

    /// `aliases` has the texts that count as another.
    fn group(&self, compared: &[bool], aliases: &HashMap<usize, usize>) -> Option<Repeats> {
        let mut groups: HashMap<Key, Vec<usize>> = HashMap::with_capacity(self.examined);
        let mut is_wasted = vec![false; self.examined];
        let mut needed = 0;
        for (number, call) in self.all[..self.examined].iter().enumerate() {
            let mut texts = Vec::new();
            for reading in &call.arguments {
                if let (true, Some(text)) = (compared[reading.variable], reading.text) {
                    texts.push(aliases.get(&text).copied().unwrap_or(text));
                }
            }
            let group = groups.entry((&call.function, texts)).or_default();
            let is_below_repeat = call.caller.is_some_and(|caller| is_wasted[caller]);
            is_wasted[number] = is_below_repeat || !group.is_empty();
            needed += usize::from(!is_below_repeat);
            group.push(number);
        }
        // A repeat that returns at once is a memo's hit, or a square that was visited.
        let searches_again =
            |group: &&Vec<usize>| group[1..].iter().any(|&one| !self.all[one].is_leaf());
        let most =
            groups.values().filter(searches_again).max_by_key(|group| (group.len(), !group[0]))?;
        let first = most[0];
        let differs = |&&other: &&usize| self.all[other].arguments != self.all[first].arguments;
        let again = *most.iter().find(differs).unwrap_or(&most[1]);
        let changes = |variable: usize| {
            self.all.iter().any(|call| call.before(variable) != self.all[0].before(variable))
        };
        let ignored = (0..compared.len()).filter(|&one| !compared[one] && changes(one)).collect();
        let cause = self.cause(compared, first, again);
        Some(Repeats {
            distinct: groups.len(),
            first,
            again,
            times: most.len(),
            cause,
            ignored,
            needed,
        })
    }

    fn cause(&self, compared: &[bool], first: usize, again: usize) -> Cause {
        let is_state = |&variable: &usize| compared[variable] && self.is_shared(variable);
        let state: Vec<_> = (0..compared.len()).filter(is_state).collect();
        let states_on_route = |call: usize| {
            let state_of =
                |call: usize| state.iter().map(|&one| self.all[call].before(one)).collect();
            let mut states: Vec<Vec<_>> = self.route(call).into_iter().map(state_of).collect();
            states.dedup();
            states
        };
        if state.is_empty() {
            Cause::SameArguments
        } else if states_on_route(first) == states_on_route(again) {
            Cause::EqualChoices
        } else {
            Cause::OtherRoute
        }
    }

    /// Maps each list to the first with the same elements. Only a list that grows on the way down
    /// is one of choices: in a board, or in a list of flags, the position is what counts.
    fn sorted_lists(&self, compared: &[bool]) -> HashMap<usize, usize> {
        let mut aliases = HashMap::new();
        let Some(deepest) = (0..self.examined).max_by_key(|&call| self.all[call].depth) else {
            return aliases;
        };
        let outermost = self.route(deepest)[0];
        for variable in (0..compared.len()).filter(|&variable| compared[variable]) {
            let length =
                |call: usize| Some(elements(&self.texts[self.all[call].before(variable)?])?.len());
            if length(deepest) <= length(outermost) {
                continue;
            }
            let mut firsts = HashMap::new();
            for text in self.all[..self.examined].iter().filter_map(|call| call.before(variable)) {
                aliases.entry(text).or_insert_with(|| {
                    let mut sorted = elements(&self.texts[text]).unwrap_or_default();
                    sorted.sort_unstable();
                    *firsts.entry(sorted.join(",")).or_insert(text)
                });
            }
        }
        aliases
    }
}
