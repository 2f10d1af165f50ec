//! A problem's `constraints.txt`: which inputs are valid, and how to make some.
//!
//! 1. `read` turns each line into `rule`s about an `input`, whose parts come from a signature or a `layout`.
//! 2. `generate` turns the rules into a generator of such inputs.
//! 3. `format` writes an input as text, and reads one.
//!
//! `check` tells whether an input obeys a rule. It decides between the readings of a line, by the
//! examples, and it is the test of a plan.

mod check;
mod datum;
pub mod format;
mod generate;
mod hasher;
pub mod input;
mod layout;
mod line;
mod read;
pub mod rule;
mod size;
#[cfg(test)]
mod tests;

pub use generate::{ListChoices, Plan, Tier, MAX_BYTES, MAX_LENGTH};
pub use line::{Line, Reading};
pub use read::page;
pub use size::Size;

use crate::error::{Error, Location, Result};
use crate::files;
use crate::leetcode::Interface;
use crate::workspace::{Problem, CONSTRAINTS};
use input::{Example, Input, Schema};
use layout::Layout;
use rule::Rule;

/// The input of one of a problem's cases.
pub struct CaseFile {
    pub name: String,
    pub input: Vec<u8>,
}

impl CaseFile {
    pub fn example(name: String, input: Vec<u8>) -> CaseFile {
        CaseFile { name, input }
    }

    fn with(&self, input: Input) -> Example {
        Example { input, file: self.name.clone(), bytes: self.input.len() }
    }
}

pub struct Constraints {
    pub schema: Schema,
    pub lines: Vec<Line>,
    /// Only a stdin problem has one.
    layout: Option<Layout>,
    /// The rules of all lines.
    rules: Vec<Rule>,
    /// The small cases, which inputs may be modelled on.
    examples: Vec<Input>,
}

/// A case of more bytes is a test of speed. It must obey the constraints, but is no example.
const LARGEST_EXAMPLE: usize = 512;

impl Constraints {
    /// Reads a problem's file, if it has one.
    pub fn load(problem: &Problem) -> Result<Option<Constraints>> {
        let path = problem.folder().join(CONSTRAINTS);
        if !path.exists() {
            return Ok(None);
        }
        let file = problem.workspace.relative(&path);
        let text = files::into_string(files::read_text(&path)?, &file)?;
        let mut cases = Vec::new();
        // What `stress` found under other constraints says nothing about these.
        for case in problem.cases()?.all.iter().filter(|case| !case.is_from_stress()) {
            let name = problem.workspace.relative(&case.input);
            cases.push(CaseFile { name, input: case.read()?.input });
        }
        if problem.settings.kind.is_leetcode() {
            return Ok(Constraints::read(&text, &Interface::load(problem)?, &cases));
        }
        Constraints::with_layout(&file, &text, &cases).map(Some)
    }

    /// Reads a file's text. There are no constraints for a signature with no argument to describe.
    pub fn read(text: &str, interface: &Interface, cases: &[CaseFile]) -> Option<Constraints> {
        let schema = Schema::new(interface)?;
        let mut examples = Vec::new();
        for case in cases {
            examples.extend(format::leetcode::read(&schema, &case.input).map(|one| case.with(one)));
        }
        Some(Constraints::new(text, schema, None, Vec::new(), examples))
    }

    /// Reads a `file` that has a layout.
    pub fn with_layout(file: &str, text: &str, cases: &[CaseFile]) -> Result<Constraints> {
        let parsed = read::parse(text)
            .map_err(|(line, fault)| Error::Layout(Location { file: file.into(), line }, fault))?;
        let read::Parsed { layout, schema, rules, rest } = parsed;
        let mut examples = Vec::new();
        for case in cases {
            let read = format::stdin::read(&layout, &schema, &String::from_utf8_lossy(&case.input));
            let read = read.map_err(|mismatch| Error::Mismatch(case.name.clone(), mismatch))?;
            examples.extend(read.into_iter().map(|one| case.with(one)));
        }
        Ok(Constraints::new(&rest, schema, Some(layout), rules, examples))
    }

    fn new(
        text: &str,
        schema: Schema,
        layout: Option<Layout>,
        mut rules: Vec<Rule>,
        cases: Vec<Example>,
    ) -> Constraints {
        let has_cases = layout.as_ref().is_some_and(|layout| layout.has_cases);
        let lines = read::lines(text, &schema, has_cases, &cases);
        for Line { reading, .. } in &lines {
            let Reading::Rules(own) = reading else { continue };
            let new: Vec<_> = own.iter().filter(|rule| !rules.contains(*rule)).cloned().collect();
            rules.extend(new);
        }
        // Where all are large, the smallest must do.
        let largest = LARGEST_EXAMPLE.max(cases.iter().map(|case| case.bytes).min().unwrap_or(0));
        let small = cases.into_iter().filter(|case| case.bytes <= largest);
        let examples = small.map(|case| case.input).collect();
        Constraints { schema, lines, layout, rules, examples }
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
        self.rules.iter().all(|rule| all_obey(cases, rule))
    }

    /// The number of the first line that an input's text breaks. A layout counts as its first line.
    pub fn first_broken_line(&self, text: &[u8]) -> Option<usize> {
        let cases = match &self.layout {
            None => vec![format::leetcode::read(&self.schema, text)?],
            Some(layout) => {
                match format::stdin::read(layout, &self.schema, &String::from_utf8_lossy(text)) {
                    Ok(cases) => cases,
                    Err(_) => return Some(layout.first_line),
                }
            }
        };
        let is_broken = |line: &&Line| match &line.reading {
            Reading::Rules(rules) => !rules.iter().all(|rule| all_obey(&cases, rule)),
            Reading::Unknown { .. } | Reading::Broken { .. } => false,
        };
        self.lines.iter().find(is_broken).map(|line| line.number)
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

fn all_obey(cases: &[Input], rule: &Rule) -> bool {
    match rule {
        Rule::Total { term, most } => {
            let terms = cases.iter().filter_map(|case| case.evaluate(term, &Vec::new()));
            terms.sum::<i128>() <= *most
        }
        _ => cases.iter().all(|case| case.obeys(rule)),
    }
}
