//! Going through the schedule's inputs until one fails.

use super::batch::{finding, Run, Search};
use super::schedule::{Schedule, Wanted};
use super::source::Candidate;
use super::{Finding, Stress, StressResult, Timing};
use crate::constraints::{Tier, MAX_LENGTH};
use crate::files::hash;
use crate::judging::{Code, Expected, FailedCheck, Outcome};
use practice::local::message::Recipe;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

/// Unless a number of runs is asked for, a plan's search ends when it has taken this much CPU time.
const DEADLINE: Duration = Duration::from_millis(4500);

/// What the inputs that passed have shown.
#[derive(Default)]
pub struct Summary {
    pub runs: u64,
    /// This many of the runs had their answers checked.
    pub checked: u64,
    /// This many of the runs had an input of their own.
    pub different: u64,
    /// This many more inputs were not valid, by an `assume!` or an overflow.
    pub discarded: u64,
    /// This many of the runs were at the largest size, or at the one asked for.
    pub largest: u64,
    pub slowest: Option<Timing>,
    /// A check that only a debug build makes has failed on this input.
    pub failed_check: Option<(FailedCheck, Vec<u8>)>,
}

impl Stress<'_> {
    pub fn schedule(&self, wanted: &Wanted) -> Schedule {
        Schedule::new(wanted, self.source.plan().is_some(), self.is_batched())
    }

    /// `progress` hears how many inputs are done, and of how many.
    pub fn search(
        &self,
        wanted: &Wanted,
        progress: &dyn Fn(u64, u64),
    ) -> StressResult<(Summary, Option<Finding>)> {
        let is_planned = self.source.plan().is_some();
        let deadline =
            (is_planned && wanted.runs.is_none() && wanted.size.is_none()).then_some(DEADLINE);
        let mut search = Search {
            stress: self,
            summary: Summary::default(),
            deadline,
            stalls: HashMap::new(),
            slowest: None,
            steepest: None,
        };
        let mut schedule = self.schedule(wanted);
        let mut seen = HashSet::new();
        while schedule.made < schedule.runs && !search.is_over() {
            let tier = schedule.tier();
            let mut batch = Vec::new();
            while let Some(recipe) = schedule.next().filter(|_| !search.is_over()) {
                let (size, start) = (recipe.size, Instant::now());
                let Some(candidate) = self.source.make(tier, recipe)? else {
                    // A dead end may come late in a large input.
                    schedule.charge(size / 8);
                    self.spend_own(start, MAX_LENGTH);
                    continue;
                };
                schedule.charge(candidate.text.len());
                self.spend_own(start, candidate.text.len());
                search.summary.largest += u64::from(tier == Tier::Largest);
                let is_new = seen.insert(hash(&candidate.text));
                search.summary.different += u64::from(is_new);
                if is_new || !is_planned {
                    batch.push(Run {
                        number: schedule.made,
                        candidate,
                        expected: Expected::Unknown,
                    });
                }
            }
            if let Some(finding) = search.try_batch(tier, batch)? {
                return Ok((search.summary, Some(self.clearer(finding))));
            }
            progress(schedule.made, schedule.runs);
        }
        // What is slow at a small size may be far too slow at the largest.
        let steepest = search.steepest.take().filter(|_| wanted.size.is_none());
        if let Some((candidate, outcome)) = steepest.and_then(|(_, small)| self.enlarged(&small)) {
            let expected =
                outcome.sample.expected.clone().map_or(Expected::Unknown, Expected::Answer);
            let run = Run { number: schedule.made, candidate, expected };
            if !outcome.verdict.code().passes() {
                return Ok((search.summary, Some(finding(&run, outcome, false))));
            }
            search.note_time(&run, outcome.cost.cpu);
        }
        if let Some((_, candidate, expected)) = search.slowest {
            search.summary.slowest = self.time(candidate, expected)?;
        }
        Ok((search.summary, None))
    }

    /// Judges a plan's input again in the same style, as large as it may be.
    fn enlarged(
        &self,
        Candidate { tier, recipe, text, .. }: &Candidate,
    ) -> Option<(Candidate, Outcome)> {
        self.source.plan()?;
        let recipe = Recipe { size: MAX_LENGTH, choices: Vec::new(), ..*recipe };
        let larger = self
            .source
            .make(*tier, recipe)
            .ok()?
            .filter(|larger| larger.text.len() > 2 * text.len())?;
        let outcome = self.judge_afresh(&larger.text)?;
        Some((larger, outcome))
    }

    /// A TLE may be near the limit, and pass on a good day. If the input fails when enlarged, that one is not.
    fn clearer(&self, finding: Finding) -> Finding {
        let is_slow = |outcome: &Outcome| outcome.verdict.code() == Code::TimeLimit;
        let may_be_near = is_slow(&finding.outcome) && finding.candidate.tier == Tier::Large;
        match may_be_near.then(|| self.enlarged(&finding.candidate)).flatten() {
            Some((candidate, outcome)) if is_slow(&outcome) => {
                Finding { candidate, outcome, ..finding }
            }
            _ => finding,
        }
    }
}
