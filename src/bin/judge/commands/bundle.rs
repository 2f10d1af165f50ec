//! `judge bundle`.

use super::line::{builder, Line};
use crate::build::Mode;
use crate::bundle::Solution;
use crate::error::{Result, Status};
use crate::judging::Options;
use crate::report::{changes, complain, say};
use crate::workspace::{Draft, Form, Problem};

pub fn run(mut line: Line) -> Result<Status> {
    let file = line.args.value("-o")?;
    let options = Options { approach: line.args.value("--approach")?, ..Options::default() };
    let problem = line.only_problem()?;
    let draft = options.draft(&problem)?;
    let submission = builder(&problem.workspace)?.submission(&problem, &draft, Mode::Judged)?;
    complain(&submission.build.warnings);
    complain(&keep_up(&problem, &options)?);
    for (place, name) in Solution::new(&draft).leftovers() {
        complain(&changes::leftover(&place, &name));
    }
    let judge = problem.settings.judge;
    if let Some(limit) = judge.source_limit.filter(|&limit| submission.paste.len() > limit) {
        complain(&changes::too_long(submission.paste.len(), judge, limit));
    }
    match file {
        Some(file) => problem.workspace.write_paste(file.as_ref(), &submission.paste)?,
        None => say(&submission.paste)?,
    }
    Ok(Status::Fine)
}

/// Keeps Cargo's build in step with the solution, and says where the paste may differ from both.
pub fn keep_up(problem: &Problem, options: &Options) -> Result<String> {
    let mut notes = String::new();
    if options.command.is_none() && options.approach.is_none() {
        let draft = problem.draft(Draft::SOLUTION)?;
        if let Some(file) = problem.mend_target(&draft)? {
            notes += &changes::mended_target(&problem.name, &file);
        }
        let source = &draft.tree.root().source;
        if let (Form::LeetCode, Some(comment)) = (&draft.form, source.dangling_docs().next()) {
            notes += &changes::dangling_doc(&source.place_at(comment.start));
        };
    }
    notes.extend(problem.first_addition().map(|place| changes::not_pasted(&place)));
    Ok(notes)
}
