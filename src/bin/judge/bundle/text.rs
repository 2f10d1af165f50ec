//! A generated source file that knows where each of its lines came from.

use super::source::Source;
use std::ops::Range;

#[derive(Clone, Default)]
pub struct Program {
    pub text: String,
    /// For each finished line, its file and line there, unless it was generated.
    origins: Vec<Option<(String, usize)>>,
    current: Option<(String, usize)>,
}

impl Program {
    pub fn push(&mut self, text: &str) {
        self.text += text;
        for _ in text.matches('\n') {
            self.origins.push(self.current.take());
        }
    }

    pub fn copy(&mut self, source: &Source, span: Range<usize>) {
        for (text, line) in
            source.text[span.clone()].split_inclusive('\n').zip(source.line_at(span.start)..)
        {
            if self.current.is_none() && !text.trim().is_empty() {
                self.current = Some((source.name.clone(), line));
            }
            self.push(text);
        }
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

    /// Rewrites the compiler's or a panic's mentions of lines of `file`, which holds this text, to
    /// the files and lines that the user edits.
    pub fn locate(&self, file: &str, message: &str) -> String {
        let origin = |digits: &str| {
            self.origins.get(digits.parse::<usize>().ok()?.checked_sub(1)?)?.as_ref()
        };
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let mention = format!("{file}:");
        let mut located = String::new();
        let mut in_snippet = false;
        for line in message.split_inclusive('\n') {
            if line.trim_start().starts_with("--> ") || line.trim_start().starts_with("::: ") {
                in_snippet = line.contains(&mention);
            }
            let margin = line.len() - line.trim_start().len() + digits(line.trim_start());
            let in_margin = in_snippet
                && [" |", " +", " -", " ~"].iter().any(|bar| line[margin..].starts_with(bar));
            let in_mention = line.split_once(&mention).and_then(|(before, rest)| {
                let (name, number) = origin(&rest[..digits(rest)])?;
                Some(format!("{before}{name}:{number}{}", &rest[digits(rest)..]))
            });
            match origin(line[..margin].trim()).filter(|_| in_margin) {
                Some((_, number)) => located += &format!("{number:>margin$}{}", &line[margin..]),
                None => located += in_mention.as_deref().unwrap_or(line),
            }
        }
        located
    }
}
