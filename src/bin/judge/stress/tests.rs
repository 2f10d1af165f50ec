//! The loop, `confirm` and the shrinker, with closures in place of processes.

use super::programs::{Program, Programs};
use super::source::PlanSource;
use super::*;
use crate::constraints::Constraints;
use crate::error::Result;
use crate::judging::together::Passed;
use crate::judging::{
    Code, Doubt, FailedCheck, Inconclusive, Rejection, Screened, Validity, Verdict,
};
use crate::programs::{Attempt, BatchEnd, Response, Responses, Role, RunFailure};
use crate::run::Cost;
use crate::workspace::Sample;
use pretty_assertions::assert_eq;

/// Takes the numbers of an input, and how many inputs its process has had before.
type Function = fn(&[i64], usize) -> Behaviour;

enum Behaviour {
    Prints(i64),
    Crashes,
    Hangs,
    Discards,
}
use Behaviour::*;

const SUM: Function = |numbers, _| Prints(numbers.iter().sum());
const LOSES_NEGATIVES: Function = |numbers, _| Prints(numbers.iter().filter(|&&one| one > 0).sum());

struct Closures {
    solution: Function,
    reference: Function,
}

fn run(function: Function, inputs: &[&[u8]]) -> Responses {
    let (mut prefix, mut end) = (Vec::new(), BatchEnd::Done);
    for (earlier, input) in inputs.iter().enumerate() {
        let words = std::str::from_utf8(input).unwrap().split_whitespace().skip(1);
        let numbers: Vec<_> = words.map(|word| word.parse().unwrap()).collect();
        match function(&numbers, earlier) {
            Prints(answer) => {
                prefix.push(Response::Answer(format!("{answer}\n").into(), Default::default()))
            }
            Discards => prefix.push(Response::Discarded),
            Hangs => end = BatchEnd::Time,
            Crashes => {
                let errors = String::new();
                end = BatchEnd::Failure(HelperFailure {
                    role: Role::Reference,
                    failure: None,
                    errors,
                });
            }
        }
        if prefix.len() == earlier {
            break;
        }
    }
    Responses { prefix, end, time: Default::default() }
}

fn outcome(sample: &Sample, response: Option<&Response>) -> Outcome {
    let (verdict, answer) = match (response, &sample.expected) {
        (Some(Response::Answer(answer, _)), None) => {
            (Verdict::Unjudged(Inconclusive::NoExpected), answer.clone())
        }
        (Some(Response::Answer(answer, _)), Some(expected)) if answer == expected => {
            (Verdict::Accepted, answer.clone())
        }
        (Some(Response::Answer(answer, _)), _) => {
            (Verdict::Wrong(Rejection::NotAValue), answer.clone())
        }
        _ => (Verdict::Failed(RunFailure::StackOverflow), Vec::new()),
    };
    let (sample, cost, printed, errors) =
        (sample.clone(), Cost::default(), Vec::new(), String::new());
    Outcome { verdict, cost, sample, answer, printed, errors, dialogue: None, pitfall: None }
}

impl Programs for Closures {
    fn has(&self, program: Program) -> bool {
        matches!(program, Program::Solution | Program::Reference)
    }

    fn time_limit(&self) -> f64 {
        1.0
    }

    fn reference_limit(&self) -> f64 {
        1.0
    }

    fn answers(&self, program: Program, inputs: &[&[u8]], _: f64) -> Result<Option<Responses>> {
        Ok(match program {
            Program::Solution => Some(run(self.solution, inputs)),
            Program::Reference => Some(run(self.reference, inputs)),
            Program::Checked | Program::Assuming => None,
        })
    }

    fn screen(&self, attempts: &[Attempt], _: std::time::Duration) -> Result<Screened> {
        let mut passed = Vec::new();
        for attempt in attempts {
            match attempt.expected {
                None => passed.push(Code::WithinLimits),
                Some(expected) if expected == attempt.answer => passed.push(Code::Accepted),
                Some(_) => return Ok(Screened { passed, has_suspect: true }),
            }
        }
        Ok(Screened { passed, has_suspect: false })
    }

    fn judge(&self, sample: Sample) -> Result<Outcome> {
        Ok(outcome(&sample, run(self.solution, &[&sample.input]).prefix.first()))
    }

    fn judge_together(&self, cases: &[Passed]) -> Result<Option<(usize, Outcome)>> {
        let inputs: Vec<_> = cases.iter().map(|case| &case.sample.input[..]).collect();
        let responses = run(self.solution, &inputs).prefix;
        let mut outcomes =
            (0..cases.len()).map(|case| (case, outcome(&cases[case].sample, responses.get(case))));
        Ok(outcomes.find(|(_, outcome)| outcome.verdict.code() == Code::WrongAnswer))
    }

    fn has_checker(&self) -> bool {
        false
    }

    fn validity(&self, _: &[u8]) -> Result<Validity> {
        Ok(Validity::Valid)
    }

    fn failed_check(&self, _: Program, _: &[u8]) -> Option<FailedCheck> {
        None
    }

    fn doubt(&self, _: &Outcome) -> Result<Option<Doubt>> {
        Ok(None)
    }

    fn overruns_reference(&self, _: &[u8]) -> bool {
        false
    }
}

const LAYOUT: &str = "input:\n n\n a[n]\n1 <= n <= 30\n-99 <= a[i] <= 99\n";

/// Searches 400 inputs, and simplifies any finding.
fn search_with(
    lines: &str,
    solution: Function,
    reference: Function,
) -> StressResult<(Summary, Option<Finding>)> {
    let constraints = Constraints::with_layout("", lines, &[])?;
    let stress = Stress {
        source: &PlanSource::new(&constraints),
        programs: &Closures { solution, reference },
    };
    let (summary, finding) =
        stress.search(&Wanted { seed: 1, runs: Some(400), size: None }, &|_| {})?;
    Ok((summary, finding.map(|finding| stress.simplify(finding)).transpose()?))
}

fn search(solution: Function, reference: Function) -> (Summary, Option<Finding>) {
    search_with(LAYOUT, solution, reference).ok().expect("it says something of the solution")
}

fn input_of(finding: Option<Finding>) -> String {
    String::from_utf8(finding.expect("it fails").outcome.sample.input).unwrap()
}

#[test]
fn a_right_solution_passes_every_input_once() {
    let (summary, finding) = search(SUM, SUM);
    assert!(finding.is_none() && summary.repeated > 0 && summary.largest.is_some());
    assert_eq!([summary.made, summary.passed + summary.repeated], [400; 2]);
    assert_eq!(summary.checked, summary.passed);
}

#[test]
fn a_failure_is_shrunk_to_the_simplest_input_with_its_verdict() {
    assert_eq!(input_of(search(LOSES_NEGATIVES, SUM).1), "1\n-1\n");
    let needs_a_tie: Function = |numbers, _| match numbers {
        [_, .., a, b] if a == b && *a > 6 => Crashes,
        _ => SUM(numbers, 0),
    };
    assert_eq!(input_of(search(needs_a_tie, SUM).1), "3\n0 7 7\n");
}

#[test]
fn an_input_that_the_reference_discards_is_no_finding() {
    let only_positive: Function =
        |numbers, _| if numbers.iter().any(|&one| one < 0) { Discards } else { SUM(numbers, 0) };
    let (summary, finding) = search(LOSES_NEGATIVES, only_positive);
    assert!(finding.is_none() && summary.discarded > 0 && summary.checked > 0);
}

#[test]
fn answers_go_unchecked_from_the_size_at_which_the_reference_hangs() {
    let slow: Function = |numbers, _| if numbers.len() > 20 { Hangs } else { SUM(numbers, 0) };
    let (summary, finding) = search(SUM, slow);
    assert!(finding.is_none() && summary.too_slow.from.unwrap().value > 20);
    assert_eq!(summary.checked + summary.too_slow.count, summary.passed);
}

#[test]
fn a_crash_of_the_reference_only_stops_the_search_on_a_tiny_input() {
    let large: Function = |numbers, _| if numbers.len() > 20 { Crashes } else { SUM(numbers, 0) };
    assert!(search(SUM, large).0.failed.count > 0);
    assert!(matches!(search_with(LAYOUT, SUM, |_, _| Crashes), Err(StressError::Helper(..))));
}

#[test]
fn state_between_inputs_is_put_down_to_the_program_that_keeps_it() {
    let stateful: Function =
        |numbers, earlier| Prints(numbers.iter().sum::<i64>() + earlier as i64);
    let (summary, finding) = search(SUM, stateful);
    assert!(finding.is_none() && summary.stateful_on.is_some());

    let finding = search(stateful, SUM).1.unwrap();
    assert!(finding.needs_earlier_cases);
    assert_eq!(input_of(Some(finding)).lines().count(), 4);
}

#[test]
fn a_line_that_was_not_understood_puts_a_finding_in_doubt() {
    let lines = format!("{LAYOUT}the numbers are lucky\n");
    let Ok((_, Some(finding))) = search_with(&lines, LOSES_NEGATIVES, SUM) else {
        panic!("it passes")
    };
    assert!(!finding.candidate.tier.is_corner());
    assert_eq!(finding.input_doubts, [InputDoubt::Unread]);
}
