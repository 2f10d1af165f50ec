//! The rules that must remember earlier parts, such as that no value repeats.

use super::distribution::numbers::Spot;
use super::generator::Generator;
use super::slot::Slot;
use crate::constraints::input::Datum;
use crate::constraints::rule::Rule;
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct FilterState {
    /// It is about the list at this place.
    list: Vec<usize>,
    counts: HashMap<Datum, usize>,
    /// A number that is used up leads to a higher one, which may be free.
    pub next_free: HashMap<i128, i128>,
    /// These are the parts of another variable that a rule names.
    others: Option<(Vec<Datum>, HashSet<Datum>)>,
    /// This is the depth of brackets, or the last value of a rising argument.
    pub level: Option<i128>,
}

impl<'p> Generator<'p> {
    /// Whether the rules that remember earlier parts allow this one.
    pub(super) fn is_allowed(&mut self, slot: &'p Slot<'p>, datum: &Datum) -> bool {
        slot.rules.iter().all(|&(number, rule)| match rule {
            Rule::Repeats { items, unordered, most } => {
                let key =
                    if slot.kind.is_list() { items.key(datum, *unordered) } else { datum.clone() };
                self.filter_state(number, items.list.steps.len())
                    .counts
                    .get(&key)
                    .map_or(true, |count| count < most)
            }
            Rule::NotAmong(..) => !self.others(number, rule).1.contains(datum),
            Rule::Among(..) => self.others(number, rule).1.contains(datum),
            Rule::Balanced(text) => {
                let depth =
                    self.filter_state(number, text.steps.len()).level.unwrap_or(0) + nesting(datum);
                (0..Spot::of(&self.domains.input, self.variable, &self.place, slot).left)
                    .contains(&depth)
            }
            _ => true,
        })
    }

    /// Takes the finished part, if the rules about it as a whole allow that.
    pub(super) fn accept(&mut self, slot: &'p Slot<'p>) -> bool {
        let obeys = slot.whole_propagators.iter().all(|propagator| self.meets(propagator));
        if !obeys || slot.rules.is_empty() {
            return obeys;
        }
        let Some(datum) = self.current().cloned() else { return false };
        if slot.kind.is_list() && !self.is_allowed(slot, &datum) {
            return false;
        }
        for &(number, rule) in &slot.rules {
            match rule {
                Rule::Repeats { items, unordered, most } => {
                    let key = if slot.kind.is_list() {
                        items.key(&datum, *unordered)
                    } else {
                        datum.clone()
                    };
                    let FilterState { counts, next_free, .. } =
                        self.filter_state(number, items.list.steps.len());
                    let count = counts.entry(key).or_default();
                    *count += 1;
                    if let Some(value) = datum.number().map(i128::from).filter(|_| count == most) {
                        next_free.insert(value, value + 1);
                    }
                }
                Rule::Balanced(_) => {
                    *self.filter_states[number].level.get_or_insert(0) += nesting(&datum)
                }
                Rule::InTurn { .. } => {
                    self.filter_states[number].level = Some(datum.measure().into())
                }
                _ => {}
            }
        }
        true
    }

    pub(super) fn others(&mut self, number: usize, rule: &Rule) -> &(Vec<Datum>, HashSet<Datum>) {
        self.filter_states[number].others.get_or_insert_with(|| {
            let (Rule::Among(_, path) | Rule::NotAmong(_, path)) = rule else {
                return Default::default();
            };
            let parts: Vec<_> = self.domains.input.parts(path).into_iter().cloned().collect();
            (parts.clone(), parts.into_iter().collect())
        })
    }

    /// What a rule remembers of the current list at this depth. Each new list starts afresh.
    pub(super) fn filter_state(&mut self, number: usize, depth: usize) -> &mut FilterState {
        let filter_state = &mut self.filter_states[number];
        if !filter_state.list.iter().eq(&self.place[..depth]) {
            *filter_state =
                FilterState { list: self.place[..depth].into(), ..FilterState::default() };
        }
        filter_state
    }
}

/// How a character changes the depth of brackets.
fn nesting(character: &Datum) -> i128 {
    let is = |bracket: u8| i128::from(character.number() == Some(bracket.into()));
    is(b'(') - is(b')')
}
