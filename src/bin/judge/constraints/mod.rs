//! A problem's `constraints.txt`: which inputs are valid, and how to make some.
//!
//! 1. `page` takes the lines from a pasted page.
//! 2. `wordings` reads each line as `rule`s about an `input`, and `check` tests an input by them.
//! 3. `bounds` works out what each part of an input may be, `generate` picks those parts, and
//!    `repair` sees to the rules that are about whole lists. `shrink` makes a failure smaller.
//!
//! Whatever comes of step 3 must pass `check`, so that step may be wrong without doing harm.

mod alphabet;
mod bounds;
mod check;
mod expression;
mod generate;
mod input;
mod interval;
mod meanings;
mod names;
mod nudge;
pub mod page;
mod pattern;
mod repair;
mod rule;
mod shrink;
#[cfg(test)]
mod tests;
mod tokens;
mod wordings;

pub use generate::{Generator, Pattern, Stage, MAX_LENGTH};
pub use input::Input;
pub use shrink::{cuts, halvings};

use crate::import::Interface;
use crate::workspace::Sample;
use expression::{Reader, Tokens};
use input::Schema;
use names::Names;
use rule::Rule;
use tokens::{is_any, split, tokens};

/// A line that starts so was not understood when the file was written. It is tried again all the same.
const UNREAD_MARK: &str = "? ";

/// Matching takes polynomial time, so a line with more tokens is not understood.
const MAX_TOKENS: usize = 80;

/// A sentence means the same without any of these before it.
const OPENINGS: [&str; 4] = [
    "input|inputs|test|testcases cases|data? IS generated such|so? in? way? that? _",
    "it IS guaranteed that? _",
    "note that _",
    "you may|can assume that? _",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Unread {
    pub number: usize,
    pub text: String,
    /// Whether it had a reading, which an example breaks.
    pub is_broken: bool,
}

pub struct Constraints {
    schema: Schema,
    rules: Vec<Rule>,
    examples: Vec<Input>,
    /// The number of lines that are no comments.
    pub lines: usize,
    pub unread: Vec<Unread>,
}

impl Constraints {
    /// Reads a file's text. There are no constraints for a signature with no argument to describe.
    pub fn read(text: &str, interface: &Interface, samples: &[Sample]) -> Option<Constraints> {
        let schema = Schema::new(interface)?;
        let examples = samples.iter().filter_map(|sample| schema.read(&sample.input)).collect();
        let lines = (1..)
            .zip(text.lines())
            .map(|(number, line)| (number, line.trim().trim_start_matches(UNREAD_MARK)));
        let lines: Vec<_> =
            lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
        let all: Vec<_> = lines.iter().map(|(_, line)| line_tokens(line)).collect();
        let names = Names::new(&schema, &all);
        let mut constraints = Constraints {
            schema,
            rules: Vec::new(),
            examples,
            lines: lines.len(),
            unread: Vec::new(),
        };
        for ((number, text), tokens) in lines.into_iter().zip(&all) {
            match constraints.read_line(&names, tokens, &constraints.examples) {
                Some(rules) => constraints.rules.extend(rules),
                None => {
                    let is_broken = constraints.read_line(&names, tokens, &[]).is_some();
                    constraints.unread.push(Unread { number, text: text.into(), is_broken });
                }
            }
        }
        Some(constraints)
    }

    pub fn allows(&self, input: &Input) -> bool {
        self.rules.iter().all(|rule| input.obeys(rule))
    }

    pub fn to_text(&self, input: &Input) -> String {
        self.schema.write(input)
    }

    /// The rules of a line, once for each meaning of its names.
    fn read_line(&self, names: &Names, tokens: Tokens, examples: &[Input]) -> Option<Vec<Rule>> {
        let mut rules = Vec::new();
        let (mut choice, mut choices) = (0, 1);
        while choice < choices {
            let reader = Reader::new(&self.schema, names, choice);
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
}

/// A full stop that ends a sentence becomes `;`, and the last one goes.
fn line_tokens(line: &str) -> Vec<String> {
    let tokens = tokens(&line.trim_end_matches(['.', ',', ';']).replace(". ", "; "));
    if tokens.len() > MAX_TOKENS {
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
            is_any(token, "is|are|has|have|does|do|consists|consist|contains|contain|only")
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
    let opened = OPENINGS
        .iter()
        .find_map(|opening| pattern::find(opening, tokens, &mut |holes| Some(holes[0])));
    let is_obeyed = |rules: &Vec<Rule>| {
        examples.iter().all(|example| rules.iter().all(|rule| example.obeys(rule)))
    };
    wordings::WORDINGS.iter().find_map(|(wording, meaning)| {
        pattern::find(wording, opened.unwrap_or(tokens), &mut |holes| {
            meaning(reader, holes).filter(is_obeyed)
        })
    })
}
