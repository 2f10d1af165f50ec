//! Buffered output, with a fast path for integers.
//!
//! ```
//! use std::io::Write;
//! # fn main() -> practice::harness::Result {
//! let mut text = Vec::new();
//! let mut output = practice::output::Output::new(&mut text);
//! output.line(-42)?;
//! output.spaced([1, 2, 3])?;
//! writeln!(output, "{:.2}", 0.5)?;
//! output.flush()?;
//! drop(output);
//! assert_eq!(text, b"-42\n1 2 3\n0.50\n");
//! # Ok(()) }
//! ```

use std::io::{self, Write};

const CAPACITY: usize = 1 << 16;

type Result = std::result::Result<(), Box<dyn std::error::Error>>;

/// Writes when 64 KiB have gathered and on `flush`, but not when dropped: a solution that fails
/// leaves no half answer behind. After one failed write, every `flush` fails.
pub struct Output<'a> {
    writer: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    pub(crate) failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub fn new(writer: impl Write + 'a) -> Self {
        Output {
            writer: Box::new(writer),
            buffer: Vec::with_capacity(CAPACITY + 64),
            failure: None,
        }
    }

    /// Writes an integer, a float, a `char` or a string.
    #[inline]
    pub fn print(&mut self, value: impl Print) -> Result {
        value.print(&mut self.buffer);
        Ok(self.flush_if_full()?)
    }

    /// Writes a value and ends the line.
    #[inline]
    pub fn line(&mut self, value: impl Print) -> Result {
        value.print(&mut self.buffer);
        self.print('\n')
    }

    /// Writes one line of values, with spaces between them.
    pub fn spaced(&mut self, values: impl IntoIterator<Item = impl Print>) -> Result {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            self.print(value)?;
        }
        self.print('\n')
    }

    #[inline]
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() < CAPACITY {
            return Ok(());
        }
        self.flush()
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        self.flush_if_full().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.failure.is_none() {
            self.failure =
                self.writer.write_all(&self.buffer).and_then(|()| self.writer.flush()).err();
        }
        self.buffer.clear();
        self.failure.as_ref().map_or(Ok(()), |failure| Err(failure.kind().into()))
    }
}

/// A value that [`Output`] can write. It looks as it does under `{}`.
pub trait Print: std::fmt::Display {
    fn print(&self, text: &mut Vec<u8>) {
        write!(text, "{self}").expect("a Vec takes any bytes");
    }
}

impl Print for f32 {}
impl Print for f64 {}
impl Print for str {}
impl Print for String {}

impl Print for char {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        T::print(self, text);
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Print for $type {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                match i64::try_from(*self) {
                    Ok(short) if short.unsigned_abs() < 10u64.pow(15) => short_integer(short, text),
                    _ => self.to_string().print(text),
                }
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Writes up to 15 digits as one wide word, with no branch on their sign or length.
#[inline]
fn short_integer(value: i64, text: &mut Vec<u8>) {
    let (magnitude, sign) = (value.unsigned_abs(), u32::from(value < 0));
    let digits =
        eight_digits(magnitude / 100_000_000) | eight_digits(magnitude % 100_000_000) << 64;
    // Drop the leading zeros, but for the last digit and one that turns into the minus sign.
    let zeros = (digits | 1 << 120).trailing_zeros() / 8 - sign;
    let bytes = (digits >> (8 * zeros) | (u128::MAX / 255 * 0x30)) ^ u128::from(sign * 0x1d);
    let end = text.len() + 16 - zeros as usize;
    text.extend_from_slice(&bytes.to_le_bytes());
    text.truncate(end);
}

/// Splits a number into fours, then pairs, then digits. The first digit is the lowest byte.
#[inline]
fn eight_digits(number: u64) -> u128 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    u128::from(tens | (pairs - 10 * tens) << 8)
}
