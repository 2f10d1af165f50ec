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
#![deny(unsafe_code)]

mod integer;
mod sticky;

pub(crate) use sticky::StickyWriter;

use std::cell::RefCell;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::rc::Rc;

/// Writes when 64 KiB have gathered and on `flush`, but not when dropped. After one failed write,
/// every `flush` fails.
pub struct Output<'a> {
    /// Standard input shares the buffer, to flush it before it waits.
    buffer: Rc<RefCell<Buffer<'a>>>,
}

struct Buffer<'a> {
    bytes: Vec<u8>,
    writer: Box<dyn Write + 'a>,
}

impl<'a> Output<'a> {
    pub fn new(writer: impl Write + 'a) -> Self {
        Output::plain(StickyWriter::new(writer))
    }

    /// Keeps no memory of a failed write, as a judge takes all that it is given.
    pub(crate) fn plain(writer: impl Write + 'a) -> Self {
        let buffer = Buffer { bytes: Vec::new(), writer: Box::new(writer) };
        Output { buffer: Rc::new(RefCell::new(buffer)) }
    }

    /// Writes an integer, a float, a `char`, a string, or a type of your own that is [`Print`].
    #[inline]
    pub fn print(&mut self, value: impl Print) -> Result<(), Box<dyn Error>> {
        Ok(self.append(|bytes| value.print(bytes))?)
    }

    /// Writes a value and ends the line.
    #[inline]
    pub fn line(&mut self, value: impl Print) -> Result<(), Box<dyn Error>> {
        Ok(self.append(|bytes| {
            value.print(bytes);
            bytes.push(b'\n');
        })?)
    }

    /// Writes one line of values, with spaces between them.
    pub fn spaced(
        &mut self,
        values: impl IntoIterator<Item = impl Print>,
    ) -> Result<(), Box<dyn Error>> {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.print(' ')?;
            }
            self.print(value)?;
        }
        self.print('\n')
    }

    /// Sends what has gathered. The harness does so by itself before it waits for input.
    pub fn flush(&mut self) -> io::Result<()> {
        let Buffer { bytes, writer } = &mut *self.buffer.borrow_mut();
        let written = writer.write_all(bytes);
        bytes.clear();
        written.and_then(|()| writer.flush())
    }

    /// Makes a second handle to the same buffer.
    pub(crate) fn share(&self) -> Self {
        Output { buffer: Rc::clone(&self.buffer) }
    }

    #[inline(always)]
    fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        let mut buffer = self.buffer.borrow_mut();
        write(&mut buffer.bytes);
        if buffer.bytes.len() < 1 << 16 {
            return Ok(());
        }
        drop(buffer);
        self.flush()
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.append(|bytes| bytes.extend_from_slice(more))?;
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Output::flush(self)
    }
}

/// A value that [`Output`] can write. It looks as it does under `{}`, so for a type of your own,
/// `impl Print for Mine {}` is enough.
pub trait Print: Display {
    fn print(&self, text: &mut Vec<u8>) {
        write!(text, "{self}").expect("a Vec takes any bytes");
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Print for $type {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                match i64::try_from(*self) {
                    Ok(value) => integer::print(value, text),
                    _ => text.extend(self.to_string().bytes()),
                }
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Print for f32 {}

impl Print for f64 {}

impl Print for char {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).print(text);
    }
}

impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

impl Print for String {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_str().print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, text: &mut Vec<u8>) {
        T::print(self, text);
    }
}

impl<T: Print + ?Sized> Print for &mut T {
    fn print(&self, text: &mut Vec<u8>) {
        T::print(self, text);
    }
}
