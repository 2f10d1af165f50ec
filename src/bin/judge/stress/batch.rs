//! One batch of inputs: through the reference, the solution, and the solution with checks.

use super::schedule::BOTH_ENDS;
use super::shrink::Shrinker;
use super::source::Candidate;
use super::{Finding, Stress, StressResult, Summary, QUICK};
use crate::constraints::Tier;
use crate::judging::{Code, Expected, Outcome, HELPER_LIMITS};
use crate::run::Stop;
use crate::workspace::Limits;
use practice::local::message::Reply;
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// Where there is a deadline, each program gets about this long for a batch.
const SHARE: Duration = Duration::from_millis(500);
/// A shorter time says more of the machine than of the input.
const NOTICEABLE: Duration = Duration::from_millis(10);
/// The reference gets this many seconds for a batch of cheap inputs.
const BRIEF: f64 = 0.15;
/// It sits out a tier once it has stalled there this often, each time within the second number of inputs.
const MAX_STALLS: u32 = 3;
const FEW_ANSWERS: usize = 20;
/// An overflow is only a warning. So beyond the largest inputs it is looked for in this many, and it is
/// shrunk by the second number of runs.
const OVERFLOW_RUNS: u64 = 8000;
const WARNING_RUNS: usize = 60;

/// An input, with its number in the search and the reference's answer.
pub struct Run {
    pub number: u64,
    pub candidate: Candidate,
    pub expected: Expected,
}

pub struct Search<'a, 's> {
    pub stress: &'a Stress<'s>,
    pub summary: Summary,
    pub deadline: Option<Duration>,
    pub stalls: HashMap<Tier, u32>,
    pub slowest: Option<(Duration, Candidate, Expected)>,
    /// This input took the most time for each of its bytes.
    pub steepest: Option<(Duration, Candidate)>,
}

impl Search<'_, '_> {
    pub fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.stress.spent.get() > deadline)
    }

    /// Whether a program has spent so long on a batch, from `start` on, that the other tiers would go short.
    fn has_had_its_share(&self, start: Duration) -> bool {
        self.deadline.is_some() && self.stress.spent.get() > start + SHARE
    }

    pub fn try_batch(&mut self, tier: Tier, mut batch: Vec<Run>) -> StressResult<Option<Finding>> {
        self.ask_reference(tier, &mut batch)?;
        let count = batch.len();
        batch.retain(|run| !matches!(run.expected, Expected::Discarded));
        self.summary.discarded += (count - batch.len()) as u64;

        let start = self.stress.spent.get();
        let mut passed = Vec::new();
        let mut rest = &batch[..];
        while !rest.is_empty() {
            let is_batched = self.stress.is_batched();
            let (count, ran_out) =
                if is_batched { self.run_together(rest, &mut passed)? } else { (0, false) };
            let Some((run, after)) = rest[count..].split_first() else { break };
            // Only a run of its own can tell whether it is this input that fails.
            match self.stress.judge(&run.candidate.text, run.expected.clone())? {
                None => self.summary.discarded += 1,
                Some(outcome) if !outcome.verdict.code().passes() => {
                    return Ok(Some(finding(run, outcome, false)))
                }
                Some(outcome) => {
                    if let Some(finding) =
                        self.after_others(if ran_out { &[] } else { &rest[..count] }, run)?
                    {
                        return Ok(Some(finding));
                    }
                    self.count(
                        run,
                        outcome.verdict.code() == Code::Accepted,
                        outcome.cost.cpu,
                        &mut passed,
                    );
                }
            }
            rest = after;
            let owes_an_end = tier == Tier::Largest
                && self.summary.largest == batch.len() as u64
                && ((batch.len() - rest.len()) as u64) < BOTH_ENDS;
            if !owes_an_end && (self.is_over() || self.has_had_its_share(start)) {
                break;
            }
        }
        if self.summary.runs < OVERFLOW_RUNS || tier == Tier::Largest {
            self.look_for_overflow(&passed)?;
        }
        Ok(None)
    }

    /// Gives the runs their expected outputs, as far as the reference keeps up.
    fn ask_reference(&mut self, tier: Tier, batch: &mut [Run]) -> StressResult<()> {
        let Some(reference) = &self.stress.reference else { return Ok(()) };
        let is_planned = self.stress.source.plan().is_some();
        let is_large = matches!(tier, Tier::Large | Tier::Largest);
        let seconds = match (is_planned, is_large) {
            (false, _) => HELPER_LIMITS.seconds,
            (true, true) => QUICK,
            (true, false) => BRIEF,
        };
        let mut done = 0;
        let start = self.stress.spent.get();
        while done < batch.len()
            && self.stalls.get(&tier) < Some(&MAX_STALLS)
            && !self.has_had_its_share(start)
        {
            let inputs: Vec<_> = batch[done..].iter().map(|run| &run.candidate.text[..]).collect();
            let answers = reference
                .answers(&inputs, seconds + 2.0 * self.stress.trial.start_up.as_secs_f64())?;
            self.stress.spend(answers.time);
            let count = answers.expected.len();
            for expected in answers.expected {
                batch[done].expected = expected;
                done += 1;
            }
            match answers.failure {
                Some(_) if !is_large && self.stress.expects_invalid_inputs() => {
                    batch[done].expected = Expected::Discarded;
                    done += 1;
                }
                // A plain solution is not written for the ends of ranges, nor for large inputs.
                Some(failure) if tier == Tier::Tiny => return Err(failure.into()),
                _ if !answers.is_complete && count < FEW_ANSWERS => {
                    *self.stalls.entry(tier).or_default() +=
                        if seconds == BRIEF { 1 } else { MAX_STALLS };
                    done += 1;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Runs inputs in one process. Returns how many have passed, and whether it then ran out of time or memory.
    fn run_together<'b>(
        &mut self,
        runs: &'b [Run],
        passed: &mut Vec<&'b Candidate>,
    ) -> StressResult<(usize, bool)> {
        let tester = &self.stress.tester;
        let inputs: Vec<_> = runs.iter().map(|run| &run.candidate.text[..]).collect();
        let seconds =
            self.deadline.map_or(f64::MAX, |_| SHARE.as_secs_f64()).min(tester.limits.seconds);
        let (process, replies) =
            tester.run_together(&inputs, Limits { seconds, ..tester.limits })?;
        self.stress.spend(process.cost.cpu);
        let count = replies.len();
        for (index, (run, reply)) in runs.iter().zip(replies).enumerate() {
            if self.is_over() && index > 0 {
                return Ok((index, true));
            }
            match (reply, &run.expected) {
                (Reply::Discarded, _) => self.summary.discarded += 1,
                (Reply::Results(_, time), Expected::Unknown) => {
                    self.count(run, false, time, passed)
                }
                (Reply::Results(answer, time), Expected::Answer(expected))
                    if self.accepts(inputs[index], expected, answer.as_bytes())? =>
                {
                    self.count(run, true, time, passed)
                }
                _ => return Ok((index, false)),
            }
        }
        Ok((count, process.stop != Stop::Ended))
    }

    fn accepts(&self, input: &[u8], expected: &[u8], answer: &[u8]) -> StressResult<bool> {
        let start = Instant::now();
        let accepts = self.stress.tester.accepts(input, expected, answer)?;
        self.stress.spend_own(start, expected.len() + answer.len());
        Ok(accepts)
    }

    /// An input that has failed after others, and passed alone, may owe that to a `static`.
    fn after_others(&self, before: &[Run], run: &Run) -> StressResult<Option<Finding>> {
        let counts = std::iter::successors(Some(1), |count| Some(count * 4));
        for count in counts.take_while(|count| count / 4 < before.len()) {
            let earlier = before[before.len().saturating_sub(count)..].iter();
            let text: Vec<u8> =
                earlier.chain([run]).flat_map(|run| run.candidate.text.clone()).collect();
            let has_failed = |outcome: &Outcome| {
                matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError)
            };
            if let Some(outcome) = self.stress.judge_afresh(&text).filter(has_failed) {
                return Ok(Some(finding(run, outcome, true)));
            }
        }
        Ok(None)
    }

    fn count<'b>(
        &mut self,
        run: &'b Run,
        is_checked: bool,
        time: Duration,
        passed: &mut Vec<&'b Candidate>,
    ) {
        self.summary.runs += 1;
        self.summary.checked += u64::from(is_checked);
        if time.as_secs_f64() < self.stress.tester.limits.seconds / 4.0 {
            passed.push(&run.candidate);
        }
        self.note_time(run, time);
    }

    pub fn note_time(&mut self, run: &Run, time: Duration) {
        let by_byte = time / run.candidate.text.len().max(1) as u32;
        if time >= NOTICEABLE
            && self.steepest.as_ref().map_or(true, |(steepest, _)| *steepest < by_byte)
        {
            self.steepest = Some((by_byte, run.candidate.clone()));
        }
        if self.slowest.as_ref().map_or(true, |(slowest, ..)| *slowest < time) {
            self.slowest = Some((time, run.candidate.clone(), run.expected.clone()));
        }
    }

    /// Runs inputs that passed with overflow checks, until one is found that fails a check.
    fn look_for_overflow(&mut self, passed: &[&Candidate]) -> StressResult<()> {
        let stress = self.stress;
        let is_wanted = self.summary.failed_check.is_none()
            && !stress.rules_out_overflow()
            && !passed.is_empty();
        let Some(debugger) = stress.debugger.as_ref().filter(|_| is_wanted && !self.is_over())
        else {
            return Ok(());
        };
        let mut suspects = passed;
        if stress.is_batched() {
            let inputs: Vec<_> = passed.iter().map(|candidate| &candidate.text[..]).collect();
            let (process, replies) = debugger.run_together(&inputs, stress.tester.limits)?;
            stress.spend(process.cost.cpu);
            suspects = passed.get(replies.len()..=replies.len()).unwrap_or_default();
        }
        let fails = |candidate: &Candidate| {
            let check = stress.failed_check(Some(debugger), &candidate.text)?;
            stress.judge_afresh(&candidate.text).map(|_| check)
        };
        if let Some(first) =
            suspects.iter().find_map(|&candidate| Some((candidate.clone(), fails(candidate)?)))
        {
            let (candidate, check) = Shrinker::run(&stress.source, first, WARNING_RUNS, &fails);
            self.summary.failed_check = Some((check, candidate.text));
        }
        Ok(())
    }
}

pub fn finding(run: &Run, outcome: Outcome, needs_earlier_cases: bool) -> Finding {
    Finding { candidate: run.candidate.clone(), outcome, run: run.number, needs_earlier_cases }
}
