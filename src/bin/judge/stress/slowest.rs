//! The inputs that have taken longest.

use super::Candidate;
use std::time::Duration;

/// Below this, the start of a process, a coarse clock and the machine's noise hide the growth.
pub const MEASURABLE: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Slowest {
    /// The most time, with its input and any expected answer.
    pub overall: Option<(Duration, Candidate, Option<Vec<u8>>)>,
    /// The most time for each byte, with its input.
    by_byte: Option<(Duration, Candidate)>,
}

impl Slowest {
    /// The input that is slowest for its size, unless one of the largest size was about as slow for its own.
    pub fn worth_enlarging(&self) -> Option<&Candidate> {
        let (by_byte, steepest) = self.by_byte.as_ref()?;
        let (time, slowest, _) = self.overall.as_ref()?;
        let enlarged_time = by_byte.as_secs_f64() * slowest.text.len() as f64;
        let is_covered = slowest.tier.is_largest() && enlarged_time < 1.5 * time.as_secs_f64();
        (!is_covered).then_some(steepest)
    }

    pub fn note(&mut self, candidate: &Candidate, expected: Option<&[u8]>, time: Duration) {
        let by_byte = time / candidate.text.len().max(1) as u32;
        if time >= MEASURABLE / 4 && self.by_byte.as_ref().map_or(true, |(most, _)| *most < by_byte)
        {
            self.by_byte = Some((by_byte, candidate.clone()));
        }
        if self.overall.as_ref().map_or(true, |(most, ..)| *most < time) {
            self.overall = Some((time, candidate.clone(), expected.map(Vec::from)));
        }
    }
}
