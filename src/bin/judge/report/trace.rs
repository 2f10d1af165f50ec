//! The parts of a trace around its tree: the heading, the table of counts, and the verdict.

use super::outcome::{self, Extent, Files};
use super::screen::escape_controls;
use super::tree;
use crate::judging::{Code, Outcome};
use crate::tracer::{Explained, Traced};
use practice::trace::tree::{Counts, SearchTree, MAX_ROW};

/// A table with more depths than this gives several to each row.
const MAX_TABLE_ROWS: usize = 26;

pub fn heading(name: &str, case: &str) -> String {
    format!("{name}, case {}\n", escape_controls(case))
}

pub fn simpler_input(case: &str) -> String {
    format!(
        "A simpler input fails too, and is traced in its place. For the case itself, add --case {}\n",
        super::stress::quoted(case)
    )
}

/// Each thread's tree, with its table where that adds to it.
pub fn trees(searches: &[Explained], traced: &Traced, levels: usize) -> String {
    let mut text = String::new();
    for search in searches {
        text += &tree::text(search, levels);
        let is_small = search.counts.total().calls <= tree::SMALL_TREE as u64;
        let shows_failure = is_small || !search.analysis.places().is_empty();
        if search.analysis.is_endless() || search.fails && shows_failure && levels == usize::MAX {
            continue;
        }
        text += &table(search.counts, search.marks_solutions);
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

fn table(tree: &SearchTree<()>, marks_solutions: bool) -> String {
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
