//! The input of a generator program cannot be shrunk, so the search goes on among shorter ones.

use super::budget::{Shares, Stopwatch};
use super::source::class::Wanted;
use super::turn::{Batch, Search};
use super::{Finding, Stress, StressResult};
use crate::judging::Code;
use std::time::Duration;

/// The CPU time of that search.
const BRIEF: Duration = Duration::from_secs(2);

impl<'s> Stress<'s> {
    /// Takes any shorter input that fails, unless that is by its time or in more doubt.
    pub(super) fn shortest(&self, mut best: Finding<'s>) -> StressResult<Finding<'s>> {
        // The first seed's inputs have passed already.
        let wanted = Wanted { seed: best.candidate.recipe.seed, runs: None, size: None };
        let mut classes = self.source.classes(&wanted);
        let mut batches: Vec<_> = classes.iter().map(|_| Batch::default()).collect();
        let mut shares = Shares::new(BRIEF, classes.len());
        let mut search = Search::new(self, shares.turn());
        search.shorter_than = best.candidate.text.len();
        while let Some(class) = shares.next() {
            let (batch, watch) = (&mut batches[class], Stopwatch::start());
            if batch.is_empty() {
                search.fill(batch, &mut classes[class], None)?;
                batch.unvalidated.make_contiguous().sort_by_key(|one| one.text.len());
            }
            if batch.is_empty() && batch.tally.is_finished() {
                shares.close(class);
            }
            // Whatever else goes wrong now, the first failure stands.
            let Ok(found) = search.take_turn(batch) else { break };
            if let Some(finding) = found.filter(|finding| is_better(finding, &best)) {
                search.shorter_than = finding.candidate.text.len();
                best = finding;
                // The rest of the batch is longer.
                batch.clear();
            }
            shares.charge(class, watch.elapsed());
        }
        Ok(best)
    }
}

fn is_better(new: &Finding, old: &Finding) -> bool {
    new.candidate.text.len() < old.candidate.text.len()
        && new.outcome.verdict.code() != Code::TimeLimit
        && new.doubt_count() <= old.doubt_count()
        && !new.needs_earlier_cases
}
