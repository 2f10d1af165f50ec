#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        todo!("n = {n:?}")
    }
}
