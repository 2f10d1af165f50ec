//! Powers that a copy of a page has flattened.

use crate::leetcode::with_plain_powers;

/// A copy of the page gives `105` for 10⁵. These numbers hardly ever stand for themselves.
pub fn with_lost_powers(line: &str) -> String {
    let line = &with_plain_powers(line);
    let mut restored = String::new();
    let mut rest = line.as_str();
    while let Some(first) = rest.chars().next() {
        let length = rest
            .find(|c: char| !c.is_ascii_alphanumeric())
            .unwrap_or(rest.len())
            .max(first.len_utf8());
        let (word, after) = rest.split_at(length);
        let is_alone = !restored.ends_with(['^', '.', '"', '\'']) && !after.starts_with('^');
        match word.parse::<u32>() {
            Ok(103..=109 | 1010..=1018) if is_alone && word.starts_with('1') => {
                restored += &format!("10^{}", &word[2..])
            }
            Ok(230 | 231 | 232 | 253 | 263) if is_alone && word.starts_with('2') => {
                restored += &format!("2^{}", &word[1..])
            }
            _ => restored += word,
        }
        rest = after;
    }
    restored
}
