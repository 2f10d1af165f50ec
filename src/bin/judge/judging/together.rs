//! LeetCode's cases in one process, as the site runs them. A `static` that keeps its value from
//! one case to the next only shows there.

use super::{Inconclusive, Outcome, Rejection, Tester, Verdict};
use crate::error::Result;
use crate::programs::failure;
use crate::run::{Request, OUTPUT_LIMIT};
use crate::workspace::{Limits, Sample};
use practice::local::message::Reply;
use std::time::Duration;

/// A case that has passed in an earlier run, with the solution's answer and time there.
#[derive(Clone)]
pub struct Passed {
    pub sample: Sample,
    pub answer: Vec<u8>,
    pub time: Duration,
}

/// The position and the outcome of the first case that fails when all run in one process.
pub fn first_failure(tester: &Tester, cases: &[Passed]) -> Result<Option<(usize, Outcome)>> {
    if !tester.has_driver() {
        return Ok(None);
    }
    let seconds: f64 = cases.iter().map(|case| case.time.as_secs_f64()).sum();
    let limits = Limits { seconds: tester.limits.seconds + 2.0 * seconds, ..tester.limits };
    let inputs: Vec<_> = cases.iter().map(|case| &case.sample.input[..]).collect();
    // What a solution prints is never judged, and each case has had its own limit on that.
    let output_limit = OUTPUT_LIMIT * inputs.len() as u64;
    let request = Request { output_limit, ..Request::new(&tester.solution.command, &[], limits) };
    let (run, replies) = tester.solution.run_many(&tester.scratch, request, &inputs)?;

    let mut replies = replies.into_iter();
    for (position, case) in cases.iter().enumerate() {
        let (verdict, answer) = match replies.next() {
            Some(Reply::Results(answer, _)) if answer.as_bytes() == case.answer => continue,
            // Another answer may be right as well.
            Some(Reply::Results(answer, _)) => {
                (tester.assessor.assess(&case.sample, answer.as_bytes())?, answer)
            }
            _ => {
                let failure = failure(&run, limits, OUTPUT_LIMIT).map(Verdict::Failed);
                (failure.unwrap_or(Verdict::Wrong(Rejection::NoResult)), String::new())
            }
        };
        if verdict.code().passes() || verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
            continue;
        }
        let outcome = Outcome {
            verdict,
            cost: run.cost,
            sample: case.sample.clone(),
            answer: answer.into(),
            printed: run.output,
            errors: tester.solution.locate(&run.errors),
            dialogue: None,
            pitfall: None,
        };
        return Ok(Some((position, outcome)));
    }
    Ok(None)
}
