// Wasteful: it makes every cut, and then keeps those whose pieces are all palindromes.

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut all = Vec::new();
        cut(&s, &mut Vec::new(), &mut all);
        all
    }
}

fn cut(rest: &str, pieces: &mut Vec<String>, all: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        if pieces.iter().all(|piece| is_palindrome(piece)) {
            all.push(pieces.clone());
        }
        return;
    }
    for length in 1..=rest.len() {
        let (piece, after) = rest.split_at(length);
        pieces.push(piece.to_string());
        cut(after, pieces, all);
        pieces.pop();
    }
}

fn is_palindrome(piece: &str) -> bool {
    piece.chars().eq(piece.chars().rev())
}
