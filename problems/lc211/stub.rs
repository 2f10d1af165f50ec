#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
struct WordDictionary {}

impl WordDictionary {
    fn new() -> Self {
        todo!()
    }

    fn add_word(&self, word: String) {
        todo!("word = {word:?}")
    }

    fn search(&self, word: String) -> bool {
        todo!("word = {word:?}")
    }
}
