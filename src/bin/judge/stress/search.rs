//! The size classes in turn, until an input fails or the budget is spent.

use super::batch::{Batch, Search};
use super::budget::{Shares, Stopwatch, BUDGET};
use super::confirm::Confirmed;
use super::schedule::{Class, Wanted};
use super::{Candidate, Finding, Stress, StressResult, Summary};
use crate::constraints::{Tier, MAX_LENGTH};
use crate::files::hash;
use crate::judging::Code;
use practice::local::message::Recipe;

/// A batch ends at so many inputs, or so many bytes. Both only bound the work that may be wasted.
const BATCH_INPUTS: u64 = 1000;
const BATCH_BYTES: usize = 500_000;
/// A search for a number of inputs has at least so many batches, so that every class gets some.
const FEWEST_BATCHES: u64 = 40;
/// Each class tries so many inputs, whatever they cost. Of the largest, one has the fewest test
/// cases, and one the most.
const FEWEST_INPUTS: u64 = 2;

impl<'s> Stress<'s> {
    /// `progress` hears how many inputs have passed.
    pub fn search(
        &self,
        wanted: &Wanted,
        progress: &dyn Fn(u64),
    ) -> StressResult<(Summary, Option<Finding<'s>>)> {
        let mut classes = Class::all(wanted, self.source.plan().is_some());
        let mut batches: Vec<_> = classes.iter().map(|_| Batch::default()).collect();
        let mut shares = Shares::new(BUDGET, classes.len());
        let mut search = Search::new(self, shares.turn());
        let mut turns = 0;
        loop {
            let is_owed =
                |&class: &usize| shares.is_open(class) && batches[class].done < FEWEST_INPUTS;
            let next = match wanted.count() {
                None => (0..classes.len()).find(is_owed).or_else(|| shares.next()),
                // A batch is finished before the next begins, so no clock has a say.
                Some(count) => batches.iter().position(|batch| !batch.is_empty()).or_else(|| {
                    turns += 1;
                    (search.summary.made < count).then_some((turns - 1) % classes.len())
                }),
            };
            let Some(class) = next else { break };
            let (batch, watch) = (&mut batches[class], Stopwatch::start());
            if batch.is_empty() {
                search.fill(batch, &mut classes[class], wanted.count())?;
                if batch.is_empty() {
                    shares.close(class);
                }
            }
            if let Some(finding) = search.take_turn(batch)? {
                return Ok((search.summary, Some(self.clearer(finding)?)));
            }
            shares.charge(class, watch.elapsed());
            progress(search.summary.passed);
        }
        let finding = search.try_the_slowest(wanted.size.is_none())?;
        Ok((search.summary, finding))
    }

    /// A plan's input again in the same style, as large as it may be.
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
            Confirmed::Failure(clearer) if is_slow(&clearer) => clearer,
            _ => finding,
        })
    }
}

impl Search<'_, '_> {
    /// Makes the next inputs of a class, and keeps those that are new. `count` is that of the whole search.
    fn fill(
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
        let watch = Stopwatch::start();
        let mut bytes = 0;
        // Dead ends take time too, and have no bytes.
        while left > 0 && bytes < BATCH_BYTES && (count.is_some() || watch.elapsed() < self.turn) {
            let at_once = source.at_once(class.tier).min(left);
            let recipes = (0..at_once).map(|_| class.next_recipe()).collect();
            left -= at_once;
            self.summary.made += at_once;
            for candidate in source.make_all(class.tier, recipes)? {
                bytes += candidate.text.len();
                if self.seen.insert(hash(&candidate.text)) {
                    batch.push(candidate);
                } else {
                    self.summary.repeated += 1;
                    // A smaller class may have reached the largest size already.
                    self.summary.largest += u64::from(class.tier == Tier::Largest);
                }
            }
        }
        Ok(())
    }
}
