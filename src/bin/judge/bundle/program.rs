//! A generated source file that knows where each of its lines came from.

use crate::error::Location;
use crate::rust::source::Source;
use crate::rust::{next_token, TokenKind};
use std::ops::Range;

#[derive(Clone, Default)]
pub struct Program {
    pub text: String,
    /// Each finished line has an origin, unless it was generated.
    origins: Vec<Option<Location>>,
    current: Option<Location>,
}

impl Program {
    pub fn push(&mut self, text: &str) {
        self.text += text;
        for _ in text.matches('\n') {
            self.origins.push(self.current.take());
        }
    }

    pub fn copy(&mut self, source: &Source, span: Range<usize>) {
        let lines = source.text[span.clone()].split_inclusive('\n');
        for (text, line) in lines.zip(source.line_at(span.start)..) {
            if self.current.is_none() && !text.trim().is_empty() {
                self.current = Some(Location { file: source.name.clone(), line });
            }
            self.push(text);
        }
    }

    /// Adds another program's lines, on lines of their own.
    pub fn append(&mut self, other: &Program) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.push("\n");
        }
        self.text += &other.text;
        self.origins.extend(other.origins.iter().cloned());
        self.current = other.current.clone();
    }

    /// Ends the text with exactly one line break.
    pub fn end_line(&mut self) {
        let end = self.text.trim_end().len();
        let breaks = self.text[end..].matches('\n').count();
        if breaks > 0 {
            self.current = self.origins.split_off(self.origins.len() - breaks).swap_remove(0);
        }
        self.text.truncate(end);
        self.push("\n");
    }

    /// Drops the blank lines at both ends.
    pub fn trimmed(&mut self) -> &Program {
        let blank_lines = self.text.len() - self.text.trim_start_matches('\n').len();
        self.text.drain(..blank_lines);
        self.origins.drain(..blank_lines);
        self.end_line();
        self
    }

    /// Changes the indentation of each line that has code, but never the inside of a string.
    pub fn reindent(&mut self, change: impl Fn(&str) -> String) {
        let old = format!("\n{}", self.text);
        let mut new = String::new();
        let mut rest = old.as_str();
        while !rest.is_empty() {
            let (kind, length) = next_token(rest).unwrap_or((TokenKind::Literal, rest.len()));
            let (token, after) = rest.split_at(length);
            match token.rsplit_once('\n').filter(|_| kind == TokenKind::Blank && !after.is_empty())
            {
                Some((blank_lines, indentation)) => {
                    new += &format!("{blank_lines}\n{}", change(indentation))
                }
                None => new += token,
            }
            rest = after;
        }
        self.text = new.split_off(1);
    }

    fn origin(&self, line_number: &str) -> Option<&Location> {
        let index = line_number.parse::<usize>().ok()?.checked_sub(1)?;
        self.origins.get(index).unwrap_or(&self.current).as_ref()
    }

    /// The first of the user's lines among a message's mentions of `file`, which holds this text.
    pub fn first_place(&self, file: &str, message: &str) -> Option<Location> {
        let mention = format!("{file}:");
        let mut numbers = message.split(&mention).skip(1).map(|after| split_number(after).0);
        numbers.find_map(|number| self.origin(number)).cloned()
    }

    /// Rewrites the compiler's or a panic's mentions of lines of `file`, which holds this text, to
    /// the files and lines that the user edits.
    pub fn locate(&self, file: &str, message: &str) -> String {
        let mention = format!("{file}:");
        let mut located = String::new();
        let mut in_snippet = false;
        for line in message.split_inclusive('\n') {
            if line.trim_start().starts_with("--> ") || line.trim_start().starts_with("::: ") {
                in_snippet = line.contains(&mention);
            }
            let renumbered = if in_snippet { self.renumber_margin(line) } else { None };
            let renamed = || self.rename(line, &mention);
            located += renumbered.or_else(renamed).as_deref().unwrap_or(line);
        }
        located
    }

    /// A line of a quoted snippet, such as `12 | let a`.
    fn renumber_margin(&self, line: &str) -> Option<String> {
        let (number, code) = split_number(line.trim_start());
        let is_snippet = [" |", " +", " -", " ~"].iter().any(|bar| code.starts_with(bar));
        let width = line.len() - code.len();
        is_snippet.then_some(format!("{:>width$}{code}", self.origin(number)?.line))
    }

    fn rename(&self, line: &str, mention: &str) -> Option<String> {
        let (before, after) = line.split_once(mention)?;
        let (number, rest) = split_number(after);
        let Location { file, line } = self.origin(number)?;
        Some(format!("{before}{file}:{line}{rest}"))
    }
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indenting_leaves_strings_and_blank_lines_alone() {
        let mut program = Program::default();
        program.push("a \"b\n c\"\n\n  d\n");
        program.reindent(|indentation| format!("    {indentation}"));
        assert_eq!(program.text, "    a \"b\n c\"\n\n      d\n");
    }

    #[test]
    fn messages_point_at_the_users_lines() {
        let mut program = Program::default();
        program.push(&"\n".repeat(10));
        program.copy(&Source::of("src/a.rs", "one\ntwo\n").unwrap(), 4..8);
        let located = program.locate("<anon>", " --> <anon>:11:3\n11 | two\n<anon>:1:1\n");
        assert_eq!(located, " --> src/a.rs:2:3\n 2 | two\n<anon>:1:1\n");
    }
}
