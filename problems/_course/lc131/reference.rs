// LeetCode 131, Palindrome Partitioning: every way to cut a word into palindromes.
//
// Choose the first piece, and cut the rest in the same way. A piece that is no palindrome is never
// taken, which drops all cuts that start with it. There are at most 2^(n - 1) answers.

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut all = Vec::new();
        cut(&s, &mut Vec::new(), &mut all);
        all
    }
}

/// Collects all answers that start with `pieces`, and go on with pieces of `rest`.
fn cut(rest: &str, pieces: &mut Vec<String>, all: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        all.push(pieces.clone());
        return;
    }
    for length in 1..=rest.len() {
        let (piece, after) = rest.split_at(length);
        if !is_palindrome(piece) {
            continue;
        }
        pieces.push(piece.to_string());
        cut(after, pieces, all);
        pieces.pop();
    }
}

fn is_palindrome(piece: &str) -> bool {
    piece.chars().eq(piece.chars().rev())
}
