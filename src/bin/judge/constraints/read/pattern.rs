//! Matching a sentence against a wording.
//!
//! A wording is words with blanks between them. `a|b` takes either word, a `?` at the end makes one
//! optional, and `_` is a hole, which takes one or more tokens. Filler words may stand anywhere.

use super::expression::Tokens;
use super::tokens::{is_any, is_filler};

/// A word in capitals stands for all of these.
const CLASSES: [(&str, &str); 11] = [
    ("NODE", "node|nodes|city|cities|vertex|vertices|intersection|intersections|room|rooms"),
    ("ZERO", "0|zero|zeros|zeroes"),
    ("IS", "is|are|be|represents|represent|forms|form|lies|lie"),
    ("HAS", "consists|consist|contains|contain|has|have|composed"),
    ("UNIQUE", "unique|distinct|different"),
    ("REPEATED", "duplicate|duplicates|duplicated|repeated|multiple|parallel"),
    ("RISING", "ascending|increasing|nondecreasing"),
    ("FALLING", "descending|decreasing|nonincreasing"),
    ("EDGE", "edge|edges|road|roads|connection|connections|path|paths|flight|flights"),
    ("NUMBER", "integer|integers|number|numbers|value|values|element|elements|entries"),
    ("ITEM", "integer|integers|number|numbers|value|values|element|elements|entries|string|strings|word|words|\
        character|characters|letter|letters|point|points|pair|pairs|coordinates|names|node|nodes|positions|ids|scores|tickets"),
];

/// Calls `take` with each way to fill the holes, until it gives something.
pub fn find<'t, T>(
    wording: &str,
    tokens: Tokens<'t>,
    take: &mut dyn FnMut(&[Tokens<'t>]) -> Option<T>,
) -> Option<T> {
    search(&wording.split(' ').collect::<Vec<_>>(), tokens, &mut Vec::new(), take)
}

fn search<'t, T>(
    wording: &[&str],
    tokens: Tokens<'t>,
    holes: &mut Vec<Tokens<'t>>,
    take: &mut dyn FnMut(&[Tokens<'t>]) -> Option<T>,
) -> Option<T> {
    let Some((&word, rest)) = wording.split_first() else {
        return tokens.iter().all(|token| is_filler(token)).then(|| take(holes))?;
    };
    if word == "_" {
        return (1..=tokens.len()).rev().find_map(|length| {
            holes.push(&tokens[..length]);
            let found = search(rest, &tokens[length..], holes, take);
            holes.pop();
            found
        });
    }
    let required = word.trim_end_matches('?');
    for (position, token) in tokens.iter().enumerate() {
        if required.split('|').any(|word| is_any(token, spellings(word))) {
            if let Some(found) = search(rest, &tokens[position + 1..], holes, take) {
                return Some(found);
            }
        }
        if !is_filler(token) {
            break;
        }
    }
    word.ends_with('?').then(|| search(rest, tokens, holes, take))?
}

/// The words of the class that `word` names, or else `word` itself.
fn spellings(word: &str) -> &str {
    let class = CLASSES.iter().find(|(class, _)| *class == word);
    class.map_or(word, |(_, words)| words)
}
