// Wrong: it takes back the first equal piece, which need not be the last one.

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut all = Vec::new();
        cut(&s, &mut Vec::new(), &mut all);
        all
    }
}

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
        let first = pieces.iter().position(|other| other == piece).unwrap();
        pieces.remove(first);
    }
}

fn is_palindrome(piece: &str) -> bool {
    piece.chars().eq(piece.chars().rev())
}
