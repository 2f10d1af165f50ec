//! `judge compare`: every approach on every case.

use super::context::{builder, CommandContext};
use super::test::has_search;
use crate::build::Builder;
use crate::error::{Error, Result, Status, UsageError};
use crate::judging::{Code, Detail, Options, Tester, Tracer, HELPER_LIMITS};
use crate::report::compare::{self, ApproachResult, CallCount};
use crate::report::{print, test::heading};
use crate::run::Cost;
use crate::workspace::{Case, Limits, Problem, REFERENCE};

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
    let mut rows = Vec::new();
    let approaches = problem.approaches()?;
    let reference = problem.reference_file()?.map(|_| REFERENCE.to_string());
    for name in approaches.iter().cloned().chain(reference) {
        let options = Options { approach: Some(name.clone()), ..options.clone() };
        match summarize(&builder, &problem, &options, &cases) {
            Err(error @ Error::Library(_)) => return Err(error),
            row => rows.push((name, row)),
        }
    }
    print(&compare::approaches(&rows, cases.len()))?;
    // A reference may rightly be slow.
    let is_accepted = rows[..approaches.len()]
        .iter()
        .all(|(_, row)| row.as_ref().is_ok_and(|row| row.failure.is_none()));
    Ok(if is_accepted { Status::Success } else { Status::Rejected })
}

fn summarize(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    cases: &[Case],
) -> Result<ApproachResult> {
    let tester = Tester::new(builder, problem, options)?;
    let mut outcomes = Vec::new();
    for case in cases {
        let outcome = tester.judge_case(case)?;
        let is_too_slow = outcome.verdict.code() == Code::TimeLimit;
        outcomes.push(outcome.without_bulk());
        if is_too_slow {
            break;
        }
    }
    if let Some((index, outcome)) = tester.judge_together(cases, &outcomes)? {
        outcomes[index] = outcome;
    }
    let mut result = ApproachResult {
        accepted: 0,
        failure: None,
        cost: Cost::default(),
        calls: CallCount::TooMany,
    };
    for (case, outcome) in cases.iter().zip(outcomes) {
        result.cost.cpu += outcome.cost.cpu;
        result.cost.peak_bytes = result.cost.peak_bytes.max(outcome.cost.peak_bytes);
        match outcome.verdict.code() {
            code if code.passes() => result.accepted += 1,
            code => result.failure = result.failure.or(Some((code, case.name.clone()))),
        }
    }
    let is_too_slow = result.cost.cpu.as_secs_f64() > COUNTING_SECONDS
        || matches!(result.failure, Some((Code::TimeLimit, _)));
    // Only a solution in Rust is an approach.
    if !has_search(problem, options) {
        result.calls = CallCount::NoSearch;
    } else if !is_too_slow {
        result.calls = count_calls(builder, problem, options, cases).unwrap_or(CallCount::Unknown);
    }
    Ok(result)
}

/// Counts in runs of their own, as counting takes time.
fn count_calls(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    cases: &[Case],
) -> Result<CallCount> {
    let mut tracer = Tracer::new(builder, problem, options)?;
    let mut seconds = COUNTING_SECONDS;
    let mut calls = 0;
    for case in cases {
        let traced = tracer.trace(
            case.read()?,
            Detail { levels: 0, calls: 0 },
            Limits { seconds, ..HELPER_LIMITS },
        )?;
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
