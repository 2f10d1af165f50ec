#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        todo!("s = {s:?}")
    }
}
