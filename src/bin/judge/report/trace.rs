//! A search tree as text and as a picture.

use super::error::place;
use super::outcome::{self, describe_failure, Files};
use super::screen::{clip, escape_controls, skip_to_difference};
use crate::error::{failed, Action, Result};
use crate::judging::{Change, Code, Outcome, Traced};
use practice::trace::svg::{escape, Drawing};
use practice::trace::tree::{Counts, Event, EventKind, SearchTree, MAX_ROW};
use std::path::Path;

pub fn heading(name: &str, case: &str) -> String {
    format!("{name}, case {}\n", escape_controls(case))
}

/// Each tree with its table, and then what the marks have noticed.
pub fn search(traced: &Traced) -> String {
    let mut text: String =
        traced.trees.iter().map(|one| tree(one, traced.marks_solutions)).collect();
    if let Some(failure) = traced.failure() {
        text += &format!(
            "\nthe traced solution {}, so the search may be cut short\n",
            describe_failure(failure)
        );
    }
    if let Some(label) = &traced.repeat {
        text += &format!("\na solution is found more than once: {}\n", clip(label, 0));
    }
    if let Some(Change { place: location, name, before, after }) = &traced.change {
        let skip = skip_to_difference(before, after);
        text += &format!(
            "\n{}: `{}` has changed since this step was last here; is an undo missing?\n  before: {}\n  now:    {}\n",
            location.as_ref().map_or("same!".into(), place),
            escape_controls(name),
            clip(before, skip),
            clip(after, skip)
        );
    }
    text
}

/// The verdict on the solution as it is pasted.
pub fn verdict(traced: &Traced, outcome: &Outcome, files: &Files) -> String {
    let code = outcome.verdict.code();
    let mut text = format!(
        "\n  {:3} {}\n{}",
        outcome::code(code),
        outcome::cost(outcome.cost),
        outcome::details(outcome, files, false)
    );
    if code == Code::Accepted && traced.outcome.verdict.code() == Code::WrongAnswer {
        text +=
            "  The traced run gave another answer, so this tree may not be that of the paste.\n";
    }
    text
}

/// The command that shows the search on a case.
pub fn hint(problem: &str, case: &str, approach: Option<&str>) -> String {
    let words = ["trace", problem, "--case", case]
        .into_iter()
        .chain(approach.into_iter().flat_map(|name| ["--approach", name]));
    format!(
        "  To see its search: cargo judge {}\n",
        words.map(super::stress::quoted).collect::<Vec<_>>().join(" ")
    )
}

/// The same for an input that is no case.
pub fn hint_for_file(problem: &str, file: &str, approach: Option<&str>) -> String {
    format!("{} < {}\n", hint(problem, "-", approach).trim_end(), super::stress::quoted(file))
}

fn tree(tree: &SearchTree<String>, marks_solutions: bool) -> String {
    let mut text = String::from("\n");
    for Event { depth, kind, label } in &tree.events {
        let label = escape_controls(label);
        let colon = if label.is_empty() { "" } else { ": " };
        let line = match kind {
            EventKind::Step => label,
            EventKind::DeadEnd => format!("{label}  (dead end)"),
            EventKind::Pruned => format!("✗ pruned{colon}{label}"),
            EventKind::Solution => format!("✓ solution{colon}{label}"),
        };
        text += &format!("{}{line}\n", "│ ".repeat(*depth));
    }
    if let Some(more) = undrawn(tree) {
        text += &format!("… and {more} more, which are counted below but not drawn\n");
    }
    let row = |depth: &str, Counts { calls, dead_ends, pruned, solutions }| {
        format!("{depth:>5} {calls:>12} {dead_ends:>12} {pruned:>12} {solutions:>12}\n")
    };
    text += &format!(
        "\ndepth {:>12} {:>12} {:>12} {:>12}\n",
        "calls",
        if marks_solutions { "dead ends" } else { "leaves" },
        "pruned",
        "solutions"
    );
    for (depth, &counts) in tree.rows.iter().enumerate() {
        text += &row(&format!("{depth}{}", if depth == MAX_ROW { "+" } else { "" }), counts);
    }
    text + &row("total", tree.total())
}

fn undrawn(tree: &SearchTree<String>) -> Option<u64> {
    let Counts { calls, pruned, solutions, .. } = tree.total();
    Some(calls + pruned + solutions - tree.events.len() as u64).filter(|&more| more > 0)
}

/// A label is wrapped to lines of this many characters, of which a box holds a few.
const BOX_COLUMNS: usize = 18;
const CHARACTER_WIDTH: usize = 8;
const LINE_HEIGHT: usize = 16;
const PADDING: usize = 6;

pub fn save_drawing(tree: &SearchTree<String>, subject: &str, file: &Path) -> Result {
    let steps = (0..tree.events.len()).filter(|&event| tree.events[event].is_step());
    let boxes: Vec<_> = steps.map(|step| lines_of(tree, step)).collect();
    let columns =
        boxes.iter().flatten().map(|line| line.chars().count()).fold("dead end".len(), usize::max);
    let width = columns * CHARACTER_WIDTH + 2 * PADDING;
    let height = boxes.iter().map(Vec::len).max().unwrap_or(1) * LINE_HEIGHT + 2 * PADDING;
    let contents = |step| {
        let mut svg = format!(r##"<rect width="{width}" height="{height}" fill="#f7efe0"/>"##);
        for (row, line) in (1..).zip(lines_of(tree, step)) {
            svg += &format!(
                r#"<text x="{}" y="{}">{}</text>"#,
                width / 2,
                row * LINE_HEIGHT + PADDING / 2,
                escape(&line)
            );
        }
        svg
    };
    let steps = match undrawn(tree) {
        Some(_) => format!("{} of {} steps are drawn.", boxes.len(), tree.total().calls),
        None => "A box is a step.".into(),
    };
    let caption =
        steps + if tree.total().solutions > 0 { " Green paths lead to solutions." } else { "" };
    let drawing = Drawing {
        tree,
        subject,
        caption: &caption,
        width,
        height,
        contents: &contents,
        several_solutions: "solutions",
    };
    drawing.save(file).map_err(failed(Action::Write, file))
}

/// What stands in a step's box.
fn lines_of(tree: &SearchTree<String>, step: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in tree.events[step].label.replace("→ ", "→\u{a0}").split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= BOX_COLUMNS => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    let pruned =
        tree.children(step).filter(|&child| tree.events[child].kind == EventKind::Pruned).count();
    if pruned > 0 {
        lines.push(format!("✗ {pruned} pruned"));
    }
    lines
}
