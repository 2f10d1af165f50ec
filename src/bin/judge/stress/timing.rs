//! The slowest input, and how a solution's time grows towards it.

use super::source::Candidate;
use super::{Stress, StressResult};
use crate::judging::Expected;
use crate::run::Cost;
use crate::workspace::Sample;
use practice::local::message::Recipe;
use std::time::Duration;

/// Below this, the start of a process, a coarse clock and the machine's noise hide the growth.
const MEASURABLE: Duration = Duration::from_millis(40);

pub struct Timing {
    /// This is the cost of its own process.
    pub cost: Cost,
    pub sample: Sample,
    /// This is its size, and what that is the size of.
    pub size: (usize, String),
    /// The time grows as the size to this power, if that could be measured.
    pub exponent: Option<f64>,
}

impl Timing {
    /// Whether it is quadratic or worse, at a size that is there to rule that out.
    pub fn is_alarming(&self) -> bool {
        self.exponent.is_some_and(|exponent| exponent >= 1.7) && self.size.0 >= 10_000
    }
}

impl Stress<'_> {
    /// Runs an input alone, and compares that with a smaller one of the same style.
    pub(super) fn time(
        &self,
        candidate: Candidate,
        expected: Expected,
    ) -> StressResult<Option<Timing>> {
        let Some(outcome) = self.judge(&candidate.text, expected)? else { return Ok(None) };
        let mut exponent = None;
        for divisor in [4, 2].into_iter().filter(|_| outcome.cost.cpu >= 2 * MEASURABLE) {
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
            let time = || {
                self.judge(&smaller.text, Expected::Unknown).map(|run| run.map(|run| run.cost.cpu))
            };
            if let Some(part) =
                time()?.min(time()?).filter(|&part| part >= MEASURABLE && shrinkage >= 1.5)
            {
                exponent = Some(
                    (outcome.cost.cpu.as_secs_f64() / part.as_secs_f64()).ln() / shrinkage.ln(),
                );
                break;
            }
        }
        Ok(Some(Timing {
            cost: outcome.cost,
            sample: outcome.sample,
            size: candidate.size,
            exponent,
        }))
    }
}
