//! Whether each answer of a search is right.
//!
//! Answers are graded only if together they are just what the solution has given. So a list that is
//! filtered or converted afterwards gets no grades.

use super::text::words;
use super::Answer;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Unknown,
    Right,
    Unexpected,
    /// The answer at this position has it already.
    Repeats(usize),
}

/// What a solution's output is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum OutputShape {
    Lines,
    Elements,
    /// It is a result that is no list.
    Value,
}

/// The two outputs of a run that was judged by comparing them, in parts.
pub struct Outputs {
    pub shape: OutputShape,
    pub expected: Vec<String>,
    pub actual: Vec<String>,
    pub any_order: bool,
    pub any_inner_order: bool,
}

impl Outputs {
    /// Two parts of the outputs are the same if their keys are.
    pub(super) fn key<'t>(&self, part: &'t str) -> Vec<&'t str> {
        match self.shape {
            OutputShape::Lines => self.in_order(part.split_ascii_whitespace().collect()),
            OutputShape::Elements | OutputShape::Value => self.contents(part),
        }
    }

    /// What a value of the search has in common with the part of the output that shows it.
    fn contents<'t>(&self, text: &'t str) -> Vec<&'t str> {
        self.in_order(words(text))
    }

    /// Whether a part of an output shows this answer, in whatever format.
    pub(super) fn shows(&self, part: &str, answer: &Answer) -> bool {
        self.contents(part) == self.contents(&answer.text)
    }

    fn in_order<'t>(&self, mut words: Vec<&'t str>) -> Vec<&'t str> {
        if self.any_inner_order {
            words.sort_unstable();
        }
        words
    }

    /// Whether a number is one of the words of the actual output.
    pub(super) fn has(&self, number: i128) -> bool {
        let number = number.to_string();
        self.actual.iter().any(|part| words(part).contains(&number.as_str()))
    }
}

/// How often each key comes among some parts.
pub(super) fn tally<'t>(parts: &'t [String], outputs: &Outputs) -> HashMap<Vec<&'t str>, usize> {
    let mut counts = HashMap::new();
    for part in parts {
        *counts.entry(outputs.key(part)).or_default() += 1;
    }
    counts
}

/// Takes one of a key from a tally, and tells whether there was one.
pub(super) fn take<'t>(counts: &mut HashMap<Vec<&'t str>, usize>, key: &Vec<&'t str>) -> bool {
    let Some(count) = counts.get_mut(key).filter(|count| **count > 0) else { return false };
    *count -= 1;
    true
}

/// The part of the actual output that shows each answer, if the answers make up that output.
pub(super) fn parts_of<'o>(
    answers: &[Answer],
    are_all: bool,
    outputs: &'o Outputs,
) -> Option<Vec<&'o str>> {
    if answers.is_empty() || are_all && answers.len() != outputs.actual.len() {
        return None;
    }
    let mut left: HashMap<_, Vec<&str>> = HashMap::new();
    for part in outputs.actual.iter().rev() {
        left.entry(outputs.contents(part)).or_default().push(part);
    }
    answers.iter().map(|answer| left.get_mut(&outputs.contents(&answer.text))?.pop()).collect()
}

pub(super) fn grade(answers: &mut [Answer], parts: &[&str], outputs: &Outputs) {
    let mut left = tally(&outputs.expected, outputs);
    let mut firsts = HashMap::new();
    for (position, (answer, part)) in answers.iter_mut().zip(parts).enumerate() {
        let key = outputs.key(part);
        if take(&mut left, &key) {
            firsts.entry(key).or_insert(position);
            answer.grade = Grade::Right;
        } else {
            answer.grade =
                firsts.get(&key).map_or(Grade::Unexpected, |&first| Grade::Repeats(first));
        }
    }
}
