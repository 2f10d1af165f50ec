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
mod normalize;
mod number;
mod token;

pub use decode::Decoder;
#[doc(hidden)]
pub use normalize::NormalizingReader;
pub use token::{Parse, Token};

use std::fmt::{self, Display};
use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

/// The longest token or line, in bytes: 16 MiB.
pub const TEXT_LIMIT: usize = 1 << 24;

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

/// Does what [`Read::read`] does.
type ReadFn<'a> = dyn FnMut(&mut [u8]) -> io::Result<usize> + 'a;

/// Reads tokens that are separated by ASCII whitespace. It waits for no more input than it needs,
/// and holds 64 KiB of it, and the last word or line.
pub struct Scanner<'a> {
    read: Box<ReadFn<'a>>,
    buffer: Vec<u8>,
    /// These bytes of the buffer have arrived, and have not been taken.
    unread: Range<usize>,
    /// The buffer starts on the line of this number.
    line: usize,
    /// The last word or line that was copied out of the buffer.
    text: Vec<u8>,
}

impl<'a> Scanner<'a> {
    /// Reads text as people save it: with any line ends, as UTF-8, or as UTF-16 with its mark.
    pub fn new(reader: impl Read + 'a) -> Self {
        let mut reader = NormalizingReader::new(reader);
        Scanner::plain(move |buffer| reader.read(buffer))
    }

    /// Reads text as a judge gives it: with LF or CRLF, and with no byte-order mark.
    pub(crate) fn plain(read: impl FnMut(&mut [u8]) -> io::Result<usize> + 'a) -> Self {
        let buffer = vec![0; 1 << 16];
        Scanner { read: Box::new(read), buffer, unread: 0..0, line: 1, text: Vec::new() }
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
        match T::parse_prefix(self.unread()) {
            Some((value, length)) if range.contains(&value) => {
                self.unread.start += length;
                Ok(value)
            }
            _ => {
                let expected = format!("{} from {} to {}", T::KIND, range.start(), range.end());
                self.word(&expected, |word| T::parse(word).filter(|value| range.contains(value)))
            }
        }
    }

    /// Reads a word as `parse` understands it. If that fails, the error names `expected`.
    pub fn read_with<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.word(expected, |word| parse(std::str::from_utf8(word).ok()?))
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

    /// Reads `height` rows of `width` tokens.
    pub fn read_grid<T: Token>(
        &mut self,
        height: usize,
        width: usize,
    ) -> Result<Vec<Vec<T>>, Error> {
        (0..height).map(|_| self.read_vec(width)).collect()
    }

    /// Reads a word as its characters.
    pub fn chars(&mut self) -> Result<Vec<char>, Error> {
        Ok(self.read::<String>()?.chars().collect())
    }

    /// Reads a line, without its line break. After a token, that is the rest of the token's line
    /// without its leading blanks, or the following line if nothing is left of it.
    pub fn line(&mut self) -> Result<String, Error> {
        // A read stops short of the line break, so that an error can name its line.
        let has_started = self.unread.end > 0;
        if has_started {
            self.skip_while(|byte| is_space(byte) && byte != b'\n')?;
            if self.unread().starts_with(b"\n") {
                self.unread.start += 1;
            }
        }
        self.take_until(
            |byte| byte == b'\n',
            "a line of UTF-8 text",
            |line| {
                let line = line.strip_suffix(b"\r").unwrap_or(line);
                String::from_utf8(line.into()).ok()
            },
        )
    }

    /// Skips whitespace, blank lines included, and tells whether the input ends there.
    pub fn at_end(&mut self) -> Result<bool, Error> {
        self.skip_while(is_space)?;
        Ok(self.unread.is_empty())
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
        self.line + count_breaks(&self.buffer[..self.unread.start])
    }

    /// Skips whitespace, and shows as much of the next line as has arrived.
    pub(crate) fn peek_line(&mut self) -> Result<String, Error> {
        self.skip_while(is_space)?;
        let line = self.unread().split(|&byte| byte == b'\n').next();
        Ok(String::from_utf8_lossy(line.unwrap_or_default()).into())
    }

    fn word<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        self.skip_while(is_space)?;
        self.take_until(is_space, expected, parse)
    }

    fn skip_while(&mut self, is_skipped: fn(u8) -> bool) -> Result<(), Error> {
        while self.fill()?.first().is_some_and(|&byte| is_skipped(byte)) {
            self.unread.start += 1;
        }
        Ok(())
    }

    /// Parses the bytes before the first that `is_end`, however many reads they take.
    fn take_until<T>(
        &mut self,
        is_end: impl Fn(u8) -> bool,
        expected: &str,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        if self.fill()?.is_empty() {
            return Err(self.error(expected, b""));
        }
        self.text.clear();
        while self.fill()?.first().is_some_and(|&byte| !is_end(byte)) {
            let unread = &self.buffer[self.unread.clone()];
            let length = unread.iter().position(|&byte| is_end(byte)).unwrap_or(unread.len());
            self.text.extend_from_slice(&unread[..length]);
            self.unread.start += length;
            if self.text.len() > TEXT_LIMIT {
                let expected = format!("{expected} (at most {TEXT_LIMIT} bytes)");
                return Err(self.error(&expected, &self.text));
            }
        }
        parse(&self.text).ok_or_else(|| self.error(expected, &self.text))
    }

    #[inline]
    fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// The unread bytes. It waits for some, so there are none only at the end.
    fn fill(&mut self) -> Result<&[u8], Error> {
        if self.unread.is_empty() {
            let line = self.line_number();
            let fail = |cause| Error { line, message: format!("cannot read the input: {cause}") };
            self.unread = 0..(self.read)(&mut self.buffer).map_err(fail)?;
            self.line = line;
        }
        Ok(self.unread())
    }
}

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The count of a short chunk fits in a byte, which lets the compiler use vectors.
fn count_breaks(text: &[u8]) -> usize {
    let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(128).map(count).map(usize::from).sum()
}
