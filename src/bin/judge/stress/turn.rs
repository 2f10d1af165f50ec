//! One turn of a size class: its inputs through any `assume!`s, the reference and the solution.
//!
//! Each program gets as far as it can in a turn, and the rest waits for the next. An input that the
//! solution does not pass here is only a suspect, and goes to `confirm`.

use super::confirm::{failed_check, Confirmed};
use super::shrink::Shrinker;
use super::slowest::Slowest;
use super::source::printed::Printed;
use super::{Candidate, Finding, Stress, StressResult, Summary};
use crate::judging::{Code, Outcome};
use crate::programs::{Attempt, BatchEnd, Response, Responses};
use crate::workspace::Sample;
use std::collections::{HashSet, VecDeque};
use std::time::Duration;

/// The inputs of one class that are made, and not yet done with. Each goes through the three queues in turn.
#[derive(Default)]
pub struct Batch {
    pub unvalidated: VecDeque<Candidate>,
    pub unanswered: VecDeque<Candidate>,
    pub ready: VecDeque<(Candidate, Expected)>,
    /// The size from which on the marks, and the reference, have been too slow for this class.
    pub marks_limit: Option<usize>,
    pub reference_limit: Option<usize>,
    /// The number of inputs of this class that are done with.
    pub done: u64,
    /// What the class's generator has printed, if that is a program.
    pub tally: Printed,
}

/// What the reference has made of an input.
pub enum Expected {
    Answer(Vec<u8>),
    NoReference,
    TooSlow,
    Failed,
    /// It has read or written outside an array.
    Overrun,
}

impl Expected {
    fn answer(&self) -> Option<&[u8]> {
        let Expected::Answer(answer) = self else { return None };
        Some(answer)
    }
}

impl Batch {
    pub fn push(&mut self, candidate: Candidate) {
        self.unvalidated.push_back(candidate);
    }

    /// Has the reference asked again for the inputs that are ready.
    fn forget_answers(&mut self) {
        while let Some((candidate, _)) = self.ready.pop_back() {
            self.unanswered.push_front(candidate);
        }
    }

    pub fn clear(&mut self) {
        self.unvalidated.clear();
        self.unanswered.clear();
        self.ready.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.unvalidated.is_empty() && self.unanswered.is_empty() && self.ready.is_empty()
    }
}

/// An input that has passed in a batch.
struct Pass {
    code: Code,
    answer: Vec<u8>,
    time: Duration,
}

/// The state of a search that all its classes share.
pub struct Search<'a, 's> {
    pub stress: &'a Stress<'s>,
    pub turn: Duration,
    pub summary: Summary,
    /// A hash of each input so far.
    pub seen: HashSet<u64>,
    pub slowest: Slowest,
    /// Only inputs of fewer bytes than this are tried.
    pub shorter_than: usize,
    /// Whether the solution still gets many inputs at once.
    batches_solution: bool,
}

impl<'a, 's> Search<'a, 's> {
    pub fn new(stress: &'a Stress<'s>, turn: Duration) -> Self {
        let (seen, slowest) = Default::default();
        let summary = Summary { generator_faults: stress.source.unbuilt(), ..Summary::default() };
        let shorter_than = usize::MAX;
        Search { stress, turn, summary, seen, slowest, shorter_than, batches_solution: true }
    }

    pub fn take_turn(&mut self, batch: &mut Batch) -> StressResult<Option<Finding<'s>>> {
        // No program runs ahead of the next, as that work might be lost.
        if batch.ready.is_empty() {
            if batch.unanswered.is_empty() {
                self.validate(batch)?;
            }
            self.ask_reference(batch)?;
        }
        self.run_solution(batch)
    }

    pub(super) fn discard(&mut self, batch: &mut Batch) {
        self.summary.discarded += 1;
        batch.done += 1;
    }

    fn run_solution(&mut self, batch: &mut Batch) -> StressResult<Option<Finding<'s>>> {
        let (passes, has_suspect) = self.screen(batch)?;
        let mut passed = Vec::new();
        let mut earlier = Vec::new();
        for Pass { code, answer, time } in passes {
            let (candidate, expected) = batch.ready.pop_front().expect("it was screened");
            self.count(batch, &candidate, &expected, code, time);
            if has_suspect {
                let right_answer = (code == Code::Accepted).then_some(answer);
                earlier.push(Sample::new(candidate.text.clone(), right_answer));
            }
            passed.push((candidate, time));
        }
        if has_suspect {
            let (candidate, expected) = batch.ready.pop_front().expect("it is the suspect");
            match self.stress.confirm(&candidate, expected.answer())? {
                Confirmed::Failure(finding) => return Ok(Some(*finding)),
                Confirmed::Discard => self.discard(batch),
                Confirmed::Unchecked(outcome) => {
                    let time = outcome.cost.cpu;
                    self.count(batch, &candidate, &Expected::Overrun, Code::WithinLimits, time);
                }
                Confirmed::Pass(outcome) => {
                    let Outcome { verdict, cost, sample, .. } = *outcome;
                    let answers = sample.expected.as_deref().zip(expected.answer());
                    if answers.is_some_and(|(alone, batched)| alone != batched) {
                        self.summary.stateful_on = Some(candidate.text.clone());
                        batch.forget_answers();
                    } else if let Some(finding) =
                        self.stress.replay(&earlier, &candidate, &sample)?
                    {
                        return Ok(Some(finding));
                    }
                    self.count(batch, &candidate, &expected, verdict.code(), cost.cpu);
                    passed.push((candidate, cost.cpu));
                }
            }
        }
        self.look_for_overflow(passed)?;
        Ok(None)
    }

    /// Runs the solution on the inputs that are ready. Gives the first ones, which have passed, and
    /// whether the next one needs a run of its own.
    fn screen(&mut self, batch: &mut Batch) -> StressResult<(Vec<Pass>, bool)> {
        let tester = &self.stress.tester;
        let inputs: Vec<_> = batch.ready.iter().map(|(one, _)| &one.text[..]).collect();
        let Some(runner) = tester.runner().filter(|_| self.batches_solution && inputs.len() > 1)
        else {
            return Ok((Vec::new(), !inputs.is_empty()));
        };
        let seconds = self.turn.as_secs_f64().min(tester.limits.seconds);
        let Responses { prefix, end, .. } = runner.answers(&inputs, seconds)?;
        // Any input so far may have taken that memory, but the one that was running is the likeliest.
        if matches!(end, BatchEnd::Space) {
            self.batches_solution = false;
            let likeliest = prefix.len().min(inputs.len() - 1);
            batch.ready.swap(0, likeliest);
            return Ok((Vec::new(), true));
        }
        let mut answers = Vec::new();
        for response in prefix {
            let Response::Answer(answer, time) = response else { break };
            answers.push((answer, time));
        }
        let mut attempts = Vec::new();
        for ((candidate, expected), (answer, _)) in batch.ready.iter().zip(&answers) {
            attempts.push(Attempt { input: &candidate.text, expected: expected.answer(), answer });
        }
        let screened = tester.assessor.screen(&attempts, self.turn.as_secs_f64())?;
        let is_at_the_end = screened.passed.len() == answers.len();
        let has_failed = matches!(end, BatchEnd::Failure(_)) && is_at_the_end;
        let has_suspect = screened.has_suspect || has_failed || screened.passed.is_empty();
        let passed = screened.passed.into_iter().zip(answers);
        Ok((
            passed.map(|(code, (answer, time))| Pass { code, answer, time }).collect(),
            has_suspect,
        ))
    }

    fn count(
        &mut self,
        batch: &mut Batch,
        candidate: &Candidate,
        expected: &Expected,
        code: Code,
        time: Duration,
    ) {
        let summary = &mut self.summary;
        batch.done += 1;
        summary.passed += 1;
        summary.note_size(candidate);
        match expected {
            _ if code == Code::Accepted => summary.checked += 1,
            Expected::Answer(_) | Expected::TooSlow => summary.too_slow.add(candidate),
            Expected::Failed => summary.failed.add(candidate),
            Expected::Overrun => summary.overrun.add(candidate),
            Expected::NoReference => {}
        }
        self.slowest.note(candidate, expected.answer(), time);
    }

    /// Runs inputs that have passed with overflow checks. An overflow with a right answer is only a
    /// warning, so this gets a small part of a turn, and shrinks by few runs.
    fn look_for_overflow(&mut self, mut passed: Vec<(Candidate, Duration)>) -> StressResult<()> {
        const SHRINK_RUNS: usize = 60;
        let stress = self.stress;
        passed.retain(|(_, time)| time.as_secs_f64() < stress.tester.limits.seconds / 4.0);
        let (Some(checked), Some((first, first_time))) = (&stress.checked, passed.first()) else {
            return Ok(());
        };
        if self.summary.failed_check.is_some() || stress.rules_out_overflow() {
            return Ok(());
        }
        let mut suspect = Some(first);
        if let Some(runner) = checked.runner() {
            let inputs: Vec<_> = passed.iter().map(|(one, _)| &one.text[..]).collect();
            // The first is always finished, as a batch of the largest inputs may have no other.
            let time = self.turn / 8 + 4 * *first_time;
            let Responses { prefix, end, .. } = runner.answers(&inputs, time.as_secs_f64())?;
            suspect = match end {
                BatchEnd::Failure(_) => passed.get(prefix.len()).map(|(one, _)| one),
                _ => None,
            };
        }
        let fails = |candidate: &Candidate| {
            let check = failed_check(Some(checked), &candidate.text)?;
            stress.judge_if_valid(candidate).map(|_| check)
        };
        if let Some((first, check)) = suspect.and_then(|one| Some((one, fails(one)?))) {
            let (candidate, check) =
                Shrinker::run(&stress.source, (first.clone(), check), SHRINK_RUNS, &fails);
            self.summary.failed_check = Some((check, candidate.text));
        }
        Ok(())
    }
}
