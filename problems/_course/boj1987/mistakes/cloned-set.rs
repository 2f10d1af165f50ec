// Too slow: each step copies a hash set of the letters so far.

use practice::harness::{Output, Result, Scanner};
use std::collections::HashSet;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (rows, _columns): (usize, usize) = input.read()?;
    let board: Vec<Vec<u8>> = input.read_vec(rows)?;
    output.line(longest(&board, 0, 0, HashSet::new()))
}

fn longest(board: &[Vec<u8>], row: usize, column: usize, mut used: HashSet<u8>) -> u32 {
    if row >= board.len() || column >= board[row].len() || !used.insert(board[row][column]) {
        return 0;
    }
    let mut best = 0;
    for (down, right) in STEPS {
        let next_row = row.wrapping_add_signed(down);
        let next_column = column.wrapping_add_signed(right);
        best = best.max(longest(board, next_row, next_column, used.iter().copied().collect()));
    }
    best + 1
}
