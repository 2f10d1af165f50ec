//! What is said about the course.

use super::prose;
use super::screen::escape_controls;
use super::{count, with_commas};
use crate::workspace::{CourseProgress, Limits, MissedLesson};

pub fn started(name: &str, judge: &str, limits: Limits, cases: usize) -> String {
    format!(
        "Made {name} from the course ({}, {} s, {} MB), with {}.\nNext:\n  \
         read   problems/{name}/README.md\n  \
         write  problems/{name}/solution.rs\n  \
         run    cargo judge test {name}\n\
         Or let `cargo judge learn {name}` show the task, and judge each save.\n",
        escape_controls(judge),
        limits.seconds,
        limits.megabytes,
        count(cases, "case")
    )
}

/// `compare` only runs the model if that is the problem's own reference.
pub fn model(name: &str, file: &str, is_reference: bool) -> String {
    let mut text = format!("\nNow read the model solution, {file}.");
    if is_reference {
        text += &format!(" `cargo judge compare {name}` runs both.");
    }
    text + "\n"
}

/// What is added to a pass that lacks the idea.
pub fn remark(MissedLesson { lesson, calls }: &MissedLesson) -> String {
    let text = format!(
        "On case {} your search makes {} calls, where {} are enough. {}",
        lesson.case.name,
        with_commas(*calls),
        with_commas(lesson.enough_calls),
        lesson.idea
    );
    prose::wrapped(&text, "  ", "  ")
}

/// The same, for a row of a list.
pub fn short_remark(MissedLesson { lesson, calls }: &MissedLesson) -> String {
    format!("{} calls, where {} are enough", with_commas(*calls), with_commas(lesson.enough_calls))
}

/// `step` counts from 0.
pub fn step_heading(step: usize, title: &str) -> String {
    format!("Step {}: {}\n", step + 1, escape_controls(title))
}

/// A workspace with no course has no progress.
pub fn progress(progress: Option<CourseProgress>) -> String {
    let Some(progress) = progress else { return String::new() };
    let next = match &progress.next {
        // Which exercise is next depends on the verdicts that are missing.
        _ if progress.unjudged > 0 => "Next: cargo judge learn".into(),
        Some(name) => format!("Next: cargo judge learn {}", escape_controls(name)),
        None => format!("That is all of it.\nGo on with {LAST_PAGE}"),
    };
    format!("{} {next}\n", tally(&progress))
}

pub const LAST_PAGE: &str = "problems/_course/next.md";

fn tally(&CourseProgress { accepted, unjudged, exercises, .. }: &CourseProgress) -> String {
    match (accepted, unjudged) {
        (_, 0) => format!("The course: {accepted} of {exercises} exercises accepted."),
        (0, _) => format!("The course: {unjudged} of {exercises} exercises written, and not judged yet."),
        _ => format!("The course: {accepted} of {exercises} exercises accepted, and {unjudged} not judged yet."),
    }
}
