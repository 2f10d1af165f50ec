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
//!
//! Every stdin submission holds a part of this module, so that part is kept short. A judge's input
//! is valid, so `cfg(pasted)` leaves out line numbers and limits, and `only_with` leaves out what a
//! solution has no use for (docs/bundling.md).
#![deny(unsafe_code)]

mod decode;
/// Only a solution with a loop reads enough to gain from it.
#[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced", "read_in"))]
mod fast;
mod saved;
mod token;

pub use decode::Decoder;
pub use token::{Token, NUMBER_LIMIT, TEXT_LIMIT};

use std::io::{BufRead, BufReader};

/// What was expected, what was found, and on which line.
#[derive(Debug)]
pub struct Error(String);

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}

/// Reads tokens that are separated by ASCII whitespace. It waits for no more input than it needs,
/// and holds up to 64 KiB of it, and the last word or line.
pub struct Scanner<'a> {
    reader: BufReader<Box<dyn Source + 'a>>,
    word: Vec<u8>,
}

// A source's text starts with an added line break, so that a scanner always stands at the end of
// something: a token, a line, or that break.
#[cfg(not(pasted))]
use saved::Source;
#[cfg(pasted)]
use std::io::Read as Source;

impl<'a> Scanner<'a> {
    /// Reads text as people save it: with any line ends, as UTF-8, or as UTF-16 with its mark.
    pub fn new(reader: impl std::io::Read + 'a) -> Self {
        Scanner::plain(saved::Saved::new(reader))
    }

    pub(crate) fn plain(source: impl Source + 'a) -> Self {
        Scanner { reader: BufReader::with_capacity(1 << 16, Box::new(source)), word: Vec::new() }
    }

    /// The next token: any integer or float, a `char`, or a word as `String` or `Vec<u8>`. A tuple
    /// or an array takes a token for each element.
    #[inline(always)]
    pub fn read<T: Token>(&mut self) -> Result<T, Error> {
        T::read_from(self)
    }

    /// The next token, which must lie in `range`.
    #[inline]
    pub fn read_in<T: Token + PartialOrd + std::fmt::Display>(
        &mut self,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<T, Error> {
        let short = T::parse_short(self.reader.buffer());
        if let Some((value, length)) = short.filter(|(value, _)| range.contains(value)) {
            self.reader.consume(length);
            return Ok(value);
        }
        let in_range = |word: &[u8]| T::parse(word).filter(|value| range.contains(value));
        let expected = || format!("{} from {} to {}", T::KIND, range.start(), range.end());
        // The text is only put together if it is needed.
        self.token_as(T::LIMIT, &expected, in_range)
    }

    /// The next word, as `parse` understands it. If that fails, the error names `expected`.
    pub fn read_with<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.token_as(TEXT_LIMIT, &|| expected.into(), |word| {
            parse(std::str::from_utf8(word).ok()?)
        })
    }

    /// The next `count` tokens.
    pub fn read_vec<T: Token>(&mut self, count: usize) -> Result<Vec<T>, Error> {
        // `count` may itself be bad input, so do not trust it with all of memory.
        let mut values = Vec::with_capacity(count.min(1 << 20));
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// The next line, without its line break. After a token, that is the rest of the token's line
    /// without its leading blanks, or the following line if nothing is left of it.
    pub fn line(&mut self) -> Result<String, Error> {
        const EXPECTED: &str = "a line of UTF-8 text";
        self.take(0, |byte| is_space(byte) && byte != b'\n')?;
        if self.reader.buffer().starts_with(b"\n") {
            self.reader.consume(1);
        }
        self.take(TEXT_LIMIT, |byte| byte != b'\n')?;
        if self.word.is_empty() && self.reader.buffer().is_empty() {
            return Err(self.error_at_end(EXPECTED));
        }
        let line = self.word.strip_suffix(b"\r").unwrap_or(&self.word);
        let line = std::str::from_utf8(line).ok().filter(|line| line.len() <= TEXT_LIMIT);
        line.map(String::from).ok_or_else(|| self.refusal(TEXT_LIMIT, EXPECTED))
    }

    /// Skips whitespace, blank lines included, and tells whether the input ends there.
    pub fn at_end(&mut self) -> Result<bool, Error> {
        self.take(0, is_space)?;
        Ok(self.reader.buffer().is_empty())
    }

    /// Skips whitespace, and shows as much of the next line as has arrived.
    pub(crate) fn peek_line(&mut self) -> Result<String, Error> {
        self.at_end()?;
        let line = self.reader.buffer().split(|&byte| byte == b'\n').next();
        Ok(String::from_utf8_lossy(line.unwrap_or_default()).into())
    }

    /// An error about `found`, on the line last read from. Nothing found is the end of the input.
    pub fn error(&self, expected: &str, found: &[u8]) -> Error {
        let found = match found.len() {
            0 => "the end of the input".into(),
            1..=24 => format!("{:?}", String::from_utf8_lossy(found)),
            _ => format!("{:?}...", String::from_utf8_lossy(&found[..24])),
        };
        let message = format!("expected {expected}, found {found}");
        #[cfg(not(pasted))]
        let message = self.reader.get_ref().place(self.reader.buffer()) + &message;
        Error(message)
    }

    /// An error about input that ends too early.
    pub fn error_at_end(&self, expected: &str) -> Error {
        self.error(expected, b"")
    }

    #[cfg(not(pasted))]
    fn token<T: Token>(&mut self) -> Result<T, Error> {
        self.token_as(T::LIMIT, &|| T::NAME.into(), T::parse)
    }

    #[cfg(pasted)]
    fn token<T: Token>(&mut self) -> Result<T, Error> {
        self.take(0, is_space)?;
        self.take(usize::MAX, |byte| !is_space(byte))?;
        T::parse(&self.word).filter(|_| !self.word.is_empty()).ok_or_else(|| {
            let found = String::from_utf8_lossy(&self.word);
            Error(format!("expected {}, found {found:?}", std::any::type_name::<T>()))
        })
    }

    fn token_as<T>(
        &mut self,
        limit: usize,
        expected: &dyn Fn() -> String,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        self.take(0, is_space)?;
        self.take(limit, |byte| !is_space(byte))?;
        let fits = (1..=limit).contains(&self.word.len());
        fits.then(|| parse(&self.word)).flatten().ok_or_else(|| self.refusal(limit, &expected()))
    }

    fn refusal(&self, limit: usize, expected: &str) -> Error {
        if self.word.len() > limit {
            return self.error(&format!("{expected} (at most {limit} bytes)"), &self.word);
        }
        self.error(expected, &self.word)
    }

    /// Moves the bytes that `belong` into `word`, and gives up soon after `limit` of them. With a
    /// limit of 0, it skips them all.
    fn take(&mut self, limit: usize, belongs: impl Fn(u8) -> bool) -> Result<(), Error> {
        self.word.clear();
        loop {
            let unread = self
                .reader
                .fill_buf()
                .map_err(|why| Error(format!("cannot read the input: {why}")))?;
            let length = unread.iter().take_while(|&&byte| belongs(byte)).count();
            if limit > 0 {
                self.word.extend_from_slice(&unread[..length]);
            }
            self.reader.consume(length);
            if length == 0 || !self.reader.buffer().is_empty() || self.word.len() > limit {
                return Ok(());
            }
        }
    }
}

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
