//! `judge add`.

use super::context::{load, CommandContext};
use crate::error::{Error, ImportError, Misfit, Result, Status, UsageError};
use crate::files;
use crate::import::examples::{self, Examples};
use crate::import::testcase_ac::{self, Gap};
use crate::import::{self, fit};
use crate::leetcode::Interface;
use crate::report::{self, changes, imported, print};
use crate::workspace::{Cases, Problem, ProblemKind, Sample};
use practice::leetcode::normalize_name;
use std::path::Path;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let name = context.name()?;
    let path = context.args.operand()?.unwrap_or("-".into());
    context.args.finish()?;
    let problem = load(&context.workspace, &name)?;
    if path != "-" && testcase_ac::is_data(path.as_ref()) {
        adopt(&problem, path.as_ref())?;
        return Ok(Status::Success);
    }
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

/// Adds the cases and the programs that testcase.ac has for the problem.
fn adopt(problem: &Problem, path: &Path) -> Result {
    let conflict = |kind| Err(UsageError::Conflict("testcase.ac's data", kind).into());
    match problem.settings.kind {
        ProblemKind::Stdin => {}
        ProblemKind::Interactive(_) => return conflict("an interactive problem"),
        ProblemKind::LeetCode => return conflict("a LeetCode problem"),
    }
    let (description, mut gaps) = testcase_ac::read(path, &problem.name)?;
    let adoptions = problem.adopt(&description)?;
    let mut writer = problem.case_writer()?;
    let mut saved = Vec::new();
    for (name, sample) in description.cases() {
        let prefix = name.as_ref().map_or(String::new(), |name| format!("{name}-"));
        saved.push(writer.save(&sample, name.as_deref(), &prefix)?);
    }
    // The problem keeps its limits, and may have samples and a checker of its own.
    let has_samples = problem.cases()?.all.iter().any(|case| case.expected.is_some());
    gaps.retain(|gap| match gap {
        Gap::TimeLimit | Gap::MemoryLimit => false,
        Gap::Samples => !has_samples,
        Gap::Checker => problem.settings.checker.is_none(),
        Gap::Reference | Gap::Generator | Gap::Input | Gap::Testlib => true,
    });
    print(&imported::adopted(problem, &adoptions))?;
    print(&imported::gaps(&problem.name, &gaps))?;
    print(&changes::added(&problem.workspace, &saved, &[]))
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
        let pasted = case.pasted.as_deref().map(files::read_text).transpose()?;
        saved.push(writer.save_pasted(
            &case.read()?,
            pasted.as_deref(),
            Some(name),
            &format!("{name}-"),
        )?);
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
        ProblemKind::Stdin | ProblemKind::Interactive(_) => {
            examples::stdin_samples(&text, problem.settings.judge)?
        }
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
    let saved = problem.case_writer()?.save_all(&examples.samples, &examples.open_ends)?;
    print(&(changes::left_out(&examples) + &changes::added(&problem.workspace, &saved, &[])))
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
