//! Choosing a number or a length: the allowed value that is nearest to a proposal.

use super::distribution::NumberContext;
use super::generator::{Generator, Outline};
use super::interval::Interval;
use super::slot::Slot;
use crate::constraints::input::{Datum, Kind, FLOAT_SCALE};
use crate::constraints::rule::is_within;

/// The number of values that are tried in each direction from a proposal.
const NEARBY: usize = 64;
/// The site writes five decimals.
const FLOAT_STEP: i128 = FLOAT_SCALE / 100_000;

impl<'p> Generator<'p> {
    pub(super) fn number(&mut self, slot: &'p Slot<'p>, outline: Outline) -> Option<()> {
        let open = self.domain(slot)?;
        // What is given need not keep within the examples.
        if let Datum::Number(given) = *outline.given {
            let given = i128::from(given);
            let is_listed =
                slot.is_guessed || slot.alphabet.iter().all(|alphabet| is_within(alphabet, given));
            if open.contains(given) && is_listed && self.try_value(slot, given) {
                return Some(());
            }
            return None;
        }
        let range = slot.close(open);
        if range.is_empty() {
            return None;
        }
        let is_size = self.place.is_empty() && self.plan.sizes.contains(&self.variable);
        let fitting = if is_size { self.fitting(slot, range) } else { range };
        let corner = self.corner(slot, range);
        let Generator { plan, distribution, domains, variable, place, .. } = self;
        let wanted = self.choices.proposal(|| {
            if let Some(corner) = corner {
                corner
            } else if let Some(hint) = outline.hint.number() {
                hint.into()
            } else if is_size {
                distribution.size(fitting, plan.sizes.len())
            } else if distribution.is_one_part && !slot.terms.is_empty() {
                range.high
            } else if slot.is_count {
                distribution.length(range, place.len(), outline.budget)
            } else {
                let position = NumberContext::of(&domains.input, *variable, place, slot);
                distribution.number(slot, range, &position, &domains.input)
            }
        });
        let number = self.settle(slot, range, wanted)?;
        if is_size {
            self.choices.note_list(self.choices.position(), Vec::new());
        }
        self.choices.record(number);
        self.distribution.note(slot, number);
        Some(())
    }

    /// The domain of the current number or length, unless it is empty.
    pub(super) fn domain(&mut self, slot: &Slot) -> Option<Interval> {
        let mut range = slot.bounds;
        // Most slots have only their bounds, and nothing then looks at the value that is replaced.
        if slot.propagators.is_empty() && slot.filters.is_empty() {
            return if range.is_empty() { None } else { Some(range) };
        }
        *self.current()? = Datum::Unset;
        if !slot.propagators.is_empty() {
            range = range.meet(self.domains.range_of(&slot.leaf));
        }
        for propagator in &slot.propagators {
            self.domains.in_all_cases(propagator, &self.place, &mut |bindings| {
                range =
                    range.meet(self.domains.narrow(propagator, bindings).unwrap_or(Interval::ALL));
                true
            });
        }
        for &filter in &slot.filters {
            range.low = range.low.max(self.filters[filter].floor().unwrap_or(range.low));
        }
        (!range.is_empty()).then_some(range)
    }

    /// Sets the current number or length to the allowed value that is nearest to `wanted`. It looks
    /// upwards from there, then downwards, and then upwards from the least value.
    pub(super) fn settle(&mut self, slot: &Slot, range: Interval, wanted: i128) -> Option<i128> {
        let step = self.step(slot, range);
        let wanted = range.nearest(wanted);
        // Most proposals are taken as they are, and the search costs divisions of 128 bits.
        if step == 1 && self.next_allowed(slot, wanted, 1) == wanted && self.try_value(slot, wanted)
        {
            return Some(wanted);
        }
        let wanted = wanted - wanted.rem_euclid(step);
        let least = range.low + (-range.low).rem_euclid(step);
        for (mut candidate, step) in
            [(wanted.max(least), step), (wanted - step, -step), (least, step)]
        {
            for _ in 0..NEARBY {
                candidate = self.next_allowed(slot, candidate, step);
                if !range.contains(candidate) {
                    break;
                }
                if self.try_value(slot, candidate) {
                    return Some(candidate);
                }
                candidate += step;
            }
        }
        None
    }

    /// The number that the current value must be a multiple of.
    fn step(&self, slot: &Slot, range: Interval) -> i128 {
        for propagator in &slot.propagators {
            let Some(divisor) = propagator.divisor() else { continue };
            // An even number is found as quickly without a step.
            if let Some(divisor @ 3..) = self.domains.input.evaluate(divisor, &Vec::new()) {
                return divisor;
            }
        }
        if matches!(slot.kind, Kind::Float) && range.high - range.low >= FLOAT_STEP {
            FLOAT_STEP
        } else {
            1
        }
    }

    /// Moves on from `value`, in the direction of `step`, past what is used up or not in the alphabet.
    fn next_allowed(&mut self, slot: &Slot, mut value: i128, step: i128) -> i128 {
        if step == 1 && !slot.filters.is_empty() && !slot.kind.is_list() {
            let (filters, cursor) = self.filters_here();
            for &filter in &slot.filters {
                value = filters[filter].next_free(value, cursor);
            }
        }
        let Some(alphabet) = &slot.alphabet else { return value };
        let mut next = if step > 0 { Interval::ALL.high } else { Interval::ALL.low };
        for &(low, high) in alphabet {
            let nearest = Interval { low: low.into(), high: high.into() }.nearest(value);
            if nearest == value {
                return value;
            }
            let is_closer = if step > 0 {
                value < nearest && nearest < next
            } else {
                next < nearest && nearest < value
            };
            if is_closer {
                next = nearest;
            }
        }
        next
    }

    /// Sets the current number or length, unless that breaks a rule.
    fn try_value(&mut self, slot: &Slot, value: i128) -> bool {
        let part = if slot.kind.is_list() {
            Datum::List(vec![Datum::Unset; value as usize])
        } else {
            Datum::Number(value as i64)
        };
        if !slot.kind.is_list() && !self.passes_filters(slot, &part) {
            return false;
        }
        let Some(current) = self.current() else { return false };
        *current = part;
        if slot.terms.is_empty() && slot.propagators.is_empty() {
            return true;
        }
        let totals = self.domains.checkpoint();
        for (number, leaf) in &slot.terms {
            self.domains.add_term(*number, leaf, &self.place);
        }
        let holds = slot
            .propagators
            .iter()
            .all(|one| one.is_plain || self.domains.may_meet(one, &self.place));
        if !holds {
            self.domains.rewind(totals);
        }
        holds
    }
}
