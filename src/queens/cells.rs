//! Step 1: decide every square.
//!
//! **Idea.** Walk over the n×n squares. Each either stays empty or gets a queen. After placing one,
//! check the whole board, and go on only if no line holds two queens. Keep the boards that end with
//! n queens.
//!
//! **Saves** almost all of the 2^(n²) boards that brute force would build, as a clash ends its
//! branch at once.
//!
//! **Costs** n² for each check, and visits every peaceful board, even those with an empty row that
//! can never reach n queens. That takes seconds at n = 9.

use super::Square;
use crate::backtrack::{self, Observer};
use std::ops::ControlFlow::{self, Continue};

pub fn count(n: usize) -> u64 {
    backtrack::count(|counter| search(n, counter))
}

pub fn search(n: usize, observer: &mut impl Observer<Square>) -> ControlFlow<()> {
    decide(0, &mut vec![vec![false; n]; n], &mut Vec::new(), observer)
}

fn decide(
    cell: usize,
    board: &mut [Vec<bool>],
    queens: &mut Vec<Square>,
    observer: &mut impl Observer<Square>,
) -> ControlFlow<()> {
    let n = board.len();
    if cell == n * n {
        return if queens.len() == n { observer.solution(queens) } else { Continue(()) };
    }
    let square = Square { row: cell / n, column: cell % n };

    // Either a queen stands here...
    board[square.row][square.column] = true;
    if is_peaceful(board) {
        queens.push(square);
        observer.place(square);
        decide(cell + 1, board, queens, observer)?;
        queens.pop();
        observer.remove(square);
    } else {
        observer.reject(square);
    }

    // ...or the square stays empty.
    board[square.row][square.column] = false;
    decide(cell + 1, board, queens, observer)
}

fn is_peaceful(board: &[Vec<bool>]) -> bool {
    let n = board.len();
    no_line_has_two(board, |row, _| row)
        && no_line_has_two(board, |_, column| column)
        && no_line_has_two(board, |row, column| row + column)
        && no_line_has_two(board, |row, column| row + n - column)
}

/// `line_of` numbers the lines of one direction.
fn no_line_has_two(board: &[Vec<bool>], line_of: impl Fn(usize, usize) -> usize) -> bool {
    let mut queens_on = vec![0; 2 * board.len()];
    for (row, squares) in board.iter().enumerate() {
        for (column, &has_queen) in squares.iter().enumerate() {
            if has_queen {
                queens_on[line_of(row, column)] += 1;
            }
        }
    }
    queens_on.iter().all(|&queens| queens <= 1)
}
