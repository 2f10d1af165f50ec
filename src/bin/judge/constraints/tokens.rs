//! A line of constraints as words, numbers, quoted texts and marks.

use practice::leetcode::is_blank;

/// Each first text is another way to write the second.
const SPELLINGS: [(&str, &str); 21] = [
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("−", "-"),
    ("–", "-"),
    ("×", "*"),
    ("‘", "'"),
    ("’", "'"),
    ("“", "\""),
    ("”", "\""),
    ("`", ""),
    ("non-", "non"),
    ("-case", "case"),
    ("er case", "ercase"),
    ("self-", "self"),
    ("self loop", "selfloop"),
    ("n't ", " not "),
    ("It's ", "It is "),
    ("cannot ", "do not "),
    ("and/or", "or"),
    ("node's value", "Node.val"),
];

pub fn tokens(line: &str) -> Vec<String> {
    let line =
        SPELLINGS.iter().fold(line.to_string(), |line, (other, usual)| line.replace(other, usual));
    let mut tokens = Vec::new();
    let mut rest = line.trim_start_matches(is_blank);
    while !rest.is_empty() {
        let (token, after) = rest.split_at(length_of_token(rest));
        tokens.push(token.to_string());
        // As in "0's and 1's".
        let after =
            after.strip_prefix("'s").filter(|after| !after.starts_with('\'')).unwrap_or(after);
        rest = after.trim_start_matches(is_blank);
    }
    tokens
}

fn length_of_token(text: &str) -> usize {
    let run = |start: usize, belongs: fn(char) -> bool| {
        text.len() - text[start..].trim_start_matches(belongs).len()
    };
    let mut characters = text.chars();
    match (characters.next().unwrap_or(' '), characters.next(), characters.next()) {
        ('\'', Some(inner), Some('\'')) => 2 + inner.len_utf8(),
        (quote @ ('"' | '\''), ..) => text[1..].find(quote).map_or(1, |end| end + 2),
        ('<' | '>' | '=' | '!', Some('='), _) => 2,
        (first, ..) if first.is_ascii_alphanumeric() => {
            let end = run(0, |c| c.is_ascii_alphanumeric() || c == '_');
            let mut after = text[end..].chars();
            let has_decimals = first.is_ascii_digit()
                && after.next() == Some('.')
                && after.next().is_some_and(|c| c.is_ascii_digit());
            if has_decimals {
                run(end + 1, |c| c.is_ascii_digit())
            } else {
                end
            }
        }
        (first, ..) => first.len_utf8(),
    }
}

/// The text between a token's quotes.
pub fn unquoted(token: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| token.strip_prefix(quote)?.strip_suffix(quote))
}

/// Whether a token is one of some words, which have `|` between them. Letter case does not count.
pub fn is_any(token: &str, words: &str) -> bool {
    words.split('|').any(|word| word.eq_ignore_ascii_case(token))
}

/// Whether a word adds nothing to the meaning of a constraint.
pub fn is_filler(token: &str) -> bool {
    is_any(token, "the|a|an|all|any|each|every|both|only|given|valid|guaranteed|will|to|be|always|either|english|pairwise")
}

/// Splits at the tokens that are `separators`, outside brackets.
pub fn split<'t>(tokens: &'t [String], separators: &str) -> Vec<&'t [String]> {
    let mut depth = 0;
    let is_separator = |token: &String| {
        depth += i32::from(is_any(token, "(|[")) - i32::from(is_any(token, ")|]"));
        depth == 0 && is_any(token, separators)
    };
    tokens.split(is_separator).collect()
}
