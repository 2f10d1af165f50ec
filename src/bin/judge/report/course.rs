//! What is said about the course.

use super::count;
use super::screen::escape_controls;
use crate::workspace::{CourseProgress, Limits};

pub fn started(name: &str, judge: &str, limits: Limits, cases: usize) -> String {
    format!(
        "Made {name} from the course ({}, {} s, {} MB), with {}.\nNext:\n  \
         read   problems/{name}/README.md\n  \
         write  problems/{name}/solution.rs\n  \
         run    cargo judge test {name}\n",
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

/// A workspace with no course has no progress.
pub fn progress(progress: Option<CourseProgress>) -> String {
    let Some(CourseProgress { accepted, exercises, next }) = progress else { return String::new() };
    let next = match next {
        Some((name, true)) => format!("Next: cargo judge test {}", escape_controls(&name)),
        Some((name, false)) => format!("Next: cargo judge new {}", escape_controls(&name)),
        None => "That is all of it.".into(),
    };
    format!("The course: {accepted} of {exercises} exercises accepted. {next}\n")
}
