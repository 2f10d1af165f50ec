//! `judge list`.

use super::CommandContext;
use crate::error::{Result, Status};
use crate::report::list::{table, Row};
use crate::report::{course, print};
use crate::workspace::{Cases, Problem};

pub fn run(CommandContext { workspace, args, .. }: CommandContext) -> Result<Status> {
    args.finish()?;
    let mut rows = Vec::new();
    for name in workspace.names()? {
        let problem = Problem::load(&workspace, &name);
        let cases = Cases::find(&workspace.cases_folder(&name));
        rows.push(Row {
            details: problem.and_then(|problem| Ok((cases?.all.len(), problem.settings))),
            state: workspace.state(&name),
            age: workspace.last_edit(&name).map(|edit| edit.elapsed().unwrap_or_default()),
            title: workspace.title_of(&name),
            name,
        });
    }
    print(&(table(&rows) + &course::progress(workspace.course_progress(None))))?;
    Ok(Status::Success)
}
