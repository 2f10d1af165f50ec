//! Powers that a copy of a page has flattened.

use crate::leetcode::with_plain_powers;

/// Which numbers are taken for powers of 2.
#[derive(Clone, Copy, PartialEq)]
pub enum PowersOfTwo {
    /// On a page of LeetCode, `230` and its like hardly ever stand for themselves.
    All,
    /// A line of a layout may have been typed, so only `231 - 1`, `-231` and their like count.
    EndsOfTypes,
}

/// A copy of a page gives `105` for 10⁵. These numbers hardly ever stand for themselves.
pub fn with_lost_powers(line: &str, powers_of_two: PowersOfTwo) -> String {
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
        let is_end_of_type =
            is_before_minus_one(after) || matches!(word, "231" | "263") && ends_in_sign(&restored);
        let may_be_power_of_two = is_alone && (powers_of_two == PowersOfTwo::All || is_end_of_type);
        match word.parse::<u32>() {
            Ok(103..=109 | 1010..=1018) if is_alone && word.starts_with('1') => {
                restored += &format!("10^{}", &word[2..])
            }
            Ok(230 | 231 | 232 | 253 | 263) if may_be_power_of_two && word.starts_with('2') => {
                restored += &format!("2^{}", &word[1..])
            }
            _ => restored += word,
        }
        rest = after;
    }
    restored
}

const MINUS: [char; 3] = ['-', '−', '–'];

fn is_before_minus_one(after: &str) -> bool {
    let Some(subtracted) = after.trim_start().strip_prefix(MINUS) else { return false };
    subtracted.trim_start().split(|c: char| !c.is_ascii_digit()).next() == Some("1")
}

/// Whether a text ends in a minus that does not subtract.
fn ends_in_sign(before: &str) -> bool {
    let Some(before) = before.strip_suffix(MINUS) else { return false };
    !before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_layout_has_a_power_of_two_only_at_the_end_of_a_type() {
        let read = |line| with_lost_powers(line, PowersOfTwo::EndsOfTypes);
        assert_eq!(read("-231 ≤ a ≤ 231 - 1"), "-2^31 ≤ a ≤ 2^31 - 1");
        assert_eq!(read("1 ≤ n ≤ 263-1"), "1 ≤ n ≤ 2^63-1");
        for line in ["0 ≤ a[i] ≤ 230", "-230 ≤ a ≤ 253", "a ≤ n-231", "a ≤ 231 - 10"] {
            assert_eq!(read(line), line);
        }
        assert_eq!(with_lost_powers("a <= 230", PowersOfTwo::All), "a <= 2^30");
    }
}
