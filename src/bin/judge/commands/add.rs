//! `judge add`.

use super::context::{load, CommandContext};
use crate::error::{Error, ImportError, Misfit, Result, Status};
use crate::import::examples::{self, Examples};
use crate::import::{self, fit, Interface};
use crate::report::{self, changes, print};
use crate::workspace::{Cases, Problem, ProblemKind, Sample};
use practice::leetcode::normalize_name;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let name = context.name()?;
    let path = context.args.operand()?.unwrap_or("-".into());
    context.args.finish()?;
    let problem = load(&context.workspace, &name)?;
    match (path != "-").then(|| Cases::at(path.as_ref())) {
        Some(Ok(found)) => copy(&problem, &found)?,
        // A file that is no case of its own may hold pasted ones.
        Some(Err(Error::Import(ImportError::NoCases(file)))) if file.is_file() => {
            paste(&problem, &path)?
        }
        Some(Err(error)) => return Err(error),
        None => paste(&problem, "-")?,
    }
    Ok(Status::Success)
}

fn copy(problem: &Problem, found: &Cases) -> Result {
    let mut writer = problem.case_writer()?;
    let mut saved = Vec::new();
    let mut refused = Vec::new();
    for case in &found.all {
        if let (Some(expected), Some(other)) = (&case.expected, case.differing_answer()?) {
            refused.push([expected.clone(), other.into()]);
            continue;
        }
        // `data/secret/1` becomes `secret-1`.
        let parts = case.name.split('/').filter(|part| !matches!(*part, "data" | "test" | "tests"));
        let name = parts.collect::<Vec<_>>().join("-");
        let name = if name.is_empty() { "case" } else { &name };
        saved.push(writer.save(&case.read()?, Some(name), &format!("{name}-"))?);
    }
    print(&changes::added(&problem.workspace, &saved, &found.orphans))?;
    if !refused.is_empty() {
        return Err(ImportError::TwoAnswers(refused).into());
    }
    Ok(())
}

fn paste(problem: &Problem, file: &str) -> Result {
    if file == "-" {
        report::ask_for_paste();
    }
    let text = import::read(file)?;
    let examples = match problem.settings.kind {
        ProblemKind::LeetCode => examples::leetcode_samples(&text)?,
        ProblemKind::Stdin | ProblemKind::Interactive(_) => examples::stdin_samples(&text)?,
    };
    if examples.samples.is_empty() {
        return Err(ImportError::NoSamples.into());
    }
    if let Some(interface) = Interface::of(problem) {
        for (example, sample) in (1..).zip(&examples.samples) {
            check_fit(problem, &interface, &examples, sample)
                .map_err(|misfit| ImportError::Misfit { example, misfit })?;
        }
    }
    let saved = problem.case_writer()?.save_all(&examples.samples)?;
    print(&(changes::doubtful_lines(&examples) + &changes::added(&problem.workspace, &saved, &[])))
}

fn check_fit(
    problem: &Problem,
    interface: &Interface,
    examples: &Examples,
    sample: &Sample,
) -> std::result::Result<(), Misfit> {
    // An example may rename its arguments, but a panel has the stub's names, which `main.rs` keeps.
    for name in fit::check_input(interface, sample)?.into_iter().filter(|_| examples.is_panel) {
        if !problem.words_in_main().iter().any(|word| normalize_name(word) == name) {
            return Err(Misfit::Name(name));
        }
    }
    // A checker may keep something other than a result in the output.
    if problem.settings.checker.is_none() {
        fit::check_output(interface, sample)?;
    }
    Ok(())
}
