//! One turn of a size class: its inputs through any `assume!`s, the reference and the solution.
//!
//! Each program gets as far as it can in a turn, and the rest waits for the next. An input that the
//! solution does not pass here is only a suspect, and goes to `confirm`.

use super::confirm::{failed_check, Confirmed};
use super::shrink::Shrinker;
use super::timing::Slowest;
use super::{Candidate, Finding, Stress, StressError, StressResult, Summary};
use crate::constraints::Tier;
use crate::judging::{Attempt, Code, End, HelperFailure, Response, Responses};
use crate::workspace::Sample;
use std::collections::{HashSet, VecDeque};
use std::time::Duration;

/// The inputs of one class that are made, and not yet done with. Each goes through the three queues in turn.
#[derive(Default)]
pub struct Batch {
    unvalidated: VecDeque<Candidate>,
    unanswered: VecDeque<Candidate>,
    ready: VecDeque<(Candidate, Expected)>,
    /// The size from which on the marks, and the reference, have been too slow for this class.
    marks_limit: Option<usize>,
    reference_limit: Option<usize>,
    /// The number of inputs of this class that are done with.
    pub done: u64,
}

/// What the reference has made of an input.
enum Expected {
    Answer(Vec<u8>),
    NoReference,
    TooSlow,
    Failed,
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

    pub fn is_empty(&self) -> bool {
        self.unvalidated.is_empty() && self.unanswered.is_empty() && self.ready.is_empty()
    }
}

/// The state of a search that all its classes share.
pub struct Search<'a, 's> {
    pub stress: &'a Stress<'s>,
    pub turn: Duration,
    pub summary: Summary,
    /// A hash of each input so far.
    pub seen: HashSet<u64>,
    pub slowest: Slowest,
    /// Whether the solution still gets many inputs at once.
    batches_solution: bool,
}

impl<'a, 's> Search<'a, 's> {
    pub fn new(stress: &'a Stress<'s>, turn: Duration) -> Self {
        let (summary, seen, slowest) = Default::default();
        Search { stress, turn, summary, seen, slowest, batches_solution: true }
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

    fn discard(&mut self, batch: &mut Batch) {
        self.summary.discarded += 1;
        batch.done += 1;
    }

    /// Drops the inputs that the solution's marks discard. `confirm` sees to any that slip through.
    fn validate(&mut self, batch: &mut Batch) -> StressResult<()> {
        let runner = self.stress.assuming.as_ref().and_then(|tester| tester.runner());
        let inputs = texts_below(&batch.unvalidated, batch.marks_limit);
        let Some(runner) = runner.filter(|_| !inputs.is_empty()) else {
            batch.unanswered.append(&mut batch.unvalidated);
            return Ok(());
        };
        let Responses { prefix, end } = runner.answers(&inputs, self.turn.as_secs_f64())?;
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
                    if matches!(end, End::Time) {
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

    fn ask_reference(&mut self, batch: &mut Batch) -> StressResult<()> {
        let Some(reference) = &self.stress.reference else {
            batch.ready.extend(batch.unanswered.drain(..).map(|one| (one, Expected::NoReference)));
            return Ok(());
        };
        let mut inputs = texts_below(&batch.unanswered, batch.reference_limit);
        if self.summary.stateful_on.is_some() {
            inputs.truncate(1);
        }
        let mut responses = Responses { prefix: Vec::new(), end: End::Done };
        if !inputs.is_empty() {
            responses = reference.answers(&inputs, self.turn.as_secs_f64())?;
        }
        let is_stuck = responses.prefix.is_empty();
        let mut prefix = responses.prefix.into_iter();
        while let Some(candidate) = batch.unanswered.pop_front() {
            if !is_below(&candidate, batch.reference_limit) {
                batch.ready.push_back((candidate, Expected::TooSlow));
                continue;
            }
            match (prefix.next(), &responses.end) {
                (Some(response), _) => self.take(batch, candidate, response),
                (None, End::Failure(_)) => return self.ask_alone(batch, candidate),
                (None, End::Time | End::Space) if is_stuck => {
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
        let reference = self.stress.reference.as_ref().expect("it has just failed");
        match reference.alone(&candidate.text, self.turn.as_secs_f64())? {
            Ok(response) => {
                self.summary.stateful_on = Some(candidate.text.clone());
                self.take(batch, candidate, response);
            }
            Err(End::Failure(failure)) => self.note_failure(batch, candidate, failure)?,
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

    fn run_solution(&mut self, batch: &mut Batch) -> StressResult<Option<Finding<'s>>> {
        let (passed, has_suspect) = self.screen(batch)?;
        let mut earlier = Vec::new();
        let mut quick = Vec::new();
        for (code, answer, time) in passed {
            let (candidate, expected) = batch.ready.pop_front().expect("it was screened");
            self.count(batch, &candidate, &expected, code, time);
            if has_suspect {
                earlier
                    .push(Sample::new(candidate.text.clone(), expected.answer().map(|_| answer)));
            }
            if time < self.turn / 2 {
                quick.push(candidate);
            }
        }
        if has_suspect {
            let (candidate, expected) = batch.ready.pop_front().expect("it is the suspect");
            match self.stress.confirm(&candidate, expected.answer())? {
                Confirmed::Failure(finding) => return Ok(Some(finding)),
                Confirmed::Discard => self.discard(batch),
                Confirmed::Pass(outcome) => {
                    let answers = outcome.sample.expected.as_deref().zip(expected.answer());
                    if answers.is_some_and(|(alone, batched)| alone != batched) {
                        self.summary.stateful_on = Some(candidate.text.clone());
                        // The other answers of that batch are no better.
                        let stale: Vec<_> = batch.ready.drain(..).map(|(one, _)| one).collect();
                        stale.into_iter().rev().for_each(|one| batch.unanswered.push_front(one));
                    } else if self.stress.tester.has_driver() {
                        let finding = self.stress.replay(&earlier, &candidate, &outcome.sample)?;
                        if finding.is_some() {
                            return Ok(finding);
                        }
                    }
                    self.count(
                        batch,
                        &candidate,
                        &expected,
                        outcome.verdict.code(),
                        outcome.cost.cpu,
                    );
                    if outcome.cost.cpu < self.turn / 2 {
                        quick.push(candidate);
                    }
                }
            }
        }
        self.look_for_overflow(&quick)?;
        Ok(None)
    }

    /// Runs the solution on the inputs that are ready. Gives the verdict, the answer and the time of
    /// the first ones, which have passed, and whether the next one needs a run of its own.
    fn screen(&mut self, batch: &Batch) -> StressResult<(Vec<(Code, Vec<u8>, Duration)>, bool)> {
        let tester = &self.stress.tester;
        let inputs: Vec<_> = batch.ready.iter().map(|(one, _)| &one.text[..]).collect();
        let Some(runner) = tester.runner().filter(|_| self.batches_solution && inputs.len() > 1)
        else {
            return Ok((Vec::new(), !inputs.is_empty()));
        };
        let seconds = self.turn.as_secs_f64().min(tester.limits.seconds);
        let Responses { prefix, end } = runner.answers(&inputs, seconds)?;
        // The memory of one input does not show in that of many.
        if matches!(end, End::Space) && prefix.len() == inputs.len() {
            self.batches_solution = false;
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
        let screened = tester.screen(&attempts, self.turn.as_secs_f64())?;
        let is_at_the_end = screened.passed.len() == answers.len();
        let has_failed = matches!(end, End::Failure(_) | End::Space) && is_at_the_end;
        let has_suspect = screened.has_suspect || has_failed || screened.passed.is_empty();
        let passed = screened.passed.into_iter().zip(answers);
        Ok((passed.map(|(code, (answer, time))| (code, answer, time)).collect(), has_suspect))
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
        summary.largest += u64::from(candidate.tier == Tier::Largest);
        match expected {
            _ if code == Code::Accepted => summary.checked += 1,
            Expected::Answer(_) | Expected::TooSlow => summary.too_slow.add(candidate),
            Expected::Failed => summary.failed.add(candidate),
            Expected::NoReference => {}
        }
        self.slowest.note(candidate, expected.answer(), time);
    }

    /// Runs inputs that have passed with overflow checks. An overflow with a right answer is only a
    /// warning, so this gets a small part of a turn, and shrinks by few runs.
    fn look_for_overflow(&mut self, passed: &[Candidate]) -> StressResult<()> {
        const SHRINK_RUNS: usize = 60;
        let stress = self.stress;
        let is_wanted = self.summary.failed_check.is_none() && !stress.rules_out_overflow();
        let Some(checked) = stress.checked.as_ref().filter(|_| is_wanted && !passed.is_empty())
        else {
            return Ok(());
        };
        let mut suspect = passed.first();
        if let Some(runner) = checked.runner() {
            let inputs: Vec<_> = passed.iter().map(|one| &one.text[..]).collect();
            let Responses { prefix, end } =
                runner.answers(&inputs, self.turn.as_secs_f64() / 8.0)?;
            suspect = passed.get(prefix.len()).filter(|_| matches!(end, End::Failure(_)));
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

fn is_below(candidate: &Candidate, limit: Option<usize>) -> bool {
    limit.map_or(true, |limit| candidate.size.0 < limit)
}

fn texts_below(candidates: &VecDeque<Candidate>, limit: Option<usize>) -> Vec<&[u8]> {
    candidates.iter().filter(|one| is_below(one, limit)).map(|one| &one.text[..]).collect()
}
