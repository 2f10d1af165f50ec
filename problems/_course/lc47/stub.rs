#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn permute_unique(nums: Vec<i32>) -> Vec<Vec<i32>> {
        todo!("nums = {nums:?}")
    }
}
