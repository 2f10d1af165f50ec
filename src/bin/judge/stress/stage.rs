//! The first half of a turn: which inputs are valid, and what their answers should be.

use super::turn::{Batch, Expected, Search};
use super::{Candidate, StressError, StressResult};
use crate::constraints::Tier;
use crate::programs::{BatchEnd, HelperFailure, Response, Responses};
use std::collections::VecDeque;

impl Search<'_, '_> {
    /// Drops the inputs that the solution's marks discard. `confirm` sees to any that slip through.
    pub(super) fn validate(&mut self, batch: &mut Batch) -> StressResult<()> {
        let runner = self.stress.assuming.as_ref().and_then(|tester| tester.runner());
        let inputs = texts_below(&batch.unvalidated, batch.marks_limit);
        let Some(runner) = runner.filter(|_| !inputs.is_empty()) else {
            batch.unanswered.append(&mut batch.unvalidated);
            return Ok(());
        };
        let Responses { prefix, end, .. } = runner.answers(&inputs, self.turn.as_secs_f64())?;
        let is_stuck = prefix.is_empty();
        let mut prefix = prefix.into_iter();
        while let Some(candidate) = batch.unvalidated.pop_front() {
            if !is_below(&candidate, batch.marks_limit) {
                batch.unanswered.push_back(candidate);
                continue;
            }
            match prefix.next() {
                Some(Response::Discarded) => self.discard(batch),
                Some(Response::Answer(..)) => batch.unanswered.push_back(candidate),
                None if is_stuck => {
                    if matches!(end, BatchEnd::Time) {
                        batch.marks_limit = Some(candidate.size.0);
                    }
                    batch.unanswered.push_back(candidate);
                    break;
                }
                None => {
                    batch.unvalidated.push_front(candidate);
                    break;
                }
            }
        }
        Ok(())
    }

    pub(super) fn ask_reference(&mut self, batch: &mut Batch) -> StressResult<()> {
        let Some(reference) = self.stress.reference() else {
            batch.ready.extend(batch.unanswered.drain(..).map(|one| (one, Expected::NoReference)));
            return Ok(());
        };
        let mut inputs = texts_below(&batch.unanswered, batch.reference_limit);
        if self.summary.stateful_on.is_some() {
            inputs.truncate(1);
        }
        let (mut prefix, mut end) = (Vec::new(), BatchEnd::Done);
        if !inputs.is_empty() {
            Responses { prefix, end, .. } = reference.answers(&inputs, self.references_turn())?;
        }
        let is_stuck = prefix.is_empty();
        let mut prefix = prefix.into_iter();
        while let Some(candidate) = batch.unanswered.pop_front() {
            if !is_below(&candidate, batch.reference_limit) {
                batch.ready.push_back((candidate, Expected::TooSlow));
                continue;
            }
            match (prefix.next(), &end) {
                (Some(response), _) => self.take(batch, candidate, response),
                (None, BatchEnd::Failure(_)) => return self.ask_alone(batch, candidate),
                (None, BatchEnd::Time | BatchEnd::Space) if is_stuck => {
                    batch.reference_limit = Some(candidate.size.0);
                    batch.ready.push_back((candidate, Expected::TooSlow));
                    break;
                }
                (None, _) => {
                    batch.unanswered.push_front(candidate);
                    break;
                }
            }
        }
        Ok(())
    }

    fn references_turn(&self) -> f64 {
        (self.turn + self.stress.start_up).as_secs_f64()
    }

    fn take(&mut self, batch: &mut Batch, candidate: Candidate, response: Response) {
        match response {
            Response::Answer(answer, _) => {
                batch.ready.push_back((candidate, Expected::Answer(answer)))
            }
            Response::Discarded => self.discard(batch),
        }
    }

    /// Asks again for an input on which the reference has failed in a batch.
    fn ask_alone(&mut self, batch: &mut Batch, candidate: Candidate) -> StressResult<()> {
        let reference = self.stress.reference().expect("it has just failed");
        match reference.alone(&candidate.text, self.references_turn())? {
            Ok(response) => {
                self.summary.stateful_on = Some(candidate.text.clone());
                self.take(batch, candidate, response);
            }
            Err(BatchEnd::Failure(failure)) => self.note_failure(batch, candidate, failure)?,
            Err(_) => batch.ready.push_back((candidate, Expected::TooSlow)),
        }
        Ok(())
    }

    fn note_failure(
        &mut self,
        batch: &mut Batch,
        candidate: Candidate,
        failure: HelperFailure,
    ) -> StressResult<()> {
        if self.stress.takes_crash_for_invalid(candidate.tier) {
            self.discard(batch);
        } else if candidate.tier == Tier::Tiny {
            return Err(StressError::Helper(failure, Some(candidate.text)));
        } else {
            // A plain solution is not written for the ends of ranges, nor for large inputs.
            self.summary.first_failure.get_or_insert((failure, candidate.text.clone()));
            batch.ready.push_back((candidate, Expected::Failed));
        }
        Ok(())
    }
}

fn is_below(candidate: &Candidate, limit: Option<usize>) -> bool {
    limit.map_or(true, |limit| candidate.size.0 < limit)
}

fn texts_below(candidates: &VecDeque<Candidate>, limit: Option<usize>) -> Vec<&[u8]> {
    candidates.iter().filter(|one| is_below(one, limit)).map(|one| &one.text[..]).collect()
}
