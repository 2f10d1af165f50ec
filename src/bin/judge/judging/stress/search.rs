//! Going through the inputs, from the small ones to the largest, until one fails.

use super::super::helpers::HELPER_LIMITS;
use super::super::verdict::{Code, Outcome};
use super::reference::QUICK;
use super::source::{Candidate, InputSpec, Source};
use super::{Finding, Plan, Stress, StressError, StressResult, Summary};
use crate::constraints::Stage;
use crate::files::hash;
use crate::run::{Cost, Stop, OUTPUT_LIMIT};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const BATCH_SIZE: usize = 100;
/// Unless a number of runs is asked for, a stage of small inputs ends after this long.
const STAGE_TIME: Duration = Duration::from_millis(500);
/// One small input gets this many seconds of the reference, once a batch of them was too slow.
const BRIEF: f64 = 0.1;
/// After this many inputs that were too much for it, the reference sits out the rest of a stage.
const MAX_SLOW: u32 = 4;

/// An input, with its number in the search and what it was made from.
type Run = (u64, InputSpec, Candidate);

struct Search<'s> {
    stress: &'s Stress<'s>,
    summary: Summary,
    /// How often the reference has been too slow in this stage.
    slow: u32,
    slowest: Option<(Cost, InputSpec, Candidate)>,
    /// A TLE that is near the limit is only reported if no larger input gives a clearer one.
    marginal: Option<Finding>,
}

impl Stress<'_> {
    pub fn planned_runs(&self, plan: &Plan) -> u64 {
        self.source.specs(plan, self.is_batched).0
    }

    /// `progress` hears how many inputs are done.
    pub fn search(
        &self,
        plan: &Plan,
        progress: &dyn Fn(u64),
    ) -> StressResult<(Summary, Option<Finding>)> {
        let mut search = Search {
            stress: self,
            summary: Summary::default(),
            slow: 0,
            slowest: None,
            marginal: None,
        };
        let (count, specs) = self.source.specs(plan, self.is_batched);
        let is_timed = plan.runs.is_none() && matches!(self.source, Source::Constraints(_));
        let mut specs = (1..).zip(specs).peekable();
        let mut seen = HashSet::new();
        let mut batch: Vec<Run> = Vec::new();
        let mut stage_start = Instant::now();
        while let Some((number, spec)) = specs.next() {
            let is_large = matches!(spec.stage, Stage::Largest(_));
            let is_over = !is_large
                && number < count
                && (search.marginal.is_some() || is_timed && stage_start.elapsed() > STAGE_TIME);
            if let Some(candidate) = if is_over { None } else { self.source.make(spec)? } {
                let keeps_repeats = matches!(self.source, Source::Program(..));
                if keeps_repeats || seen.insert(hash((is_large, &candidate.text))) {
                    batch.push((number, spec, candidate));
                }
            }
            let ends_stage = specs.peek().map_or(true, |(_, next)| next.stage != spec.stage);
            if is_large || ends_stage || !self.is_batched || batch.len() == BATCH_SIZE {
                if let Some(finding) = search.try_batch(std::mem::take(&mut batch))? {
                    return Ok((search.summary, Some(finding)));
                }
                progress(number);
            }
            if ends_stage && !is_large {
                search.slow = 0;
                stage_start = Instant::now();
            }
        }
        if let (Some((cost, spec, candidate)), None) = (&search.slowest, &search.marginal) {
            search.summary.timing = Some(self.time(*cost, *spec, candidate)?);
        }
        Ok((search.summary, search.marginal))
    }
}

impl Search<'_> {
    /// Runs small inputs in one process, and only if that goes wrong, each in its own.
    fn try_batch(&mut self, batch: Vec<Run>) -> StressResult<Option<Finding>> {
        let mut together = None;
        if batch.len() > 1 {
            let all = Candidate::of_cases(
                batch.iter().map(|(.., candidate)| candidate.text.clone()).collect(),
            );
            match self.expected(&all.text, QUICK / 2.0) {
                Ok(expected) if expected.is_some() || !self.has_reference() => {
                    let outcome = self.stress.judge(&all.text, expected)?;
                    if outcome.verdict.code().passes() {
                        self.count(&outcome, batch.len() as u64);
                        self.check(&all, &batch);
                        return Ok(None);
                    }
                    let has_failed =
                        matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError);
                    together = has_failed.then(|| Finding {
                        needs_earlier_cases: true,
                        ..self.finding((batch[0].0, batch[0].1, all), outcome)
                    });
                }
                Err(error @ StressError::Error(_)) => return Err(error),
                _ => {}
            }
        }
        for run in batch {
            if let Some(finding) = self.try_one(run)? {
                return Ok(Some(finding));
            }
        }
        Ok(together)
    }

    fn try_one(&mut self, run: Run) -> StressResult<Option<Finding>> {
        let (_, spec, candidate) = &run;
        let is_large = matches!(spec.stage, Stage::Largest(_));
        let seconds = match (&self.stress.source, is_large) {
            (Source::Program(..), _) => HELPER_LIMITS.seconds,
            (_, true) => QUICK,
            (_, false) => BRIEF,
        };
        let expected = match self.expected(&candidate.text, seconds) {
            // A plain solution is not written for the ends of ranges, nor for large inputs.
            Err(StressError::Helper(..)) if spec.stage != Stage::Small && seconds <= QUICK => None,
            expected => expected?,
        };
        if expected.is_none() && self.has_reference() {
            self.slow += if seconds == BRIEF { 1 } else { MAX_SLOW };
        }
        let outcome = self.stress.judge(&candidate.text, expected)?;
        if outcome.verdict.code() == Code::TimeLimit && !is_large && self.is_marginal(&outcome)? {
            self.marginal = Some(self.finding(run, outcome));
            return Ok(None);
        }
        if !outcome.verdict.code().passes() {
            return Ok(Some(self.finding(run, outcome)));
        }
        self.count(&outcome, 1);
        self.summary.large += u64::from(is_large);
        if outcome.cost.cpu.as_secs_f64() < self.stress.tester.limits.seconds / 4.0 {
            self.check(candidate, std::slice::from_ref(&run));
        }
        let is_timed = is_large || matches!(self.stress.source, Source::Program(..));
        if is_timed && self.slowest.as_ref().map_or(true, |(cost, ..)| cost.cpu < outcome.cost.cpu)
        {
            self.slowest = Some((outcome.cost, run.1, run.2));
        }
        Ok(None)
    }

    fn has_reference(&self) -> bool {
        self.stress.reference.is_some() && self.slow < MAX_SLOW
    }

    fn expected(&self, input: &[u8], seconds: f64) -> StressResult<Option<Vec<u8>>> {
        match self.stress.reference.as_ref().filter(|_| self.has_reference()) {
            Some(reference) => reference.answer(&self.stress.tester, input, seconds),
            None => Ok(None),
        }
    }

    fn count(&mut self, outcome: &Outcome, runs: u64) {
        let Summary { worst, .. } = self.summary;
        self.summary.runs += runs;
        self.summary.checked += if outcome.verdict.code() == Code::Accepted { runs } else { 0 };
        self.summary.worst = Cost {
            cpu: worst.cpu.max(outcome.cost.cpu),
            peak_bytes: worst.peak_bytes.max(outcome.cost.peak_bytes),
        };
    }

    /// Runs inputs that passed with overflow checks, until one is found that fails a check.
    fn check(&mut self, all: &Candidate, runs: &[Run]) {
        let Some(debugger) =
            self.stress.debugger.as_ref().filter(|_| self.summary.failed_check.is_none())
        else {
            return;
        };
        let fails = |input: &[u8]| debugger.failed_check(input).ok().flatten();
        let Some(check) = fails(&all.text) else { return };
        let culprit = match runs {
            [_] => Some((all.clone(), check)),
            _ => runs
                .iter()
                .find_map(|(.., candidate)| Some((candidate.clone(), fails(&candidate.text)?))),
        };
        let culprit = culprit.map(|culprit| self.stress.minimize(culprit, STAGE_TIME, fails));
        self.summary.failed_check = culprit.map(|(candidate, check)| (check, candidate.text));
    }

    /// Whether the solution ends within twice the limit.
    fn is_marginal(&self, outcome: &Outcome) -> StressResult<bool> {
        let tester = &self.stress.tester;
        let limits =
            crate::workspace::Limits { seconds: 2.0 * tester.limits.seconds, ..tester.limits };
        Ok(self.marginal.is_none()
            && tester.run_within(limits, &outcome.sample, OUTPUT_LIMIT)?.0.stop == Stop::Ended)
    }

    fn finding(&self, (run, spec, candidate): Run, outcome: Outcome) -> Finding {
        let size = self.stress.source.size_of(&candidate, spec);
        Finding { candidate, outcome, run, stage: spec.stage, size, needs_earlier_cases: false }
    }
}
