#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        todo!("digits = {digits:?}")
    }
}
