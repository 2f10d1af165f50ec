// Wrong: it marks a square by changing its letter's case, which a word may ask for.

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

fn trace(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
    if row >= board.len() || column >= board[0].len() || board[row][column] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    board[row][column] = char::from(word[0] as u8 ^ 32);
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
