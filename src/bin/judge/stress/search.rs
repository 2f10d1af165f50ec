//! The size classes in turn, until an input fails or the budget is spent.

use super::budget::{Shares, Stopwatch, BUDGET};
use super::confirm::Confirmed;
use super::source::class::{Class, Wanted};
use super::turn::{Batch, Search};
use super::{Candidate, Finding, Stress, StressResult, Summary};
use crate::constraints::{Tier, MAX_LENGTH};
use crate::files::hash;
use crate::judging::Code;
use practice::local::message::Recipe;
use std::time::Duration;

/// A batch ends at so many inputs, or so many bytes. Both only bound the work that may be wasted.
const BATCH_INPUTS: u64 = 1000;
const BATCH_BYTES: usize = 500_000;
/// A search for a number of inputs has at least so many batches, so that every class gets some.
const FEWEST_BATCHES: u64 = 40;
/// The number of inputs that each class tries, whatever they cost.
const FEWEST_INPUTS: u64 = 3;

impl<'s> Stress<'s> {
    /// `progress` hears how many inputs have passed.
    pub fn search(
        &self,
        wanted: &Wanted,
        progress: &dyn Fn(u64),
    ) -> StressResult<(Summary, Option<Finding<'s>>)> {
        let mut classes = self.source.classes(wanted);
        let mut batches: Vec<_> = classes.iter().map(|_| Batch::default()).collect();
        let mut shares = Shares::new(BUDGET, classes.len());
        let mut search = Search::new(self, shares.turn());
        let is_programs = self.source.is_programs();
        // A program may have no second input.
        let fewest = if is_programs { 1 } else { FEWEST_INPUTS };
        let mut in_turn = (0..classes.len()).cycle();
        let mut doubtful_corner = None;
        loop {
            let is_owed = |&class: &usize| {
                // The corners come before any random input, as far as their share goes.
                let is_first = classes[class].is_corners() && shares.has_time_left(class);
                shares.is_open(class) && (is_first || batches[class].done < fewest)
            };
            let has_more = |&class: &usize| has_more(&classes[class], &batches[class]);
            let next = match wanted.count() {
                None => (0..classes.len()).find(is_owed).or_else(|| shares.next()),
                // A batch is finished before the next begins, so no clock has a say.
                Some(count) => match batches.iter().position(|batch| !batch.is_empty()) {
                    None if search.summary.made < count => {
                        in_turn.by_ref().take(classes.len()).find(has_more)
                    }
                    unfinished => unfinished,
                },
            };
            let Some(class) = next else { break };
            let (batch, watch) = (&mut batches[class], Stopwatch::start());
            if batch.is_empty() {
                search.fill(batch, &mut classes[class], wanted.count())?;
                if batch.is_empty() && (!is_programs || batch.tally.is_finished()) {
                    shares.close(class);
                }
            }
            match search.take_turn(batch)? {
                // Extreme values often leave a doubt, where an ordinary input would show a fault for sure.
                Some(finding) if classes[class].is_corners() && finding.is_in_doubt() => {
                    doubtful_corner = Some(finding);
                    batch.clear();
                    classes[class].end();
                }
                Some(finding) => return Ok((search.summary, Some(self.clearer(finding)?))),
                None => {}
            }
            // A program that is slow, or hangs, must not take the time of the others.
            let most = if is_programs { shares.equal_share() } else { Duration::MAX };
            shares.charge(class, watch.elapsed().min(most));
            progress(search.summary.passed);
        }
        let finding = search.try_the_slowest(wanted.size.is_none())?;
        Ok((search.summary, finding.or(doubtful_corner)))
    }

    /// A plan's input again from the same distribution, as large as it may be.
    pub(super) fn enlarged(&self, small: &Candidate) -> StressResult<Option<Candidate>> {
        if self.source.plan().is_none() {
            return Ok(None);
        }
        let recipe = Recipe { size: MAX_LENGTH, choices: Vec::new(), ..small.recipe };
        let larger = self.source.make(small.tier, recipe)?;
        Ok(larger.filter(|larger| larger.text.len() > 2 * small.text.len()))
    }

    /// A TLE may be near the limit, and pass on a good day. If the input fails when enlarged, that one is not.
    fn clearer(&self, finding: Finding<'s>) -> StressResult<Finding<'s>> {
        let is_slow = |finding: &Finding| finding.outcome.verdict.code() == Code::TimeLimit;
        if !is_slow(&finding) || finding.candidate.tier != Tier::Large {
            return Ok(finding);
        }
        let Some(larger) = self.enlarged(&finding.candidate)? else { return Ok(finding) };
        Ok(match self.confirm(&larger, None)? {
            Confirmed::Failure(clearer) if is_slow(&clearer) => *clearer,
            _ => finding,
        })
    }
}

fn has_more(class: &Class, batch: &Batch) -> bool {
    class.has_more() && !batch.tally.is_finished()
}

impl Search<'_, '_> {
    /// Makes the next inputs of a class, and keeps those that are new. `count` is that of the whole search.
    pub(super) fn fill(
        &mut self,
        batch: &mut Batch,
        class: &mut Class,
        count: Option<u64>,
    ) -> StressResult<()> {
        let mut left = match count {
            Some(count) => {
                (count / FEWEST_BATCHES).clamp(1, BATCH_INPUTS).min(count - self.summary.made)
            }
            None => BATCH_INPUTS,
        };
        let source = &self.stress.source;
        if source.is_programs() {
            left = left.min(batch.tally.next_batch(BATCH_BYTES));
        }
        let watch = Stopwatch::start();
        let mut bytes = 0;
        // Dead ends take time too, and have no bytes.
        let has_time = || count.is_some() || watch.elapsed() < self.turn;
        while left > 0 && bytes < BATCH_BYTES && has_more(class, batch) && has_time() {
            let at_once = source.at_once(class.tier).min(left);
            left -= at_once;
            self.summary.made += at_once;
            let (candidates, fault) = source.make_next(class, at_once)?;
            batch.tally.has_failed |= fault.is_some();
            self.summary.generator_faults.extend(fault);
            for candidate in candidates {
                bytes += candidate.text.len();
                let mut is_new = self.seen.insert(hash(&candidate.text));
                if source.is_programs() {
                    // A solution is not to blame for a program that prints nothing.
                    is_new &= !candidate.text.is_empty();
                    batch.tally.note(&candidate.text, is_new);
                }
                if !is_new {
                    self.summary.repeated += 1;
                    // A smaller class may have reached the largest size already.
                    self.summary.note_size(&candidate);
                } else if candidate.text.len() < self.shorter_than {
                    batch.push(candidate);
                }
            }
        }
        Ok(())
    }
}
