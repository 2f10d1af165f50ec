// Wrong: each call empties its square again, even after a success.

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
        let is_filled = fill(board, square + 1);
        board[row][column] = 0;
        if is_filled {
            return true;
        }
    }
    false
}

fn fits(board: &Board, row: usize, column: usize, digit: u8) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    (0..9).all(|i| {
        let in_box = board[top + i / 3][left + i % 3];
        board[row][i] != digit && board[i][column] != digit && in_box != digit
    })
}
