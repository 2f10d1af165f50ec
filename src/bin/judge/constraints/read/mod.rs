//! From lines of text to rules.
//!
//! `page` takes the lines from a pasted page. Each becomes `tokens`, which are matched against the
//! `wordings`. A wording's meaning is a method of `expression::Reader`, in one of the files by topic.

mod alphabet;
mod calls;
mod expression;
mod graphs;
mod layout;
mod meanings;
mod names;
mod orders;
pub mod page;
mod pattern;
mod statement;
mod texts;
mod tokens;
mod wordings;

pub use layout::{has_layout, parse, Parsed};

use super::input::{Input, Schema};
use super::rule::Rule;
use super::{Line, Reading};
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
pub fn lines(text: &str, schema: &Schema, has_cases: bool, examples: &[Input]) -> Vec<Line> {
    let numbered = (1..).zip(text.lines().map(|line| line.trim().trim_start_matches(UNREAD_MARK)));
    let texts: Vec<_> =
        numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
    let all: Vec<_> = texts.iter().map(|(_, line)| line_tokens(line)).collect();
    let names = Names::new(schema, &all);
    let line = |((number, text), tokens): ((usize, &str), &Vec<String>)| {
        let reading = match read_line(schema, &names, has_cases, tokens, examples) {
            Some(rules) => Reading::Rules(rules),
            None if read_line(schema, &names, has_cases, tokens, &[]).is_some() => Reading::Broken,
            None => Reading::Unknown,
        };
        Line { number, text: text.into(), reading }
    };
    texts.into_iter().zip(&all).map(line).collect()
}

/// The rules of a line, once for each meaning of its names.
fn read_line(
    schema: &Schema,
    names: &Names,
    has_cases: bool,
    tokens: Tokens,
    examples: &[Input],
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
fn read_sentences(reader: &Reader, tokens: Tokens, examples: &[Input]) -> Option<Vec<Rule>> {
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
        let subject = tokens
            .iter()
            .take_while(|token| !is_verb(token))
            .filter(|_| rest.first().is_some_and(is_verb));
        let rest: Vec<_> = subject.chain(rest).cloned().collect();
        if let Some(second) = read_sentence(reader, &rest, examples) {
            return Some([first, second].concat());
        }
    }
    None
}

fn read_sentence(reader: &Reader, tokens: Tokens, examples: &[Input]) -> Option<Vec<Rule>> {
    let opened = |tokens| {
        OPENINGS
            .iter()
            .find_map(|opening| pattern::find(opening, tokens, &mut |holes| Some(holes[0])))
    };
    let tokens = std::iter::successors(Some(tokens), |tokens| opened(tokens)).last()?;
    let is_obeyed = |rules: &Vec<Rule>| {
        examples.iter().all(|example| rules.iter().all(|rule| example.obeys(rule)))
    };
    wordings::WORDINGS.iter().find_map(|(wording, meaning)| {
        pattern::find(wording, tokens, &mut |holes| meaning(reader, holes).filter(is_obeyed))
    })
}
