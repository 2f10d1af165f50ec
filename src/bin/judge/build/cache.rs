//! What the compiler has made, kept by a hash of all that went into it.

use super::trim::PROGRAM_EXTENSION;
use crate::error::{failed, Action, Error, Result};
use crate::files;
use crate::workspace::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

/// A place for one thing at a time, such as a problem's submission.
pub struct CacheEntry {
    pub folder: PathBuf,
    pub name: String,
    /// Errors may only be kept if the key covers all that could cause them.
    pub keeps_errors: bool,
}

impl CacheEntry {
    /// Links the file for `key` to `private`, which no other run removes, and returns its notes.
    /// If it is missing, `make` writes `private` and gives the notes.
    pub fn fetch(
        &self,
        key: u64,
        private: &Path,
        scratch: &Scratch,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<String> {
        let stem = format!("{}.{key:016x}", self.name);
        let [built, notes, errors] = [PROGRAM_EXTENSION, "notes", "errors"]
            .map(|kind| self.folder.join(format!("{stem}.{kind}")));
        if let Ok(messages) = fs::read_to_string(&errors) {
            return Err(Error::Compile(messages));
        }
        if let (Ok(notes), Ok(())) = (fs::read_to_string(&notes), link(&built, private)) {
            return Ok(notes);
        }
        let made = make();
        if made.is_err() {
            scratch.check_disk_space()?;
        }
        fs::create_dir_all(&self.folder).map_err(failed(Action::Create, &self.folder))?;
        self.remove_all_but(&stem)?;
        let keep = |path: &Path, text: &str| files::write(path, text.as_bytes());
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

    fn remove_all_but(&self, stem: &str) -> Result {
        let is_stale = |file: &&String| {
            file.starts_with(&format!("{}.", self.name)) && !file.starts_with(stem)
        };
        for stale in files::names_in(&self.folder)?.iter().filter(is_stale) {
            let _ = fs::remove_file(self.folder.join(stale));
        }
        Ok(())
    }
}

fn link(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(|_| ()))
}
