// A plain search for `cargo judge stress lc37` to trust: it fills the squares in reading order.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill(board, 0);
    }
}

fn fill(board: &mut [Vec<char>], square: usize) -> bool {
    if square == 81 {
        return true;
    }
    let (row, column) = (square / 9, square % 9);
    if board[row][column] != '.' {
        return fill(board, square + 1);
    }
    for digit in '1'..='9' {
        let in_box = |i: usize| board[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3];
        if (0..9).any(|i| [board[row][i], board[i][column], in_box(i)].contains(&digit)) {
            continue;
        }
        board[row][column] = digit;
        if fill(board, square + 1) {
            return true;
        }
        board[row][column] = '.';
    }
    false
}
