//! Drawing a list: its length, any shape that it must have, and then its elements.

use super::generator::{Generator, ListChoices};
use super::interval::Interval;
use super::propagator::Propagator;
use super::slot::Slot;
use crate::constraints::input::Datum;
use crate::constraints::rule::{Order, Rule};

impl<'p> Generator<'p> {
    pub(super) fn list(
        &mut self,
        slot: &'p Slot<'p>,
        given: &Datum,
        hint: &Datum,
        budget: usize,
    ) -> Option<()> {
        let open = self.range(slot)?;
        if given.is_set() {
            self.settle(slot, open.meet(Interval::point(given.measure().into())), 0)?;
            return self.fill(slot, given, hint, open.low, budget).map(drop);
        }
        let range = slot.close(open).meet(Interval::new(0, self.allowance as i128));
        if range.is_empty() {
            return None;
        }
        let own_hint = if hint.is_set() { Datum::Unset } else { self.hint(slot, range, budget) };
        let hint = if hint.is_set() { hint } else { &own_hint };
        let wanted = match self.recording.replayed() {
            Some(replayed) => replayed,
            None if hint.is_set() => hint.measure().into(),
            None => self.distribution.length(slot, range, self.place.len(), budget),
        };
        let length = self.settle(slot, range, wanted)?;
        let position = self.recording.choices.len();
        self.recording.choices.push(length);

        let shape = self.shape(slot, length as usize, position)?;
        if shape.is_set() {
            self.shorten(slot, shape.elements().len())?;
        }
        let bounds = self.fill(slot, &shape, hint, range.low, budget)?;
        if range.low < range.high || self.place.is_empty() {
            self.lists.push(ListChoices { length: position, bounds });
        }
        self.arrange(slot);
        Some(())
    }

    /// Draws the elements of the current list, and at least so many. Returns their bounds among the choices.
    fn fill(
        &mut self,
        slot: &'p Slot<'p>,
        given: &Datum,
        hint: &Datum,
        least: i128,
        budget: usize,
    ) -> Option<Vec<usize>> {
        let length = self.current()?.elements().len();
        self.allowance = self.allowance.checked_sub(length)?;
        let mut bounds = vec![self.recording.choices.len()];
        for index in 0..length {
            let [given, hint] =
                [given, hint].map(|list| list.elements().get(index).unwrap_or(&Datum::Unset));
            let element = slot.element(index)?;
            self.place.push(index);
            let drawn = self.part(element, given, hint, budget / length);
            self.place.pop();
            if drawn.is_none() {
                // Nothing more fits, as when all distinct values are used up.
                let may_end = !given.is_set() && least <= index as i128;
                return self.shorten(slot, index).filter(|()| may_end).map(|()| bounds);
            }
            bounds.push(self.recording.choices.len());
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
        // The elements so far may have been drawn by the old length.
        let is_sound = |propagator: &Propagator| {
            let comparison = &propagator.comparison;
            let names_length = comparison
                .left
                .leaves()
                .chain(comparison.right.leaves())
                .any(|leaf| *leaf == propagator.leaf);
            // Otherwise it has a sum over this list, whose running total expects more terms.
            if names_length {
                self.may_meet(propagator)
            } else {
                self.meets(propagator)
            }
        };
        let least = slot.bounds.meet(self.domains.range_of(&slot.leaf)).low;
        (least <= length as i128 && slot.propagators.iter().all(is_sound)).then_some(())
    }

    /// Puts a finished list into an order that cannot be drawn element by element.
    fn arrange(&mut self, slot: &Slot) {
        for (_, rule) in &slot.rules {
            let Rule::Sorted(items, order) = rule else { continue };
            let length = self.current().map_or(0, |list| list.elements().len());
            let turn = match order {
                Order::Rotated if length > 0 => self
                    .choose(Interval::new(0, length as i128 - 1), |distribution| {
                        distribution.rng.biased(0..length as i128)
                    }),
                _ => 0,
            };
            let Some(Datum::List(elements)) = self.current() else { continue };
            let is_of_lists =
                items.columns.is_empty() && slot.element(0).is_some_and(|item| item.kind.is_list());
            if is_of_lists {
                elements.sort_by(|one, other| {
                    if *order == Order::Falling {
                        other.cmp(one)
                    } else {
                        one.cmp(other)
                    }
                });
            }
            elements.rotate_right(turn as usize);
        }
    }
}
