#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
// LeetCode 51, one queen a row.
//
// Every solution has exactly one queen in each row, so choose a column for each row in turn. The
// rows below are still empty, so a new queen can only be attacked from above:
//
//     \ . | .
//     . \ | /
//     . . ? .

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut boards = Vec::new();
        fill_row(0, &mut vec![vec!['.'; n]; n], &mut boards);
        boards
    }
}

fn fill_row(row: usize, board: &mut [Vec<char>], boards: &mut Vec<Vec<String>>) {
    let n = board.len();
    if row == n {
        boards.push(board.iter().map(|row| row.iter().collect()).collect());
        return;
    }
    for column in 0..n {
        if is_safe(board, row, column) {
            board[row][column] = 'Q';
            fill_row(row + 1, board, boards);
            board[row][column] = '.';
        }
    }
}

/// Scans upward, up-left and up-right.
fn is_safe(board: &[Vec<char>], row: usize, column: usize) -> bool {
    for distance in 1..=row {
        let above = &board[row - distance];
        let upward = above[column] == 'Q';
        let up_left = distance <= column && above[column - distance] == 'Q';
        let up_right = column + distance < above.len() && above[column + distance] == 'Q';
        if upward || up_left || up_right {
            return false;
        }
    }
    true
}
