//! The table of `list`.

use super::screen::{clip, escape_controls};
use super::{count, course, error};
use crate::error::Result;
use crate::workspace::{MissedLesson, Settings, State, Step};
use std::time::Duration;

pub struct Row {
    pub name: String,
    /// The number of cases, and the settings.
    pub details: Result<(usize, Settings)>,
    pub state: State,
    /// The time since its last edit.
    pub age: Option<Duration>,
    pub title: Option<String>,
    /// An exercise has the index of its step.
    pub step: Option<usize>,
    pub missed_lesson: Option<MissedLesson>,
}

const STATES: [(State, &str); 7] = [
    (State::Accepted, "accepted"),
    (State::Failing, "failing"),
    (State::InDoubt, "in doubt"),
    (State::Changed, "changed"),
    (State::NotJudged, "not judged"),
    (State::NotStarted, "not started"),
    (State::Leftover, "left over"),
];

pub fn word(state: State) -> &'static str {
    STATES.iter().find(|(known, _)| *known == state).map_or("", |(_, word)| word)
}

pub fn table(rows: &[Row], steps: &[Step]) -> String {
    let width = rows.iter().map(|row| row.name.len()).fold("problem".len(), usize::max);
    let judges = rows
        .iter()
        .filter_map(|row| Some(escape_controls(&row.details.as_ref().ok()?.1.judge_name).len()));
    let judge_width = judges.fold("Codeforces".len(), usize::max);
    let line = |[name, judge, time, memory, cases, state, edited, title]: [&str; 8]| {
        let line = format!("{name:width$}  {judge:judge_width$}  {time:>7}  {memory:>7}  {cases:>5}  {state:11}  {edited:>10}  {title}");
        line.trim_end().to_string() + "\n"
    };
    let mut table =
        line(["problem", "judge", "time", "memory", "cases", "state", "edited", "title"]);
    let mut last_step = None;
    for Row { name, details, state, age, title, step, missed_lesson } in rows {
        if let Some(step) = step.filter(|&step| Some(step) != last_step) {
            table += &format!("\n{}", course::step_heading(step, &steps[step].title));
            last_step = Some(step);
        }
        let mut title = clip(title.as_deref().unwrap_or_default(), 0);
        title.extend(
            missed_lesson.as_ref().map(|missed| format!(" ({})", course::short_remark(missed))),
        );
        let name = escape_controls(name);
        table += &match details {
            _ if *state == State::Leftover => format!(
                "{name:width$}  left over, with no solution.rs; `cargo judge remove {name}` deletes it\n"
            ),
            Ok((cases, Settings { judge_name, limits, .. })) => line([
                &name,
                &escape_controls(judge_name),
                &format!("{} s", limits.seconds),
                &format!("{} MB", limits.megabytes),
                &cases.to_string(),
                word(*state),
                &age.map_or(String::new(), ago),
                &title,
            ]),
            Err(error) => format!("{name:width$}  {}\n", error::message(error)),
        };
    }
    table += &format!("\n{}", count(rows.len(), "problem"));
    for (state, word) in STATES {
        match rows.iter().filter(|row| row.state == state).count() {
            0 => {}
            number => table += &format!(", {number} {word}"),
        }
    }
    table + "\n"
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..=59 => format!("{minutes} min ago"),
        minutes @ 60..=2879 => format!("{} h ago", minutes / 60),
        minutes => format!("{} d ago", minutes / 60 / 24),
    }
}
