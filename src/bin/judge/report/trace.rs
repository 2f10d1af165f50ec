//! A search tree as text and as a picture.

use super::outcome::describe_failure;
use super::screen::{block_if_any, escape_controls, Cut};
use crate::error::{failed, Action, Result};
use crate::judging::Traced;
use practice::trace::svg::{escape, Drawing};
use practice::trace::tree::{Counts, Event, EventKind, SearchTree, MAX_ROW};
use std::path::Path;

pub fn heading(name: &str, case: &str) -> String {
    format!("{name}, case {}\n", escape_controls(case))
}

pub fn tree(tree: &SearchTree<String>, marks_solutions: bool) -> String {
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

/// Why the search did not end as it should, if it did not.
pub fn ending(traced: &Traced, input_file: &str) -> String {
    let reason = match (&traced.failure, &traced.bad_case) {
        (Some(failure), _) => {
            format!("the solution {}, so the search may be cut short", describe_failure(failure))
        }
        (None, Some(reason)) => {
            format!("the case is at fault: {input_file}: {}", escape_controls(&reason.to_string()))
        }
        (None, None) => return String::new(),
    };
    format!("\n{reason}\n{}", block_if_any("stderr", &traced.errors, Cut::Tail))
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
    let caption = match undrawn(tree) {
        Some(_) => format!(
            "The first {} of {} steps. Green paths lead to solutions.",
            boxes.len(),
            tree.total().calls
        ),
        None => "A box is a step. Green paths lead to solutions.".into(),
    };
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
    for word in tree.events[step].label.split_whitespace() {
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
