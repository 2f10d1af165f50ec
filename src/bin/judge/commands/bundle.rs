//! `judge bundle`.

use super::context::{builder, CommandContext};
use crate::build::Mode;
use crate::bundle::Solution;
use crate::error::{Result, Status};
use crate::judging::Options;
use crate::report::{changes, eprint, print};
use crate::workspace::{editor_line, Approach, Form, Problem};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let file = context.args.value("-o")?;
    let options = Options { approach: context.args.value("--approach")?, ..Options::default() };
    let problem = context.only_problem()?;
    let approach = options.approach(&problem)?;
    let submission = builder(&problem.workspace)?.submission(&problem, &approach, Mode::Judged)?;
    eprint(&submission.build.warnings);
    eprint(&sync_manifest(&problem, &options)?);
    for (place, name) in Solution::new(&approach).leftovers() {
        eprint(&changes::leftover(&place, &name));
    }
    let judge = problem.settings.judge;
    if let Some(limit) = judge.source_limit.filter(|&limit| submission.paste.len() > limit) {
        eprint(&changes::too_long(submission.paste.len(), judge, limit));
    }
    match file {
        Some(file) => problem.workspace.write_paste(file.as_ref(), &submission.paste)?,
        None => print(&submission.paste)?,
    }
    Ok(Status::Success)
}

/// Keeps Cargo's build in step with the solution, and says where the paste may differ from both.
pub fn sync_manifest(problem: &Problem, options: &Options) -> Result<String> {
    let mut notes = String::new();
    if options.command.is_none() && options.approach.is_none() {
        let approach = problem.approach(Approach::SOLUTION)?;
        if let Some(file) = problem.sync_target(&approach)? {
            notes += &changes::retargeted(&problem.name, &file);
        }
        let source = &approach.tree.root().source;
        if problem.has_driver_macro() && editor_line(source).is_none() {
            notes += &changes::no_editor_line(&source.name);
        }
        if let (Form::LeetCode, Some(comment)) = (&approach.form, source.dangling_docs().next()) {
            notes += &changes::dangling_doc(&source.place_at(comment.start));
        };
    }
    notes.extend(problem.first_addition().map(|place| changes::not_pasted(&place)));
    Ok(notes)
}
