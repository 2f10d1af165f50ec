//! Baekjoon 2580, Sudoku: any one way to fill the board.
//!
//! Fill the squares in reading order, and try each digit that fits. One answer is enough, so a call
//! tells whether it has succeeded, and only a failure is undone. The worst case is exponential.

use practice::harness::{Output, Result, Scanner};

type Board = [[u8; 9]; 9];

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let mut board: Board = input.read()?;
    fill(&mut board, 0);
    for row in board {
        output.spaced(row)?;
    }
    Ok(())
}

/// Fills all empty squares from `square` on, or else leaves the board as it was.
fn fill(board: &mut Board, square: usize) -> bool {
    if square == 81 {
        return true;
    }
    let (row, column) = (square / 9, square % 9);
    if board[row][column] != 0 {
        return fill(board, square + 1);
    }
    for digit in 1..=9 {
        if !fits(board, row, column, digit) {
            continue;
        }
        board[row][column] = digit;
        if fill(board, square + 1) {
            return true;
        }
        board[row][column] = 0;
    }
    false
}

/// Whether the square's row, column and box are all still without `digit`.
fn fits(board: &Board, row: usize, column: usize, digit: u8) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    (0..9).all(|i| {
        let in_box = board[top + i / 3][left + i % 3];
        board[row][i] != digit && board[i][column] != digit && in_box != digit
    })
}
