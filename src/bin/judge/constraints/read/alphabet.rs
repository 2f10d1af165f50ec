//! Reading a list of allowed values: "lowercase English letters and spaces", "0, 1, or 2".

use super::expression::Tokens;
use super::tokens::{is_any, is_filler, unquoted};
use crate::constraints::input::{Datum, Kind};
use crate::constraints::rule::Ranges;
use std::collections::BTreeSet;

/// Words for several characters, which are given as pairs of a first and a last.
const CLASSES: [(&str, &str); 11] = [
    ("dot|dots|period|periods", ".."),
    ("comma|commas", ",,"),
    ("star|stars|asterisk|asterisks", "**"),
    ("underscore|underscores", "__"),
    ("lowercase|lower|small", "az"),
    ("uppercase|upper|capital", "AZ"),
    ("digit|digits", "09"),
    ("space|spaces|whitespace", "  "),
    ("printable", " ~"),
    ("parentheses", "()"),
    ("dash|dashes|hyphen|hyphens", "--"),
];

/// Words that only join or introduce the values.
const GLUE: &str = ",|:|(|)|{|}|[|]|and|or|of|from|in|one|set|range|following|character|characters|letter|letters|\
    ascii|special|string|strings|integer|integers|number|numbers|value|values|inclusive|equal|square|brackets|symbol|sign|operator|operators";

const THROUGH: &str = "-|to|through";

/// Reads numbers or characters, as suits `kind`.
pub fn ranges(tokens: Tokens, kind: &Kind) -> Option<Ranges> {
    let mut ranges = Ranges::new();
    let mut rest = tokens;
    while let Some((token, after)) = rest.split_first() {
        if let Some((range, after)) = range(rest, kind) {
            ranges.push(range);
            rest = after;
            continue;
        }
        // Any other range, such as `[0, 5)`, is no list of two values.
        if token == "range" && after.first().is_some_and(|open| is_any(open, "(|[")) {
            return None;
        }
        rest = after;
        let own = if *kind == Kind::Char { characters(token, rest, tokens) } else { None };
        match own {
            Some(own) => ranges.extend(own),
            None if is_filler(token) || is_any(token, GLUE) => {}
            None => return None,
        }
    }
    // "Letters" are those of both cases, unless some are named.
    let has_letter =
        ranges.iter().any(|&(low, _)| u8::try_from(low).is_ok_and(|low| low.is_ascii_alphabetic()));
    if *kind == Kind::Char
        && !has_letter
        && tokens.iter().any(|token| is_any(token, "letter|letters"))
    {
        ranges.extend([(b'a'.into(), b'z'.into()), (b'A'.into(), b'Z'.into())]);
    }
    (!ranges.is_empty()).then_some(ranges)
}

/// The characters that one token of a `list` stands for, with the tokens `after` it.
fn characters(token: &str, after: Tokens, list: Tokens) -> Option<Ranges> {
    if let Some((_, ends)) = CLASSES.iter().find(|(words, _)| is_any(token, words)) {
        let class = (ends.as_bytes()[0].into(), ends.as_bytes()[1].into());
        return Some(if is_narrowed(class, after) { Vec::new() } else { vec![class] });
    }
    if let Some(text) = unquoted(token) {
        // One quoted text lists characters, as in '()[]{}'. Several would be words.
        let is_long =
            |token: &&String| unquoted(token).is_some_and(|text| text.chars().count() > 1);
        if list.iter().filter(is_long).count() != 1 || text.starts_with('\\') {
            return None;
        }
        return Some(text.chars().map(|character| (character as i64, character as i64)).collect());
    }
    let is_article = token == "a" && after.first().is_some_and(|next| !is_any(next, ",|or|and"));
    if is_article || is_any(token, GLUE) {
        return None;
    }
    let bare = token.parse::<char>().ok()? as i64;
    Some(vec![(bare, bare)])
}

/// Whether the next words say which of a class are meant, as in "letters from 'a' to 'e'" or "the digits 0 and 1".
fn is_narrowed((low, high): (i64, i64), after: Tokens) -> bool {
    for (position, token) in after.iter().enumerate() {
        if let Some(((first, _), _)) = range(&after[position..], &Kind::Char) {
            return first != i64::from(b',') && (low..=high).contains(&first);
        }
        let is_in_list = after.get(position + 1).is_some_and(|next| is_any(next, ",|or|and"));
        if let (Ok(bare), true) = (token.parse::<char>(), is_in_list) {
            return (low..=high).contains(&(bare as i64));
        }
        if !is_filler(token)
            && !is_any(token, "letter|letters|characters|from|in|range|set|:|(|[|{")
        {
            break;
        }
    }
    false
}

/// Reads one value, `1-9`, `a to e` or `[1, 9]` at the start, and gives what follows too.
fn range<'t>(tokens: Tokens<'t>, kind: &Kind) -> Option<((i64, i64), Tokens<'t>)> {
    if let [word, open, inside @ ..] = tokens {
        if word == "range" && open == "[" {
            let (low, rest) = value(inside, kind)?;
            let (high, rest) = value(rest.strip_prefix(&[",".into()])?, kind)?;
            return Some(((low, high), rest.strip_prefix(&["]".into()])?));
        }
    }
    if let (Kind::Char, [low, mark, high, rest @ ..]) = (kind, tokens) {
        let letter = |token: &String| token.parse().ok().filter(char::is_ascii_alphabetic);
        if let (Some(low), true, Some(high)) = (letter(low), is_any(mark, THROUGH), letter(high)) {
            return Some(((low as i64, high as i64), rest));
        }
    }
    let (low, rest) = value(tokens, kind)?;
    let high = rest
        .split_first()
        .filter(|(mark, _)| is_any(mark, THROUGH))
        .and_then(|(_, rest)| value(rest, kind));
    Some(high.map_or(((low, low), rest), |(high, rest)| ((low, high), rest)))
}

fn value<'t>(tokens: Tokens<'t>, kind: &Kind) -> Option<(i64, Tokens<'t>)> {
    let (token, rest) = tokens.split_first()?;
    match kind {
        Kind::Integer(..) if token == "-" => {
            value(rest, kind).map(|(number, rest)| (-number, rest))
        }
        Kind::Integer(..) => Some((token.parse().ok()?, rest)),
        Kind::Bool => Some((token.parse::<bool>().ok()?.into(), rest)),
        Kind::Char => {
            let digit = Some(token.as_str()).filter(|token| token.parse::<u8>().is_ok());
            Some((unquoted(token).or(digit)?.parse::<char>().ok()? as i64, rest))
        }
        _ => None,
    }
}

/// Reads quoted words, of which one at least is more than a character.
pub fn words(tokens: Tokens) -> Option<Vec<Datum>> {
    let is_known = |token: &String| {
        unquoted(token).is_some()
            || is_filler(token)
            || is_any(token, ",|:|and|or|of|one|strings|following")
    };
    let words: BTreeSet<_> =
        tokens.iter().filter_map(|token| unquoted(token)).map(Datum::of_text).collect();
    (tokens.iter().all(is_known) && words.iter().any(|word| word.elements().len() > 1))
        .then(|| words.into_iter().collect())
}
