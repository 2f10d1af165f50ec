// LeetCode 51, N-Queens: every way to place n queens.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        if n >= 1 {
            place(n as usize, &mut Vec::new(), 0, 0, 0, &mut boards);
        }
        boards
    }
}

/// Fills the row below `queens`. Each mask has a bit for the columns of that row which are attacked:
/// from above, along a diagonal going left, and along one going right.
fn place(
    n: usize,
    queens: &mut Vec<usize>,
    above: u32,
    left: u32,
    right: u32,
    boards: &mut Vec<Vec<String>>,
) {
    if queens.len() == n {
        boards.push(queens.iter().map(|&column| draw(n, column)).collect());
        if queens[0] < n / 2 {
            boards.push(queens.iter().map(|&column| draw(n, n - 1 - column)).collect());
        }
        return;
    }
    // The first queen stays out of the right half: those boards are the mirror images above.
    let width = if queens.is_empty() { n.div_ceil(2) } else { n };
    let mut free = ((1 << width) - 1) & !(above | left | right);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        queens.push(queen.trailing_zeros() as usize);
        place(n, queens, above | queen, (left | queen) >> 1, (right | queen) << 1, boards);
        queens.pop();
    }
}

/// One row, for n up to 16. Copying a fixed 16 bytes is quicker than copying n.
fn draw(n: usize, column: usize) -> String {
    let mut row = String::from(&"...............Q..............."[15 - column..][..16]);
    row.truncate(n);
    row
}
