//! An input in the making. Its parts are drawn one by one, and none is changed afterwards.

use super::demand::Demand;
use super::interval::Interval;
use super::known::{Known, Total, TotalKey};
use super::memory::Memory;
use super::slot::Slot;
use super::style::{Style, MAX_LENGTH};
use super::{nothing_known, Plan};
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

pub(super) struct Draft<'p> {
    pub plan: &'p Plan<'p>,
    pub known: Known<'p>,
    pub style: Style,
    pub recording: Recording,
    pub lists: Vec<ListChoices>,
    /// The part that is being drawn is in this variable, at this place.
    pub variable: usize,
    pub place: Vec<usize>,
    /// This has what each rule, by its number, must remember of the parts so far.
    pub memories: Vec<Memory>,
    /// For each rule about calls, this many things have been added and not removed.
    pub stock: Vec<usize>,
    /// This has the earlier state of each total that was changed, in order.
    pub changes: Vec<(TotalKey, Option<Total>)>,
    pub allowance: usize,
}

impl<'p> Draft<'p> {
    pub fn new(
        plan: &'p Plan<'p>,
        style: Style,
        recording: Recording,
        lists: Vec<ListChoices>,
    ) -> Self {
        let rules = &plan.constraints.rules;
        Draft {
            plan,
            known: nothing_known(plan.constraints, &plan.sums, plan.ranges.clone()),
            style,
            recording,
            lists,
            variable: 0,
            place: Vec::new(),
            memories: rules.iter().map(|_| Memory::default()).collect(),
            stock: vec![0; rules.len()],
            changes: Vec::new(),
            allowance: ALLOWANCE,
        }
    }

    /// Draws every variable that is not set yet.
    pub fn complete(&mut self) -> Option<()> {
        let plan = self.plan;
        let example = self.style.example(&plan.constraints.examples);
        for &variable in &plan.order {
            if !self.known.is_done[variable] {
                self.variable = variable;
                self.style.begin(variable);
                let wish = example
                    .map_or(Datum::Unset, |example| self.style.near(&example.values[variable]));
                self.part(&plan.slots[variable], &Datum::Unset, &wish, self.style.budget())?;
                self.known.is_done[variable] = true;
            }
            self.known.tighten(&plan.links);
        }
        self.calls()
    }

    /// Draws the part at the current place, of up to `budget` elements. What is set in `given` must
    /// be taken. What is set in `wish` is, where the rules allow.
    pub fn part(
        &mut self,
        slot: &'p Slot<'p>,
        given: &Datum,
        wish: &Datum,
        budget: usize,
    ) -> Option<()> {
        let (choices, lists, changes) =
            (self.recording.choices.len(), self.lists.len(), self.changes.len());
        for (attempt, own_end) in LOOSE_ENDS.into_iter().enumerate() {
            let wish = if attempt == 0 { wish } else { &Datum::Unset };
            let picked = if given.is_set() { Datum::Unset } else { self.pick(slot, attempt)? };
            let given = if picked.is_set() { &picked } else { given };
            let loose_end = self.style.loose_end;
            self.style.loose_end = loose_end.max(own_end);
            let drawn = match slot.kind.is_list() {
                true => self.list(slot, given, wish, budget),
                false => self.number(slot, given, wish, budget),
            };
            self.style.loose_end = loose_end;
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
    pub fn choose(&mut self, range: Interval, wish: impl FnOnce(&mut Style) -> i128) -> i128 {
        let choice =
            range.nearest(self.recording.replayed().unwrap_or_else(|| wish(&mut self.style)));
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
            let first = self.choose(range, |style| style.index(count, attempt) as i128) as usize;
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

    /// Whether a demand on the current part can still be met.
    pub fn may_meet(&self, demand: &Demand) -> bool {
        self.known.in_all_cases(demand, &self.place, &mut |bindings| {
            self.known.may_hold(&demand.comparison, bindings)
        })
    }

    /// Whether it is met by the input as it stands.
    pub fn meets(&self, demand: &Demand) -> bool {
        self.known.in_all_cases(demand, &self.place, &mut |bindings| {
            self.known.input.compare(&demand.comparison, bindings) != Some(false)
        })
    }

    pub fn current(&mut self) -> Option<&mut Datum> {
        self.known.input.values[self.variable].at_mut(&self.place)
    }

    /// Takes back all but the first `count` changes to the totals.
    pub fn undo(&mut self, count: usize) {
        for (key, earlier) in self.changes.drain(count..).rev() {
            match earlier {
                Some(total) => self.known.totals.insert(key, total),
                None => self.known.totals.remove(&key),
            };
        }
    }
}
