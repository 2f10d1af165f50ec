// Wrong: it remembers that a square has failed for a letter, though that depends on the path.

use std::collections::HashSet;

const ON_THE_PATH: char = '#';
const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let mut failed = HashSet::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                if trace(&mut board, row, column, &word, &mut failed) {
                    return true;
                }
            }
        }
        false
    }
}

fn trace(
    board: &mut [Vec<char>],
    row: usize,
    column: usize,
    word: &[char],
    failed: &mut HashSet<[usize; 3]>,
) -> bool {
    if row >= board.len() || column >= board[0].len() || board[row][column] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    if !failed.insert([row, column, word.len()]) {
        return false;
    }
    board[row][column] = ON_THE_PATH;
    for (down, right) in STEPS {
        let next_row = row.wrapping_add_signed(down);
        let next_column = column.wrapping_add_signed(right);
        if trace(board, next_row, next_column, &word[1..], failed) {
            return true;
        }
    }
    board[row][column] = word[0];
    false
}
