//! The slowest input, and how a solution's time grows towards it.

use super::confirm::Confirmed;
use super::slowest::{Slowest, MEASURABLE};
use super::turn::Search;
use super::{Candidate, Finding, Stress, StressResult};
use crate::judging::Outcome;
use crate::run::Cost;
use crate::workspace::Sample;
use practice::local::message::Recipe;

pub struct Timing {
    /// The cost of its own process.
    pub cost: Cost,
    pub sample: Sample,
    /// Its size, and what that is the size of.
    pub size: (usize, String),
    /// The part of the time limit that it has taken.
    pub share: f64,
    /// The time grows as the size to this power, if that could be measured.
    pub exponent: Option<f64>,
}

impl Timing {
    /// Whether it is quadratic or worse, at a size that is there to rule that out.
    pub fn is_alarming(&self) -> bool {
        self.exponent.is_some_and(|exponent| exponent >= 1.7) && self.size.0 >= 10_000
    }
}

impl<'s> Search<'_, 's> {
    /// Times the slowest input alone. What is slow at a small size may be far too slow at the
    /// largest, so that is tried first, if it `may_enlarge`.
    pub(super) fn try_the_slowest(
        &mut self,
        may_enlarge: bool,
    ) -> StressResult<Option<Finding<'s>>> {
        let Slowest { overall, by_byte } = std::mem::take(&mut self.slowest);
        let mut inputs =
            Vec::from_iter(overall.map(|(_, candidate, expected)| (candidate, expected)));
        if let (Some((_, steepest)), true) = (by_byte, may_enlarge) {
            inputs.extend(self.stress.enlarged(&steepest)?.map(|larger| (larger, None)));
        }
        let mut passed = Vec::new();
        for (candidate, expected) in inputs {
            match self.stress.confirm(&candidate, expected.as_deref())? {
                Confirmed::Failure(finding) => return Ok(Some(*finding)),
                Confirmed::Pass(outcome) | Confirmed::Unchecked(outcome) => {
                    passed.push((candidate, *outcome))
                }
                Confirmed::Discard => {}
            }
        }
        if let Some((candidate, outcome)) = passed.into_iter().max_by_key(|(_, one)| one.cost.cpu) {
            self.summary.slowest = Some(self.stress.time(candidate, outcome)?);
        }
        Ok(None)
    }
}

impl Stress<'_> {
    /// Compares the time of an input with that of a smaller one from the same distribution.
    fn time(&self, candidate: Candidate, outcome: Outcome) -> StressResult<Timing> {
        let mut exponent = None;
        for divisor in [4, 2] {
            if outcome.cost.cpu < 2 * MEASURABLE {
                break;
            }
            let size = (candidate.size.0 / divisor).max(1);
            let recipe = Recipe { size, choices: Vec::new(), ..candidate.recipe };
            let Some(smaller) = self.source.make(candidate.tier, recipe)? else { continue };
            // A generator may well pick its own size below the one that it is given.
            let shrinkage = match self.source.plan() {
                None if candidate.text.len() > 100 => {
                    candidate.text.len() as f64 / smaller.text.len() as f64
                }
                _ => candidate.size.0 as f64 / smaller.size.0.max(1) as f64,
            };
            // The quicker of two runs has less noise in it.
            let time = || self.judge(&smaller.text, None).map(|run| run.cost.cpu);
            let part = time()?.min(time()?);
            if part >= MEASURABLE && shrinkage >= 1.5 {
                exponent = Some(
                    (outcome.cost.cpu.as_secs_f64() / part.as_secs_f64()).ln() / shrinkage.ln(),
                );
                break;
            }
        }
        let share = outcome.cost.cpu.as_secs_f64() / self.tester.limits.seconds;
        Ok(Timing {
            cost: outcome.cost,
            sample: outcome.sample,
            size: candidate.size,
            share,
            exponent,
        })
    }
}
