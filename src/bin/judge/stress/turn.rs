//! One turn of a size class: its inputs through any `assume!`s, the reference and the solution.
//!
//! Each program gets as far as it can in a turn, and the rest waits for the next. An input that the
//! solution does not pass here is only a suspect, and goes to `confirm`.

use super::batch::{Batch, Expected};
use super::budget::{Effort, CHECKS_PART};
use super::confirm::{self, Confirmed};
use super::programs::Program;
use super::slowest::Slowest;
use super::stage::Handled;
use super::{shrink, Candidate, Finding, Stress, StressError, StressResult, Summary};
use crate::judging::together::Passed;
use crate::judging::{Code, Outcome};
use crate::programs::{Attempt, BatchEnd, Response, Responses};
use crate::workspace::Sample;
use std::time::Duration;

/// Screens the batches of all classes, and keeps count of what passes.
pub struct Screener<'s> {
    stress: Stress<'s>,
    /// How long each program may run in a turn.
    turn: Duration,
    pub summary: Summary,
    pub slowest: Slowest,
    /// Whether the solution still gets many inputs at once.
    batches_solution: bool,
}

/// An input that has passed in a batch.
struct Pass {
    code: Code,
    answer: Vec<u8>,
    time: Duration,
}

impl<'s> Screener<'s> {
    pub fn new(stress: Stress<'s>, turn: Duration) -> Self {
        let summary = Summary { generator_faults: stress.source.unbuilt(), ..Summary::default() };
        Screener { stress, turn, summary, slowest: Slowest::default(), batches_solution: true }
    }

    pub fn take_turn(&mut self, batch: &mut Batch) -> StressResult<Option<Finding>> {
        // No program runs ahead of the next, as that work might be lost.
        if batch.ready.is_empty() {
            if batch.unanswered.waiting.is_empty() {
                self.validate(batch)?;
            }
            self.ask_reference(batch)?;
        }
        self.run_solution(batch)
    }

    /// Drops the inputs that the solution's `assume!`s discard. `confirm` sees to any that slip through.
    fn validate(&mut self, batch: &mut Batch) -> StressResult<()> {
        let (programs, seconds) = (self.stress.programs, self.turn.as_secs_f64());
        let steps = batch
            .unvalidated
            .advance(|inputs| programs.answers(Program::Assuming, inputs, seconds))?;
        for (candidate, step) in steps {
            match step {
                Handled::Responded(Response::Discarded) => self.discard(batch),
                _ => batch.unanswered.waiting.push_back(candidate),
            }
        }
        Ok(())
    }

    fn ask_reference(&mut self, batch: &mut Batch) -> StressResult<()> {
        let (programs, seconds) = (self.stress.programs, self.turn.as_secs_f64());
        let is_stateful = self.summary.stateful_on.is_some();
        let steps = batch.unanswered.advance(|inputs| {
            let inputs = if is_stateful { &inputs[..1] } else { inputs };
            programs.answers(Program::Reference, inputs, seconds)
        })?;
        for (candidate, step) in steps {
            let expected = match step {
                Handled::Responded(response) => expected_from(response),
                Handled::Crashed => self.ask_alone(batch, &candidate)?,
                Handled::TooSlow => Some(Expected::TooSlow),
                Handled::Skipped => Some(Expected::NoReference),
            };
            match expected {
                Some(expected) => batch.ready.push_back((candidate, expected)),
                None => self.discard(batch),
            }
        }
        Ok(())
    }

    /// Asks again for an input on which the reference has crashed in a batch. `None` discards it.
    fn ask_alone(
        &mut self,
        batch: &Batch,
        candidate: &Candidate,
    ) -> StressResult<Option<Expected>> {
        let input = &candidate.text;
        match confirm::reference_alone(self.stress, input, self.turn.as_secs_f64())? {
            Ok(response) => {
                self.summary.stateful_on = Some(input.clone());
                Ok(expected_from(response))
            }
            Err(BatchEnd::Failure(_))
                if confirm::takes_crash_for_invalid(self.stress, candidate) =>
            {
                Ok(None)
            }
            Err(BatchEnd::Failure(failure)) if batch.must_be_answered => {
                Err(StressError::Helper(failure, Some(input.clone())))
            }
            Err(BatchEnd::Failure(failure)) => {
                self.summary.first_failure.get_or_insert((failure, input.clone()));
                Ok(Some(Expected::Failed))
            }
            Err(_) => Ok(Some(Expected::TooSlow)),
        }
    }

    fn run_solution(&mut self, batch: &mut Batch) -> StressResult<Option<Finding>> {
        let (passes, has_suspect) = self.screen(batch)?;
        let mut passed = Vec::new();
        let mut earlier = Vec::new();
        for Pass { code, answer, time } in passes {
            let (candidate, expected) = batch.ready.pop_front().expect("it was screened");
            self.count(batch, &candidate, &expected, code, time);
            if has_suspect {
                let right_answer = (code == Code::Accepted).then(|| answer.clone());
                let sample = Sample::new(candidate.text.clone(), right_answer);
                earlier.push(Passed { sample, answer, time });
            }
            passed.push((candidate, time));
        }
        if has_suspect {
            let (candidate, expected) = batch.ready.pop_front().expect("it is the suspect");
            match confirm::confirm(self.stress, &candidate, expected.answer())? {
                Confirmed::Failure(finding) => return Ok(Some(*finding)),
                Confirmed::Discard => self.discard(batch),
                Confirmed::Unchecked(outcome) => {
                    let time = outcome.cost.cpu;
                    self.count(batch, &candidate, &Expected::Overrun, Code::WithinLimits, time);
                }
                Confirmed::Pass(outcome) => {
                    let Outcome { verdict, cost, sample, answer, .. } = *outcome;
                    // It has passed alone, so one of the two programs may keep state between inputs.
                    let answers = sample.expected.as_deref().zip(expected.answer());
                    if answers.is_some_and(|(alone, batched)| alone != batched) {
                        self.summary.stateful_on = Some(candidate.text.clone());
                        batch.forget_answers();
                    } else {
                        earlier.push(Passed { sample, answer, time: cost.cpu });
                        if let Some(finding) = confirm::replay(self.stress, &earlier, &candidate)? {
                            return Ok(Some(finding));
                        }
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
        let programs = self.stress.programs;
        let inputs: Vec<_> = batch.ready.iter().map(|(one, _)| &one.text[..]).collect();
        let mut responses = None;
        if self.batches_solution && inputs.len() > 1 {
            let seconds = self.turn.as_secs_f64().min(programs.time_limit());
            responses = programs.answers(Program::Solution, &inputs, seconds)?;
        }
        let Some(Responses { prefix, end, .. }) = responses else {
            return Ok((Vec::new(), !inputs.is_empty()));
        };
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
        let screened = programs.screen(&attempts, self.turn)?;
        let is_at_the_end = screened.passed.len() == answers.len();
        let has_failed = matches!(end, BatchEnd::Failure(_)) && is_at_the_end;
        let has_suspect = screened.has_suspect || has_failed || screened.passed.is_empty();
        let mut passes = Vec::new();
        for (code, (answer, time)) in screened.passed.into_iter().zip(answers) {
            passes.push(Pass { code, answer, time });
        }
        Ok((passes, has_suspect))
    }

    fn discard(&mut self, batch: &mut Batch) {
        self.summary.discarded += 1;
        batch.done += 1;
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

    /// Runs inputs that have passed with overflow checks. An overflow with a right answer is only a warning.
    fn look_for_overflow(&mut self, mut passed: Vec<(Candidate, Duration)>) -> StressResult<()> {
        let stress @ Stress { source, programs } = self.stress;
        let is_wanted = programs.has(Program::Checked) && !source.rules_out_overflow();
        if !is_wanted || self.summary.failed_check.is_some() {
            return Ok(());
        }
        passed.retain(|(_, time)| time.as_secs_f64() < programs.time_limit() / 4.0);
        let Some((first, first_time)) = passed.first() else { return Ok(()) };
        let inputs: Vec<_> = passed.iter().map(|(one, _)| &one.text[..]).collect();
        // The first is always finished, as a batch of the largest inputs may have no other.
        let time = self.turn / CHECKS_PART + 4 * *first_time;
        let suspect = match programs.answers(Program::Checked, &inputs, time.as_secs_f64())? {
            None => first,
            Some(Responses { prefix, end: BatchEnd::Failure(_), .. })
                if prefix.len() < passed.len() =>
            {
                &passed[prefix.len()].0
            }
            Some(_) => return Ok(()),
        };
        let fails = |candidate: &Candidate| {
            let check = programs.failed_check(Program::Checked, &candidate.text)?;
            confirm::judge_if_valid(stress, candidate).map(|_| check)
        };
        if let Some(check) = fails(suspect) {
            let (candidate, check) =
                shrink::shrink(source, (suspect.clone(), check), Effort::FOR_A_WARNING, &fails);
            self.summary.failed_check = Some((check, candidate.text));
        }
        Ok(())
    }
}

/// `None` discards the input.
fn expected_from(response: Response) -> Option<Expected> {
    match response {
        Response::Answer(answer, _) => Some(Expected::Answer(answer)),
        Response::Discarded => None,
    }
}
