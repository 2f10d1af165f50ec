//! A whole input: one test case, or as many as a layout's first number says.
//!
//! Each test case is a generator of its own. It gets its share of every bound on a sum as one more variable,
//! which follows those of the layout.

use super::distribution::{Distribution, Tier, MAX_LENGTH};
use super::generator::{Generator, ListChoices};
use super::interval::Interval;
use super::{open_domains, Plan};
use crate::constraints::input::{Datum, Input};
use crate::constraints::rule::{Comparison, Expr, Path, Relation, Rule};
use crate::constraints::Constraints;
use practice::local::message::Recipe;
use practice::rng::Recording;

/// A small input has up to this many test cases, as each costs far less than a process.
const SOME_CASES: i128 = 20;

pub struct Made {
    /// There is one, unless the layout has several.
    pub cases: Vec<Input>,
    pub choices: Vec<i128>,
    pub lists: Vec<ListChoices>,
}

/// Each bound on a sum over the test cases, with the variable for a case's share of it.
pub fn totals(constraints: &Constraints) -> impl Iterator<Item = (usize, &Expr, i128)> {
    let totals = constraints.rules.iter().filter_map(|rule| match rule {
        Rule::Total { term, most } => Some((term, *most)),
        _ => None,
    });
    (constraints.schema.variables.len()..)
        .zip(totals)
        .map(|(share, (term, most))| (share, term, most))
}

/// These keep a test case within its shares.
pub fn within_shares(constraints: &Constraints) -> impl Iterator<Item = Comparison> + '_ {
    totals(constraints).map(|(share, term, _)| {
        Comparison::new(term.clone(), Relation::AtMost, Expr::Value(Path::of(share)))
    })
}

impl Plan<'_> {
    /// There is no input if the choices have led to a dead end.
    pub fn make(&self, tier: Tier, recipe: &Recipe) -> Option<Made> {
        let mut recording = Recording::new(recipe.choices.clone());
        let has_cases = self.constraints.has_cases();
        let count = if has_cases { self.case_count(tier, recipe, &mut recording)? } else { 1 };
        let mut left: Vec<_> = totals(self.constraints).map(|(.., most)| most).collect();
        let mut bounds = vec![recording.choices.len()];
        let (mut cases, mut lists) = (Vec::new(), Vec::new());
        for case in 0..count {
            // Without a bound on their sum, the cases together must still be no longer than one list.
            let size = recipe.size.min(MAX_LENGTH / count as usize).max(1);
            let mut generator = Generator::new(
                self,
                Distribution::new(recipe.seed.wrapping_add(case as u64), tier, size),
                recording,
                lists,
            );
            let shares = totals(self.constraints)
                .zip(&left)
                .map(|((share, ..), left)| (share, left / (count - case)));
            for (variable, value) in shares.chain(has_cases.then_some((0, count))) {
                generator.domains.input.values[variable] =
                    Datum::Number(value.try_into().unwrap_or(i64::MAX));
                generator.domains.is_done[variable] = true;
            }
            if has_cases {
                generator.domains.tighten(&self.links);
            }
            generator.complete()?;
            for ((_, term, _), left) in totals(self.constraints).zip(&mut left) {
                *left -= generator.domains.input.evaluate(term, &Vec::new())?;
            }
            cases.push(generator.domains.input);
            (recording, lists) = (generator.recording, generator.lists);
            bounds.push(recording.choices.len());
        }
        if has_cases {
            lists.push(ListChoices { length: 0, bounds });
        }
        Some(Made { cases, choices: recording.choices, lists })
    }

    /// Whether a variable of a layout counts the rows that a bounded sum runs over.
    pub(super) fn divides_a_sum(&self, variable: usize) -> bool {
        let mentions = |expr: &Expr, variable: usize| {
            expr.leaves().filter_map(Expr::path).any(|path| path.variable == variable)
        };
        let mut counts = self.constraints.layout.iter().flat_map(|layout| &layout.counts);
        counts.any(|(list, count)| {
            mentions(count, variable)
                && self.sums.iter().any(|sum| mentions(&sum.term, list.variable))
        })
    }

    fn case_count(&self, tier: Tier, recipe: &Recipe, recording: &mut Recording) -> Option<i128> {
        let slot = &self.slots[0];
        let mut range = slot.close(slot.bounds).meet(Interval::new(1, MAX_LENGTH as i128));
        let domains = open_domains(self.constraints, &self.sums, self.ranges.clone());
        for (_, term, most) in totals(self.constraints) {
            range.high = range.high.min(most / domains.estimate(term, &Vec::new())?.low.max(1));
        }
        let mut distribution = Distribution::new(recipe.seed, tier, recipe.size);
        let hint = match tier {
            _ if distribution.wants_fewest() => range.low,
            Tier::Largest => range.high,
            Tier::Large => distribution.rng.range(1..=3),
            _ => distribution.rng.range(1..=SOME_CASES),
        };
        let count = range.nearest(recording.replayed().unwrap_or(hint));
        recording.choices.push(count);
        range.contains(count).then_some(count)
    }
}
