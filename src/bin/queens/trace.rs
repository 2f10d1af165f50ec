//! `queens trace`: a real search, told step by step.

use crate::draw;
use crate::ladder::Approach;
use crate::record::{record, Boards, ROOT};
use practice::harness::{Output, Result};
use practice::queens::Square;
use practice::trace::tree::{Event, EventKind};
use std::io::Write;

pub fn trace(n: usize, approach: Approach, svg_file: Option<&str>, output: &mut Output) -> Result {
    let tree = record(n, approach);
    if let Some(file) = svg_file {
        draw::save(&tree, n, approach.name(), file.as_ref())
            .map_err(|error| format!("cannot write {file}: {error}"))?;
    }
    writeln!(output, "{} on a {n}x{n} board; squares are (row,column), from 1", approach.name())?;
    tell(&tree, ROOT, &mut 0, output)?;
    let total = tree.total();
    // The empty board is a step, but no queen was placed for it.
    let placed = total.calls - 1;
    output.line(format!(
        "placed {placed}, rejected {}, dead ends {}, solutions {}",
        total.pruned, total.dead_ends, total.solutions
    ))
}

fn tell(tree: &Boards, step: usize, solutions: &mut usize, output: &mut Output) -> Result {
    let queens = &tree.events[step].label;
    let indent = "  ".repeat(queens.len());
    for child in tree.children(step) {
        let Event { kind, label: board, .. } = &tree.events[child];
        match kind {
            EventKind::Step | EventKind::DeadEnd => {
                let queen = name(board[queens.len()]);
                let reason = if *kind == EventKind::DeadEnd { "dead end, " } else { "" };
                writeln!(output, "{indent}place {queen}")?;
                tell(tree, child, solutions, output)?;
                writeln!(output, "{indent}{reason}back up: remove {queen}")?;
            }
            EventKind::Pruned => {
                let square = board[queens.len()];
                writeln!(output, "{indent}reject {}: {}", name(square), clash(queens, square))?;
            }
            EventKind::Solution => {
                *solutions += 1;
                let image = if board == queens { "" } else { ", its mirror image" };
                write!(output, "{indent}solution {solutions}{image}: ")?;
                output.spaced(board.iter().map(|queen| queen.column + 1))?;
            }
        }
    }
    Ok(())
}

/// Why `square` is rejected.
fn clash(queens: &[Square], square: Square) -> String {
    let attacker = queens.iter().rfind(|queen| queen.attacks(square));
    let &attacker = attacker.expect("a rejected square is attacked");
    let line = if attacker.row == square.row {
        "row"
    } else if attacker.column == square.column {
        "column"
    } else {
        "diagonal"
    };
    format!("same {line} as the queen at {}", name(attacker))
}

fn name(square: Square) -> String {
    format!("({},{})", square.row + 1, square.column + 1)
}
