//! Where a sample's output ends in a copied page. Nothing marks that, not even a blank line.
//!
//! ```text
//! Sample Output 1
//! 1 3                        output
//! 4                          output, or the start of an explanation: nobody can tell
//! We have 1 + 3 = 4.         an explanation
//! 2026-06-27 (Sat)           the rest of the page
//! ```

/// A line that starts with one of these is no output.
const OPENINGS: [&str; 2] = ["Explanation:", "Codeforces (c) Copyright"];

/// AtCoder's form for a submission, and its footer. The second line follows closely on the first.
const PAIRS: [[&str; 2]; 4] = [
    ["Language", "Source Code"],
    ["言語", "ソースコード"],
    ["Rule", "Glossary"],
    ["ルール", "用語集"],
];

/// The sidebar of CSES starts with one of these, and then lists the problem's own title.
const SIDEBARS: [&str; 18] = [
    "Tasks",
    "Introductory Problems",
    "Sorting and Searching",
    "Dynamic Programming",
    "Graph Algorithms",
    "Range Queries",
    "Tree Algorithms",
    "Mathematics",
    "String Algorithms",
    "Geometry",
    "Advanced Techniques",
    "Sliding Window Problems",
    "Interactive Problems",
    "Bitwise Operations",
    "Construction Problems",
    "Advanced Graph Problems",
    "Counting Problems",
    "Additional Problems",
];

/// The position of the first line that certainly belongs to the rest of the page.
pub fn rest_of_page(lines: &[&str], title: Option<&str>) -> Option<usize> {
    (0..lines.len()).find(|&position| starts_rest(&lines[position..], title))
}

fn starts_rest(lines: &[&str], title: Option<&str>) -> bool {
    let line = lines[0].trim();
    let follows = |second: &str| lines.iter().take(4).any(|next| next.trim() == second);
    let has_title = |title: &str| lines.iter().any(|later| later.contains(title));
    OPENINGS.iter().any(|opening| line.starts_with(opening))
        || PAIRS.iter().any(|[first, second]| line == *first && follows(second))
        || SIDEBARS.iter().any(|name| line.starts_with(name)) && title.is_some_and(has_title)
        || is_clock(lines)
}

/// Whether the lines are AtCoder's clock: `2026-06-27 (Sat)`, and a time with its zone.
fn is_clock(lines: &[&str]) -> bool {
    let form = |line: &str| line.trim().replace(|c: char| c.is_ascii_digit(), "0");
    let [date, time, ..] = lines else { return false };
    date.contains(" (")
        && form(date).starts_with("0000-00-00 (")
        && form(time).starts_with("00:00:00 ")
}

/// Whether a line has Korean or Japanese script.
pub fn is_korean_or_japanese(line: &str) -> bool {
    line.contains(|c| matches!(c, '가'..='힣' | 'ぁ'..='ん' | 'ァ'..='ン' | '。'))
}

/// Whether a line reads as an English sentence, or as the start of one that a formula interrupts.
pub fn is_english(line: &str) -> bool {
    let is_word = |token: &str| {
        let letters = token.trim_end_matches([',', '.', ':']).as_bytes();
        letters.len() > 1
            && letters[0].is_ascii_alphabetic()
            && letters[1..].iter().all(u8::is_ascii_lowercase)
    };
    let tokens: Vec<_> = line.split_whitespace().collect();
    let words = tokens.iter().filter(|token| is_word(token)).count();
    let opens_sentence = line.starts_with(char::is_uppercase) && words > 0;
    opens_sentence && (words >= 3 || line.ends_with(' ')) || line.ends_with('.') && words >= 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_letters_and_single_words_are_no_sentences() {
        for line in ["S F S S S", "Yes", "abc de fgh", "Case 1: 5", "YES "] {
            assert!(!is_english(line), "{line}");
        }
        for line in ["We have ", "The sum is odd", "6 is divisible by both."] {
            assert!(is_english(line), "{line}");
        }
    }

    #[test]
    fn a_word_of_a_footer_alone_is_data() {
        let lines = ["Rule", "Tasks", "Language", "2026-06-27 (Sat)", "1"];
        assert_eq!(rest_of_page(&lines, Some("Two Sets")), None);
    }
}
