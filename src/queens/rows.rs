//! Step 2: one queen a row.
//!
//! **Idea.** Every solution has exactly one queen in each row, so choose a column for each row in
//! turn. The rows below are still empty, so a new queen can only be attacked from above: scan
//! upward, up-left and up-right.
//!
//! ```text
//! \ . | .
//! . \ | /
//! . . ? .
//! ```
//!
//! **Saves** every board with an empty row or two queens in one, and checks three lines instead of
//! the whole board.
//!
//! **Costs** up to 3n for each square tried, and n tries for each of fewer than n! partial boards.

use super::Square;
use crate::backtrack::{self, Observer};
use std::ops::ControlFlow::{self, Continue};

pub fn count(n: usize) -> u64 {
    backtrack::count(|counter| search(n, counter))
}

pub fn search(n: usize, observer: &mut impl Observer<Square>) -> ControlFlow<()> {
    fill_next_row(n, &mut Vec::new(), observer)
}

fn fill_next_row(
    n: usize,
    queens: &mut Vec<Square>,
    observer: &mut impl Observer<Square>,
) -> ControlFlow<()> {
    let row = queens.len();
    if row == n {
        return observer.solution(queens);
    }
    for column in 0..n {
        let square = Square { row, column };
        if is_safe(queens, column) {
            queens.push(square);
            observer.place(square);
            fill_next_row(n, queens, observer)?;
            queens.pop();
            observer.remove(square);
        } else {
            observer.reject(square);
        }
    }
    Continue(())
}

/// Whether `column` is safe in the row below `queens`.
fn is_safe(queens: &[Square], column: usize) -> bool {
    let above = || queens.iter().rev().zip(1..);
    let upward = above().all(|(queen, _)| queen.column != column);
    let up_left = || above().all(|(queen, distance)| queen.column + distance != column);
    let up_right = || above().all(|(queen, distance)| queen.column != column + distance);
    upward && up_left() && up_right()
}
