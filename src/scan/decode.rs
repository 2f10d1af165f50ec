//! Text as Windows saves it, turned into plain UTF-8.

use std::io::{Cursor, Read, Result};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { high_byte: usize },
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16 { high_byte: 1 }),
    (b"\xfe\xff", Encoding::Utf16 { high_byte: 0 }),
];

/// A reader that drops a byte-order mark and, if the mark says so, converts from UTF-16.
pub struct Decoder<R> {
    reader: R,
    encoding: Option<Encoding>,
    raw: Vec<u8>,
    ready: Cursor<Vec<u8>>,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> Self {
        Decoder { reader, encoding: None, raw: Vec::new(), ready: Cursor::default() }
    }

    /// Takes from `raw` all that can be decoded so far.
    fn decode(&mut self, ended: bool) -> Vec<u8> {
        let raw = &mut self.raw;
        for (mark, encoding) in MARKS {
            if self.encoding.is_none() && raw.starts_with(mark) {
                raw.drain(..mark.len());
                self.encoding = Some(encoding);
            } else if self.encoding.is_none() && mark.starts_with(raw) && !ended {
                return Vec::new();
            }
        }
        let Encoding::Utf16 { high_byte } = *self.encoding.get_or_insert(Encoding::Utf8) else {
            return std::mem::take(raw);
        };
        let unit = |pair: &[u8]| u16::from_be_bytes([pair[high_byte], pair[1 - high_byte]]);
        let mut units: Vec<_> = raw.chunks_exact(2).map(unit).collect();
        if !ended && matches!(units.last(), Some(0xd800..=0xdbff)) {
            // Half of a surrogate pair waits for the other half.
            units.pop();
        }
        raw.drain(..2 * units.len());
        if ended && raw.pop().is_some() {
            // Half a unit is no character.
            units.push(char::REPLACEMENT_CHARACTER as u16);
        }
        String::from_utf16_lossy(&units).into_bytes()
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut ended = false;
        while self.ready.position() == self.ready.get_ref().len() as u64 && !ended {
            if self.encoding == Some(Encoding::Utf8) {
                return self.reader.read(buffer);
            }
            let mut chunk = [0; 1024];
            let length = self.reader.read(&mut chunk)?;
            self.raw.extend_from_slice(&chunk[..length]);
            ended = length == 0;
            self.ready = Cursor::new(self.decode(ended));
        }
        self.ready.read(buffer)
    }
}
