//! `judge trace`: the search tree of the user's own recursion.

use super::context::{builder, CommandContext};
use crate::error::{Result, Status, UsageError};
use crate::judging::{trace, Options};
use crate::report::{print, trace as text};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let case = context.args.value("--case")?;
    let svg = context.args.value("--svg")?;
    let options = Options { approach: context.args.value("--approach")?, ..context.limits()? };
    let problem = context.only_problem()?;
    let mut cases = problem.cases()?;
    if let Some(case) = &case {
        cases.keep_only(case)?;
    }
    let case = cases.all.first().ok_or(UsageError::NoCases(problem.name.clone()))?;
    let traced = trace(&builder(&problem.workspace)?, &problem, &options, &case.read()?)?;
    let ending = text::ending(&traced, &problem.workspace.relative(&case.input));
    if traced.trees.is_empty() && ending.is_empty() {
        return Err(UsageError::NoMarks.into());
    }
    let trees: String = traced.trees.iter().map(text::tree).collect();
    print(&(text::heading(&problem.name, &case.name) + &trees + &ending))?;
    let largest = traced.trees.iter().max_by_key(|tree| tree.total().calls);
    if let Some((file, tree)) = svg.zip(largest) {
        text::save_drawing(
            tree,
            text::heading(&problem.name, &case.name).trim_end(),
            file.as_ref(),
        )?;
    }
    Ok(if ending.is_empty() { Status::Success } else { Status::Rejected })
}
