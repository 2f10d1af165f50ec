//! Fast tokens from any reader.
//!
//! ```
//! # fn main() -> practice::harness::Result {
//! let mut input = practice::scan::Scanner::new("3 x\n10 -20 30\nthe end\n".as_bytes());
//! let (n, letter): (usize, char) = input.read()?;
//! assert_eq!(input.read_vec::<i64>(n)?, [10, -20, 30]);
//! assert_eq!(input.line()?, "the end");
//! assert!(input.at_end()?);
//! # Ok(()) }
//! ```
#![deny(unsafe_code)]

mod decode;
mod integer;
mod normalize;
mod token;

pub use decode::Decoder;
#[doc(hidden)]
pub use normalize::NormalizingReader;
pub use token::{Parse, Token, NUMBER_LIMIT, TEXT_LIMIT};

use std::fmt::{self, Display};
use std::io::{BufRead, BufReader, Read};
use std::ops::RangeInclusive;

/// What was expected, what was found, and on which line.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    #[doc(hidden)]
    pub line: usize,
    #[doc(hidden)]
    pub message: String,
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Error {}

/// Reads tokens that are separated by ASCII whitespace. It waits for no more input than it needs,
/// and holds up to 64 KiB of it, and the last word or line.
pub struct Scanner<'a> {
    reader: BufReader<NormalizingReader<Box<dyn Read + 'a>>>,
    /// The last word or line that was taken.
    text: Vec<u8>,
    has_started: bool,
}

impl<'a> Scanner<'a> {
    /// Reads text as people save it: with any line ends, as UTF-8, or as UTF-16 with its mark.
    pub fn new(reader: impl Read + 'a) -> Self {
        let reader: Box<dyn Read> = Box::new(reader);
        let reader = BufReader::with_capacity(1 << 16, NormalizingReader::new(reader));
        Scanner { reader, text: Vec::new(), has_started: false }
    }

    /// Reads any integer or float, a `char`, a word as `String` or `Vec<u8>`, or a type of your own
    /// that is [`Parse`]. A tuple or an array takes a token for each element.
    #[inline(always)]
    pub fn read<T: Token>(&mut self) -> Result<T, Error> {
        T::read_from(self)
    }

    /// Reads a token that must lie in `range`.
    #[inline]
    pub fn read_in<T: Token + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T, Error> {
        let expected = || format!("{} from {} to {}", T::KIND, range.start(), range.end());
        self.token(&expected, |value| range.contains(value))
    }

    /// Reads a word as `parse` understands it. If that fails, the error names `expected`.
    pub fn read_with<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.word(TEXT_LIMIT, &|| expected.into(), |word| parse(std::str::from_utf8(word).ok()?))
    }

    /// Reads `count` tokens.
    pub fn read_vec<T: Token>(&mut self, count: usize) -> Result<Vec<T>, Error> {
        // `count` may itself be bad input, so do not trust it with all of memory.
        let mut values = Vec::with_capacity(count.min(1 << 20));
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// Reads a word as its characters.
    pub fn chars(&mut self) -> Result<Vec<char>, Error> {
        Ok(self.read::<String>()?.chars().collect())
    }

    /// Reads a line, without its line break. After a token, that is the rest of the token's line
    /// without its leading blanks, or the following line if nothing is left of it.
    pub fn line(&mut self) -> Result<String, Error> {
        // A read stops short of the line break, so that an error can name its line.
        if self.has_started {
            self.skip_while(|byte| is_space(byte) && byte != b'\n')?;
            if self.unread()?.starts_with(b"\n") {
                self.reader.consume(1);
            }
        }
        const EXPECTED: &str = "a line of UTF-8 text";
        if self.unread()?.is_empty() {
            return Err(self.error_at_end(EXPECTED));
        }
        self.take_until(|byte| byte == b'\n', TEXT_LIMIT, &|| EXPECTED.into())?;
        String::from_utf8(self.text.clone()).map_err(|_| self.error(EXPECTED, &self.text))
    }

    /// Skips whitespace, blank lines included, and tells whether the input ends there.
    pub fn at_end(&mut self) -> Result<bool, Error> {
        self.skip_while(is_space)?;
        Ok(self.unread()?.is_empty())
    }

    /// Makes an error about `found`, on the line last read from.
    pub fn error(&self, expected: &str, found: &[u8]) -> Error {
        let found = match found.len() {
            0 => "the end of the input".into(),
            1..=24 => format!("{:?}", String::from_utf8_lossy(found)),
            _ => format!("{:?}...", String::from_utf8_lossy(&found[..24])),
        };
        Error { line: self.line_number(), message: format!("expected {expected}, found {found}") }
    }

    /// Makes an error about input that ends too early.
    pub fn error_at_end(&self, expected: &str) -> Error {
        self.error(expected, b"")
    }

    /// The number of the line last read from.
    pub(crate) fn line_number(&self) -> usize {
        let unread_breaks = normalize::count(b'\n', self.reader.buffer());
        1 + self.reader.get_ref().breaks - unread_breaks
    }

    /// Skips whitespace, and shows as much of the next line as has arrived.
    pub(crate) fn peek_line(&mut self) -> Result<String, Error> {
        self.skip_while(is_space)?;
        let line = self.unread()?.split(|&byte| byte == b'\n').next();
        Ok(String::from_utf8_lossy(line.unwrap_or_default()).into())
    }

    /// Reads one token that `is_valid`. `expected` is only called to word an error.
    #[inline(always)]
    fn token<T: Token>(
        &mut self,
        expected: &dyn Fn() -> String,
        is_valid: impl Fn(&T) -> bool,
    ) -> Result<T, Error> {
        // Most integers can be parsed where they lie in the buffer.
        if let Some((value, length)) = T::parse_prefix(self.reader.buffer()) {
            if is_valid(&value) {
                self.reader.consume(length);
                return Ok(value);
            }
        }
        self.word(T::LIMIT, expected, |word| T::parse(word).filter(is_valid))
    }

    fn word<T>(
        &mut self,
        limit: usize,
        expected: &dyn Fn() -> String,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        if self.at_end()? {
            return Err(self.error_at_end(&expected()));
        }
        self.take_until(is_space, limit, expected)?;
        parse(&self.text).ok_or_else(|| self.error(&expected(), &self.text))
    }

    fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) -> Result<(), Error> {
        while self.unread()?.first().is_some_and(|&byte| is_skipped(byte)) {
            self.reader.consume(1);
        }
        Ok(())
    }

    /// Moves the next bytes to `self.text`, and refuses more than `limit` of them.
    fn take_until(
        &mut self,
        is_end: impl Fn(u8) -> bool,
        limit: usize,
        expected: &dyn Fn() -> String,
    ) -> Result<(), Error> {
        self.text.clear();
        while self.unread()?.first().is_some_and(|&byte| !is_end(byte)) {
            let unread = self.reader.buffer();
            let length = unread.iter().position(|&byte| is_end(byte)).unwrap_or(unread.len());
            self.text.extend_from_slice(&unread[..length]);
            self.reader.consume(length);
            if self.text.len() > limit {
                let expected = format!("{} (at most {limit} bytes)", expected());
                return Err(self.error(&expected, &self.text));
            }
        }
        Ok(())
    }

    /// The bytes that have arrived. It waits for some, so there are none only at the end.
    #[inline]
    fn unread(&mut self) -> Result<&[u8], Error> {
        self.has_started = true;
        if let Err(error) = self.reader.fill_buf() {
            let message = format!("cannot read the input: {error}");
            return Err(Error { line: self.line_number(), message });
        }
        Ok(self.reader.buffer())
    }
}

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
