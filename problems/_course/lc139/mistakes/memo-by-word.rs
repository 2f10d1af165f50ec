// Wrong: a word that has failed at one place is never tried at another.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut has_failed = vec![false; word_dict.len()];
        can_cut(&s, 0, &word_dict, &mut has_failed)
    }
}

fn can_cut(text: &str, start: usize, words: &[String], has_failed: &mut [bool]) -> bool {
    if start == text.len() {
        return true;
    }
    for (i, word) in words.iter().enumerate() {
        if has_failed[i] || !text[start..].starts_with(word) {
            continue;
        }
        if can_cut(text, start + word.len(), words, has_failed) {
            return true;
        }
        has_failed[i] = true;
    }
    false
}
