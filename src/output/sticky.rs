//! A writer whose first failure cannot be overlooked.

use std::io::{Error, Result, Write};

/// After one failure, every call fails in the same way.
pub struct StickyWriter<W> {
    writer: W,
    status: Result<()>,
}

impl<W: Write> StickyWriter<W> {
    pub fn new(writer: W) -> Self {
        StickyWriter { writer, status: Ok(()) }
    }

    /// The first failure, if there has been one.
    pub fn status(&self) -> Result<()> {
        match &self.status {
            Ok(()) => Ok(()),
            Err(error) => Err(Error::new(error.kind(), error.to_string())),
        }
    }

    fn attempt(&mut self, call: impl FnOnce(&mut W) -> Result<()>) -> Result<()> {
        if self.status.is_ok() {
            self.status = call(&mut self.writer);
        }
        self.status()
    }
}

impl<W: Write> Write for StickyWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.attempt(|writer| writer.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        self.attempt(W::flush)
    }
}
