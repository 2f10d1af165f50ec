//! The one loop: the size classes in turn, until an input fails or the budget is spent.

use super::batch::Batch;
use super::budget::{Shares, Stopwatch};
use super::slowest::Slowest;
use super::source::{Class, Made};
use super::turn::Screener;
use super::{Finding, Source, Stress, StressResult, Summary, Wanted};
use crate::files::hash;
use std::collections::HashSet;
use std::time::Duration;

/// A batch ends at so many inputs, or so many bytes. Starting Python costs as much as a thousand
/// small inputs, so a batch is large; the bounds only limit the work that may be wasted.
const BATCH_INPUTS: u64 = 4000;
const BATCH_BYTES: usize = 500_000;
/// A search for a number of inputs has at least so many batches, so that every class gets some.
const FEWEST_BATCHES: u64 = 40;

pub struct Search<'s> {
    source: &'s dyn Source,
    screener: Screener<'s>,
    classes: Vec<Class>,
    /// Each class's inputs that are made, and not yet done with.
    batches: Vec<Batch>,
    shares: Shares,
    /// The number of inputs to make, if that is to decide and not the time.
    count: Option<u64>,
    /// The class that has had the last turn.
    last: Option<usize>,
    /// A hash of each input so far.
    seen: HashSet<u64>,
    /// Only inputs of fewer bytes than this are tried.
    shorter_than: Option<usize>,
}

impl<'s> Search<'s> {
    pub fn new(stress: Stress<'s>, wanted: &Wanted, budget: Duration) -> Self {
        let classes = stress.source.classes(wanted);
        let shares = Shares::new(budget, classes.len());
        Search {
            source: stress.source,
            screener: Screener::new(stress, shares.turn()),
            batches: classes.iter().map(Batch::new).collect(),
            classes,
            shares,
            count: wanted.count(),
            last: None,
            seen: HashSet::new(),
            shorter_than: None,
        }
    }

    /// Goes on until an input fails. `progress` hears how many have passed.
    pub fn next_finding(&mut self, progress: &dyn Fn(u64)) -> StressResult<Option<Finding>> {
        while let Some(class) = self.next_class() {
            self.last = Some(class);
            let watch = Stopwatch::start();
            if self.batches[class].is_empty() {
                self.fill(class)?;
            }
            let finding = self.screener.take_turn(&mut self.batches[class])?;
            let time = self.classes[class].charge(watch.elapsed(), self.shares.equal_share());
            self.shares.charge(class, time);
            if finding.is_some() {
                return Ok(finding);
            }
            progress(self.screener.summary.passed);
        }
        Ok(None)
    }

    pub fn skip_corners(&mut self) {
        for class in self.classes.iter_mut().filter(|class| class.tier.is_corner()) {
            class.end_after(0);
            self.batches[class.index].clear();
        }
    }

    /// From now on it only tries inputs of fewer `bytes`, the shortest of a batch first.
    pub fn keep_shorter_than(&mut self, bytes: usize) {
        self.shorter_than = Some(bytes);
        self.batches.iter_mut().for_each(Batch::clear);
    }

    pub fn finish(self) -> (Summary, Slowest) {
        (self.screener.summary, self.screener.slowest)
    }

    fn next_class(&mut self) -> Option<usize> {
        let all = self.classes.len();
        let Some(count) = self.count else {
            return (0..all)
                .find(|&class| self.is_owed_a_turn(class))
                .or_else(|| self.shares.next());
        };
        // A batch is finished before the next begins, so no clock has a say.
        if let Some(unfinished) = self.batches.iter().position(|batch| !batch.is_empty()) {
            return Some(unfinished);
        }
        if self.screener.summary.made >= count {
            return None;
        }
        let next = self.last.map_or(0, |last| last + 1);
        (next..next + all).map(|class| class % all).find(|&class| self.classes[class].has_more())
    }

    fn is_owed_a_turn(&self, index: usize) -> bool {
        let class = &self.classes[index];
        if !self.shares.is_open(index) || self.shorter_than.is_some() {
            return false;
        }
        // The corners come before any random input, as far as their share goes.
        if class.tier.is_corner() && self.shares.has_time_left(index) {
            return true;
        }
        let done = self.batches[index].done;
        done == 0 || done < class.fewest() && self.shares.can_overspend(index)
    }

    /// Makes the next inputs of a class, and keeps those that are new.
    fn fill(&mut self, index: usize) -> StressResult<()> {
        let (class, turn) = (&mut self.classes[index], self.shares.turn());
        let summary = &mut self.screener.summary;
        let mut left = class.batch_size(BATCH_BYTES).min(BATCH_INPUTS);
        if let Some(count) = self.count {
            left = left.min((count / FEWEST_BATCHES).max(1)).min(count - summary.made);
        }
        let watch = Stopwatch::start();
        // Dead ends take time too, and have no bytes.
        let has_time = || self.count.is_some() || watch.elapsed() < turn;
        let mut new = Vec::new();
        let mut bytes = 0;
        while left > 0 && bytes < BATCH_BYTES && class.has_more() && has_time() {
            let Made { recipes, candidates, fault } = self.source.make_next(class, left)?;
            left -= recipes;
            summary.made += recipes;
            if let Some(fault) = fault {
                summary.generator_faults.push(fault);
                class.end_after(0);
            }
            for candidate in candidates {
                bytes += candidate.text.len();
                if class.takes(&candidate.text, self.seen.insert(hash(&candidate.text))) {
                    new.push(candidate);
                } else {
                    summary.repeated += 1;
                    // A smaller class may have reached the largest size already.
                    summary.note_size(&candidate);
                }
            }
        }
        if let Some(limit) = self.shorter_than {
            new.retain(|candidate| candidate.text.len() < limit);
            new.sort_by_key(|candidate| candidate.text.len());
        }
        if new.is_empty() && class.ends_at_empty_batch() {
            self.shares.close(index);
        }
        self.batches[index].extend(new);
        Ok(())
    }
}
