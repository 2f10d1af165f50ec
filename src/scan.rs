//! Fast tokens from any reader.
//!
//! ```
//! # fn main() -> practice::harness::Result {
//! let mut input = practice::scan::Scanner::new("3\n10 -20 30\nthe end\n".as_bytes());
//! let n = input.read_in(1..=100)?;
//! assert_eq!(input.read_vec::<i64>(n)?, [10, -20, 30]);
//! assert_eq!(input.line()?, "the end");
//! assert!(input.at_end()?);
//! # Ok(()) }
//! ```

mod decode;
mod token;

pub use decode::Decoder;
pub use token::{Token, NUMBER_LIMIT, TEXT_LIMIT};

use std::fmt::{self, Display};
use std::io::{ErrorKind, Read};
use std::ops::RangeInclusive;

/// What was expected, what was found, and on which line.
#[derive(Debug)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Reads tokens that are separated by ASCII whitespace. It waits for no more input than it needs,
/// and holds up to 64 KiB of it, or one longer word or line.
pub struct Scanner<'a> {
    reader: Decoder<Box<dyn Read + 'a>>,
    /// `start..end` is unread. The byte before `start` is always the last one read.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Line breaks that have left the buffer.
    breaks: usize,
    ended: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        let mut buffer = vec![0; 1 << 10];
        buffer[0] = b'\n';
        Scanner {
            reader: Decoder::new(Box::new(reader)),
            buffer,
            start: 1,
            end: 1,
            breaks: 0,
            ended: false,
        }
    }

    /// The next token: any integer or float, a `char`, or a word as `String` or `Vec<u8>`.
    #[inline(always)]
    pub fn read<T: Token>(&mut self) -> Result<T, Error> {
        if let Some((value, length)) = T::parse_short(&self.buffer[self.start..self.end]) {
            self.start += length;
            return Ok(value);
        }
        self.token(T::LIMIT, &|| T::NAME.into(), T::parse)
    }

    /// The next token, which must lie in `range`.
    #[inline]
    pub fn read_in<T: Token + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T, Error> {
        match T::parse_short(&self.buffer[self.start..self.end]) {
            Some((value, length)) if range.contains(&value) => {
                self.start += length;
                Ok(value)
            }
            _ => {
                let expected = || format!("{} from {} to {}", T::KIND, range.start(), range.end());
                self.token(T::LIMIT, &expected, |token| {
                    T::parse(token).filter(|value| range.contains(value))
                })
            }
        }
    }

    /// The next word, as `parse` understands it. If that fails, the error names `expected`.
    pub fn read_with<T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.token(TEXT_LIMIT, &|| expected.into(), |token| parse(std::str::from_utf8(token).ok()?))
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

    /// The next line, without its LF, CRLF or CR. After a token, that is the rest of the token's
    /// line without its leading blanks, or the following line if nothing is left of it.
    pub fn line(&mut self) -> Result<String, Error> {
        if !is_break(self.buffer[self.start - 1]) {
            self.skip(|byte| is_space(byte) && !is_break(byte))?;
            self.start += usize::from(self.peek()?.is_some_and(is_break));
        }
        if self.buffer[self.start - 1] == b'\r' && self.peek()? == Some(b'\n') {
            self.start += 1;
        }
        let text = |line: &[u8]| String::from_utf8(line.to_vec()).ok();
        let line = self.take(TEXT_LIMIT, is_break, &|| "a line of UTF-8 text".into(), text)?;
        self.start += usize::from(self.start < self.end);
        Ok(line)
    }

    /// Skips whitespace, blank lines included, and tells whether the input ends there.
    pub fn at_end(&mut self) -> Result<bool, Error> {
        self.skip(is_space)?;
        Ok(self.start == self.end)
    }

    /// An error about `found`, on the line last read from.
    pub fn error(&self, expected: &str, found: &[u8]) -> Error {
        let line = self.line_number() - usize::from(is_break(self.buffer[self.start - 1]));
        let text = String::from_utf8_lossy(&found[..found.len().min(200)]);
        let shown: String = text.chars().take(24).collect();
        let more = if shown.len() < text.len() { "..." } else { "" };
        Error(format!("line {}: expected {expected}, found {shown:?}{more}", line.max(1)))
    }

    /// An error about input that ends too early.
    pub fn error_at_end(&self, expected: &str) -> Error {
        Error(format!(
            "line {}: expected {expected}, found the end of the input",
            self.line_number()
        ))
    }

    #[inline(never)]
    fn token<T>(
        &mut self,
        limit: usize,
        expected: &dyn Fn() -> String,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        self.skip(is_space)?;
        self.take(limit, is_space, expected, parse)
    }

    /// Parses the bytes up to the first that `ends` them.
    fn take<T>(
        &mut self,
        limit: usize,
        ends: impl Fn(u8) -> bool,
        expected: &dyn Fn() -> String,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        if self.peek()?.is_none() {
            return Err(self.error_at_end(&expected()));
        }
        let mut length = 0;
        loop {
            length += self.buffer[self.start + length..self.end]
                .iter()
                .take_while(|&&byte| !ends(byte))
                .count();
            if self.start + length < self.end || length > limit || !self.refill()? {
                break;
            }
        }
        self.start += length;
        let bytes = &self.buffer[self.start - length..self.start];
        if length > limit {
            return Err(self.error(&format!("{} (at most {limit} bytes)", expected()), bytes));
        }
        parse(bytes).ok_or_else(|| self.error(&expected(), bytes))
    }

    fn skip(&mut self, unwanted: impl Fn(u8) -> bool) -> Result<(), Error> {
        while self.peek()?.is_some_and(&unwanted) {
            self.start += 1;
        }
        Ok(())
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<u8>, Error> {
        Ok((self.start < self.end || self.refill()?).then(|| self.buffer[self.start]))
    }

    /// Reads once more, keeping the unread bytes. False at the end of the input.
    fn refill(&mut self) -> Result<bool, Error> {
        // The buffer starts small, as most inputs are. Past 64 KiB only a long token makes it grow.
        if self.end == self.buffer.len() && (self.end < 1 << 16 || self.start == 1) {
            self.buffer.resize(self.end + self.end.min(1 << 20), 0);
        }
        if self.start > 1 {
            self.breaks = self.line_number() - 1;
            self.buffer.copy_within(self.start - 1..self.end, 0);
            (self.start, self.end) = (1, self.end - self.start + 1);
        }
        while !self.ended {
            match self.reader.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.ended = true,
                Ok(length) => {
                    self.end += length;
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error(format!("cannot read the input: {error}"))),
            }
        }
        Ok(false)
    }

    /// The line of the next unread byte. Counting a buffer at a time costs less than token by token.
    fn line_number(&self) -> usize {
        let starts_break =
            |(&before, &byte): (&u8, &u8)| (byte == b'\r') | (byte == b'\n') & (before != b'\r');
        // Sums that fit in a byte let the compiler use vectors.
        let count = |(before, bytes): (&[u8], &[u8])| {
            usize::from(
                before.iter().zip(bytes).fold(0u8, |sum, pair| sum + u8::from(starts_break(pair))),
            )
        };
        let chunks = self.buffer.chunks(192).zip(self.buffer[1..self.start].chunks(192));
        1 + self.breaks + chunks.map(count).sum::<usize>()
    }
}

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline]
fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
