#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
// LeetCode 51, N-Queens: one queen a row, with the attacked columns as bits.
//
// Bit c of each mask says that column c of the current row is attacked. A diagonal moves one column
// for each row down, so its mask shifts by one. What is in no mask is free.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut search = Search { n: n as usize, queens: Vec::new(), boards: Vec::new() };
        if n > 0 {
            search.fill_row(0, 0, 0);
        }
        search.boards
    }
}

struct Search {
    n: usize,
    /// The column of the queen in each row so far.
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn fill_row(&mut self, columns: u32, down_left: u32, down_right: u32) {
        if self.queens.len() == self.n {
            let board = self.queens.iter().map(|&column| draw_row(self.n, column)).collect();
            self.boards.push(board);
            return;
        }
        let attacked = columns | down_left | down_right;
        for column in 0..self.n {
            let queen = 1 << column;
            if attacked & queen != 0 {
                continue;
            }
            self.queens.push(column);
            self.fill_row(columns | queen, (down_left | queen) >> 1, (down_right | queen) << 1);
            self.queens.pop();
        }
    }
}

fn draw_row(n: usize, queen: usize) -> String {
    (0..n).map(|column| if column == queen { 'Q' } else { '.' }).collect()
}
