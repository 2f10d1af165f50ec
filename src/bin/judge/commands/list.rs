//! `judge list`.

use super::CommandContext;
use crate::error::{Result, Status};
use crate::report::list::{table, Row};
use crate::report::{course, print};
use crate::workspace::{Cases, Problem};

pub fn run(CommandContext { workspace, args, .. }: CommandContext) -> Result<Status> {
    args.finish()?;
    let steps = workspace.steps();
    let place = |name: &String| {
        let mut places = steps.iter().enumerate();
        places.find_map(|(number, step)| Some((number, step.position(name)?)))
    };
    let mut names = workspace.names()?;
    // Exercises come after the other problems, in the order of the course.
    names.sort_by_key(place);
    let mut rows = Vec::new();
    for name in names {
        let problem = Problem::load(&workspace, &name);
        let cases = Cases::find(&workspace.cases_folder(&name));
        rows.push(Row {
            details: problem.and_then(|problem| Ok((cases?.all.len(), problem.settings))),
            state: workspace.state(&name),
            age: workspace.last_edit(&name).map(|edit| edit.elapsed().unwrap_or_default()),
            title: workspace.title_of(&name),
            step: place(&name).map(|(step, _)| step),
            missed_lesson: workspace.missed_lesson(&name),
            name,
        });
    }
    print(&(table(&rows, &steps) + &course::progress(workspace.course_progress(None))))?;
    Ok(Status::Success)
}
