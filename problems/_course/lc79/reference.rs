// LeetCode 79, Word Search: whether a word can be traced on a board.
//
// Start from each square, and step to a neighbour for each letter. A square on the path is blanked
// out, and gets its letter back afterwards. Each step has at most three ways on: O(squares × 3^letters).

const ON_THE_PATH: char = '#';
const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                if trace(&mut board, row, column, &word) {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether `word` can be traced from this square on. If not, the board is left as it was.
fn trace(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
    // A step off the top or the left edge has wrapped round to a huge index.
    if row >= board.len() || column >= board[0].len() || board[row][column] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    board[row][column] = ON_THE_PATH;
    for (down, right) in STEPS {
        let next_row = row.wrapping_add_signed(down);
        let next_column = column.wrapping_add_signed(right);
        if trace(board, next_row, next_column, &word[1..]) {
            return true;
        }
    }
    board[row][column] = word[0];
    false
}
