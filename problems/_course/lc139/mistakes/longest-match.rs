// Wrong: it only tries the longest word that fits.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut has_failed = vec![false; s.len()];
        can_cut(&s, 0, &word_dict, &mut has_failed)
    }
}

fn can_cut(text: &str, start: usize, words: &[String], has_failed: &mut [bool]) -> bool {
    if start == text.len() {
        return true;
    }
    if has_failed[start] {
        return false;
    }
    let fitting = words.iter().filter(|&word| text[start..].starts_with(word));
    if let Some(word) = fitting.max_by_key(|word| word.len()) {
        if can_cut(text, start + word.len(), words, has_failed) {
            return true;
        }
    }
    has_failed[start] = true;
    false
}
