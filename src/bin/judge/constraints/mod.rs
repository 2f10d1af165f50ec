//! A problem's `constraints.txt`: which inputs are valid, and how to make some.
//!
//! 1. `read` turns each line into `rule`s about an `input`.
//! 2. `plan` turns the rules into a generator of such inputs.
//! 3. `format` writes an input as text, and reads one.
//!
//! `check` tells whether an input obeys a rule. It decides between the readings of a line, by the
//! examples, and it is the test of a plan.

mod check;
pub mod format;
pub mod input;
mod plan;
mod read;
pub mod rule;
#[cfg(test)]
mod tests;

pub use plan::{ListChoices, Plan, Tier, MAX_LENGTH};
pub use read::page;

use crate::import::Interface;
use crate::workspace::Sample;
use input::{Input, Schema};
use rule::Rule;

/// A line that is no comment.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub text: String,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Rules(Vec<Rule>),
    Unknown,
    /// It had a reading, which an example breaks.
    Broken,
}

pub struct Constraints {
    pub schema: Schema,
    pub lines: Vec<Line>,
    /// These are the rules of all lines.
    rules: Vec<Rule>,
    examples: Vec<Input>,
}

impl Constraints {
    /// Reads a file's text. There are no constraints for a signature with no argument to describe.
    pub fn read(text: &str, interface: &Interface, samples: &[Sample]) -> Option<Constraints> {
        let schema = Schema::new(interface)?;
        let example = |sample: &Sample| format::leetcode::read(&schema, &sample.input);
        let examples: Vec<_> = samples.iter().filter_map(example).collect();
        let lines = read::lines(text, &schema, &examples);
        let mut rules = Vec::new();
        for Line { reading, .. } in &lines {
            let Reading::Rules(own) = reading else { continue };
            let new: Vec<_> = own.iter().filter(|rule| !rules.contains(*rule)).cloned().collect();
            rules.extend(new);
        }
        Some(Constraints { schema, lines, rules, examples })
    }

    /// The lines that were not understood.
    pub fn unread(&self) -> Vec<&Line> {
        self.lines.iter().filter(|line| !matches!(line.reading, Reading::Rules(_))).collect()
    }

    pub fn allows(&self, input: &Input) -> bool {
        self.rules.iter().all(|rule| input.obeys(rule))
    }

    /// Whether an input whose answer overflows is not valid.
    pub fn rules_out_overflow(&self) -> bool {
        self.rules.contains(&Rule::NoOverflow)
    }

    pub fn to_text(&self, input: &Input) -> String {
        format::leetcode::write(&self.schema, input)
    }
}
