//! `judge compare`: every approach on every case.

use super::line::{builder, Line};
use crate::build::Builder;
use crate::error::{Misuse, Result, Status};
use crate::judging::{Code, Options, Trial};
use crate::report::tables::{self, Standing};
use crate::report::{say, test::heading};
use crate::run::Cost;
use crate::workspace::{Case, Problem};

pub fn run(mut line: Line) -> Result<Status> {
    let options = line.rules()?;
    let problem = line.only_problem()?;
    let cases = problem.cases()?.all;
    if cases.is_empty() {
        return Err(Misuse::NoCases(problem.name).into());
    }
    let builder = builder(&problem.workspace)?;
    say(&heading(&problem.name, Some((&problem, options.limits(problem.settings.limits)))))?;
    let mut rows = Vec::new();
    for name in problem.approaches()? {
        let options = Options { approach: Some(name.clone()), ..options.clone() };
        rows.push((name, standing(&builder, &problem, &options, &cases)));
    }
    say(&tables::approaches(&rows, cases.len()))?;
    let is_accepted =
        rows.iter().all(|(_, row)| row.as_ref().is_ok_and(|row| row.failure.is_none()));
    Ok(if is_accepted { Status::Fine } else { Status::Rejected })
}

fn standing(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    cases: &[Case],
) -> Result<Standing> {
    let trial = Trial::new(builder, problem, options)?;
    let mut standing = Standing { accepted: 0, failure: None, cost: Cost::default() };
    for case in cases {
        let outcome = trial.judge(case.read()?)?;
        standing.cost.cpu += outcome.cost.cpu;
        standing.cost.peak_bytes = standing.cost.peak_bytes.max(outcome.cost.peak_bytes);
        match outcome.verdict.code() {
            Code::Accepted => standing.accepted += 1,
            code => standing.failure = standing.failure.or(Some((code, case.name.clone()))),
        }
        if outcome.verdict.code() == Code::TimeLimit {
            break;
        }
    }
    Ok(standing)
}
