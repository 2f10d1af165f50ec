//! What `learn` says.

use super::screen::{clip, escape_controls};
use super::{count, course, list, prose, with_commas};
use crate::workspace::{
    CourseProgress, Listed, MissedLesson, Problem, SaveOutcome, State, Step, Task,
};

pub const PROMPT: &str = "\nh hint   t tree   m model   n next   l list   q quit\n> ";

pub const ASK_FOR_MODEL: &str = "You have not passed yet. Show the model solution anyway? [y/N] ";

/// Where an exercise stands in the course, the idea of its step if that begins, and its task.
pub fn opening(steps: &[Step], name: &str, task: &Task, begins_step: bool) -> String {
    let all: Vec<&Listed> = steps.iter().flat_map(|step| &step.exercises).collect();
    let index = all.iter().position(|exercise| exercise.name == name).unwrap_or(0);
    let number = steps.iter().position(|step| step.position(name).is_some()).unwrap_or(0);
    let step = &steps[number];
    let place = format!("Step {} of {}: {}", number + 1, steps.len(), escape_controls(&step.title));
    let mut text = format!("\n{place:56} exercise {} of {}\n\n", index + 1, all.len());
    if begins_step {
        text += &format!("{}\n", prose::plain(&step.idea));
    }
    text += &escape_controls(&format!("{name}, {}", all[index].title));
    text += &format!("\n\n{}\n", prose::plain(&task.text));
    text + &format!("Write problems/{name}/solution.rs. Each save is judged.\n")
}

pub fn lacking_cases(name: &str, cases: usize) -> String {
    if cases == 0 {
        return String::new();
    }
    format!(
        "The course has {} that inputs/{name} lacks. For those, run:\n  cargo judge add {name} problems/_course/{name}/cases\n",
        count(cases, "case")
    )
}

pub fn no_solution(name: &str, has_folder: bool) -> String {
    let command = if has_folder { "redo" } else { "new" };
    format!("  ??  problems/{name}/solution.rs is gone; `cargo judge {command} {name}` starts it again\n")
}

/// The line is left open for what the generated inputs show.
pub fn cases_passed(accepted: usize, cases: usize) -> String {
    format!("  AC  {accepted} of {}", count(cases, "case"))
}

pub fn inputs_passed(name: &str, checked: u64) -> String {
    match checked {
        0 => format!("\n  No generated input was checked; `cargo judge stress {name}` says why.\n"),
        1 => ", and 1 generated input\n".into(),
        _ => format!(", and {} generated inputs\n", with_commas(checked)),
    }
}

pub fn input_failed(problem: &Problem, saved: &SaveOutcome) -> String {
    format!(", but a generated input fails.\n{}", super::stress::saved(problem, saved))
}

pub fn input_in_doubt(name: &str) -> String {
    format!("\n  ??  A generated input may fail; `cargo judge stress {name} --seed 1` shows it.\n")
}

pub fn hint(hints: &[String], index: usize) -> String {
    match hints.get(index) {
        Some(hint) => format!("\nHint {} of {}\n\n{}", index + 1, hints.len(), prose::plain(hint)),
        None => "This exercise has no hints.\n".into(),
    }
}

pub fn model(name: &str, code: &str) -> String {
    let mut text = format!("\nThe model solution, problems/_course/{name}/reference.rs:\n\n");
    for line in code.lines() {
        text += &format!("{}\n", escape_controls(line));
    }
    text
}

/// The course by steps, with a mark at the exercise that is `open`.
pub fn course(
    steps: &[Step],
    open: &str,
    standing: impl Fn(&str) -> (State, Option<MissedLesson>),
) -> String {
    let mut text = String::new();
    let mut number = 0;
    for (index, step) in steps.iter().enumerate() {
        text += &format!("\n{}", course::step_heading(index, &step.title));
        for Listed { name, title } in &step.exercises {
            number += 1;
            let mark = if name == open { '>' } else { ' ' };
            let (state, missed) = standing(name);
            let row = format!("{mark} {number:2}  {name:9} {title:38} {}", list::word(state));
            text += &format!("{}\n", escape_controls(&row));
            text.extend(
                missed.map(|missed| format!("{:16}{}\n", "", course::short_remark(&missed))),
            );
        }
    }
    text + "\n`cargo judge learn NAME` opens any of them.\n"
}

/// What follows the last exercise.
pub fn end(progress: Option<CourseProgress>) -> String {
    let is_done = progress.as_ref().map_or(true, |progress| progress.next.is_none());
    let text = format!("\nThis is the last exercise.\n{}", course::progress(progress));
    if is_done {
        return text;
    }
    format!("{text}After the course: {}\n", course::LAST_PAGE)
}

pub fn catching_up(exercises: usize) -> String {
    match exercises {
        0 => String::new(),
        _ => format!("Judging {} with no verdict yet …\n", count(exercises, "exercise")),
    }
}

pub fn unknown(command: &str) -> String {
    format!(
        "`{}` is not a command. Type one of these letters, and press Enter.\n",
        clip(command, 0)
    )
}
