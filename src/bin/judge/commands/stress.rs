//! `judge stress`.

use super::context::{builder, CommandContext};
use super::test::explain;
use crate::error::{Result, Status};
use crate::judging::{Attempt, Stress, StressError};
use crate::report::{eprint, print, stress as text};
use crate::run::Cost;
use crate::workspace::{SaveOutcome, STRESS_PREFIX};
use practice::rng::Rng;
use std::ffi::OsString;
use std::time::SystemTime;

const DEFAULT_RUNS: u64 = 200;
/// Inputs of one size are mostly large ones.
const RUNS_AT_ONE_SIZE: u64 = 10;
const MAX_DEFAULT_SIZE: u64 = 100;
const MAX_COUNT: u64 = 1_000_000_000;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let options = context.options()?;
    let against = context.args.value("--against")?;
    let size = context.args.number("--size", 1..=MAX_COUNT)?;
    let given_seed = context.args.number("--seed", 0..=u64::MAX)?;
    let runs = context.args.number("--runs", 1..=MAX_COUNT)?;
    let runs = runs.unwrap_or(if size.is_some() { RUNS_AT_ONE_SIZE } else { DEFAULT_RUNS });
    let clock =
        || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
    let seed = given_seed.unwrap_or_else(clock);
    let repeat = to_repeat(&context, given_seed.is_none().then_some(seed));
    let problem = context.only_problem()?;
    let builder = builder(&problem.workspace)?;
    let stress = Stress::new(&builder, &problem, &options, against.as_deref())?;

    print(&text::heading(&problem.name, runs, seed))?;
    let mut seeds = Rng::new(seed);
    let mut worst = Cost::default();
    for run in 0..runs {
        let size = size.unwrap_or(1 + run.min(run * MAX_DEFAULT_SIZE / runs)) as usize;
        let found = match stress.attempt(seeds.range(0..=u64::MAX), size) {
            Ok(Attempt::Passed(cost)) => {
                worst = Cost {
                    cpu: worst.cpu.max(cost.cpu),
                    peak_bytes: worst.peak_bytes.max(cost.peak_bytes),
                };
                continue;
            }
            Ok(Attempt::Failed(found)) => found,
            Err(StressError::Error(error)) => return Err(error),
            Err(StressError::Helper(helper_failure, input)) => {
                eprint(&(text::helper_failure(&helper_failure, input.as_deref()) + &repeat));
                return Ok(Status::Error);
            }
            Err(StressError::Unjudged(outcome)) => {
                eprint(&(text::failure(&problem, &outcome) + &repeat));
                return Ok(Status::Error);
            }
        };
        print(&text::found(&found.outcome, run + 1, size))?;
        let outcome = stress.shrink(*found).outcome;
        print(&(text::failure(&problem, &outcome) + &repeat))?;
        let saved = problem.case_writer()?.save(&outcome.sample, None, STRESS_PREFIX)?;
        print(&text::saved(&problem, &saved))?;
        let (SaveOutcome::Added(case) | SaveOutcome::Existing(case) | SaveOutcome::Completed(case)) =
            saved;
        explain(&builder, &problem.name, &options, &case, &outcome)?;
        return Ok(Status::Rejected);
    }
    print(&text::passed(runs, stress.checks_answers(), worst))?;
    Ok(Status::Success)
}

/// The command line as it was given, with the seed if that was not.
fn to_repeat(context: &CommandContext, new_seed: Option<u64>) -> String {
    let mut words = context.words.clone();
    if let Some(seed) = new_seed {
        words.extend(["--seed".into(), seed.to_string().into()]);
    }
    if let Some(program) = &context.program {
        words.extend([OsString::from("--")].into_iter().chain(program.clone()));
    }
    text::to_repeat(&words)
}
