//! The calls that have made an answer.

use super::grading::{grade, parts_of};
use super::returned::Goal;
use super::role::Update;
use super::text::{bare, decode};
use super::{Calls, Grade, Moment, OutputShape, Outputs};
use practice::trace::debug::elements;
use practice::trace::log::NoteKind;
use std::collections::HashSet;

pub struct Answer {
    pub at: Moment,
    /// What was added, such as `[1, 2]` or `count=3`. It is empty if the call only returns `true` or counts 1.
    pub text: String,
    pub grade: Grade,
}

/// What a search's answers are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum AnswerKind {
    /// They are the parts of the output: all of them, or the first few.
    Parts {
        are_all: bool,
    },
    /// Each is a new value of a count, or of a best.
    Number,
    /// Each adds 1 to what the calls return.
    Counted,
    /// The one answer ends the path of calls that return `true`.
    Success,
    /// It ends the route whose result the first call returns.
    Best(Goal),
    Other,
}

impl Calls {
    /// `prints_answers` tells whether stdout is the solution's output.
    pub(super) fn answers(
        &self,
        outputs: Option<&Outputs>,
        prints_answers: bool,
    ) -> (Vec<Answer>, AnswerKind) {
        let collectors: Vec<_> =
            (0..self.variables.len()).filter(|&one| self.is_collector(one)).collect();
        // Each list goes with whether the log has all of it.
        let mut lists = vec![(self.noted(NoteKind::Found), self.is_whole())];
        if prints_answers {
            lists.push((self.noted(NoteKind::Stdout), self.is_whole()));
        }
        for &variable in &collectors {
            lists.push((self.additions(variable), self.is_whole() && !self.is_lost(variable)));
        }
        lists.retain(|(list, _)| !list.is_empty());
        if let Some(outputs) = outputs.filter(|outputs| outputs.shape != OutputShape::Value) {
            let mut returned = (self.returned_by_leaves(), true);
            for (answers, are_all) in lists.iter_mut().chain([&mut returned]) {
                if let Some(parts) = parts_of(answers, *are_all, outputs) {
                    grade(answers, &parts, outputs);
                    return (std::mem::take(answers), AnswerKind::Parts { are_all: *are_all });
                }
            }
            if lists.is_empty() && outputs.actual.is_empty() {
                return (Vec::new(), AnswerKind::Parts { are_all: self.is_whole() });
            }
        }
        let marked = self.noted(NoteKind::Found);
        if !marked.is_empty() {
            return (marked, AnswerKind::Other);
        }
        let numbers = self.numbers(&collectors, outputs);
        if !numbers.is_empty() {
            return (self.new_values(&numbers), AnswerKind::Number);
        }
        if let Some(returned) = self.returned_answers() {
            return returned;
        }
        (lists.into_iter().next().map_or(Vec::new(), |(list, _)| list), AnswerKind::Other)
    }

    fn noted(&self, kind: NoteKind) -> Vec<Answer> {
        let notes = self.notes.iter().filter(|note| note.kind == kind);
        let examined = notes.filter(|note| note.at.started <= self.examined);
        examined.map(|note| ungraded(note.at, &note.text)).collect()
    }

    /// The elements that a list or a set has gained, or the lines that a text has.
    fn additions(&self, variable: usize) -> Vec<Answer> {
        let mut answers = Vec::new();
        for &Update { at, from, to } in self.changes(variable) {
            let [from, to] = [from, to].map(|text| bare(&self.texts[text]));
            let new = if self.variables[variable].is_bytes && !to.starts_with("[[") {
                decode(from).zip(decode(to)).and_then(|(from, to)| new_lines(&from, &to, "\n"))
            } else if to.starts_with('"') {
                new_lines(from.trim_matches('"'), to.trim_matches('"'), "\\n")
            } else {
                new_elements(from, to)
            };
            // What does not just grow is a table, or a memo.
            let Some(new) = new else { return Vec::new() };
            answers.extend(new.iter().map(|text| ungraded(at, text)));
        }
        answers
    }

    /// The numbers among the `collectors` that change. If some end up in the output, only those.
    fn numbers(&self, collectors: &[usize], outputs: Option<&Outputs>) -> Vec<usize> {
        let is_given = |&variable: &usize| self.ends_up_in(outputs, variable);
        let mut numbers = collectors.to_vec();
        numbers.retain(|&variable| self.last_number(variable).is_some());
        if numbers.iter().any(is_given) {
            numbers.retain(is_given);
        } else {
            // What rises in every call counts the calls.
            numbers.retain(|&variable| self.changes(variable).len() + 1 < self.examined);
        }
        numbers
    }

    /// Whether a variable is a number whose last value is a word of the actual output.
    pub(super) fn ends_up_in(&self, outputs: Option<&Outputs>, variable: usize) -> bool {
        self.last_number(variable).zip(outputs).is_some_and(|(last, outputs)| outputs.has(last))
    }

    fn new_values(&self, variables: &[usize]) -> Vec<Answer> {
        let mut answers = Vec::new();
        for &variable in variables {
            let name = &self.variables[variable].name;
            for change in self.changes(variable) {
                answers
                    .push(ungraded(change.at, &format!("{name}={}", bare(&self.texts[change.to]))));
            }
        }
        answers
    }
}

pub(super) fn ungraded(at: Moment, text: &str) -> Answer {
    Answer { at, text: text.into(), grade: Grade::Unknown }
}

/// The lines that a longer text has ended.
fn new_lines(from: &str, to: &str, line_break: &str) -> Option<Vec<String>> {
    let start = from.rfind(line_break).map_or(0, |last| last + line_break.len());
    let mut lines: Vec<_> = to.get(start..)?.split(line_break).map(String::from).collect();
    lines.pop();
    to.starts_with(from).then_some(lines)
}

fn new_elements(from: &str, to: &str) -> Option<Vec<String>> {
    let (old, mut new) = (elements(from)?, elements(to)?);
    if to.starts_with('[') && new.starts_with(&old) {
        new.drain(..old.len());
    } else if to.starts_with('{') && !to.contains(": ") {
        let old: HashSet<_> = old.into_iter().collect();
        new.retain(|element| !old.contains(element));
    } else {
        return None;
    }
    Some(new.into_iter().map(String::from).collect())
}
