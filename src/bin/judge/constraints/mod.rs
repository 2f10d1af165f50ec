//! A problem's `constraints.txt`: which inputs are valid, and how to make some.
//!
//! 1. `read` turns each line into `rule`s about an `input`, whose parts come from a signature or a `layout`.
//! 2. `generate` turns the rules into a generator of such inputs.
//! 3. `format` writes an input as text, and reads one.
//!
//! `check` tells whether an input obeys a rule. It decides between the readings of a line, by the
//! examples, and it is the test of a plan.

mod check;
pub mod format;
mod generate;
pub mod input;
mod layout;
mod read;
pub mod rule;
#[cfg(test)]
mod tests;

pub use generate::{ListChoices, Plan, Tier, MAX_BYTES, MAX_LENGTH};
pub use read::{has_layout, page};

use crate::error::{Error, Location, Result};
use crate::import::Interface;
use crate::workspace::Sample;
use input::{Input, Schema};
use layout::Layout;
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
    /// Only a stdin problem has one.
    layout: Option<Layout>,
    /// These are the rules of all lines.
    rules: Vec<Rule>,
    /// The small cases, which inputs may be modelled on.
    examples: Vec<Input>,
}

/// A case of more bytes is a test of speed. It must obey the constraints, but is no example.
const LARGEST_EXAMPLE: usize = 512;

impl Constraints {
    /// Reads a file's text. There are no constraints for a signature with no argument to describe.
    pub fn read(text: &str, interface: &Interface, samples: &[Sample]) -> Option<Constraints> {
        let schema = Schema::new(interface)?;
        let example = |sample: &Sample| {
            Some((format::leetcode::read(&schema, &sample.input)?, sample.input.len()))
        };
        let examples: Vec<_> = samples.iter().filter_map(example).collect();
        Some(Constraints::new(text, schema, None, Vec::new(), examples))
    }

    /// Reads a `file` that has a layout. Each case is its file's name, its input, and whether it is an example.
    pub fn with_layout(
        file: &str,
        text: &str,
        cases: &[(String, Vec<u8>, bool)],
    ) -> Result<Constraints> {
        let parsed = read::parse(text)
            .map_err(|(line, fault)| Error::Layout(Location { file: file.into(), line }, fault))?;
        let read::Parsed { layout, schema, rules, rest } = parsed;
        let mut examples = Vec::new();
        for (file, input, is_example) in cases {
            let read = format::stdin::read(&layout, &schema, &String::from_utf8_lossy(input));
            let read = read.map_err(|mismatch| Error::Mismatch(file.clone(), mismatch))?;
            if *is_example {
                examples.extend(read.into_iter().map(|example| (example, input.len())));
            }
        }
        Ok(Constraints::new(&rest, schema, Some(layout), rules, examples))
    }

    /// Each of the `cases` has the size of its file.
    fn new(
        text: &str,
        schema: Schema,
        layout: Option<Layout>,
        mut rules: Vec<Rule>,
        cases: Vec<(Input, usize)>,
    ) -> Constraints {
        let (cases, sizes): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
        let has_cases = layout.as_ref().is_some_and(|layout| layout.has_cases);
        let lines = read::lines(text, &schema, has_cases, &cases);
        for Line { reading, .. } in &lines {
            let Reading::Rules(own) = reading else { continue };
            let new: Vec<_> = own.iter().filter(|rule| !rules.contains(*rule)).cloned().collect();
            rules.extend(new);
        }
        // Where all are large, the smallest must do.
        let largest = LARGEST_EXAMPLE.max(sizes.iter().copied().min().unwrap_or(0));
        let small = cases.into_iter().zip(sizes).filter(|&(_, size)| size <= largest);
        Constraints {
            schema,
            lines,
            layout,
            rules,
            examples: small.map(|(case, _)| case).collect(),
        }
    }

    fn has_cases(&self) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.has_cases)
    }

    /// The lines that were not understood.
    pub fn unread(&self) -> Vec<&Line> {
        self.lines.iter().filter(|line| !matches!(line.reading, Reading::Rules(_))).collect()
    }

    /// An input is one test case, unless its layout has several.
    pub fn allows(&self, cases: &[Input]) -> bool {
        self.rules.iter().all(|rule| match rule {
            Rule::Total { term, most } => {
                cases.iter().filter_map(|case| case.evaluate(term, &Vec::new())).sum::<i128>()
                    <= *most
            }
            _ => cases.iter().all(|case| case.obeys(rule)),
        })
    }

    /// Whether an input whose answer overflows is not valid.
    pub fn rules_out_overflow(&self) -> bool {
        self.rules.contains(&Rule::NoOverflow)
    }

    pub fn to_text(&self, cases: &[Input]) -> String {
        match &self.layout {
            Some(layout) => format::stdin::write(layout, cases),
            None => cases.iter().map(|case| format::leetcode::write(&self.schema, case)).collect(),
        }
    }
}
