//! An input in the making. Its parts are drawn one by one, and none is changed afterwards.

use super::distribution::{Distribution, MAX_LENGTH};
use super::domains::{Domains, Total, TotalKey};
use super::filter::FilterState;
use super::interval::Interval;
use super::propagator::Propagator;
use super::slot::Slot;
use super::{open_domains, Plan};
use crate::constraints::input::Datum;
use crate::constraints::rule::Rule;
use practice::rng::Recording;

/// A row or a word that leads nowhere is begun again, with ever more of its end left to chance.
const LOOSE_ENDS: [i128; 8] = [0, 0, 0, 3, 3, 6, i128::MAX, i128::MAX];
/// No rules can make an input have more elements than this, inner ones included.
const ALLOWANCE: usize = 10 * MAX_LENGTH;

/// Where a list is among an input's choices. A number that is a size counts as a list with no bounds.
#[derive(Clone)]
pub struct ListChoices {
    pub length: usize,
    /// These are the start of each element, and the end of the last.
    pub bounds: Vec<usize>,
}

pub(super) struct Generator<'p> {
    pub plan: &'p Plan<'p>,
    pub domains: Domains<'p>,
    pub distribution: Distribution,
    pub recording: Recording,
    pub lists: Vec<ListChoices>,
    /// The part that is being drawn is in this variable, at this place.
    pub variable: usize,
    pub place: Vec<usize>,
    /// This has what each rule, by its number, must remember of the parts so far.
    pub filter_states: Vec<FilterState>,
    /// For each rule about calls, this many things have been added and not removed.
    pub stock: Vec<usize>,
    /// This has the earlier state of each total that was changed, in order.
    pub changes: Vec<(TotalKey, Option<Total>)>,
    pub allowance: usize,
}

impl<'p> Generator<'p> {
    pub fn new(
        plan: &'p Plan<'p>,
        distribution: Distribution,
        recording: Recording,
        lists: Vec<ListChoices>,
    ) -> Self {
        let rules = &plan.constraints.rules;
        Generator {
            plan,
            domains: open_domains(plan.constraints, &plan.sums, plan.ranges.clone()),
            distribution,
            recording,
            lists,
            variable: 0,
            place: Vec::new(),
            filter_states: rules.iter().map(|_| FilterState::default()).collect(),
            stock: vec![0; rules.len()],
            changes: Vec::new(),
            allowance: ALLOWANCE,
        }
    }

    /// Draws every variable that is not set yet.
    pub fn complete(&mut self) -> Option<()> {
        let plan = self.plan;
        let example = self.distribution.example(&plan.constraints.examples);
        for &variable in &plan.order {
            if !self.domains.is_done[variable] {
                self.variable = variable;
                self.distribution.begin(variable);
                let hint = example.map_or(Datum::Unset, |example| {
                    self.distribution.near(&example.values[variable])
                });
                self.part(&plan.slots[variable], &Datum::Unset, &hint, self.distribution.budget())?;
                self.domains.is_done[variable] = true;
            }
            self.domains.tighten(&plan.links);
        }
        self.calls()
    }

    /// Draws the part at the current place, of up to `budget` elements. What is set in `given` must
    /// be taken. What is set in `hint` is, where the rules allow.
    pub fn part(
        &mut self,
        slot: &'p Slot<'p>,
        given: &Datum,
        hint: &Datum,
        budget: usize,
    ) -> Option<()> {
        let (choices, lists, changes) =
            (self.recording.choices.len(), self.lists.len(), self.changes.len());
        for (attempt, own_end) in LOOSE_ENDS.into_iter().enumerate() {
            let hint = if attempt == 0 { hint } else { &Datum::Unset };
            let picked = if given.is_set() { Datum::Unset } else { self.pick(slot, attempt)? };
            let given = if picked.is_set() { &picked } else { given };
            let loose_end = self.distribution.loose_end;
            self.distribution.loose_end = loose_end.max(own_end);
            let drawn = match slot.kind.is_list() {
                true => self.list(slot, given, hint, budget),
                false => self.number(slot, given, hint, budget),
            };
            self.distribution.loose_end = loose_end;
            if drawn.is_some() && self.accept(slot) {
                return Some(());
            }
            self.recording.choices.truncate(choices);
            self.lists.truncate(lists);
            self.undo(changes);
            let is_hopeless = drawn.is_none() && (!slot.kind.is_list() || self.place.is_empty());
            if is_hopeless && !picked.is_set() {
                break;
            }
        }
        None
    }

    /// A choice that no rule limits further.
    pub fn choose(
        &mut self,
        range: Interval,
        hint: impl FnOnce(&mut Distribution) -> i128,
    ) -> i128 {
        let choice = range
            .nearest(self.recording.replayed().unwrap_or_else(|| hint(&mut self.distribution)));
        self.recording.choices.push(choice);
        choice
    }

    /// Picks the whole part, where it must be one of some words or of another variable's parts.
    fn pick(&mut self, slot: &'p Slot<'p>, attempt: usize) -> Option<Datum> {
        for &(number, rule) in &slot.rules {
            let count = match rule {
                Rule::InWords(_, words) => words.len(),
                Rule::Among(..) => self.others(number, rule).0.len(),
                _ => continue,
            };
            let range =
                Some(Interval::new(0, count as i128 - 1)).filter(|range| !range.is_empty())?;
            let first = self
                .choose(range, |distribution| distribution.index(count, attempt) as i128)
                as usize;
            for index in (first..count).chain(0..first) {
                let part = match rule {
                    Rule::InWords(_, words) => words[index].clone(),
                    _ => self.others(number, rule).0[index].clone(),
                };
                if self.is_allowed(slot, &part) {
                    return Some(part);
                }
            }
            return None;
        }
        Some(Datum::Unset)
    }

    /// Whether a propagator on the current part can still be met.
    pub fn may_meet(&self, propagator: &Propagator) -> bool {
        self.domains.in_all_cases(propagator, &self.place, &mut |bindings| {
            self.domains.may_hold(&propagator.comparison, bindings)
        })
    }

    /// Whether it is met by the input as it stands.
    pub fn meets(&self, propagator: &Propagator) -> bool {
        self.domains.in_all_cases(propagator, &self.place, &mut |bindings| {
            self.domains.input.compare(&propagator.comparison, bindings) != Some(false)
        })
    }

    pub fn current(&mut self) -> Option<&mut Datum> {
        self.domains.input.values[self.variable].at_mut(&self.place)
    }

    /// Takes back all but the first `count` changes to the totals.
    pub fn undo(&mut self, count: usize) {
        for (key, earlier) in self.changes.drain(count..).rev() {
            match earlier {
                Some(total) => self.domains.totals.insert(key, total),
                None => self.domains.totals.remove(&key),
            };
        }
    }
}
