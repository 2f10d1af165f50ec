#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        todo!("board = {board:?}, word = {word:?}")
    }
}
