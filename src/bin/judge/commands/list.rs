//! `judge list`.

use super::Line;
use crate::error::{Result, Status};
use crate::report::{say, tables};
use crate::workspace::Problem;

pub fn run(Line { workspace, args, .. }: Line) -> Result<Status> {
    args.finish()?;
    let row = |name: &str| {
        let problem = Problem::load(&workspace, name)?;
        let cases = problem.cases()?.all.len();
        Ok((problem.settings, cases))
    };
    let rows: Vec<_> =
        workspace.names()?.into_iter().map(|name| (name.clone(), row(&name))).collect();
    say(&tables::problems(&rows))?;
    Ok(Status::Fine)
}
