//! Which names of a layout are words. All others are numbers.

use crate::constraints::read::tokens::{is_any, unquoted};

/// Whether a line of constraints gives a name's tokens a length or an alphabet.
pub fn is_word(line: &[String], name: &str, is_list: bool) -> bool {
    let mut mentions = (0..line.len()).filter(|&at| line[at].eq_ignore_ascii_case(name));
    mentions.any(|at| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        // Of a list, only `a[i]` is a token.
        let (is_token, after) = match after {
            [open, _, close, after @ ..] if open == "[" && close == "]" => (true, after),
            _ => (!is_list, after),
        };
        let has_length = after.starts_with(&[".".into(), "length".into()])
            || before.ends_with(&["length".into(), "of".into()]);
        let is_subject = !before.iter().any(|token| is_verb(token));
        is_token && has_length || is_subject && gives_alphabet(after, is_list)
    })
}

fn is_verb(token: &str) -> bool {
    is_any(token, "consists|consist|contains|contain|is|are")
}

fn gives_alphabet(after_subject: &[String], is_list: bool) -> bool {
    let mut predicate = after_subject.iter().skip_while(|token| !is_verb(token));
    let is_letters = |token: &String| {
        unquoted(token).is_some()
            || is_any(token, "letter|letters|digits|characters|string|strings")
    };
    // In "s consists of 0 and 1", the digits are numbers only if `s` is a list.
    let has_parts = predicate.next().is_some_and(|verb| !is_list && !is_any(verb, "is|are"));
    has_parts || predicate.any(is_letters)
}
