// Too slow: it tries the same rest again for each way to get there.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        can_cut(&s, 0, &word_dict)
    }
}

fn can_cut(text: &str, start: usize, words: &[String]) -> bool {
    if start == text.len() {
        return true;
    }
    for word in words {
        if text[start..].starts_with(word) && can_cut(text, start + word.len(), words) {
            return true;
        }
    }
    false
}
