//! `judge compare`: every approach on every case.

use super::context::{builder, CommandContext};
use super::test::has_search;
use crate::error::{Error, Result, Status, UsageError};
use crate::judging::{CaseTester, Code, Options, Outcome};
use crate::parallel::side_by_side;
use crate::programs::HELPER_LIMITS;
use crate::report::compare::{self, ApproachResult, CallCount};
use crate::report::{print, test::heading};
use crate::run::Cost;
use crate::tracer::Tracer;
use crate::workspace::{Case, Limits, REFERENCE};

/// An approach gets this long to count its calls on all cases.
const COUNTING_SECONDS: f64 = 3.0;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let options = context.rules()?;
    let case = context.args.value("--case")?;
    let problem = context.only_problem()?;
    let mut cases = problem.cases()?;
    if let Some(case) = &case {
        cases.keep_only(case)?;
    }
    let cases = cases.all;
    if cases.is_empty() {
        return Err(UsageError::NoCases(problem.name).into());
    }
    let builder = builder(&problem.workspace)?;
    print(&heading(&problem.name, Some((&problem, options.limits(problem.settings.limits)))))?;
    let approaches = problem.approaches()?;
    let reference = problem.reference_file()?.map(|_| REFERENCE.to_string());
    let names: Vec<_> = approaches.iter().cloned().chain(reference).collect();
    let options_for = |name: &String| Options { approach: Some(name.clone()), ..options.clone() };
    let testers =
        side_by_side(&names, |name| CaseTester::new(&builder, &problem, &options_for(name)));
    // Each is timed while nothing else runs.
    let mut timed = Vec::new();
    for tester in testers {
        match tester.and_then(|tester| Ok((judge_each(&tester, &cases)?, tester))) {
            Err(error @ Error::Library(_)) => return Err(error),
            row => timed.push(row),
        }
    }
    let results = side_by_side(names.iter().zip(timed), |(name, row)| {
        let (outcomes, tester) = row?;
        let mut result = summarize(&tester, &cases, outcomes)?;
        let options = options_for(name);
        if has_search(&problem, &options) {
            let tracer = || Tracer::new(&builder, &problem, &options);
            result.calls = count_calls(tracer, &result, &cases).unwrap_or(CallCount::Unknown);
        }
        Ok(result)
    });
    let rows: Vec<_> = names.into_iter().zip(results).collect();
    print(&compare::approaches(&rows, cases.len()))?;
    // A reference may rightly be slow.
    let is_accepted = rows[..approaches.len()]
        .iter()
        .all(|(_, row)| row.as_ref().is_ok_and(|row| row.failure.is_none()));
    Ok(if is_accepted { Status::Success } else { Status::Rejected })
}

fn judge_each(tester: &CaseTester, cases: &[Case]) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    for case in cases {
        let outcome = tester.judge(case)?;
        let is_too_slow = outcome.verdict.code() == Code::TimeLimit;
        outcomes.push(tester.without_bulk(outcome));
        if is_too_slow {
            break;
        }
    }
    Ok(outcomes)
}

/// It first runs the cases together, which is not timed.
fn summarize(
    tester: &CaseTester,
    cases: &[Case],
    mut outcomes: Vec<Outcome>,
) -> Result<ApproachResult> {
    if let Some((index, outcome)) = tester.judge_together(cases, &outcomes)? {
        outcomes[index] = outcome;
    }
    let mut result = ApproachResult {
        accepted: 0,
        failure: None,
        cost: Cost::default(),
        calls: CallCount::NoSearch,
    };
    for (case, outcome) in cases.iter().zip(outcomes) {
        result.cost.cpu += outcome.cost.cpu;
        result.cost.peak_bytes = result.cost.peak_bytes.max(outcome.cost.peak_bytes);
        match outcome.verdict.code() {
            code if code.passes() => result.accepted += 1,
            code => result.failure = result.failure.or(Some((code, case.name.clone()))),
        }
    }
    Ok(result)
}

/// Counts in runs of their own, as counting takes time.
fn count_calls<'t>(
    build: impl FnOnce() -> Result<Tracer<'t>>,
    timed: &ApproachResult,
    cases: &[Case],
) -> Result<CallCount> {
    // Counting at least doubles the time of a search.
    let is_too_slow = timed.cost.cpu.as_secs_f64() > COUNTING_SECONDS / 2.0;
    if is_too_slow || matches!(timed.failure, Some((Code::TimeLimit, _))) {
        return Ok(CallCount::TooMany);
    }
    let mut tracer = build()?;
    let mut seconds = COUNTING_SECONDS;
    let mut calls = 0;
    for case in cases {
        let traced = tracer.count(case.read()?, Limits { seconds, ..HELPER_LIMITS })?;
        seconds -= traced.outcome.cost.cpu.as_secs_f64();
        if seconds <= 0.0 || traced.outcome.verdict.code() == Code::TimeLimit {
            return Ok(CallCount::TooMany);
        }
        if traced.failure().is_some() {
            return Ok(CallCount::Unknown);
        }
        calls += traced.calls();
    }
    Ok(CallCount::Counted(calls))
}
