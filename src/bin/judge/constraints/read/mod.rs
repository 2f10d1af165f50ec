//! From lines of text to rules.
//!
//! `page` takes the lines from a pasted page. Each becomes `tokens`, which are matched against the
//! `wordings`. A wording's meaning is a method of `expression::Reader`, in one of the files by topic.

mod alphabet;
mod calls;
mod definitions;
mod expression;
mod graphs;
mod layout;
mod meanings;
mod names;
mod orders;
pub mod page;
mod pattern;
mod powers;
mod statement;
#[cfg(test)]
mod tests;
mod texts;
mod tokens;
mod wordings;

pub use layout::{parse, Parsed};

use super::input::{Example, Schema};
use super::line::{Line, Reading};
use super::rule::Rule;
use definitions::read_names;
use expression::{Reader, Tokens};
use names::Names;
use tokens::{is_any, split, tokens};

/// A line that starts so was not understood when the file was written. It is tried again all the same.
const UNREAD_MARK: &str = "? ";

/// Reading takes ever longer beyond these, so such a line is not understood.
const MAX_TOKENS: usize = 80;
const MAX_BRACKET_DEPTH: i32 = 4;

/// A sentence means the same without any of these before it.
const OPENINGS: [&str; 5] = [
    "input|inputs|test|tests|testcases cases|data? IS? generated in? such|so? in? way? that? _",
    "it IS guaranteed that? _",
    "note :? that? _",
    "you may|can assume that? _",
    "also|furthermore|that ,? _",
];

/// An input `has_cases` if it holds several test cases, of which each example is one.
pub fn lines(text: &str, schema: &Schema, has_cases: bool, examples: &[Example]) -> Vec<Line> {
    let numbered = (1..).zip(text.lines().map(|line| line.trim().trim_start_matches(UNREAD_MARK)));
    let texts: Vec<_> =
        numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
    let all: Vec<_> = texts.iter().map(|(_, line)| line_tokens(line)).collect();
    let names = read_names(schema, &all);
    let mut lines = Vec::new();
    for ((number, text), tokens) in texts.into_iter().zip(&all) {
        let read = |examples: &[Example]| read_line(schema, &names, has_cases, tokens, examples);
        let reading = if let Some(rules) = read(examples) {
            Reading::Rules(rules)
        } else if read(&[]).is_some() {
            let positions = Vec::from_iter(0..examples.len());
            let obeyed = positions.partition_point(|&last| read(&examples[..=last]).is_some());
            Reading::Broken { case: examples[obeyed].file.clone() }
        } else {
            Reading::Unknown { name: unknown_name(&Reader::new(schema, &names, 0), tokens) }
        };
        lines.push(Line { number, text: text.into(), reading });
    }
    lines
}

/// A word that stands where only a name can, as in `B[i]` or `1 <= m`, and is none.
fn unknown_name(reader: &Reader, tokens: Tokens) -> Option<String> {
    for (position, token) in tokens.iter().enumerate() {
        let before = position.checked_sub(1).map_or("", |before| &tokens[before]);
        let after = tokens.get(position + 1).map_or("", String::as_str);
        let is_indexed = after == "[" && !is_any(token, "range|in|between|set");
        let is_compared = [before, after].iter().any(|mark| is_any(mark, "<|<=|>|>="));
        let is_operand = is_indexed || is_compared && token.len() <= 2 && !is_any(token, "i|j");
        if is_operand && token.starts_with(char::is_alphabetic) && reader.meanings(token).is_empty()
        {
            return Some(token.clone());
        }
    }
    None
}

/// The rules of a line, once for each meaning of its names.
fn read_line(
    schema: &Schema,
    names: &Names,
    has_cases: bool,
    tokens: Tokens,
    examples: &[Example],
) -> Option<Vec<Rule>> {
    let mut rules = Vec::new();
    let (mut choice, mut choices) = (0, 1);
    while choice < choices {
        let mut reader = Reader::new(schema, names, choice);
        reader.has_cases = has_cases;
        for rule in read_sentences(&reader, tokens, examples)? {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        choices = choices.max(reader.choices.get());
        choice += 1;
    }
    Some(rules)
}

/// A bullet, a comment and a restatement in brackets go. A full stop that ends a sentence becomes `;`.
fn line_tokens(line: &str) -> Vec<String> {
    let line = page::without_bullet(line);
    // In "s consists of . and # only", the `#` is no comment.
    let is_comment = |(before, _): &(&str, &str)| {
        !before.ends_with(',')
            && ![" and", " or", " of", " is"].iter().any(|word| before.ends_with(word))
    };
    let line = line.split_once(" #").filter(is_comment).map_or(line, |(before, _)| before);
    let mut line =
        line.split(" denotes ").next().unwrap_or(line).trim_end_matches(['.', ',', ';', ' ']);
    for opening in ["(i.e", "(e.g", "(excluding the quotes"] {
        line = line
            .split_once(opening)
            .filter(|(_, rest)| rest.ends_with(')'))
            .map_or(line, |(before, _)| before);
    }
    let tokens = tokens(&line.trim_end_matches(['.', ',', ' ']).replace(". ", "; "));
    let mut depth = 0;
    let is_too_deep = tokens.iter().any(|token| {
        depth += i32::from(is_any(token, "(|[")) - i32::from(is_any(token, ")|]"));
        depth > MAX_BRACKET_DEPTH
    });
    if is_too_deep || tokens.len() > MAX_TOKENS {
        Vec::new()
    } else {
        tokens
    }
}

/// Reads a sentence whole, or as a first sentence and the rest.
fn read_sentences(reader: &Reader, tokens: Tokens, examples: &[Example]) -> Option<Vec<Rule>> {
    if let Some(rules) = read_sentence(reader, tokens, examples) {
        return Some(rules);
    }
    let mut end = 0;
    for piece in split(tokens, ";|,|and") {
        end += piece.len() + 1;
        let Some(rest) = tokens.get(end..) else { break };
        let Some(first) = read_sentence(reader, &tokens[..end - 1], examples) else { continue };
        let rest = rest.strip_prefix(&["and".into()]).unwrap_or(rest);
        // In "s has digits and does not start with 0", the second half borrows its subject.
        let is_verb = |token: &String| {
            is_any(
                token,
                "is|are|has|have|does|do|consists|consist|contains|contain|only|appears|will",
            )
        };
        let mut rest = rest.to_vec();
        if rest.first().is_some_and(is_verb) {
            rest.splice(..0, tokens.iter().take_while(|token| !is_verb(token)).cloned());
        }
        if let Some(second) = read_sentence(reader, &rest, examples) {
            return Some([first, second].concat());
        }
    }
    None
}

fn read_sentence(reader: &Reader, tokens: Tokens, examples: &[Example]) -> Option<Vec<Rule>> {
    read_by_row(reader, tokens, examples).map(|(_, rules)| rules)
}

/// The position of the first wording that gives a reading which the examples obey, and that reading.
fn read_by_row(
    reader: &Reader,
    tokens: Tokens,
    examples: &[Example],
) -> Option<(usize, Vec<Rule>)> {
    let opened = |tokens| {
        OPENINGS
            .iter()
            .find_map(|opening| pattern::find(opening, tokens, &mut |holes| Some(holes[0])))
    };
    let tokens = std::iter::successors(Some(tokens), |tokens| opened(tokens)).last()?;
    let is_obeyed = |rules: &Vec<Rule>| {
        examples.iter().all(|example| rules.iter().all(|rule| example.input.obeys(rule)))
    };
    for (row, (wording, _, meaning)) in wordings::WORDINGS.iter().enumerate() {
        let mut read = |holes: &[Tokens]| meaning(reader, holes).filter(is_obeyed);
        if let Some(rules) = pattern::find(wording, tokens, &mut read) {
            return Some((row, rules));
        }
    }
    None
}
