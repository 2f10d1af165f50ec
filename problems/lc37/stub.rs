#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        todo!("board = {board:?}")
    }
}
