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
//!
//! `cfg(pasted)` and `only_with` keep a submission short (docs/bundling.md).
#![deny(unsafe_code)]

/// Only a solution with a loop writes enough to gain from it.
#[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced"))]
mod fast;
#[cfg(not(pasted))]
mod sticky;

use super::harness::Result;
use std::io::{self, Write};

/// Writes when 64 KiB have gathered and on `flush`, but not when dropped: a solution that fails
/// leaves no half answer behind. After one failed write, every `flush` fails.
pub struct Output<'a> {
    pub(crate) writer: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    /// How many bytes gather before a write.
    pub(crate) batch: usize,
}

impl<'a> Output<'a> {
    pub fn new(writer: impl Write + 'a) -> Self {
        #[cfg(not(pasted))]
        let writer = sticky::Sticky::new(writer);
        Output { writer: Box::new(writer), buffer: Vec::new(), batch: 1 << 16 }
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
        self.buffer.push(b'\n');
        Ok(self.flush_if_full()?)
    }

    /// Writes one line of values, with spaces between them.
    pub fn spaced(&mut self, values: impl IntoIterator<Item = impl Print>) -> Result {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            self.print(value)?;
        }
        self.buffer.push(b'\n');
        Ok(self.flush_if_full()?)
    }

    /// Sends what has gathered. An interactive solution must do so before it waits for a reply.
    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.write_all(&self.buffer)?;
        self.buffer.clear();
        self.writer.flush()
    }

    #[inline]
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() < self.batch {
            return Ok(());
        }
        self.flush()
    }
}

#[cfg_attr(pasted, only_with("Write", "write"))]
impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        self.flush_if_full().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Output::flush(self)
    }
}

/// A value that [`Output`] can write. It looks as it does under `{}`.
pub trait Print: std::fmt::Display {
    fn print(&self, text: &mut Vec<u8>) {
        write!(text, "{self}").expect("a Vec takes any bytes");
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Print for $type {
            #[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced"))]
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                match i64::try_from(*self) {
                    Ok(value) => fast::integer(value, text),
                    _ => text.extend(self.to_string().bytes()),
                }
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

#[cfg_attr(pasted, only_with("f32"))]
impl Print for f32 {}

#[cfg_attr(pasted, only_with("f64"))]
impl Print for f64 {}

#[cfg_attr(pasted, only_with("char", "'"))]
impl Print for char {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

#[cfg_attr(pasted, only_with("str", "\""))]
impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

#[cfg_attr(pasted, only_with("String", "\""))]
impl Print for String {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

#[cfg_attr(pasted, only_with("spaced", "iter", "in&", "(&", "str", "\""))]
impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        T::print(self, text);
    }
}
