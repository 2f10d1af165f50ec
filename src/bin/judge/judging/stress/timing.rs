//! How a solution's time grows with the size of its input.

use super::source::{Candidate, InputSpec, Origin};
use super::{Stress, StressResult};
use crate::constraints::Stage;
use crate::run::{Cost, OUTPUT_LIMIT};
use crate::workspace::Sample;
use std::time::Duration;

/// Below this, the start of a process and the machine's noise hide the growth.
const MEASURABLE: Duration = Duration::from_millis(40);
/// A smaller run must take this long at least, for the same reason.
const MEASURABLE_PART: Duration = Duration::from_millis(4);

/// The slowest of the large inputs.
pub struct Timing {
    pub cost: Cost,
    pub stage: Stage,
    /// This is its size, and what that is the size of.
    pub size: (usize, String),
    /// The time grows as the size to this power, if that could be measured.
    pub exponent: Option<f64>,
}

impl Timing {
    /// Whether it is quadratic or worse, at a size that is there to rule that out.
    pub fn is_alarming(&self) -> bool {
        self.exponent.is_some_and(|exponent| exponent >= 1.7)
            && self.size.0 >= 10_000
            && self.cost.cpu >= 3 * MEASURABLE
    }
}

impl Stress<'_> {
    /// Compares a run with one on a smaller input of the same kind.
    pub(super) fn time(
        &self,
        cost: Cost,
        spec: InputSpec,
        candidate: &Candidate,
    ) -> StressResult<Timing> {
        let size = self.source.size_of(candidate, spec);
        let mut timing = Timing { cost, stage: spec.stage, size, exponent: None };
        for divisor in [4, 2].into_iter().filter(|_| cost.cpu >= MEASURABLE) {
            let spec = InputSpec { size: (timing.size.0 / divisor).max(1), ..spec };
            let Some(smaller) = self.source.make(spec)? else { continue };
            // A generator may well pick its own size below the one that it is given.
            let by_text = candidate.text.len() as f64 / smaller.text.len() as f64;
            let shrinkage = match candidate.origin {
                Origin::Draws(_) if candidate.text.len() > 100 => by_text,
                _ => timing.size.0 as f64 / self.source.size_of(&smaller, spec).0.max(1) as f64,
            };
            let sample = Sample { input: smaller.text, expected: None };
            // The quicker of two runs has less noise in it.
            let time =
                || Ok::<_, crate::error::Error>(self.tester.run(&sample, OUTPUT_LIMIT)?.0.cost.cpu);
            let part = time()?.min(time()?);
            if part >= MEASURABLE_PART && shrinkage >= 1.5 {
                timing.exponent =
                    Some((cost.cpu.as_secs_f64() / part.as_secs_f64()).ln() / shrinkage.ln());
                break;
            }
        }
        Ok(timing)
    }
}
