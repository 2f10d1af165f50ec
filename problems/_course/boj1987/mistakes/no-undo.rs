// Wrong: a letter that one walk has used stays closed to all later ones.

use practice::harness::{Output, Result, Scanner};

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (rows, _columns): (usize, usize) = input.read()?;
    let board: Vec<Vec<u8>> = input.read_vec(rows)?;
    output.line(longest(&board, 0, 0, &mut [false; 26]))
}

fn longest(board: &[Vec<u8>], row: usize, column: usize, is_used: &mut [bool; 26]) -> u32 {
    is_used[letter_at(board, row, column)] = true;
    let mut best = 0;
    for (down, right) in STEPS {
        let next_row = row.wrapping_add_signed(down);
        let next_column = column.wrapping_add_signed(right);
        let is_inside = next_row < board.len() && next_column < board[next_row].len();
        if is_inside && !is_used[letter_at(board, next_row, next_column)] {
            best = best.max(longest(board, next_row, next_column, is_used));
        }
    }
    best + 1
}

fn letter_at(board: &[Vec<u8>], row: usize, column: usize) -> usize {
    usize::from(board[row][column] - b'A')
}
