//! Text as people save it, made plain for a scanner, with its lines counted for error messages.

use super::Decoder;
use std::io::{ErrorKind, Read, Result};

/// Gives UTF-8 in which every LF, CRLF or CR has become one LF.
pub struct Saved<R> {
    reader: Decoder<R>,
    /// The line breaks given out, the added first one included.
    breaks: usize,
    after_return: bool,
    /// A terminal would wait for more after the end, if asked again.
    has_ended: bool,
}

impl<R: Read> Saved<R> {
    pub fn new(reader: R) -> Self {
        Saved { reader: Decoder::new(reader), breaks: 0, after_return: false, has_ended: false }
    }

    /// Rewrites the line ends in place, and returns the new length.
    fn mend_line_ends(&mut self, text: &mut [u8]) -> usize {
        if !self.after_return && !text.contains(&b'\r') {
            return text.len();
        }
        let mut length = 0;
        for index in 0..text.len() {
            let byte = text[index];
            if !(self.after_return && byte == b'\n') {
                text[length] = if byte == b'\r' { b'\n' } else { byte };
                length += 1;
            }
            self.after_return = byte == b'\r';
        }
        length
    }
}

impl<R: Read> Read for Saved<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut length = 0;
        if self.breaks == 0 {
            length = b"\n".as_slice().read(buffer)?;
        }
        while length == 0 && !self.has_ended {
            match self.reader.read(buffer) {
                Ok(0) => self.has_ended = true,
                Ok(read) => length = self.mend_line_ends(&mut buffer[..read]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.breaks += count_breaks(&buffer[..length]);
        Ok(length)
    }
}

#[cfg(not(pasted))]
pub trait Source: Read {
    /// How an error starts, when all but `_unread` has been used.
    fn place(&self, _unread: &[u8]) -> String {
        String::new()
    }
}

/// The plain input of `harness::submit`.
#[cfg(not(pasted))]
impl Source for std::io::Chain<&[u8], std::io::Stdin> {}

#[cfg(not(pasted))]
impl<R: Read> Source for Saved<R> {
    fn place(&self, unread: &[u8]) -> String {
        let line = self.breaks - count_breaks(unread);
        format!("line {}: ", line.max(1))
    }
}

fn count_breaks(text: &[u8]) -> usize {
    // A sum that fits in a byte lets the compiler use vectors.
    const CHUNK: usize = 128;
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(CHUNK).map(|chunk| usize::from(in_chunk(chunk))).sum()
}
