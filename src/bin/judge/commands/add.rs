//! `judge add`.

use super::Line;
use crate::error::{Error, Import, Result, Status};
use crate::import::{self, examples};
use crate::report::{self, changes, say};
use crate::workspace::{Cases, Kind, Problem, Saved};

pub fn run(mut line: Line) -> Result<Status> {
    let name = line.name()?;
    let path = line.args.operand()?.unwrap_or("-".into());
    line.args.finish()?;
    let problem = Problem::load(&line.workspace, &line.workspace.existing(&name)?)?;
    let mut cases = problem.cases()?;
    let (saved, orphans) = match (path != "-").then(|| Cases::at(path.as_ref())) {
        Some(Ok(found)) => (copy(&found, &mut cases)?, found.orphans),
        // A file that is no case of its own may hold pasted ones.
        Some(Err(Error::Import(Import::NoCases(file)))) if file.is_file() => {
            (paste(&problem, &path, &mut cases)?, Vec::new())
        }
        Some(Err(error)) => return Err(error),
        None => {
            report::ask_for_paste();
            (paste(&problem, "-", &mut cases)?, Vec::new())
        }
    };
    say(&changes::added(&line.workspace, &saved, &orphans))?;
    Ok(Status::Fine)
}

fn copy(found: &Cases, cases: &mut Cases) -> Result<Vec<Saved>> {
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

fn paste(problem: &Problem, file: &str, cases: &mut Cases) -> Result<Vec<Saved>> {
    let text = import::read(file)?;
    let samples = match problem.settings.kind {
        Kind::LeetCode => examples::of_leetcode(&text)?,
        Kind::Stdin | Kind::Interactive(_) => examples::of_stdin(&text)?,
    };
    if samples.is_empty() {
        return Err(Import::NoSamples.into());
    }
    samples.iter().map(|sample| cases.save(sample, Cases::numbered(""))).collect()
}
