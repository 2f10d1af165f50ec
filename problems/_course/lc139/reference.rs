// LeetCode 139, Word Break: whether a text can be cut into words of a dictionary.
//
// Try each word as the next piece. Whether the rest can be cut depends only on where it starts, so a
// start that has failed is remembered: a memo. Each start then tries the words once, in O(n × words).

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut has_failed = vec![false; s.len()];
        can_cut(&s, 0, &word_dict, &mut has_failed)
    }
}

/// Whether `text` can be cut into words from `start` on.
fn can_cut(text: &str, start: usize, words: &[String], has_failed: &mut [bool]) -> bool {
    if start == text.len() {
        return true;
    }
    if has_failed[start] {
        return false;
    }
    for word in words {
        if text[start..].starts_with(word) && can_cut(text, start + word.len(), words, has_failed) {
            return true;
        }
    }
    // Unlike a choice, this is never undone. It holds however the search came here.
    has_failed[start] = true;
    false
}
