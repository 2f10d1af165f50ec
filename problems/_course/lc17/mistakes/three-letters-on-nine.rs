// Wrong: the key 9 has four letters.

const KEYPAD: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxy"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut all = Vec::new();
        spell(digits.as_bytes(), &mut String::new(), &mut all);
        all
    }
}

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
