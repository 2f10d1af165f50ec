//! LeetCode's notation for arguments and results.
//!
//! ```
//! use practice::{leetcode::{Arguments, Notation}, scan::Scanner};
//! # fn main() -> practice::harness::Result {
//! let mut input = Scanner::new("nums = [2, 7], target = 9".as_bytes());
//! let mut arguments = Arguments::new(&mut input);
//! let nums: Vec<i32> = arguments.read("nums")?;
//! assert_eq!(arguments.read::<i32>("target")?, 9);
//! assert_eq!(nums.to_notation(), "[2,7]");
//! # Ok(()) }
//! ```

mod notation;

pub use notation::{Notation, Value};

use crate::scan::{Error, Scanner};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Reads a case as the site shows it: one argument a line, or `name = value, name = value`.
pub struct Arguments<'s, 'a> {
    input: &'s mut Scanner<'a>,
    line: String,
    position: usize,
}

impl<'s, 'a> Arguments<'s, 'a> {
    pub fn new(input: &'s mut Scanner<'a>) -> Self {
        Arguments { input, line: String::new(), position: 0 }
    }

    /// The next argument. If the case names it, `num_rows` and `numRows` are the same name.
    pub fn read<T: Notation>(&mut self, name: &str) -> Result<T, Error> {
        self.skip_name(name)?;
        T::parse(self)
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

    /// Refuses anything more on the last argument's line. It does not wait for further lines.
    pub fn finish(self) -> Result<(), Error> {
        match self.rest().trim() {
            "" => Ok(()),
            rest => Err(self.input.error("the end of the line", rest.as_bytes())),
        }
    }

    fn rest(&self) -> &str {
        &self.line[self.position..]
    }

    /// The next character that is not blank, on this line or a later one.
    fn peek(&mut self) -> Result<Option<char>, Error> {
        loop {
            self.position = self.line.len() - self.rest().trim_start().len();
            if !self.rest().is_empty() || self.input.at_end()? {
                return Ok(self.rest().chars().next());
            }
            (self.line, self.position) = (self.input.line()?, 0);
        }
    }

    fn skip(&mut self, text: &str) -> Result<bool, Error> {
        let found = self.peek()?.is_some() && self.rest().starts_with(text);
        self.position += if found { text.len() } else { 0 };
        Ok(found)
    }

    fn skip_name(&mut self, name: &str) -> Result<(), Error> {
        let is_first = self.line.is_empty();
        self.skip(if is_first { "Input:" } else { "," })?;
        self.peek()?;
        let after = self.rest().trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let Some(value) = after.trim_start().strip_prefix('=') else { return Ok(()) };
        let given = &self.rest()[..self.rest().len() - after.len()];
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        if plain(given) != plain(name) {
            return Err(self.input.error(&format!("the argument {name}"), given.as_bytes()));
        }
        self.position = self.line.len() - value.len();
        Ok(())
    }

    fn unexpected(&self, expected: &str) -> Error {
        match self.rest() {
            "" => self.input.error_at_end(expected),
            rest => self.input.error(expected, rest.as_bytes()),
        }
    }

    /// A number, `true`, `false` or `null`.
    fn word<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.peek()?;
        let word = self.rest().split(|c: char| c.is_whitespace() || c == ',' || c == ']').next();
        let Some(word) = word.filter(|word| !word.is_empty()) else {
            return Err(self.unexpected(expected));
        };
        let value = parse(word).ok_or_else(|| self.input.error(expected, word.as_bytes()))?;
        self.position += word.len();
        Ok(value)
    }

    /// Text in double or single quotes, with JSON's escapes.
    fn quoted(&mut self, expected: &str) -> Result<String, Error> {
        let Some(quote @ ('"' | '\'')) = self.peek()? else {
            return Err(self.unexpected(expected));
        };
        let (text, rest) =
            unescape(&self.rest()[1..], quote).ok_or_else(|| self.unexpected(expected))?;
        self.position = self.line.len() - rest.len();
        Ok(text)
    }

    fn list<T>(
        &mut self,
        mut element: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        if !self.skip("[")? {
            return Err(self.unexpected("a list in [ ]"));
        }
        let mut elements = Vec::new();
        while !self.skip("]")? {
            if !elements.is_empty() && !self.skip(",")? {
                return Err(self.unexpected("a comma or ]"));
            }
            elements.push(element(self)?);
        }
        Ok(elements)
    }
}

/// The text up to the closing `quote`, and what follows that.
fn unescape(text: &str, quote: char) -> Option<(String, &str)> {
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
