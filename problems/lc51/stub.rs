#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        todo!("n = {n:?}")
    }
}
