//! Baekjoon 1759, Making a Password: the rising words with a vowel and two consonants.
//!
//! Sort the letters, and only take those after the last one taken. Each word then rises, and the
//! words come in dictionary order. Each call is a different subset, so there are at most 2^C.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (length, count): (usize, usize) = input.read()?;
    let mut letters: Vec<char> = input.read_vec(count)?;
    letters.sort();
    extend(&letters, length, &mut String::new(), output)
}

/// Prints all passwords that start with `word`, and go on with some of `letters`.
fn extend(letters: &[char], length: usize, word: &mut String, output: &mut Output) -> Result {
    if word.len() == length {
        if is_password(word) {
            output.line(word)?;
        }
        return Ok(());
    }
    for i in 0..letters.len() {
        word.push(letters[i]);
        extend(&letters[i + 1..], length, word, output)?;
        word.pop();
    }
    Ok(())
}

fn is_password(word: &str) -> bool {
    let vowels = word.chars().filter(|&letter| "aeiou".contains(letter)).count();
    let consonants = word.len() - vowels;
    vowels >= 1 && consonants >= 2
}
