//! The inputs that wait for one program, which gets as far among them as it can in a turn.

use super::Candidate;
use crate::error::Result;
use crate::programs::{BatchEnd, Response, Responses};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Stage {
    pub waiting: VecDeque<Candidate>,
    /// The size from which on the program has been too slow.
    too_slow_from: Option<usize>,
}

/// What a program has made of an input.
pub enum Handled {
    Responded(Response),
    TooSlow,
    Crashed,
    /// The problem has no such program, or it takes no batches.
    Skipped,
}

impl Stage {
    /// Has a program `answer` the inputs, and takes out those that it has dealt with.
    pub fn advance(
        &mut self,
        answer: impl FnOnce(&[&[u8]]) -> Result<Option<Responses>>,
    ) -> Result<Vec<(Candidate, Handled)>> {
        let too_slow_from = self.too_slow_from.unwrap_or(usize::MAX);
        let is_feasible = |candidate: &Candidate| candidate.size.value < too_slow_from;
        let feasible = self.waiting.iter().filter(|one| is_feasible(one));
        let inputs: Vec<_> = feasible.map(|one| &one.text[..]).collect();
        if inputs.is_empty() {
            return Ok(self.waiting.drain(..).map(|one| (one, Handled::TooSlow)).collect());
        }
        let Some(Responses { prefix, end, .. }) = answer(&inputs)? else {
            return Ok(self.waiting.drain(..).map(|one| (one, Handled::Skipped)).collect());
        };

        let is_stuck = prefix.is_empty();
        let mut responses = prefix.into_iter();
        let mut steps = Vec::new();
        while let Some(candidate) = self.waiting.pop_front() {
            if !is_feasible(&candidate) {
                steps.push((candidate, Handled::TooSlow));
            } else if let Some(response) = responses.next() {
                steps.push((candidate, Handled::Responded(response)));
            } else {
                // The program has stopped at this input.
                match end {
                    BatchEnd::Failure(_) => steps.push((candidate, Handled::Crashed)),
                    BatchEnd::Time | BatchEnd::Space if is_stuck => {
                        self.too_slow_from = Some(candidate.size.value);
                        steps.push((candidate, Handled::TooSlow));
                    }
                    _ => self.waiting.push_front(candidate),
                }
                break;
            }
        }
        Ok(steps)
    }
}
