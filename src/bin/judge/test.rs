//! `judge test`: a verdict for every case.

use crate::cases::Cases;
use crate::problem::{self, Problem};
use crate::trial::{Options, Trial, Verdict};
use crate::{files, say, screen, Failure};
use std::path::Path;

/// Judges the named problem, or all of them. True if every case was accepted.
pub fn test(root: &Path, name: Option<String>, options: &Options) -> Result<bool, Failure> {
    let names = name.map_or_else(|| problem::names(root), |name| Ok(vec![name]))?;
    let mut failed = Vec::new();
    for name in &names {
        let accepted = match test_one(root, name, options) {
            Err(Failure::Compile(messages)) => say(&format!("  CE\n{messages}")).map(|()| false),
            // One problem's trouble must not keep the others from being judged.
            Err(Failure::Misuse(message)) if names.len() > 1 => {
                say(&format!("  ??  {message}\n")).map(|()| false)
            }
            result => result,
        };
        if !accepted? {
            failed.push(name.as_str());
        }
    }
    match (names.len(), &failed[..]) {
        (0, _) => {
            return Err(Failure::Misuse(
                "there are no problems yet; make one with `cargo judge new NAME`".into(),
            ))
        }
        (1, _) => {}
        (count, []) => say(&format!("\nall {count} problems accepted\n"))?,
        (count, _) => say(&format!(
            "\n{} of {count} problems not accepted: {}\n",
            failed.len(),
            failed.join(", ")
        ))?,
    }
    Ok(failed.is_empty())
}

fn test_one(root: &Path, name: &str, options: &Options) -> Result<bool, Failure> {
    let problem = Problem::load(root, name);
    let about = problem.as_ref().map_or(String::new(), |problem| {
        let limits = options.limits(problem.limits);
        format!(" ({}, {} s, {} MB)", problem.judge, limits.seconds, limits.megabytes)
    });
    say(&format!("{name}{about}\n"))?;
    let problem = problem.map_err(Failure::in_source)?;
    let cases = Cases::find(root, name)?;
    let trial = Trial::new(&problem, options, problem.has_checker)?;

    let width = cases.names.iter().map(|case| case.chars().count()).max().unwrap_or(0);
    let mut accepted = 0;
    for case in &cases.names {
        let outcome = trial.judge(&cases.input(case)?, cases.expected(case)?.as_deref())?;
        say(&format!(
            "  {:3} {:width$} {}\n{}",
            outcome.verdict.code(),
            screen::clip(case, 0),
            outcome.cost,
            outcome.details
        ))?;
        accepted += usize::from(outcome.verdict == Verdict::Accepted);
    }
    let folder = files::relative(root, &cases.folder);
    for stray in &cases.strays {
        say(&format!(
            "  note: {folder}/{} is not part of a case (NAME.in with NAME.out)\n",
            screen::clip(stray, 0)
        ))?;
    }
    match cases.names.len() {
        0 => say(&format!("  ??  no cases: add {folder}/1.in and 1.out\n"))?,
        count => say(&format!("  {accepted} of {count} accepted\n"))?,
    }
    Ok(accepted > 0 && accepted == cases.names.len())
}
