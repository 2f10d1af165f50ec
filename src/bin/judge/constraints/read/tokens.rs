//! A line of constraints as words, numbers, quoted texts and marks.

use crate::leetcode::with_plain_powers;
use practice::leetcode::is_blank;

/// Each first text is another way to write the second.
const SPELLINGS: &[(&str, &str)] = &[
    (r"\leq", "<="),
    (r"\le", "<="),
    (r"\geq", ">="),
    (r"\ge", ">="),
    (r"\neq", "!="),
    (r"\ne", "!="),
    (r"\lt", "<"),
    (r"\gt", ">"),
    (r"\times", "*"),
    (r"\cdot", "*"),
    ("**", "^"),
    ("⋅", "*"),
    ("self edge", "selfedge"),
    ("non empty", "nonempty"),
    ("bi-", "bi"),
    ("won't", "will not"),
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
    let line = with_plain_powers(&line);
    let mut tokens: Vec<String> = Vec::new();
    let mut depth = 0;
    let mut rest = line.trim_start_matches(is_blank);
    while !rest.is_empty() {
        let (token, after) = rest.split_at(length_of_token(rest));
        let (token, after) = if token.starts_with(|c: char| c.is_ascii_digit()) {
            number(token, after, depth > 0)
        } else {
            (token.into(), after)
        };
        depth += i32::from(is_any(&token, "(|[")) - i32::from(is_any(&token, ")|]"));
        tokens.push(token);
        // As in "0's and 1's".
        let after =
            after.strip_prefix("'s").filter(|after| !after.starts_with('\'')).unwrap_or(after);
        rest = after.trim_start_matches(is_blank);
    }
    // In TeX, a formula stands between two `$`. One alone is a character.
    if tokens.iter().filter(|token| *token == "$").count() % 2 == 0 {
        tokens.retain(|token| token != "$");
    }
    tokens
}

/// Writes `10,000`, `10_000` and `1e4` in plain digits, and gives what follows. Between brackets, `1,100`
/// is two numbers.
fn number<'t>(token: &str, mut after: &'t str, is_in_brackets: bool) -> (String, &'t str) {
    let digits_of = |text: &'t str| {
        text.split_at(text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len())
    };
    let mut digits = token.replace('_', "");
    while let Some((group, rest)) = after.strip_prefix(',').map(digits_of) {
        if group.len() != 3 || is_in_brackets && !group.starts_with('0') {
            break;
        }
        digits += group;
        after = rest;
    }
    if let (true, Some((exponent, rest))) =
        (digits.ends_with('e'), after.strip_prefix('-').map(digits_of))
    {
        digits += &format!("-{exponent}");
        after = rest;
    }
    match digits.parse::<f64>() {
        Ok(number) if digits.contains(['e', 'E']) => (number.to_string(), after),
        _ => (digits, after),
    }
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
            // A copy of the page flattens the subscript of `start` with `i + 1`.
            let has_offset =
                end > 1 && text[..end].ends_with(['i', 'j']) && text[end..].starts_with("+1");
            if has_decimals {
                run(end + 1, |c| c.is_ascii_digit() || c == 'e')
            } else if has_offset {
                end + 2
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
    is_any(token, "the|a|an|all|any|each|every|both|only|given|guaranteed|will|to|be|always|either|english|pairwise|must")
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
