//! A writer whose first failure is not forgotten, even if whoever wrote ignored it.

use std::io::{Error, Result, Write};

/// After a failure it drops all that is written, and fails every flush.
pub struct Sticky<W>(Result<W>);

impl<W: Write> Sticky<W> {
    pub fn new(writer: W) -> Self {
        Sticky(Ok(writer))
    }

    fn attempt(&mut self, action: impl FnOnce(&mut W) -> Result<()>) {
        if let Ok(Err(failure)) = self.0.as_mut().map(action) {
            self.0 = Err(failure);
        }
    }
}

impl<W: Write> Write for Sticky<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.attempt(|writer| writer.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        self.attempt(W::flush);
        match &self.0 {
            Ok(_) => Ok(()),
            Err(failure) => Err(Error::new(failure.kind(), failure.to_string())),
        }
    }
}
