#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        todo!("candidates = {candidates:?}, target = {target:?}")
    }
}
