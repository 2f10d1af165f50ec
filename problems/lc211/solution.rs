#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
// LeetCode 211, Design Add and Search Words: a set of words, where `.` in a query is any letter.
//
// Keep the words in a trie. A letter has one branch to follow. A dot tries each branch in turn, and
// backs out of those that fail.

#[derive(Default)]
struct WordDictionary {
    ends_word: bool,
    /// For each letter from a to z, the words that go on with it.
    branches: [Option<Box<WordDictionary>>; 26],
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.branches[index(letter)].get_or_insert_with(Box::default);
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes())
    }

    fn matches(&self, pattern: &[u8]) -> bool {
        let Some((&first, rest)) = pattern.split_first() else {
            return self.ends_word;
        };
        let candidates = match first {
            b'.' => &self.branches[..],
            letter => &self.branches[index(letter)..=index(letter)],
        };
        candidates.iter().flatten().any(|branch| branch.matches(rest))
    }
}

fn index(letter: u8) -> usize {
    usize::from(letter - b'a')
}
