//! A design problem's calls. They are generated in order, each where it is allowed.

use super::generator::{Generator, Outline};
use super::interval::Interval;
use crate::constraints::input::Datum;

/// For each of the plan's balances, the number of things that have been added and not removed.
type Levels = Vec<usize>;

impl Generator<'_> {
    pub(super) fn calls(&mut self) -> Option<()> {
        let plan = self.plan;
        let methods: Vec<_> = plan.constraints.schema.methods().collect();
        let Some(&first) = methods.first() else { return Some(()) };
        let most: i128 = methods.iter().map(|&method| self.allowed(method).high).sum();
        for &method in &methods {
            self.domains.input.values[method] = Datum::List(Vec::new());
        }
        self.domains.growing.clone_from(&methods);
        self.distribution.begin(first);

        let (position, range) = (self.choices.position(), Interval::new(1, most.max(1)));
        let count = self.choose(range, |distribution| distribution.calls(&plan.slots[first], range))
            as usize;
        let weights = self.distribution.weights(methods.len());
        let mut levels = vec![0; plan.compiled.balances.len()];
        let mut bounds = vec![self.choices.position()];
        for turn in 0..count {
            let range = Interval::new(0, methods.len() as i128 - 1);
            let (before, method_position) = (self.choices.checkpoint(), self.choices.position());
            let wanted =
                self.choose(range, |distribution| distribution.method(&weights, turn, count));
            let mut in_turn = (wanted as usize..methods.len()).chain(0..wanted as usize);
            let Some(index) = in_turn.find(|&index| self.call(methods[index], count, &mut levels))
            else {
                self.choices.rewind(before);
                self.choices.amend(position, turn as i128);
                break;
            };
            self.choices.amend(method_position, index as i128);
            bounds.push(self.choices.position());
        }
        self.choices.note_list(position, bounds);

        // A rule may also ask for a least number of calls.
        for &method in methods.iter().rev() {
            while !self.has_enough(method) {
                if !self.call(method, count, &mut levels) {
                    return None;
                }
            }
            self.domains.growing.retain(|&other| other != method);
        }
        Some(())
    }

    /// How often a method may be called.
    fn allowed(&self, method: usize) -> Interval {
        let slot = &self.plan.slots[method];
        let range = self.domains.range_of(&slot.leaf);
        Interval { low: range.low, ..slot.close(range) }
    }

    fn has_enough(&mut self, method: usize) -> bool {
        let growing = self.domains.growing.clone();
        self.domains.growing.retain(|&other| other != method);
        let made = self.domains.input.values[method].measure().into();
        let has_enough = self.count_may_stand(method) && self.allowed(method).low <= made;
        self.domains.growing = growing;
        has_enough
    }

    fn count_may_stand(&self, method: usize) -> bool {
        self.plan.slots[method].propagators.iter().all(|one| self.domains.may_meet(one, &[]))
    }

    /// Adds one of `count` calls, and tells whether this method allows that now.
    fn call(&mut self, method: usize, count: usize, levels: &mut Levels) -> bool {
        let plan = self.plan;
        let mut balances = plan.compiled.balances.iter().zip(&*levels);
        let made = self.domains.input.values[method].elements().len();
        if balances.any(|(balance, &level)| balance.method == method && level == 0)
            || made as i128 >= self.allowed(method).high
        {
            return false;
        }
        self.variable = method;
        self.resize(made + 1);
        self.distribution.calls_left = count.saturating_sub(self.domains.input.calls.len());
        let outline = Outline::within(self.distribution.budget(&plan.slots[method]) / count);
        let is_allowed = self.count_may_stand(method);
        self.place.push(made);
        let arguments = plan.slots[method].element(made);
        let is_made =
            is_allowed && arguments.is_some_and(|slot| self.part(slot, outline).is_some());
        self.place.pop();
        if !is_made {
            self.resize(made);
            return false;
        }
        self.domains.input.calls.push(method);
        for (balance, level) in plan.compiled.balances.iter().zip(levels) {
            *level += usize::from(balance.adders.contains(&method));
            *level = level.saturating_sub(balance.removers.contains(&method).into());
        }
        true
    }

    fn resize(&mut self, length: usize) {
        if let Some(Datum::List(calls)) = self.current() {
            calls.resize(length, Datum::Unset);
        }
    }
}
