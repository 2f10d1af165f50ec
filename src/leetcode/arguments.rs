//! Reading a case, as the site shows it and as a clipboard mangles it.

use super::heading::{Heading, HeadingLine};
use super::value::Dialect;
use super::{Notation, Value};
use crate::scan::{Error, Scanner};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Reads a case as the site shows it: one argument a line, or `name = value, name = value`.
pub struct Arguments<'s, 'a> {
    pub(super) input: &'s mut Scanner<'a>,
    pub(super) line: String,
    position: usize,
    /// Each argument so far has the name that was asked for, and any other that the case gave it.
    names: Vec<(String, Option<String>)>,
}

impl<'s, 'a> Arguments<'s, 'a> {
    pub fn new(input: &'s mut Scanner<'a>) -> Self {
        Arguments { input, line: String::new(), position: 0, names: Vec::new() }
    }

    /// The next argument. Arguments go by position, as the site's examples may use other names than
    /// its signature. But a case that has the signature's own names in another order is refused.
    pub fn read<T: Notation>(&mut self, name: &str) -> Result<T, Error> {
        self.skip_name(name)?;
        T::parse(self)
    }

    /// Whether only blanks are left, or the `Output` or `Explanation` of an example.
    #[doc(hidden)]
    pub fn at_end(&mut self) -> Result<bool, Error> {
        self.peek()?;
        Ok(ends_the_cases(self.rest()))
    }

    /// Skips `Output:`, if it comes next.
    #[doc(hidden)]
    pub fn skip_output_label(&mut self) -> Result<bool, Error> {
        self.skip_heading(&[Heading::Output, Heading::Expected])
    }

    /// A value whose words are all numbers, `true`, `false` or `null`.
    #[doc(hidden)]
    pub fn read_result(&mut self) -> Result<Value, Error> {
        Value::read(self, Dialect::Strict, 0)
    }

    /// The `nums = […]` that may follow a count on its line: the name and the value.
    #[doc(hidden)]
    pub fn read_changed<T: Notation>(&mut self) -> Result<Option<(String, T)>, Error> {
        let named = self.rest().trim_start_matches(is_blank).strip_prefix([',', '，']);
        let Some((name, _)) = named.and_then(|named| named.split_once('=')) else {
            return Ok(None);
        };
        let name = name.trim_matches(is_blank).to_string();
        self.names = vec![(String::new(), None)];
        let value = self.read(&name)?;
        Ok(Some((name, value)))
    }

    /// The next argument, a whole number in `range`.
    pub fn read_in<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: std::str::FromStr + Ord + Display,
    {
        self.skip_name(name)?;
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.word(&expected, |word| word.parse().ok().filter(|value| range.contains(value)))
    }

    /// The names that the case gave to the arguments so far, where those were not the ones asked for.
    #[doc(hidden)]
    pub fn foreign_names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().filter_map(|(_, foreign)| foreign.as_deref())
    }

    /// The number of the line last read from.
    #[doc(hidden)]
    pub fn line_number(&self) -> usize {
        self.input.line_number()
    }

    /// Refuses anything more on the last argument's line. It does not wait for further lines.
    pub fn finish(mut self) -> Result<(), Error> {
        self.finish_line()
    }

    #[doc(hidden)]
    pub fn finish_line(&mut self) -> Result<(), Error> {
        if self.rest().chars().all(|c| is_blank(c) || c == ',' || c == ';') {
            self.position = self.line.len();
            return Ok(());
        }
        Err(self.input.error("the end of the line", self.rest().trim().as_bytes()))
    }

    fn rest(&self) -> &str {
        &self.line[self.position..]
    }

    /// The next character that is not blank, on this line or a later one.
    pub(super) fn peek(&mut self) -> Result<Option<char>, Error> {
        // Nearly always, it is the very next byte.
        if let [byte @ b'!'..=b'~', ..] = self.line.as_bytes()[self.position..] {
            return Ok(Some(byte as char));
        }
        loop {
            self.position = self.line.len() - self.rest().trim_start_matches(is_blank).len();
            if !self.rest().is_empty() || self.input.at_end()? {
                return Ok(self.rest().chars().next());
            }
            self.line = self.input.line()?;
            self.position = 0;
        }
    }

    /// Skips `text` if it comes next, and tells whether it did.
    pub(super) fn skip(&mut self, text: &str) -> Result<bool, Error> {
        self.peek()?;
        let found = self.line.as_bytes()[self.position..].starts_with(text.as_bytes());
        if found {
            self.position += text.len();
        }
        Ok(found)
    }

    /// Skips one of these headings if it comes next, and tells whether it did.
    fn skip_heading(&mut self, headings: &[Heading]) -> Result<bool, Error> {
        self.peek()?;
        let found =
            HeadingLine::parse(self.rest()).filter(|found| headings.contains(&found.heading));
        let Some(HeadingLine { rest, .. }) = found else { return Ok(false) };
        self.position = self.line.len() - rest.len();
        Ok(true)
    }

    /// Skips `mark`, or else fails with an error that names `expected`.
    pub(super) fn expect(&mut self, mark: &str, expected: &str) -> Result<(), Error> {
        if self.skip(mark)? {
            return Ok(());
        }
        Err(self.unexpected(expected))
    }

    /// Skips what stands before an argument's value.
    pub(super) fn skip_name(&mut self, name: &str) -> Result<(), Error> {
        if self.names.is_empty() {
            self.skip_heading(&[Heading::Input])?;
        } else if !self.skip(",")? {
            self.skip("，")?;
        }
        self.peek()?;
        let after = self.rest().trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let given = &self.rest()[..self.rest().len() - after.len()];
        let Some(value) = after.trim_start_matches(is_blank).strip_prefix('=') else {
            return self.note_name(name, None);
        };
        let given = given.to_string();
        self.position = self.line.len() - value.len();
        self.note_name(name, Some(&given))
    }

    /// Refuses a name that belongs to another argument.
    fn note_name(&mut self, name: &str, given: Option<&str>) -> Result<(), Error> {
        let asked = normalize_name(name);
        let foreign = given.map(normalize_name).filter(|given| *given != asked);
        let is_swapped = |(earlier, earlier_foreign): &(String, Option<String>)| {
            foreign.as_ref() == Some(earlier) || earlier_foreign.as_ref() == Some(&asked)
        };
        if self.names.iter().any(is_swapped) {
            let expected = format!("the arguments in the signature's order, with {name} here");
            return Err(self.input.error(&expected, given.unwrap_or(self.rest()).as_bytes()));
        }
        self.names.push((asked, foreign));
        Ok(())
    }

    pub(super) fn unexpected(&self, expected: &str) -> Error {
        self.input.error(expected, self.rest().as_bytes())
    }

    /// A number, `true`, `false` or `null`.
    pub(super) fn word<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.peek()?;
        let rest = self.rest();
        let is_end = |c: char| matches!(c, ',' | '，' | ';' | ']' | '}') || is_blank(c);
        let word = &rest[..rest.find(is_end).unwrap_or(rest.len())];
        if word.is_empty() {
            return Err(self.unexpected(expected));
        }
        let value = parse(word).ok_or_else(|| self.input.error(expected, word.as_bytes()))?;
        self.position += word.len();
        Ok(value)
    }

    /// Text in double or single quotes, with JSON's escapes.
    pub(super) fn quoted(&mut self, expected: &str) -> Result<String, Error> {
        let Some(quote @ ('"' | '\'')) = self.peek()? else {
            return Err(self.unexpected(expected));
        };
        let (text, rest) =
            unescape(&self.rest()[1..], quote).ok_or_else(|| self.unexpected(expected))?;
        self.position = self.line.len() - rest.len();
        Ok(text)
    }

    pub(super) fn list<T>(
        &mut self,
        element: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.sequence(["[", "]"], element)
    }

    /// Reads elements that stand between two brackets, with commas between them.
    pub(super) fn sequence<T>(
        &mut self,
        [open, close]: [&str; 2],
        mut element: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        if !self.skip(open)? {
            return Err(self.unexpected(&format!("a list in {open} {close}")));
        }
        let mut elements = Vec::new();
        while !self.skip(close)? {
            if !elements.is_empty() && !self.skip(",")? {
                return Err(self.unexpected(&format!("a comma or {close}")));
            }
            elements.push(element(self)?);
        }
        Ok(elements)
    }
}

/// Whitespace, or one of the characters without width that come along when a page is copied.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether the next text is nothing, or what an example has after its input.
pub fn ends_the_cases(line: &str) -> bool {
    let follows_input =
        |found: HeadingLine| !matches!(found.heading, Heading::Input | Heading::Example);
    line.chars().all(is_blank) || HeadingLine::parse(line).is_some_and(follows_input)
}

/// Spells a name so that its snake case and its camel case come out the same.
pub fn normalize_name(name: &str) -> String {
    // As `move` is a keyword, stubs have `r#move` or `make_a_move` for it.
    let name = name.trim_start_matches("r#").replace('_', "").to_lowercase();
    if name == "makeamove" {
        "move".into()
    } else {
        name
    }
}

/// The text up to the closing `quote`, with JSON's escapes undone, and what follows that.
pub fn unescape(text: &str, quote: char) -> Option<(String, &str)> {
    // `\u` escapes are UTF-16 units, and two of them may make one character.
    let mut units = Vec::new();
    let mut chars = text.chars();
    loop {
        let character = match chars.next()? {
            '\\' => match chars.next()? {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                'b' => '\x08',
                'f' => '\x0c',
                'u' => {
                    let unit = (0..4)
                        .try_fold(0, |unit, _| Some(16 * unit + chars.next()?.to_digit(16)?))?;
                    units.push(unit as u16);
                    continue;
                }
                literal @ ('"' | '\'' | '\\' | '/') => literal,
                _ => return None,
            },
            end if end == quote => return Some((String::from_utf16(&units).ok()?, chars.as_str())),
            literal => literal,
        };
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
}
