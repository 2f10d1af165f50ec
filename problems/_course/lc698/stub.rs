#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        todo!("nums = {nums:?}, k = {k:?}")
    }
}
