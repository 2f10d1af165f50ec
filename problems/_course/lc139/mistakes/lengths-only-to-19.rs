// Wrong: the range of lengths stops before 20.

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
    for length in 1..20 {
        let is_word = words.iter().any(|word| text.get(start..start + length) == Some(word));
        if is_word && can_cut(text, start + length, words, has_failed) {
            return true;
        }
    }
    has_failed[start] = true;
    false
}
