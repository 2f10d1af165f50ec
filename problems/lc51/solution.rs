// LeetCode 51, N-Queens: every way to place n queens, for n up to 16.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n.max(0) as usize;
        let mut search = Search { n, columns: [0; 16], boards: Vec::new() };
        // The first queen stays out of the right half: those boards are mirror images.
        search.fill(0, (1 << n.div_ceil(2)) - 1, 0, 0, 0);
        search.boards
    }
}

struct Search {
    n: usize,
    columns: [usize; 16],
    boards: Vec<Vec<String>>,
}

impl Search {
    /// Tries each `free` column of `row`. The other masks hold the columns of this row that are
    /// attacked: from above, along a diagonal going left, and along one going right.
    fn fill(&mut self, row: usize, mut free: u32, above: u32, left: u32, right: u32) {
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.columns[row] = queen.trailing_zeros() as usize;
            let (above, left, right) = (above | queen, (left | queen) >> 1, (right | queen) << 1);
            let free_below = ((1 << self.n) - 1) & !(above | left | right);
            if free_below != 0 {
                self.fill(row + 1, free_below, above, left, right);
            } else if row + 1 == self.n {
                self.keep_board();
            }
        }
    }

    fn keep_board(&mut self) {
        let (n, columns) = (self.n, &self.columns[..self.n]);
        self.boards.push(columns.iter().map(|&column| draw(n, column)).collect());
        if columns[0] < n / 2 {
            self.boards.push(columns.iter().map(|&column| draw(n, n - 1 - column)).collect());
        }
    }
}

/// One row. Copying a fixed 16 bytes is quicker than copying n.
fn draw(n: usize, column: usize) -> String {
    let mut row = String::from(&"...............Q..............."[15 - column..][..16]);
    row.truncate(n);
    row
}
