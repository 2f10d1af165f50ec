//! `judge bundle`.

use super::context::{builder, sync_manifest, CommandContext};
use crate::build::{newer_items, Builder, Mode};
use crate::bundle::{Program, Solution};
use crate::clipboard;
use crate::error::{Error, Result, Status};
use crate::judging::Options;
use crate::report::{changes, eprint, print};
use crate::workspace::{editor_line, Approach, Form, Problem};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let file = context.args.value("-o")?;
    let copies = context.args.flag("--copy")?;
    let mut options = Options { approach: context.args.value("--approach")?, ..Options::default() };
    let problem = context.only_solution(&mut options)?;
    sync_manifest(&problem.workspace, std::slice::from_ref(&problem.name))?;
    let approach = options.approach(&problem)?;
    let builder = builder(&problem.workspace)?;
    let paste = checked_paste(&builder, &problem, &approach)?;
    eprint(&notes(&builder, &problem, &options)?);
    for (place, name) in Solution::new(&approach).leftovers() {
        eprint(&changes::leftover(&place, &name));
    }
    if let Some(file) = &file {
        problem.workspace.write_paste(file.as_ref(), &paste)?;
    }
    if copies {
        clipboard::copy(&paste)?;
        print(&changes::copied(&problem.name, paste.len()))?;
    } else if file.is_none() {
        print(&paste)?;
    }
    Ok(Status::Success)
}

/// The paste, once it has compiled. The compiler's warnings are printed.
fn checked_paste(builder: &Builder, problem: &Problem, approach: &Approach) -> Result<String> {
    let solution = Solution::new(approach);
    match builder.submission(problem, approach, Mode::Judged) {
        Ok(submission) => {
            let submission = submission.fit_for(problem.settings.judge)?;
            eprint(&submission.build.warnings);
            for item in newer_items(builder, problem, &submission.build)? {
                eprint(&changes::newer_item(problem.settings.judge, &item));
            }
            Ok(submission.paste)
        }
        // Only our stand-in for LeetCode's own code needs the library.
        Err(error @ Error::Library(_)) if !solution.uses_library() => {
            eprint(&changes::not_compiled(&error));
            builder.paste(&solution, &Program::default())
        }
        Err(error) => Err(error),
    }
}

/// Says where Cargo's build, the judged program and the paste may differ.
pub fn notes(builder: &Builder, problem: &Problem, options: &Options) -> Result<String> {
    let mut notes = String::new();
    if options.command.is_none() {
        let approach = options.approach(problem)?;
        if options.approach.is_none() {
            notes += &notes_on_cargo(problem, &approach);
        }
        notes += &notes_on_files(problem, &approach);
        for dependency in builder.dependencies_of(&approach)? {
            notes += &changes::doubtful_crate(problem.settings.judge, dependency);
        }
    }
    notes.extend(problem.first_addition().map(|place| changes::not_pasted(&place)));
    Ok(notes)
}

/// What keeps Cargo from building a problem's `solution.rs`.
fn notes_on_cargo(problem: &Problem, solution: &Approach) -> String {
    let mut notes = String::new();
    let source = &solution.tree.root().source;
    if problem.has_driver_macro() && editor_line(source).is_none() {
        notes += &changes::no_editor_line(&source.name);
    }
    if let (Form::LeetCode, Some(comment)) = (&solution.form, source.dangling_docs().next()) {
        notes += &changes::dangling_doc(&source.place_at(comment.start));
    }
    notes
}

/// Warns of a plain program that does not name its judge's files.
fn notes_on_files(problem: &Problem, approach: &Approach) -> String {
    let (Form::Program, Some(files)) = (&approach.form, &problem.settings.files) else {
        return String::new();
    };
    let is_named = |name: &String| {
        let stem = name.split('.').next().unwrap_or(name);
        approach.tree.files().any(|source| source.text.contains(stem))
    };
    if files.input.iter().chain(&files.output).all(is_named) {
        return String::new();
    }
    changes::files_not_named(files)
}
