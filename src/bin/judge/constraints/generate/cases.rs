//! A whole input: one test case, or as many as a layout's first number says.
//!
//! Each test case has a generator of its own, which gets its share of every bound on a sum.

use super::choices::{Choices, ListChoices};
use super::compile::Total;
use super::distribution::{Distribution, Tier};
use super::generator::Generator;
use super::interval::Interval;
use super::limits::MAX_BYTES;
use super::plan::Plan;
use crate::constraints::input::{Datum, Input};
use practice::local::message::Recipe;

/// The most test cases in one input.
const MAX_CASES: i128 = 300_000;

pub struct Generated {
    /// There is one, unless the layout has several.
    pub cases: Vec<Input>,
    pub choices: Vec<i128>,
    pub lists: Vec<ListChoices>,
}

impl Plan<'_> {
    /// There is no input if the choices have led to a dead end.
    pub fn make(&self, tier: Tier, recipe: &Recipe) -> Option<Generated> {
        let mut choices = Choices::replaying(recipe.choices.clone());
        let has_cases = self.constraints.has_cases();
        let count = if has_cases { self.case_count(tier, recipe, &mut choices)? } else { 1 };
        let bytes = MAX_BYTES / count as usize;
        let totals = &self.compiled.totals;
        let mut left: Vec<_> = totals.iter().map(|total| total.most).collect();
        let mut bounds = vec![choices.position()];
        let mut cases = Vec::new();
        for case in 0..count {
            let seed = recipe.seed.wrapping_add(case as u64);
            let distribution = Distribution::new(seed, tier, recipe.size, bytes);
            let mut generator = Generator::new(self, distribution, &mut choices);
            for (total, left) in totals.iter().zip(&left) {
                generator.set(total.share, left / (count - case));
            }
            if has_cases {
                generator.set(0, count);
                generator.domains.tighten(&self.links);
            }
            generator.complete()?;
            let input = generator.domains.input;
            for (total, left) in totals.iter().zip(&mut left) {
                *left -= input.evaluate(total.term, &Vec::new())?;
            }
            cases.push(input);
            bounds.push(choices.position());
        }
        if has_cases {
            choices.note_list(0, bounds);
        }
        let (choices, lists) = choices.finish();
        Some(Generated { cases, choices, lists })
    }

    fn case_count(&self, tier: Tier, recipe: &Recipe, choices: &mut Choices) -> Option<i128> {
        let slot = &self.slots[0];
        let mut range = slot.close(slot.bounds).meet(Interval::new(1, MAX_CASES));
        let distribution = Distribution::new(recipe.seed, tier, recipe.size, MAX_BYTES);
        let mut generator = Generator::new(self, distribution, choices);
        for Total { term, most, .. } in &self.compiled.totals {
            let least = generator.domains.estimate(term, &Vec::new())?.low;
            range.high = range.high.min(most / least.max(1));
        }
        let corner = generator.corner(slot, range);
        let count = generator
            .choose(range, |distribution| corner.unwrap_or_else(|| distribution.test_cases(range)));
        range.contains(count).then_some(count)
    }
}

impl Generator<'_> {
    /// Gives a variable its value, with no choice.
    fn set(&mut self, variable: usize, value: i128) {
        self.domains.input.values[variable] = Datum::Number(value.try_into().unwrap_or(i64::MAX));
        self.domains.is_done[variable] = true;
    }
}
