//! Drawing a number or a length: the allowed value that is nearest to a hint.

use super::distribution::numbers::Spot;
use super::generator::{Generator, ListChoices};
use super::interval::Interval;
use super::propagator::Propagator;
use super::slot::Slot;
use crate::constraints::input::{Datum, Kind, FLOAT_SCALE};
use crate::constraints::rule::{is_within, Comparison, Expr, Operator, Relation, Rule};

/// A number is looked for this far from the hint, among the values of its alphabet.
const NEARBY: usize = 64;
/// The site writes five decimals.
const FLOAT_STEP: i128 = FLOAT_SCALE / 100_000;

impl<'p> Generator<'p> {
    pub(super) fn number(
        &mut self,
        slot: &'p Slot<'p>,
        given: &Datum,
        hint: &Datum,
        budget: usize,
    ) -> Option<()> {
        let open = self.range(slot)?;
        // What is given need not keep within the examples.
        if let Some(given) = given.number().map(i128::from) {
            let is_listed =
                slot.is_guessed || slot.alphabet.iter().all(|alphabet| is_within(alphabet, given));
            return (open.contains(given) && is_listed && self.try_value(slot, given))
                .then_some(());
        }
        let range = Some(slot.close(open)).filter(|range| !range.is_empty())?;
        let is_size = self.place.is_empty() && self.plan.sizes.contains(&self.variable);
        let wanted = match self.recording.replayed().or(hint.number().map(i128::from)) {
            Some(wanted) => wanted,
            None if is_size
                && self.distribution.wants_fewest()
                && self.plan.divides_a_sum(self.variable) =>
            {
                self.distribution.is_one_part = true;
                range.low
            }
            None if self.distribution.is_one_part && !slot.terms.is_empty() => range.high,
            None if is_size => self.distribution.size(slot, range, self.plan.sizes.len()),
            None if slot.propagators.iter().any(Propagator::is_count) => {
                self.distribution.length(slot, range, self.place.len(), budget)
            }
            None => {
                let spot = Spot::of(&self.domains.input, self.variable, &self.place, slot);
                self.distribution.number(slot, range, &spot, &self.domains.input)
            }
        };
        let number = self.settle(slot, range, wanted)?;
        if is_size {
            self.lists
                .push(ListChoices { length: self.recording.choices.len(), bounds: Vec::new() });
        }
        self.recording.choices.push(number);
        self.distribution.note(slot, number);
        Some(())
    }

    /// The range of the current number or length, unless it is empty.
    pub fn range(&mut self, slot: &Slot) -> Option<Interval> {
        *self.current()? = Datum::Unset;
        let mut range = if slot.propagators.is_empty() {
            slot.bounds
        } else {
            slot.bounds.meet(self.domains.range_of(&slot.leaf))
        };
        for propagator in &slot.propagators {
            self.domains.in_all_cases(propagator, &self.place, &mut |bindings| {
                range =
                    range.meet(self.domains.narrow(propagator, bindings).unwrap_or(Interval::ALL));
                true
            });
        }
        for &(number, rule) in &slot.rules {
            if let (Rule::InTurn { gap, .. }, Some(last)) = (rule, self.filter_states[number].level)
            {
                range.low = range.low.max(last + i128::from(*gap));
            }
        }
        Some(range).filter(|range| !range.is_empty())
    }

    /// Sets the current number or length to the allowed value that is nearest to `wanted`.
    pub(super) fn settle(
        &mut self,
        slot: &'p Slot<'p>,
        range: Interval,
        wanted: i128,
    ) -> Option<i128> {
        let step = self.step(slot, range);
        let wanted = range.nearest(wanted);
        let wanted = wanted - wanted.rem_euclid(step);
        for (start, step) in [
            (wanted, step),
            (wanted - step, -step),
            (range.low + (-range.low).rem_euclid(step), step),
        ] {
            let mut candidate = if start < range.low && step > 0 { start + step } else { start };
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

    /// The current value is a multiple of this.
    fn step(&self, slot: &Slot, range: Interval) -> i128 {
        let divisor = |Comparison { left, relation, right, conditions }: &Comparison| match (
            left, relation, right,
        ) {
            (Expr::Binary(Operator::Remainder, _, divisor), Relation::Equal, Expr::Number(0))
                if conditions.is_empty() =>
            {
                self.domains.input.evaluate(divisor, &Vec::new()).filter(|&divisor| divisor > 2)
            }
            _ => None,
        };
        let is_dividend = |propagator: &&Propagator| {
            propagator.comparison.left.operands().first() == Some(&&propagator.leaf)
        };
        let is_coarse = slot.kind == Kind::Float && range.high - range.low >= FLOAT_STEP;
        let own = slot
            .propagators
            .iter()
            .filter(is_dividend)
            .find_map(|propagator| divisor(&propagator.comparison));
        own.unwrap_or(if is_coarse { FLOAT_STEP } else { 1 })
    }

    /// Moves on from `value`, in the direction of `step`, past what is not in the alphabet or is used up.
    fn next_allowed(&mut self, slot: &Slot, mut value: i128, step: i128) -> i128 {
        for &(number, rule) in slot.rules.iter().filter(|_| step == 1 && !slot.kind.is_list()) {
            let Rule::Repeats { items, .. } = rule else { continue };
            let next_free = &mut self.filter_state(number, items.list.steps.len()).next_free;
            // This is union-find, with path halving.
            while let Some(&next) = next_free.get(&value) {
                let after = next_free.get(&next).copied().unwrap_or(next);
                next_free.insert(value, after);
                value = after;
            }
        }
        let Some(alphabet) = &slot.alphabet else { return value };
        let nearest = alphabet
            .iter()
            .map(|&(low, high)| Interval::new(low.into(), high.into()).nearest(value));
        let ahead = nearest.filter(|other| (other - value) * step >= 0);
        ahead
            .min_by_key(|other| (other - value).abs())
            .unwrap_or(step.signum() * Interval::ALL.high)
    }

    /// Sets the current number or length, unless that breaks a rule.
    fn try_value(&mut self, slot: &'p Slot<'p>, value: i128) -> bool {
        let is_list = slot.kind.is_list();
        let datum = if is_list {
            Datum::List(vec![Datum::Unset; value as usize])
        } else {
            Datum::Number(value as i64)
        };
        if !is_list && !self.is_allowed(slot, &datum) {
            return false;
        }
        let Some(current) = self.current() else { return false };
        *current = datum;
        let changes = self.changes.len();
        for (number, leaf) in &slot.terms {
            self.changes.extend(self.domains.add_term(*number, leaf, &self.place));
        }
        let holds = slot
            .propagators
            .iter()
            .all(|propagator| propagator.is_plain || self.may_meet(propagator));
        if !holds {
            self.undo(changes);
        }
        holds
    }
}
