// Wasteful: it builds every subset of the letters, and only then looks at the length.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (length, count): (usize, usize) = input.read()?;
    let mut letters: Vec<char> = input.read_vec(count)?;
    letters.sort();
    extend(&letters, length, &mut String::new(), output)
}

fn extend(letters: &[char], length: usize, word: &mut String, output: &mut Output) -> Result {
    if word.len() == length && is_password(word) {
        output.line(&word)?;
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
