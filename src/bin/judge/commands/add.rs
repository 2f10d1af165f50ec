//! `judge add`.

use super::CommandContext;
use crate::error::{Error, ImportError, Result, Status};
use crate::import::{self, examples};
use crate::report::{self, changes, print};
use crate::workspace::{Cases, Problem, ProblemKind, SaveOutcome};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let name = context.name()?;
    let path = context.args.operand()?.unwrap_or("-".into());
    context.args.finish()?;
    let problem = Problem::load(&context.workspace, &context.workspace.existing(&name)?)?;
    let mut cases = problem.cases()?;
    let (saved, orphans) = match (path != "-").then(|| Cases::at(path.as_ref())) {
        Some(Ok(found)) => (copy(&found, &mut cases)?, found.orphans),
        // A file that is no case of its own may hold pasted ones.
        Some(Err(Error::Import(ImportError::NoCases(file)))) if file.is_file() => {
            (paste(&problem, &path, &mut cases)?, Vec::new())
        }
        Some(Err(error)) => return Err(error),
        None => {
            report::ask_for_paste();
            (paste(&problem, "-", &mut cases)?, Vec::new())
        }
    };
    print(&changes::added(&context.workspace, &saved, &orphans))?;
    Ok(Status::Success)
}

fn copy(found: &Cases, cases: &mut Cases) -> Result<Vec<SaveOutcome>> {
    let mut saved = Vec::new();
    for case in &found.all {
        // `data/secret/1` becomes `secret-1`.
        let parts = case.name.split('/').filter(|part| !matches!(*part, "data" | "test" | "tests"));
        let name = Some(parts.collect::<Vec<_>>().join("-"))
            .filter(|name| !name.is_empty())
            .unwrap_or("case".into());
        let prefix = format!("{name}-");
        saved.push(
            cases
                .save(&case.read()?, [name].into_iter().chain(Cases::numbered(&prefix).skip(1)))?,
        );
    }
    Ok(saved)
}

fn paste(problem: &Problem, file: &str, cases: &mut Cases) -> Result<Vec<SaveOutcome>> {
    let text = import::read(file)?;
    let samples = match problem.settings.kind {
        ProblemKind::LeetCode => examples::leetcode_samples(&text)?,
        ProblemKind::Stdin | ProblemKind::Interactive(_) => examples::stdin_samples(&text)?,
    };
    if samples.is_empty() {
        return Err(ImportError::NoSamples.into());
    }
    samples.iter().map(|sample| cases.save(sample, Cases::numbered(""))).collect()
}
