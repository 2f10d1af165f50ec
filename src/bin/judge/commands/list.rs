//! `judge list`.

use super::CommandContext;
use crate::error::{Result, Status};
use crate::report::{print, tables};
use crate::workspace::Problem;

pub fn run(CommandContext { workspace, args, .. }: CommandContext) -> Result<Status> {
    args.finish()?;
    let row = |name: &str| {
        let problem = Problem::load(&workspace, name)?;
        let cases = problem.cases()?.all.len();
        Ok((problem.settings, cases))
    };
    let rows: Vec<_> =
        workspace.names()?.into_iter().map(|name| (name.clone(), row(&name))).collect();
    print(&tables::problems(&rows))?;
    Ok(Status::Success)
}
