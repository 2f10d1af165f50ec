//! The programs in a problem's folder: `reference.*` and `generator*.*`, in Rust, Python or C++.

use super::approach::is_program;
use super::{Language, Problem};
use crate::error::{Result, UsageError};
use crate::files;
use crate::rust::source::Source;
use std::path::{Path, PathBuf};

/// What that file is called where an approach is asked for.
pub const REFERENCE: &str = "reference";

/// The name of each generator's file starts with this.
pub const GENERATOR: &str = "generator";

/// The file of an imported checker.
pub const CHECKER: &str = "checker.cpp";

pub fn is_reference(file: &Path) -> bool {
    file.file_stem() == Some(REFERENCE.as_ref()) && Language::of(file).is_some()
}

/// A reference that has this in a comment was imported. The mark is in the file, so that it goes
/// away when the user puts another reference in its place.
const IMPORTED: &str = "Imported from testcase.ac";

pub fn is_imported(reference: &Path) -> bool {
    let code = std::fs::read(reference).unwrap_or_default();
    String::from_utf8_lossy(&code).contains(IMPORTED)
}

/// The code of an imported reference. The mark comes last, as Python reads an encoding from the top.
pub fn marked_as_imported(code: Vec<u8>, language: Language) -> Vec<u8> {
    let comment = if language == Language::Python { "#" } else { "//" };
    let mark =
        format!("\n{comment} {IMPORTED}. It may be wrong, so a difference from it is not WA.\n");
    [files::with_final_break(code), mark.into()].concat()
}

/// Whether a file is in Rust and has no `main`, so that it can only be a part of another program.
fn is_module(file: &Path) -> bool {
    Language::of(file) == Some(Language::Rust)
        && Source::read(file, file).is_ok_and(|source| !is_program(&source))
}

impl Problem {
    /// A setting in `main.rs` wins over the file, and an interactor needs none.
    pub fn reference_file(&self) -> Result<Option<PathBuf>> {
        if self.settings.has_reference || self.settings.kind.is_interactive() {
            return Ok(None);
        }
        let mut found = self.other_programs()?;
        found.retain(|file| is_reference(file.as_ref()));
        if !found.is_empty() && self.approaches()?.iter().any(|name| name == REFERENCE) {
            found.push(format!("approaches/{REFERENCE}.rs"));
        }
        if found.len() > 1 {
            return Err(UsageError::TwoReferences { name: self.name.clone(), files: found }.into());
        }
        Ok(found.pop().map(|file| self.folder().join(file)))
    }

    /// A setting in `main.rs` wins over the files.
    pub fn generator_files(&self) -> Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for name in self.other_programs()? {
            let file = self.folder().join(&name);
            if name.starts_with(GENERATOR) && !self.settings.has_generator && !is_module(&file) {
                found.push(file);
            }
        }
        Ok(found)
    }

    /// The source files at the top of its folder, but for those that every problem may have.
    pub fn other_programs(&self) -> Result<Vec<String>> {
        let mut names = files::names_in(&self.folder())?;
        names.retain(|name| Language::of(name.as_ref()).is_some());
        names.retain(|name| !["main.rs", "solution.rs", super::STUB].contains(&name.as_str()));
        Ok(names)
    }

    /// The file that `name` stands for, if it is [`REFERENCE`] or has a language's extension.
    pub fn program_file(&self, name: &str) -> Result<Option<PathBuf>> {
        if name == REFERENCE {
            return self.reference_file();
        }
        // A file in the current folder comes first, as one from elsewhere may well be called `solution.rs`.
        let folders = [files::current_folder()?, self.folder(), self.folder().join("approaches")];
        Ok(Language::of(name.as_ref()).and_then(|_| files::find(name, &folders)))
    }
}
