//! What `test` says around the verdicts.

use super::outcome::{self, Files};
use super::screen::{clip, escape_controls};
use super::{count, error};
use crate::error::{Error, Status};
use crate::judging::{FailedCheck, Outcome};
use crate::workspace::{Case, Cases, Limits, Problem};

pub fn heading(name: &str, about: Option<(&Problem, Limits)>) -> String {
    let about = about.map_or(String::new(), |(problem, limits)| {
        format!(
            " ({}, {} s, {} MB)",
            escape_controls(&problem.settings.judge_name),
            limits.seconds,
            limits.megabytes
        )
    });
    format!("{}{about}\n", escape_controls(name))
}

pub fn files(problem: &Problem, case: &Case) -> Files {
    let shown = |path: &std::path::Path| escape_controls(&problem.workspace.relative(path));
    Files {
        input: shown(&case.input),
        expected: case.expected.as_deref().map(shown).unwrap_or_default(),
        main: shown(&problem.folder().join("main.rs")),
    }
}

pub fn name_width(cases: &[Case]) -> usize {
    cases.iter().map(|case| clip(&case.name, 0).chars().count()).max().unwrap_or(0)
}

pub fn row(
    problem: &Problem,
    width: usize,
    case: &Case,
    outcome: &Outcome,
    shows_all: bool,
) -> String {
    let details = outcome::details(outcome, &files(problem, case), shows_all);
    let code = outcome::code(outcome.verdict.code());
    format!("  {code:3} {:width$} {}\n{details}", clip(&case.name, 0), outcome::cost(outcome.cost))
}

/// The files that were not judged.
pub fn left_over(problem: &Problem, cases: &Cases) -> String {
    let shown = |path| clip(&problem.workspace.relative(path), 0);
    let mut text = String::new();
    for stray in &cases.strays {
        text +=
            &format!("  note: {} is not part of a case (NAME.in with NAME.out)\n", shown(stray));
    }
    for orphan in &cases.orphans {
        text += &format!("  ??  {} has no input, so its case was not judged\n", shown(orphan));
    }
    text
}

pub fn summary(name: &str, accepted: usize, cases: usize) -> String {
    match cases {
        0 => format!(
            "  ??  no cases: add inputs/{name}/1.in and 1.out, or run `cargo judge add {name}`\n"
        ),
        _ => format!("  {accepted} of {cases} accepted\n"),
    }
}

/// A problem that could not be judged.
pub fn unjudged(error: &Error) -> String {
    match error.status() {
        Status::Error => format!("  ??  {}\n", error::message(error)),
        _ => format!("  CE\n{}", error::whole(error)),
    }
}

pub fn total(problems: usize, failed: &[&str]) -> String {
    match failed {
        [] => format!("\nall {problems} problems accepted\n"),
        _ => format!(
            "\n{} of {problems} problems not accepted: {}\n",
            failed.len(),
            failed.join(", ")
        ),
    }
}

pub fn failed_check(
    name: &str,
    case: &str,
    FailedCheck { place, message, is_overflow }: &FailedCheck,
) -> String {
    let what = if *is_overflow { "overflow" } else { "a check fails" };
    let case = escape_controls(case);
    format!(
        "  {name}, case {case}, again with --debug: {what} at {}: {}\n",
        error::place(place),
        clip(message, 0)
    )
}

pub fn watching() -> &'static str {
    "\nwatching for changes; Ctrl-C ends it\n\n"
}

/// A problem's line in the style of `cargo test`.
pub fn brief_line(name: &str, status: Status, cases: usize) -> String {
    let result = match status {
        Status::Success if cases == 0 => "ignored, no cases".into(),
        Status::Success => format!("ok ({})", count(cases, "case")),
        _ => "FAILED".into(),
    };
    format!("problem {} ... {result}\n", escape_controls(name))
}

pub fn brief_total(passed: usize, failed: usize, ignored: usize) -> String {
    let result = if failed == 0 { "ok" } else { "FAILED" };
    format!("\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored\n\n")
}
