//! What `test` says around the verdicts.

use super::outcome::{self, Extent, Files};
use super::screen::{clip, escape_controls};
use super::{changes, count, error, stress};
use crate::error::{Error, Status};
use crate::judging::{Code, FailedCheck, Outcome};
use crate::run::LEAST_MEGABYTES;
use crate::workspace::{Case, Cases, Limits, Problem, CONSTRAINTS};

pub fn heading(name: &str, about: Option<(&Problem, Limits)>) -> String {
    let about = about.map_or(String::new(), |(problem, limits)| {
        let files = problem.settings.files.as_ref().map(changes::describe_files);
        let floor = (limits.megabytes + problem.settings.judge.extra_memory < LEAST_MEGABYTES)
            .then(|| format!("{LEAST_MEGABYTES} MB are allowed here, as a process needs several just to start"));
        let notes: Vec<_> = floor.iter().chain(&files).map(|note| format!("; {note}")).collect();
        format!(
            " ({}, {} s, {} MB{})",
            escape_controls(&problem.settings.judge_name),
            limits.seconds,
            limits.megabytes,
            notes.concat()
        )
    });
    format!("{}{about}\n", escape_controls(name))
}

pub fn files(problem: &Problem, case: &Case) -> Files {
    let shown = |path: &std::path::Path| escape_controls(&problem.workspace.relative(path));
    Files {
        input: shown(&case.input),
        expected: case.expected.as_deref().map_or("the reference's output".into(), shown),
        missing_answer: case.expected.is_none().then(|| shown(&case.input.with_extension("out"))),
        problem: problem.name.clone(),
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
    extent: Extent,
) -> String {
    let mut text = line(width, case, outcome);
    text += &outcome::details(outcome, &files(problem, case), extent);
    let is_computed = case.expected.is_none() && outcome.sample.expected.is_some();
    if is_computed && outcome.verdict.code() == Code::WrongAnswer {
        text += "    the expected output is the reference's, as this case has no .out file\n";
    }
    let judge = problem.settings.judge;
    if outcome.verdict.code() == Code::MemoryLimit && judge.extra_memory > 0 {
        text += &format!(
            "    {} gives a program in Rust {} MB more than the page says\n",
            judge.name, judge.extra_memory
        );
    }
    text
}

/// A row without its details.
pub fn line(width: usize, case: &Case, outcome: &Outcome) -> String {
    let code = outcome::code(outcome.verdict.code());
    format!("  {code:3} {:width$} {}\n", clip(&case.name, 0), outcome::cost(outcome.cost))
}

pub fn how_to_see(name: &str, case: &str) -> String {
    let case = escape_controls(&stress::quoted(case));
    format!("  To see another failure: cargo judge test {name} --case {case}\n")
}

/// A case that fails once others have run in the same process.
pub fn together(problem: &Problem, width: usize, case: &Case, outcome: &Outcome) -> String {
    format!(
        "  and then in one process:\n{}{}",
        row(problem, width, case, outcome, Extent::Excerpts),
        outcome::STATE_NOTE
    )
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

pub fn summary(name: &str, accepted: usize, unchecked: usize, cases: usize) -> String {
    match cases {
        0 => format!(
            "  ??  no cases: add inputs/{name}/1.in and 1.out, or run `cargo judge add {name}`\n"
        ),
        _ if unchecked > 0 => {
            format!("  {accepted} of {cases} accepted, and {unchecked} only within the limits, with no answer to check\n")
        }
        _ => format!("  {accepted} of {cases} accepted\n"),
    }
}

pub fn warning(error: &Error) -> String {
    format!("warning: {}\n", error::message(error))
}

pub fn stress_hint(problem: &Problem) -> String {
    let has_programs = problem.generator_files().is_ok_and(|files| !files.is_empty());
    let is_ready = problem.settings.has_generator
        || has_programs
        || problem.folder().join(CONSTRAINTS).exists();
    let need =
        if is_ready { "" } else { ", once it has a layout or a generator (see docs/stress.md)" };
    format!("  To try generated inputs too, run `cargo judge stress {}`{need}.\n", problem.name)
}

/// The errors that have kept problems from being judged, each with the first such problem.
#[derive(Default)]
pub struct Causes(Vec<(Error, String)>);

impl Causes {
    /// The verdict of a problem that could not be judged. A cause that several share is given once.
    pub fn unjudged(&mut self, name: &str, error: &Error) -> String {
        if error.status() == Status::Rejected {
            return format!("  CE\n{}", error::whole(error));
        }
        if let Some((_, first)) = self.0.iter().find(|(earlier, _)| earlier == error) {
            return format!("  ??  for the same reason as {}\n", escape_controls(first));
        }
        self.0.push((error.clone(), name.into()));
        format!("  ??  {}\n", error::message(error))
    }

    /// The same, with only the first of the compiler's errors.
    fn in_brief(&mut self, name: &str, error: &Error) -> String {
        const MAX_LINES: usize = 8;
        let (Error::Compile(messages) | Error::Capture(messages)) = error else {
            return self.unjudged(name, error);
        };
        let lines = messages.lines().skip_while(|line| !line.starts_with("error"));
        let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).take(MAX_LINES).collect();
        format!(
            "  CE\n{}\n  `cargo judge test {name}` shows all that the compiler says\n",
            lines.join("\n")
        )
    }
}

pub fn total(problems: usize, failed: &[&str], unstarted: usize) -> String {
    let judged = match failed {
        [] if problems == 0 => return "No problem is started.\n".into(),
        [] => format!("all {} accepted", count(problems, "problem")),
        _ => format!("{} of {problems} problems not accepted: {}", failed.len(), failed.join(", ")),
    };
    match unstarted {
        0 => format!("\n{judged}\n"),
        _ => format!("\n{judged}; {unstarted} more not started\n"),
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
        error::place_of_check(place),
        clip(message, 0)
    )
}

pub fn watching() -> &'static str {
    "\nwatching for changes; Ctrl-C ends it\n\n"
}

/// What became of a problem, as far as `cargo test` tells.
pub enum Brief {
    Passed {
        cases: usize,
        accepted: usize,
    },
    /// The error is what ended the report early.
    Failed {
        report: String,
        error: Option<Error>,
    },
    NotStarted,
    NoCases,
}

/// A problem's line in the style of `cargo test`.
pub fn brief_line(name: &str, result: &Brief) -> String {
    let result = match *result {
        Brief::Passed { cases, accepted } if accepted == cases => {
            format!("ok ({})", count(cases, "case"))
        }
        Brief::Passed { cases, accepted } => format!(
            "ok ({}, {} unchecked)",
            count(cases, "case"),
            count(cases - accepted, "answer")
        ),
        Brief::Failed { .. } => "FAILED".into(),
        Brief::NotStarted => "ignored, not started".into(),
        Brief::NoCases => "ignored, no cases".into(),
    };
    format!("problem {} ... {result}\n", escape_controls(name))
}

/// The reports of the problems that failed, and the counts of all.
pub fn brief_total(results: &[(&String, Brief)]) -> String {
    let mut text = String::new();
    let mut causes = Causes::default();
    let (mut passed, mut failed, mut ignored) = (0, 0, 0);
    for (name, result) in results {
        match result {
            Brief::Passed { .. } => passed += 1,
            Brief::NotStarted | Brief::NoCases => ignored += 1,
            Brief::Failed { report, error } => {
                failed += 1;
                text += &format!("\n{report}");
                text.extend(error.as_ref().map(|error| causes.in_brief(name, error)));
            }
        }
    }
    let result = if failed == 0 { "ok" } else { "FAILED" };
    text + &format!(
        "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored\n\n"
    )
}
