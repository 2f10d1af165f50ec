//! `judge compare`: every approach on every case.

use super::context::{builder, CommandContext};
use crate::build::Builder;
use crate::error::{Result, Status, UsageError};
use crate::judging::{Code, Options, Tester};
use crate::report::compare::{self, ApproachResult};
use crate::report::{print, test::heading};
use crate::run::Cost;
use crate::workspace::{Case, Problem};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let options = context.rules()?;
    let problem = context.only_problem()?;
    let cases = problem.cases()?.all;
    if cases.is_empty() {
        return Err(UsageError::NoCases(problem.name).into());
    }
    let builder = builder(&problem.workspace)?;
    print(&heading(&problem.name, Some((&problem, options.limits(problem.settings.limits)))))?;
    let mut rows = Vec::new();
    for name in problem.approaches()? {
        let options = Options { approach: Some(name.clone()), ..options.clone() };
        rows.push((name, summarize(&builder, &problem, &options, &cases)));
    }
    print(&compare::approaches(&rows, cases.len()))?;
    let is_accepted =
        rows.iter().all(|(_, row)| row.as_ref().is_ok_and(|row| row.failure.is_none()));
    Ok(if is_accepted { Status::Success } else { Status::Rejected })
}

fn summarize(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    cases: &[Case],
) -> Result<ApproachResult> {
    let tester = Tester::new(builder, problem, options)?;
    let mut summarize = ApproachResult { accepted: 0, failure: None, cost: Cost::default() };
    for case in cases {
        let outcome = tester.judge_case(case)?;
        summarize.cost.cpu += outcome.cost.cpu;
        summarize.cost.peak_bytes = summarize.cost.peak_bytes.max(outcome.cost.peak_bytes);
        match outcome.verdict.code() {
            code if code.passes() => summarize.accepted += 1,
            code => summarize.failure = summarize.failure.or(Some((code, case.name.clone()))),
        }
        if outcome.verdict.code() == Code::TimeLimit {
            break;
        }
    }
    Ok(summarize)
}
