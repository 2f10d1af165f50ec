//! `judge trace`: the search tree of the user's own recursion.

use super::context::{builder, CommandContext};
use crate::error::{Result, Status, UsageError};
use crate::import;
use crate::judging::{trace, Options};
use crate::report::{self, print, trace as text};
use crate::workspace::{Problem, Sample};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let case = context.args.value("--case")?;
    let svg = context.args.value("--svg")?;
    let mut options = Options { approach: context.args.value("--approach")?, ..context.limits()? };
    let problem = context.only_solution(&mut options)?;
    let (name, file, sample) = choose_case(&problem, case.as_deref())?;
    let traced = trace(&builder(&problem.workspace)?, &problem, &options, &sample)?;
    let ending = text::ending(&traced, &file);
    if traced.trees.is_empty() && ending.is_empty() {
        return Err(UsageError::NoMarks.into());
    }
    let trees: String =
        traced.trees.iter().map(|tree| text::tree(tree, traced.marks_solutions)).collect();
    print(&(text::heading(&problem.name, &name) + &trees + &ending))?;
    let largest = traced.trees.iter().max_by_key(|tree| tree.total().calls);
    if let Some((file, tree)) = svg.zip(largest) {
        text::save_drawing(tree, text::heading(&problem.name, &name).trim_end(), file.as_ref())?;
    }
    Ok(if ending.is_empty() { Status::Success } else { Status::Rejected })
}

/// The name of the case to trace, the file that it is from, and its text.
fn choose_case(problem: &Problem, wanted: Option<&str>) -> Result<(String, String, Sample)> {
    if wanted == Some("-") {
        report::ask_for_paste();
        return Ok(("-".into(), "stdin".into(), Sample::new(import::read("-")?, None::<&str>)));
    }
    let mut cases = problem.cases()?;
    if let Some(wanted) = wanted {
        cases.keep_only(wanted)?;
    }
    let case = cases.all.first().ok_or(UsageError::NoCases(problem.name.clone()))?;
    Ok((case.name.clone(), problem.workspace.relative(&case.input), case.read()?))
}
