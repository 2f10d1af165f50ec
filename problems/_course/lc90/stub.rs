#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        todo!("nums = {nums:?}")
    }
}
