//! `judge stress`.

use super::line::{builder, Line};
use super::test::explain;
use crate::error::{Result, Status};
use crate::judging::{Attempt, Stress, Trouble};
use crate::report::{complain, say, stress as words};
use crate::run::Cost;
use crate::workspace::{Cases, Saved};
use practice::rng::Rng;
use std::ffi::OsString;
use std::time::SystemTime;

const USUAL_RUNS: u64 = 200;
/// Inputs of one size are mostly large ones.
const RUNS_AT_ONE_SIZE: u64 = 10;
const LARGEST_USUAL_SIZE: u64 = 100;
const MOST: u64 = 1_000_000_000;

pub fn run(mut line: Line) -> Result<Status> {
    let options = line.options()?;
    let against = line.args.value("--against")?;
    let size = line.args.number("--size", 1..=MOST)?;
    let given_seed = line.args.number("--seed", 0..=u64::MAX)?;
    let runs = line.args.number("--runs", 1..=MOST)?;
    let runs = runs.unwrap_or(if size.is_some() { RUNS_AT_ONE_SIZE } else { USUAL_RUNS });
    let clock =
        || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
    let seed = given_seed.unwrap_or_else(clock);
    let repeat = to_repeat(&line, given_seed.is_none().then_some(seed));
    let problem = line.only_problem()?;
    let builder = builder(&problem.workspace)?;
    let stress = Stress::new(&builder, &problem, &options, against.as_deref())?;

    say(&words::heading(&problem.name, runs, seed))?;
    let mut seeds = Rng::new(seed);
    let mut worst = Cost::default();
    for run in 0..runs {
        let size = size.unwrap_or(1 + run.min(run * LARGEST_USUAL_SIZE / runs)) as usize;
        let found = match stress.attempt(seeds.range(0..=u64::MAX), size) {
            Ok(Attempt::Passed(cost)) => {
                worst = Cost {
                    cpu: worst.cpu.max(cost.cpu),
                    peak_bytes: worst.peak_bytes.max(cost.peak_bytes),
                };
                continue;
            }
            Ok(Attempt::Failed(found)) => found,
            Err(Trouble::Error(error)) => return Err(error),
            Err(Trouble::Helper(breakdown, input)) => {
                complain(&(words::breakdown(&breakdown, input.as_deref()) + &repeat));
                return Ok(Status::Misuse);
            }
            Err(Trouble::Unjudged(outcome)) => {
                complain(&(words::failure(&problem, &outcome) + &repeat));
                return Ok(Status::Misuse);
            }
        };
        say(&words::found(&found.outcome, run + 1, size))?;
        let outcome = stress.shrink(*found).outcome;
        say(&(words::failure(&problem, &outcome) + &repeat))?;
        let mut cases = problem.cases()?;
        let saved = cases.save(&outcome.sample, Cases::numbered("stress-"))?;
        say(&words::saved(&problem, &saved))?;
        let (Saved::Now(input) | Saved::Before(input)) = saved;
        if let Some(case) = cases.all.iter().find(|case| case.input == input) {
            explain(&builder, &problem.name, &options, case, &outcome)?;
        }
        return Ok(Status::Rejected);
    }
    say(&words::passed(runs, stress.checks_answers(), worst))?;
    Ok(Status::Fine)
}

/// The command line as it was given, with the seed if that was not.
fn to_repeat(line: &Line, new_seed: Option<u64>) -> String {
    let mut words = line.words.clone();
    if let Some(seed) = new_seed {
        words.extend(["--seed".into(), seed.to_string().into()]);
    }
    if let Some(program) = &line.program {
        words.extend([OsString::from("--")].into_iter().chain(program.clone()));
    }
    words::to_repeat(&words)
}
