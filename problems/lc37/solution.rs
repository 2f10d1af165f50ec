#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
// LeetCode 37, Sudoku Solver: fill the board in place.
//
// Take the empty square with the fewest digits left, and try each of them. A wrong digit soon
// leaves some square with none, and is taken back.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill(board);
    }
}

/// Fills all empty squares, or else leaves the board as it was.
fn fill(board: &mut [Vec<char>]) -> bool {
    let Some(Choice { row, column, digits }) = tightest_square(board) else {
        return true;
    };
    for digit in digits {
        board[row][column] = digit;
        if fill(board) {
            return true;
        }
    }
    board[row][column] = '.';
    false
}

/// An empty square, and the digits that may stand in it.
struct Choice {
    row: usize,
    column: usize,
    digits: Vec<char>,
}

fn tightest_square(board: &[Vec<char>]) -> Option<Choice> {
    let mut choices = Vec::new();
    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] == '.' {
                let digits = ('1'..='9').filter(|&digit| fits(board, row, column, digit)).collect();
                choices.push(Choice { row, column, digits });
            }
        }
    }
    choices.into_iter().min_by_key(|choice| choice.digits.len())
}

/// Whether the square's row, column and box are all still without `digit`.
fn fits(board: &[Vec<char>], row: usize, column: usize, digit: char) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    (0..9).all(|i| {
        let in_box = board[top + i / 3][left + i % 3];
        board[row][i] != digit && board[i][column] != digit && in_box != digit
    })
}
