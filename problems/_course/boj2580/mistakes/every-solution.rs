// Wrong: it prints each solution that it finds, and goes on searching.

use practice::harness::{Output, Result, Scanner};

type Board = [[u8; 9]; 9];

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let mut board: Board = input.read()?;
    fill(&mut board, 0, output)
}

fn fill(board: &mut Board, square: usize, output: &mut Output) -> Result {
    if square == 81 {
        return board.iter().try_for_each(|row| output.spaced(row));
    }
    let (row, column) = (square / 9, square % 9);
    if board[row][column] != 0 {
        return fill(board, square + 1, output);
    }
    for digit in 1..=9 {
        if !fits(board, row, column, digit) {
            continue;
        }
        board[row][column] = digit;
        fill(board, square + 1, output)?;
        board[row][column] = 0;
    }
    Ok(())
}

fn fits(board: &Board, row: usize, column: usize, digit: u8) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    (0..9).all(|i| {
        let in_box = board[top + i / 3][left + i % 3];
        board[row][i] != digit && board[i][column] != digit && in_box != digit
    })
}
