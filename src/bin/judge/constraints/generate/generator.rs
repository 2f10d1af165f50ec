//! The walk over an input's parts. They are generated one by one, and none is changed afterwards.

use super::choices::Choices;
use super::distribution::{Distribution, Tier};
use super::domains::Domains;
use super::filter::{Cursor, Filter};
use super::interval::Interval;
use super::limits::MAX_LENGTH;
use super::plan::Plan;
use super::slot::Slot;
use crate::constraints::input::Datum;
use crate::constraints::rule::Order;

/// The number of times that a part is tried, if the rules on it as a whole refuse it.
const ATTEMPTS: usize = 8;
/// No rules can make an input have more elements than this, inner ones included.
const MAX_ELEMENTS: usize = 4 * MAX_LENGTH;

pub(super) struct Generator<'p> {
    pub plan: &'p Plan<'p>,
    pub domains: Domains<'p>,
    pub distribution: Distribution,
    pub choices: &'p mut Choices,
    pub filters: Vec<Filter<'p>>,
    /// The variable of the current part, and the indices that lead to it from there.
    pub variable: usize,
    pub place: Vec<usize>,
    elements_left: usize,
}

/// What is known of a part before it is generated. Any of its own parts may be unset.
#[derive(Clone, Copy)]
pub(super) struct Outline<'o> {
    /// What must be taken.
    pub given: &'o Datum,
    /// What is taken where the rules allow.
    pub hint: &'o Datum,
    /// The number of elements that it should keep within, inner ones included.
    pub budget: usize,
}

impl<'o> Outline<'o> {
    pub fn within(budget: usize) -> Self {
        Outline { given: &Datum::Unset, hint: &Datum::Unset, budget }
    }

    fn element(self, index: usize, length: usize) -> Self {
        let element = |list: &'o Datum| match list {
            Datum::List(elements) if index < elements.len() => &elements[index],
            _ => &Datum::Unset,
        };
        Outline {
            given: element(self.given),
            hint: element(self.hint),
            budget: self.budget / length,
        }
    }
}

impl<'p> Generator<'p> {
    pub fn new(plan: &'p Plan<'p>, distribution: Distribution, choices: &'p mut Choices) -> Self {
        Generator {
            plan,
            domains: plan.domains(),
            distribution,
            choices,
            filters: plan.compiled.filters.clone(),
            variable: 0,
            place: Vec::new(),
            elements_left: MAX_ELEMENTS,
        }
    }

    /// Generates every variable that is not set yet. Here and below, `None` is a dead end.
    pub fn complete(&mut self) -> Option<()> {
        let plan = self.plan;
        let example = self.distribution.example(&plan.constraints.examples);
        for &variable in &plan.order {
            if !self.domains.is_done[variable] {
                self.variable = variable;
                self.distribution.begin(variable);
                let hint = match example {
                    Some(example) => self.distribution.near(&example.values[variable]),
                    None => Datum::Unset,
                };
                let slot = &plan.slots[variable];
                let budget = self.distribution.budget(slot);
                self.part(slot, Outline { hint: &hint, ..Outline::within(budget) })?;
                self.domains.is_done[variable] = true;
            }
            self.domains.tighten(&plan.links);
        }
        self.calls()
    }

    /// Generates the part at the current place.
    pub fn part(&mut self, slot: &'p Slot<'p>, outline: Outline) -> Option<()> {
        let (choices, totals) = (self.choices.checkpoint(), self.domains.checkpoint());
        for attempt in 0..ATTEMPTS {
            let mut own =
                if attempt == 0 { outline } else { Outline { hint: &Datum::Unset, ..outline } };
            let picked = match slot.picks_from {
                Some(filter) if !outline.given.is_set() => Some(self.pick(slot, filter, attempt)?),
                _ => None,
            };
            own.given = picked.as_ref().unwrap_or(own.given);

            let outer_suffix = self.distribution.loosen(attempt);
            let made =
                if slot.kind.is_list() { self.list(slot, own) } else { self.number(slot, own) };
            self.distribution.random_suffix = outer_suffix;
            if made.is_some() && self.accept(slot) {
                return Some(());
            }
            self.choices.rewind(choices);
            self.domains.rewind(totals);
            // A number has been looked for already, and a whole variable costs too much to try again.
            if made.is_none() && picked.is_none() && (!slot.kind.is_list() || self.place.is_empty())
            {
                break;
            }
        }
        None
    }

    /// A choice that no rule limits further.
    pub fn choose(
        &mut self,
        range: Interval,
        propose: impl FnOnce(&mut Distribution) -> i128,
    ) -> i128 {
        let choice = range.nearest(self.choices.proposal(|| propose(&mut self.distribution)));
        self.choices.record(choice);
        choice
    }

    /// The value or length of a slot in this input, if that is a corner.
    pub fn corner(&self, slot: &Slot, range: Interval) -> Option<i128> {
        let Tier::Corner(corner) = self.distribution.tier else { return None };
        Some(self.plan.corners.value(corner, slot, range))
    }

    /// The lengths, or sizes, of the current part that leave room for its input's other dimensions.
    pub fn fitting(&mut self, slot: &Slot, range: Interval) -> Interval {
        let Generator { plan, distribution, domains, .. } = self;
        if !self.place.is_empty() || !distribution.tier.is_large() {
            return range;
        }
        if distribution.preset.has_fewest_parts && plan.divides_a_sum(self.variable) {
            distribution.is_one_part = true;
            return Interval::point(range.nearest(1));
        }
        let budget_of = |variable: usize| distribution.budget(&plan.slots[variable]);
        let mut high = range.high;
        for product in &plan.products {
            let limit = product.limit(&slot.leaf, distribution.preset.aspect, domains, budget_of);
            high = high.min(limit.unwrap_or(high));
        }
        Interval { high: high.max(range.low), ..range }
    }

    /// Picks the whole part from a filter's candidates.
    fn pick(&mut self, slot: &Slot, filter: usize, attempt: usize) -> Option<Datum> {
        let count = self.filters[filter].candidates(&self.domains.input).len();
        let range = Interval::new(0, count.checked_sub(1)? as i128);
        let position = self.choices.position();
        let first =
            self.choose(range, |distribution| distribution.index(count, attempt) as i128) as usize;
        for index in (first..count).chain(0..first) {
            let part = self.filters[filter].candidates(&self.domains.input)[index].clone();
            if self.passes_filters(slot, &part) {
                self.choices.amend(position, index as i128);
                return Some(part);
            }
        }
        None
    }

    /// A list is its length, any shape that it must have, and then its elements.
    fn list(&mut self, slot: &'p Slot<'p>, outline: Outline) -> Option<()> {
        let open = self.domain(slot)?;
        if outline.given.is_set() {
            self.settle(slot, open.meet(Interval::point(outline.given.measure().into())), 0)?;
            self.fill(slot, outline, open.low)?;
            return Some(());
        }
        let range = slot.close(open).meet(Interval::new(0, self.elements_left as i128));
        if range.is_empty() {
            return None;
        }
        let Outline { mut hint, budget, .. } = outline;
        let fitting = self.fitting(slot, range);
        let own_hint;
        if !hint.is_set() {
            let Generator { plan, distribution, domains, place, .. } = self;
            own_hint = distribution.list(slot, fitting, place.len(), budget, domains, &plan.slots);
            hint = &own_hint;
        }
        let corner = self.corner(slot, range);
        let wanted = self.choices.proposal(|| match (corner, hint) {
            (Some(length), _) => length,
            (None, Datum::Unset) => self.distribution.length(fitting, self.place.len(), budget),
            (None, hint) => hint.measure().into(),
        });
        let length = self.settle(slot, range, wanted)?;
        let position = self.choices.position();
        self.choices.record(length);

        let mut given = Datum::Unset;
        if let Some(shape) = slot.shape {
            given = Datum::List(self.shape(slot, shape, length as usize, position)?);
            self.shorten(slot, given.elements().len())?;
        }
        let bounds = self.fill(slot, Outline { given: &given, hint, budget }, range.low)?;
        let length = self.current()?.measure();
        self.choices.amend(position, length.into());
        if range.low < range.high || self.place.is_empty() {
            self.choices.note_list(position, bounds);
        }
        self.arrange(slot);
        Some(())
    }

    /// Generates the elements of the current list, and at `least` so many. Returns their bounds among the choices.
    fn fill(&mut self, slot: &'p Slot<'p>, outline: Outline, least: i128) -> Option<Vec<usize>> {
        let length = self.current()?.elements().len();
        self.elements_left = self.elements_left.checked_sub(length)?;
        let mut bounds = vec![self.choices.position()];
        for index in 0..length {
            let (element, outline) = (slot.element(index)?, outline.element(index, length));
            self.place.push(index);
            let made = self.part(element, outline);
            self.place.pop();
            if made.is_none() {
                // Nothing more fits, as when all distinct values are used up.
                if outline.given.is_set() || (index as i128) < least {
                    return None;
                }
                self.shorten(slot, index)?;
                break;
            }
            bounds.push(self.choices.position());
        }
        Some(bounds)
    }

    /// Ends the current list after `length` elements, if the rules allow that.
    fn shorten(&mut self, slot: &Slot, length: usize) -> Option<()> {
        let Some(Datum::List(elements)) = self.current() else { return None };
        if elements.len() == length {
            return Some(());
        }
        elements.truncate(length);
        if (length as i128) < slot.bounds.meet(self.domains.range_of(&slot.leaf)).low {
            return None;
        }
        // The elements so far were generated for the old length.
        for propagator in &slot.propagators {
            let mut leaves =
                propagator.comparison.left.leaves().chain(propagator.comparison.right.leaves());
            // One that does not name the length has a sum, whose running total expects more terms.
            let holds = if leaves.any(|leaf| *leaf == propagator.leaf) {
                self.domains.may_meet(propagator, &self.place)
            } else {
                self.domains.meets(propagator, &self.place)
            };
            if !holds {
                return None;
            }
        }
        Some(())
    }

    /// Puts a finished list into an order that cannot be generated element by element.
    fn arrange(&mut self, slot: &Slot) {
        for &(items, order) in &slot.sorts {
            let length = self.current().map_or(0, |list| list.measure().into());
            let mut turn = 0;
            if order == Order::Rotated && length > 0 {
                let range = Interval::new(0, length - 1);
                turn = self.choose(range, |distribution| distribution.rng.biased(0..length));
            }
            let Some(Datum::List(elements)) = self.current() else { continue };
            if items.columns.is_empty() && slot.element(0).is_some_and(|item| item.kind.is_list()) {
                elements.sort();
                if order == Order::Falling {
                    elements.reverse();
                }
            }
            elements.rotate_right(turn as usize);
        }
    }

    /// Takes the finished part, if the rules on it as a whole allow that.
    fn accept(&mut self, slot: &Slot) -> bool {
        for propagator in &slot.whole_propagators {
            if !self.domains.meets(propagator, &self.place) {
                return false;
            }
        }
        if slot.filters.is_empty() {
            return true;
        }
        let Some(part) = self.current().cloned() else { return false };
        // A number has passed them before it was chosen.
        if slot.kind.is_list() && !self.passes_filters(slot, &part) {
            return false;
        }
        let (filters, cursor) = self.filters_here();
        for &filter in &slot.filters {
            filters[filter].accept(&part, cursor);
        }
        true
    }

    pub fn passes_filters(&mut self, slot: &Slot, part: &Datum) -> bool {
        if slot.filters.is_empty() {
            return true;
        }
        let (filters, cursor) = self.filters_here();
        slot.filters.iter().all(|&filter| filters[filter].allows(part, cursor))
    }

    pub fn filters_here(&mut self) -> (&mut [Filter<'p>], Cursor<'_>) {
        let cursor =
            Cursor { input: &self.domains.input, variable: self.variable, place: &self.place };
        (&mut self.filters, cursor)
    }

    pub fn current(&mut self) -> Option<&mut Datum> {
        self.domains.input.values[self.variable].at_mut(&self.place)
    }
}
