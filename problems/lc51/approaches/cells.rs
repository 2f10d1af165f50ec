#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
// LeetCode 51, square by square: each gets a queen or stays empty.
//
// After placing a queen, check the whole board, and go on only if no line holds two. This visits
// every peaceful board, even one with an empty row that can never reach n queens, and so takes
// seconds at n = 9. `rows.rs` is the next step.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut boards = Vec::new();
        decide(0, 0, &mut vec![vec!['.'; n]; n], &mut boards);
        boards
    }
}

/// Decides square number `cell` and all after it, with so many `queens` on the board.
fn decide(cell: usize, queens: usize, board: &mut [Vec<char>], boards: &mut Vec<Vec<String>>) {
    let n = board.len();
    if queens == n {
        boards.push(board.iter().map(|row| row.iter().collect()).collect());
        return;
    }
    if cell == n * n {
        return;
    }
    let row = cell / n;
    let column = cell % n;

    // Either a queen stands here...
    board[row][column] = 'Q';
    if is_peaceful(board) {
        decide(cell + 1, queens + 1, board, boards);
    }

    // ...or the square stays empty.
    board[row][column] = '.';
    decide(cell + 1, queens, board, boards);
}

fn is_peaceful(board: &[Vec<char>]) -> bool {
    let mut queens: Vec<(usize, usize)> = Vec::new();
    for (row, squares) in board.iter().enumerate() {
        for (column, &square) in squares.iter().enumerate() {
            if square == 'Q' {
                if queens.iter().any(|&earlier| attacks(earlier, (row, column))) {
                    return false;
                }
                queens.push((row, column));
            }
        }
    }
    true
}

fn attacks(one: (usize, usize), other: (usize, usize)) -> bool {
    let down = one.0.abs_diff(other.0);
    let across = one.1.abs_diff(other.1);
    down == 0 || across == 0 || down == across
}
