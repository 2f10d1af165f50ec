//! The reader in front of every scanner, and of every file that `cargo judge` reads.

use super::Decoder;
use std::io::{ErrorKind, Read, Result};

/// Gives UTF-8 in which every LF, CRLF or CR has become one LF.
pub struct NormalizingReader<R> {
    reader: Decoder<R>,
    /// The number of line breaks given out so far.
    pub(super) breaks: usize,
    last_was_return: bool,
    // A terminal would wait for more after the end, if it were asked again.
    has_ended: bool,
}

impl<R: Read> NormalizingReader<R> {
    pub fn new(reader: R) -> Self {
        let reader = Decoder::new(reader);
        NormalizingReader { reader, breaks: 0, last_was_return: false, has_ended: false }
    }

    /// Rewrites the line ends in place, and returns the new length.
    fn normalize(&mut self, text: &mut [u8]) -> usize {
        if !self.last_was_return && count(b'\r', text) == 0 {
            return text.len();
        }
        let mut length = 0;
        for index in 0..text.len() {
            let byte = text[index];
            if !(self.last_was_return && byte == b'\n') {
                text[length] = if byte == b'\r' { b'\n' } else { byte };
                length += 1;
            }
            self.last_was_return = byte == b'\r';
        }
        length
    }
}

impl<R: Read> Read for NormalizingReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut length = 0;
        while length == 0 && !self.has_ended && !buffer.is_empty() {
            match self.reader.read(buffer) {
                Ok(0) => self.has_ended = true,
                Ok(read) => length = self.normalize(&mut buffer[..read]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.breaks += count(b'\n', &buffer[..length]);
        Ok(length)
    }
}

pub fn count(wanted: u8, text: &[u8]) -> usize {
    let mut total = 0;
    // The count of a short chunk fits in a byte, which lets the compiler use vectors.
    for chunk in text.chunks(128) {
        let found: u8 = chunk.iter().map(|&byte| u8::from(byte == wanted)).sum();
        total += usize::from(found);
    }
    total
}
