//! What the compiler has made, kept by a hash of all that went into it.

use super::trim::PROGRAM_EXTENSION;
use crate::error::{failed, Action, Error, Result};
use crate::files;
use crate::workspace::{Reads, Scratch, Snapshot};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A place for one thing at a time, such as a problem's submission.
pub struct CacheEntry {
    pub folder: PathBuf,
    pub name: String,
    /// Errors may only be kept if the key covers all that could cause them.
    pub keeps_errors: bool,
}

impl CacheEntry {
    /// Links the file for `key` to `private`, which no other run removes, and returns its notes.
    /// If it is missing or stale, `make` writes `private` and gives the notes. `make` also lists what
    /// it has read that the key does not cover, and `read` becomes that, even after an error.
    pub fn fetch(
        &self,
        key: u64,
        private: &Path,
        scratch: &Scratch,
        read: &mut Snapshot,
        make: impl FnOnce(&mut Reads) -> Result<String>,
    ) -> Result<String> {
        let stem = format!("{}.{key:016x}", self.name);
        let [built, notes, errors] = [PROGRAM_EXTENSION, "notes", "errors"]
            .map(|kind| self.folder.join(format!("{stem}.{kind}")));
        let mut if_current = |path: &Path| {
            let text = fs::read_to_string(path).ok()?;
            let (line, text) = text.split_once('\n')?;
            *read = Snapshot::if_current(line)?;
            Some(text.to_string())
        };
        if let Some(messages) = if_current(&errors) {
            return Err(Error::Compile(messages));
        }
        if let Some(notes) = if_current(&notes).filter(|_| link(&built, private).is_ok()) {
            return Ok(notes);
        }
        let start = SystemTime::now();
        let mut reads = Reads::new();
        let made = make(&mut reads);
        *read = Snapshot::take(reads, start);
        if made.is_err() {
            scratch.check_disk_space()?;
        }
        fs::create_dir_all(&self.folder).map_err(failed(Action::Create, &self.folder))?;
        self.remove_all()?;
        let keep = |path: &Path, text: &str| {
            files::write(path, format!("{}\n{text}", read.to_line()).as_bytes())
        };
        match &made {
            Ok(text) => {
                let draft = scratch.fresh("");
                link(private, &draft)
                    .and_then(|()| fs::rename(&draft, &built))
                    .map_err(failed(Action::Write, &built))?;
                keep(&notes, text)?;
            }
            Err(Error::Compile(messages)) if self.keeps_errors => keep(&errors, messages)?,
            Err(_) => {}
        }
        made
    }

    fn remove_all(&self) -> Result {
        let is_ours = |file: &&String| file.starts_with(&format!("{}.", self.name));
        for stale in files::names_in(&self.folder)?.iter().filter(is_ours) {
            let _ = fs::remove_file(self.folder.join(stale));
        }
        Ok(())
    }
}

fn link(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(|_| ()))
}
