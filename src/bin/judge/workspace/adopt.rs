//! Giving imported programs to a problem that is there already. Nothing of its own is replaced.

use super::programs::{is_reference, CHECKER};
use super::Setting;
use super::{Description, Problem};
use crate::error::{ImportError, Result};
use crate::{files, os};

/// What has become of a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Adoption {
    Added,
    /// The problem has the same file already.
    Existing,
    /// The problem has another file of this name, or another program for this job.
    LeftOut,
}

impl Problem {
    /// Adds the programs of `description`, with their settings and credit.
    pub fn adopt(&self, description: &Description) -> Result<Vec<(String, Adoption)>> {
        let notes = self.notes_with(description.credit.as_deref().unwrap_or_default())?;
        let mut is_checker_free =
            self.settings.checker.is_none() && self.settings.validator.is_none();
        let has_reference = self.settings.has_reference
            || self.reference_file() != Ok(None)
            || self.approaches()?.iter().any(|name| name == super::REFERENCE);
        if is_checker_free && !description.settings.is_empty() {
            files::check_writable(&self.folder().join("main.rs"))?;
        }

        let mut adoptions = Vec::new();
        for (name, code) in &description.programs {
            let path = self.folder().join(name);
            let is_job_taken = if name == CHECKER {
                !is_checker_free
            } else {
                is_reference(&path) && has_reference
            };
            let adoption = if std::fs::read(&path).is_ok_and(|own| own == *code) {
                Adoption::Existing
            } else if is_job_taken || path.symlink_metadata().is_ok() {
                Adoption::LeftOut
            } else {
                os::uninterrupted(|| files::write(&path, code))?;
                Adoption::Added
            };
            is_checker_free &= name != CHECKER || adoption != Adoption::LeftOut;
            adoptions.push((name.clone(), adoption));
        }
        // Every imported setting is about the checker.
        if is_checker_free && !description.settings.is_empty() {
            self.set(&description.settings.iter().map(Setting::to_source).collect::<Vec<_>>())?;
        }
        if let Some(notes) = notes {
            os::uninterrupted(|| files::write(&self.folder().join("README.md"), &notes))?;
        }
        Ok(adoptions)
    }

    /// Its notes with a paragraph added, unless they have that.
    fn notes_with(&self, paragraph: &str) -> Result<Option<Vec<u8>>> {
        let path = self.folder().join("README.md");
        if !path.exists() {
            return Ok(Some(paragraph.into()));
        }
        let Ok(notes) = String::from_utf8(files::read_text(&path)?) else {
            return Err(ImportError::NotUtf8(self.workspace.relative(&path)).into());
        };
        if notes.contains(paragraph) {
            return Ok(None);
        }
        files::check_writable(&path)?;
        files::as_saved(&path, &format!("{}\n\n{paragraph}", notes.trim_end())).map(Some)
    }
}
