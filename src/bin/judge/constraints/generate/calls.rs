//! A design problem's calls. They are made in order, each where it is allowed.

use super::generator::{Generator, ListChoices};
use super::interval::Interval;
use crate::constraints::input::Datum;
use crate::constraints::rule::Rule;

impl Generator<'_> {
    pub(super) fn calls(&mut self) -> Option<()> {
        let plan = self.plan;
        let methods: Vec<_> = plan.constraints.schema.methods().collect();
        let Some(&first) = methods.first() else { return Some(()) };
        let most = methods.iter().map(|&method| self.allowed(method).high);
        let range = Interval::new(1, most.sum::<i128>().max(1));
        for &method in &methods {
            self.domains.input.values[method] = Datum::List(Vec::new());
        }
        self.domains.growing.clone_from(&methods);
        self.distribution.begin(first);
        let position = self.recording.choices.len();
        let count = self.choose(range, |distribution| distribution.calls(range)) as usize;
        let weights = self.distribution.weights(methods.len());
        let mut starts = vec![self.recording.choices.len()];
        for turn in 0..count {
            let wanted = self.choose(Interval::new(0, methods.len() as i128 - 1), |distribution| {
                distribution.method(&weights, turn, count)
            });
            let mut in_turn = methods.iter().cycle().skip(wanted as usize).take(methods.len());
            if in_turn.find_map(|&method| self.call(method, count)).is_none() {
                break;
            }
            starts.push(self.recording.choices.len());
        }
        self.lists.push(ListChoices { length: position, bounds: starts });
        // A rule may also ask for a least number of calls.
        for &method in methods.iter().rev() {
            while !self.has_enough(method) {
                self.call(method, count)?;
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
        self.variable = method;
        let growing = self.domains.growing.clone();
        self.domains.growing.retain(|&other| other != method);
        let slot = &self.plan.slots[method];
        let has_enough = slot.propagators.iter().all(|propagator| self.may_meet(propagator))
            && self.allowed(method).low <= self.domains.input.values[method].measure().into();
        self.domains.growing = growing;
        has_enough
    }

    /// Adds a call of this method, if that is allowed now. It is one of `count`.
    fn call(&mut self, method: usize, count: usize) -> Option<()> {
        let slot = &self.plan.slots[method];
        let is_ready = |(number, rule): (usize, &Rule)| match rule {
            Rule::NotEmpty { method: needy, .. } => *needy != method || self.stock[number] > 0,
            _ => true,
        };
        let rules = self.plan.constraints.rules.iter().enumerate();
        let made = self.domains.input.values[method].elements().len();
        (rules.clone().all(is_ready) && (made as i128) < self.allowed(method).high).then_some(())?;

        self.variable = method;
        self.resize(made + 1);
        self.distribution.calls_left = count.saturating_sub(self.domains.input.calls.len());
        let budget = self.distribution.budget() / count;
        let is_allowed = slot.propagators.iter().all(|propagator| self.may_meet(propagator));
        self.place.push(made);
        let arguments = slot.element(made).filter(|_| is_allowed);
        let drawn = arguments
            .and_then(|arguments| self.part(arguments, &Datum::Unset, &Datum::Unset, budget));
        self.place.pop();
        if drawn.is_none() {
            self.resize(made);
            return None;
        }
        self.domains.input.calls.push(method);
        for (number, rule) in rules {
            if let Rule::NotEmpty { adders, removers, .. } = rule {
                self.stock[number] += usize::from(adders.contains(&method));
                self.stock[number] =
                    self.stock[number].saturating_sub(removers.contains(&method).into());
            }
        }
        Some(())
    }

    fn resize(&mut self, length: usize) {
        if let Some(Datum::List(calls)) = self.current() {
            calls.resize(length, Datum::Unset);
        }
    }
}
