//! Text as Windows saves it, turned into plain UTF-8.

use std::io::{Cursor, Read, Result};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const UTF16_LE_MARK: &[u8] = b"\xff\xfe";
const UTF16_BE_MARK: &[u8] = b"\xfe\xff";

/// A reader that drops a byte-order mark. If the mark says UTF-16, it reads and converts the whole
/// text at once.
pub struct Decoder<R> {
    reader: R,
    /// The text that was read while looking for a mark, once that has been done.
    head: Option<Cursor<Vec<u8>>>,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> Self {
        Decoder { reader, head: None }
    }

    fn read_head(&mut self) -> Result<Vec<u8>> {
        let marks = [UTF8_MARK, UTF16_LE_MARK, UTF16_BE_MARK];
        let mut head = Vec::new();
        // A byte at a time, so that a short reply is not kept waiting for more.
        while marks.iter().any(|&mark| mark.starts_with(&head) && mark != head) {
            if self.reader.by_ref().take(1).read_to_end(&mut head)? == 0 {
                break;
            }
        }
        match head.as_slice() {
            UTF8_MARK => Ok(Vec::new()),
            UTF16_LE_MARK => self.read_utf16(u16::from_le_bytes),
            UTF16_BE_MARK => self.read_utf16(u16::from_be_bytes),
            _ => Ok(head),
        }
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader.read_to_end(&mut bytes)?;
        let damaged = char::REPLACEMENT_CHARACTER as u16;
        let units: Vec<_> =
            bytes.chunks(2).map(|pair| pair.try_into().map_or(damaged, unit)).collect();
        Ok(String::from_utf16_lossy(&units).into_bytes())
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let head = match self.head.take() {
            Some(head) => head,
            None => Cursor::new(self.read_head()?),
        };
        match self.head.insert(head).read(buffer)? {
            0 => self.reader.read(buffer),
            length => Ok(length),
        }
    }
}
