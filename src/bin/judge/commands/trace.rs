//! `judge trace`: the search tree of the user's own recursion.

use super::line::{builder, Line};
use crate::error::{Misuse, Result, Status};
use crate::judging::{trace, Options};
use crate::report::{say, trace as words};

pub fn run(mut line: Line) -> Result<Status> {
    let case = line.args.value("--case")?;
    let svg = line.args.value("--svg")?;
    let options = Options { approach: line.args.value("--approach")?, ..line.limits()? };
    let problem = line.only_problem()?;
    let mut cases = problem.cases()?;
    if let Some(case) = &case {
        cases.keep_only(case)?;
    }
    let case = cases.all.first().ok_or(Misuse::NoCases(problem.name.clone()))?;
    let traced = trace(&builder(&problem.workspace)?, &problem, &options, &case.read()?)?;
    let ending = words::ending(&traced, &problem.workspace.relative(&case.input));
    if traced.trees.is_empty() && ending.is_empty() {
        return Err(Misuse::NoMarks.into());
    }
    let trees: String = traced.trees.iter().map(words::tree).collect();
    say(&(words::heading(&problem.name, &case.name) + &trees + &ending))?;
    let largest = traced.trees.iter().max_by_key(|tree| tree.total().calls);
    if let Some((file, tree)) = svg.zip(largest) {
        words::save_drawing(
            tree,
            words::heading(&problem.name, &case.name).trim_end(),
            file.as_ref(),
        )?;
    }
    Ok(if ending.is_empty() { Status::Fine } else { Status::Rejected })
}
