//! A LeetCode result, as a solution gives it or a case expects it.

use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::{Error, Scanner};

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub value: Value,
    /// A count is followed by the name and the elements of the argument that was changed in place.
    pub changed: Option<(String, Vec<Value>)>,
}

impl Answer {
    /// Reads up to the end of the answer's last line.
    pub fn read(arguments: &mut Arguments) -> Result<Answer, Error> {
        let value = arguments.read_result()?;
        let changed = arguments.read_changed()?;
        arguments.finish_line()?;
        Ok(Answer { value, changed })
    }

    /// The changed elements that the count covers.
    pub fn counted(&self) -> Option<&[Value]> {
        let (_, elements) = self.changed.as_ref()?;
        let Value::Word(count) = &self.value else { return None };
        Some(&elements[..elements.len().min(count.parse().unwrap_or(0))])
    }

    pub fn to_text(&self) -> String {
        let changed = self
            .changed
            .as_ref()
            .map(|(name, elements)| format!(", {name} = {}", elements.to_notation()));
        self.value.to_notation() + &changed.unwrap_or_default() + "\n"
    }
}

/// Reads one answer for each case of an input.
pub fn read_answers(text: &[u8]) -> Result<Vec<Answer>, Error> {
    let mut input = Scanner::new(text);
    let mut arguments = Arguments::new(&mut input);
    let mut answers = Vec::new();
    loop {
        let has_label = arguments.skip_output_label()?;
        if !has_label && !answers.is_empty() && arguments.at_end()? {
            return Ok(answers);
        }
        answers.push(Answer::read(&mut arguments)?);
    }
}
