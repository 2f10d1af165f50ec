//! The reader in front of all that is read on this machine. No judge's input needs it.

use super::Decoder;
use std::io::{ErrorKind, Read, Result};

/// Gives UTF-8 in which every LF, CRLF or CR has become one LF.
pub struct NormalizingReader<R> {
    reader: Decoder<R>,
    last_was_return: bool,
    // A terminal would wait for more after the end, if it were asked again.
    has_ended: bool,
}

impl<R: Read> NormalizingReader<R> {
    pub fn new(reader: R) -> Self {
        let reader = Decoder::new(reader);
        NormalizingReader { reader, last_was_return: false, has_ended: false }
    }

    /// Rewrites the line ends in place, and returns the new length.
    fn normalize(&mut self, text: &mut [u8]) -> usize {
        if !self.last_was_return && !text.contains(&b'\r') {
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
        Ok(length)
    }
}
