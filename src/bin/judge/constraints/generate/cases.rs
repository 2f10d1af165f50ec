//! A whole input: one test case, or as many as a layout's first number says.
//!
//! Each test case has a generator of its own, which gets its share of every bound on a sum.

use super::choices::{Choices, ListChoices};
use super::compile::Total;
use super::distribution::{Distribution, Tier, MAX_LENGTH};
use super::generator::Generator;
use super::interval::Interval;
use super::plan::Plan;
use crate::constraints::input::{Datum, Input};
use practice::local::message::Recipe;

pub struct Made {
    /// There is one, unless the layout has several.
    pub cases: Vec<Input>,
    pub choices: Vec<i128>,
    pub lists: Vec<ListChoices>,
}

impl Plan<'_> {
    /// There is no input if the choices have led to a dead end.
    pub fn make(&self, tier: Tier, recipe: &Recipe) -> Option<Made> {
        let mut choices = Choices::replaying(recipe.choices.clone());
        let has_cases = self.constraints.has_cases();
        let count = if has_cases { self.case_count(tier, recipe, &mut choices)? } else { 1 };
        // Without a bound on their sum, the cases together must still be no longer than one list.
        let size = recipe.size.min(MAX_LENGTH / count as usize).max(1);
        let totals = &self.compiled.totals;
        let mut left: Vec<_> = totals.iter().map(|total| total.most).collect();
        let mut bounds = vec![choices.position()];
        let mut cases = Vec::new();
        for case in 0..count {
            let distribution = Distribution::new(recipe.seed.wrapping_add(case as u64), tier, size);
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
        Some(Made { cases, choices, lists })
    }

    fn case_count(&self, tier: Tier, recipe: &Recipe, choices: &mut Choices) -> Option<i128> {
        let slot = &self.slots[0];
        let mut range = slot.close(slot.bounds).meet(Interval::new(1, MAX_LENGTH as i128));
        let distribution = Distribution::new(recipe.seed, tier, recipe.size);
        let mut generator = Generator::new(self, distribution, choices);
        for Total { term, most, .. } in &self.compiled.totals {
            let least = generator.domains.estimate(term, &Vec::new())?.low;
            range.high = range.high.min(most / least.max(1));
        }
        let count = generator.choose(range, |distribution| distribution.test_cases(range));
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
