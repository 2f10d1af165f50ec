#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        todo!("s = {s:?}, word_dict = {word_dict:?}")
    }
}
