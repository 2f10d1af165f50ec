// Wrong: it only fills squares with one possible digit, and never guesses.

use practice::harness::{Output, Result, Scanner};

type Board = [[u8; 9]; 9];

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let mut board: Board = input.read()?;
    fill(&mut board);
    for row in board {
        output.spaced(row)?;
    }
    Ok(())
}

fn fill(board: &mut Board) {
    for square in 0..81 {
        let (row, column) = (square / 9, square % 9);
        let digits: Vec<u8> = (1..=9).filter(|&digit| fits(board, row, column, digit)).collect();
        if board[row][column] == 0 && digits.len() == 1 {
            board[row][column] = digits[0];
            return fill(board);
        }
    }
}

fn fits(board: &Board, row: usize, column: usize, digit: u8) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    (0..9).all(|i| {
        let in_box = board[top + i / 3][left + i % 3];
        board[row][i] != digit && board[i][column] != digit && in_box != digit
    })
}
