//! A search tree as text.

use super::findings::is_bottomless;
use super::labels::labelled;
use super::outcome::{self, Extent, Files};
use super::screen::escape_controls;
use crate::judging::{Code, Outcome};
use crate::tracer::Traced;
use practice::trace::tree::{Counts, Event, EventKind, SearchTree, MAX_ROW};

/// Of a recursion that never comes back, only so many lines are drawn.
const ENDLESS_LINES: usize = 10;
/// Beyond this depth, a line has its depth as a number in place of more bars.
const MAX_BARS: usize = 30;
/// A table with more depths than this gives several to each row.
const MAX_TABLE_ROWS: usize = 26;

pub fn heading(name: &str, case: &str) -> String {
    format!("{name}, case {}\n", escape_controls(case))
}

/// Each thread's tree, with its table. `outcome` is the paste's.
pub fn trees(traced: &Traced, outcome: &Outcome) -> String {
    let mut text = String::new();
    for search in &traced.searches {
        let tree = labelled(search);
        if is_bottomless(search, traced, outcome) {
            text += &lines(&tree.events[..tree.events.len().min(ENDLESS_LINES)]);
            text += "… and so on, ever deeper\n";
            continue;
        }
        text += &lines(&tree.events);
        if let more @ 1.. = undrawn(&tree) {
            text += &format!("… and {more} more, which are counted below but not drawn\n");
        }
        text += &table(&tree, traced.marks_solutions);
        if let Some(failure) = traced.failure() {
            let failure = outcome::describe_failure(failure);
            text += &format!("The traced run {failure}, so these counts are cut short.\n");
        }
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
        outcome::details(outcome, files, Extent::Excerpts)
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

fn lines(events: &[Event<String>]) -> String {
    let mut text = String::from("\n");
    for Event { depth, kind, label } in events {
        let label = escape_controls(label);
        let colon = if label.is_empty() { "" } else { ": " };
        let line = match kind {
            EventKind::Step => label,
            EventKind::DeadEnd => format!("{label}  (dead end)"),
            EventKind::Pruned => format!("✗ pruned{colon}{label}"),
            EventKind::Solution => format!("✓ solution{colon}{label}"),
            EventKind::Print => format!("» {label}"),
        };
        text += &"│ ".repeat(MAX_BARS.min(*depth));
        if *depth > MAX_BARS {
            text += &format!("[{depth}] ");
        }
        text += &format!("{line}\n");
    }
    text
}

fn table(tree: &SearchTree<String>, marks_solutions: bool) -> String {
    let total = tree.total();
    let row = |depth: &str, [calls, dead_ends, pruned, solutions]: [String; 4]| {
        let mut row = format!("{depth:>5} {calls:>12} {dead_ends:>12}");
        if total.pruned > 0 {
            row += &format!(" {pruned:>12}");
        }
        if marks_solutions {
            row += &format!(" {solutions:>12}");
        }
        row + "\n"
    };
    let numbers = |Counts { calls, dead_ends, pruned, solutions }| {
        [calls, dead_ends, pruned, solutions].map(|number| number.to_string())
    };
    let leaves = if marks_solutions { "dead ends" } else { "leaves" };
    let mut text =
        format!("\n{}", row("depth", ["calls", leaves, "pruned", "solutions"].map(String::from)));
    let depths_a_row = if tree.rows.len() > MAX_TABLE_ROWS { 10 } else { 1 };
    for (first, rows) in (0..).step_by(depths_a_row).zip(tree.rows.chunks(depths_a_row)) {
        let depths = match rows.len() {
            _ if first == MAX_ROW => format!("{first}+"),
            1 => first.to_string(),
            count => format!("{first}-{}", first + count - 1),
        };
        text += &row(&depths, numbers(rows.iter().fold(Counts::default(), |sum, &row| sum + row)));
    }
    text + &row("total", numbers(total))
}

/// The number of steps and marks that were counted, but not kept.
pub fn undrawn(tree: &SearchTree<String>) -> u64 {
    let Counts { calls, pruned, solutions, .. } = tree.total();
    let kept = tree.events.iter().filter(|event| event.kind != EventKind::Print).count();
    calls + pruned + solutions - kept as u64
}
