// LeetCode 17, Letter Combinations of a Phone Number: every word that some keys can spell.
//
// Each level of the search takes one digit, and tries each of its letters. There are at most 4^n
// words.

const KEYPAD: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut all = Vec::new();
        spell(digits.as_bytes(), &mut String::new(), &mut all);
        all
    }
}

/// Collects all words that start with `word`, and go on with a letter for each of `digits`.
fn spell(digits: &[u8], word: &mut String, all: &mut Vec<String>) {
    if digits.is_empty() {
        all.push(word.clone());
        return;
    }
    let key = usize::from(digits[0] - b'2');
    for letter in KEYPAD[key].chars() {
        word.push(letter);
        spell(&digits[1..], word, all);
        word.pop();
    }
}
