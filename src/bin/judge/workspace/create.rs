//! Making and removing a problem: its folder, its cases and its binary target, or none of them.

use super::approach::is_program;
use super::manifest::Manifest;
use super::{template, Cases, Limits, Sample, Workspace};
use crate::error::{failed, Action, Result, UsageError};
use crate::rust::source::Source;
use crate::{files, os};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A problem to be made, wherever it is from.
pub struct Description {
    pub judge: String,
    pub title: Option<String>,
    pub link: Option<String>,
    pub limits: Limits,
    /// Calls to add to `PROBLEM`, such as `any_order()`.
    pub settings: Vec<&'static str>,
    pub solution: String,
    /// For a LeetCode problem.
    pub driver: Option<Driver>,
    pub samples: Vec<Sample>,
}

/// The code that stands in for LeetCode's own.
#[derive(Debug)]
pub struct Driver {
    /// What `practice::site!` is to define.
    pub site: Vec<&'static str>,
    /// What it takes from the solution, and from `practice::leetcode`.
    pub class: String,
    pub imports: &'static str,
    /// The lines of its function.
    pub body: Vec<String>,
}

/// Cargo's own folders, Rust's own crates, and Windows's devices (which also has com1 and lpt1).
const RESERVED: &str = "build deps examples incremental alloc core crate proc_macro self std super test aux con nul prn";

const MAX_NAME_LENGTH: usize = 64;

/// The name that a new problem gets when it is called `given`.
pub fn validate_name(given: &str) -> Result<String> {
    let name = given.to_ascii_lowercase();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric());
    let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase());
    if !starts_well || !name.split(['_', '-']).all(is_word) || name.len() > MAX_NAME_LENGTH {
        return Err(UsageError::InvalidName(given.into()).into());
    }
    let is_device = name.len() == 4
        && matches!(name.trim_end_matches(|c: char| c.is_ascii_digit()), "com" | "lpt");
    if is_device || RESERVED.split(' ').any(|reserved| reserved == name.replace('-', "_")) {
        return Err(UsageError::ReservedName(name).into());
    }
    Ok(name)
}

impl Workspace {
    pub fn check_free(&self, name: &str) -> Result {
        let manifest = Manifest::read(self)?;
        let mut taken = files::names_in(&self.root.join("problems"))?;
        taken.extend(files::names_in(&self.root.join("src/bin"))?);
        taken.extend(manifest.names().map(String::from));
        // Cargo takes - and _ for the same, and some file systems ignore case.
        let plain = |name: &str| name.trim_end_matches(".rs").to_lowercase().replace('-', "_");
        match taken.into_iter().find(|taken| plain(taken) == plain(name)) {
            Some(by) => Err(UsageError::TakenName { name: name.into(), by }.into()),
            None => Ok(()),
        }
    }

    /// `name` must be fit.
    pub fn create(&self, name: &str, description: &Description) -> Result {
        self.check_free(name)?;
        os::uninterrupted(|| {
            let mut made = Made(Vec::new());
            self.write_problem(name, description, &mut made)?;
            made.0.clear();
            Ok(())
        })
    }

    fn write_problem(&self, name: &str, description: &Description, made: &mut Made) -> Result {
        let folder = self.problem_folder(name);
        let cases = self.cases_folder(name);
        // Cases may have been downloaded first.
        for needed in [self.root.join("problems"), self.root.join("inputs"), cases.clone()] {
            if !needed.is_dir() {
                made.folder(&needed)?;
            }
        }
        let mut cases = Cases::find(&cases)?;
        for sample in &description.samples {
            if let super::SaveOutcome::Now(input) = cases.save(sample, Cases::numbered(""))? {
                made.0.extend([input.with_extension("out"), input]);
            }
        }
        // Hidden until it is whole, in case the power fails.
        let draft = folder.with_file_name(format!(".{name}"));
        let _ = fs::remove_dir_all(&draft);
        made.folder(&draft)?;
        for (file, contents) in template::files(name, description) {
            fs::write(draft.join(file), contents)
                .map_err(failed(Action::Write, &folder.join(file)))?;
        }
        fs::rename(&draft, &folder).map_err(failed(Action::Create, &folder))?;
        made.0.push(folder);
        let is_program = description.driver.is_none()
            && Source::of("", &description.solution).is_ok_and(|source| is_program(&source));
        append(&self.root.join("Cargo.toml"), &Manifest::read(self)?.addition(name, is_program))
    }

    pub fn remove(&self, name: &str) -> Result {
        os::uninterrupted(|| {
            let mut manifest = Manifest::read(self)?;
            manifest.remove(name);
            manifest.write(self)?;
            for folder in
                [self.problem_folder(name), self.cases_folder(name), self.cache.join(name)]
            {
                if folder.is_dir() {
                    fs::remove_dir_all(&folder).map_err(failed(Action::Remove, &folder))?;
                }
            }
            Ok(())
        })
    }

    /// The link in a problem's notes.
    pub fn link_of(&self, name: &str) -> Option<String> {
        let notes = files::read_text(&self.problem_folder(name).join("README.md")).ok()?;
        template::link_in(&String::from_utf8_lossy(&notes))
    }
}

/// Appending, unlike replacing, loses nothing when two commands do it at once.
fn append(path: &Path, text: &str) -> Result {
    let append = || {
        let mut file = fs::File::options().append(true).open(path)?;
        let length = file.metadata()?.len();
        let written = file.write_all(text.as_bytes());
        if written.is_err() {
            file.set_len(length)?;
        }
        written
    };
    append().map_err(failed(Action::Write, path))
}

/// New files and folders, which are removed again unless the list is cleared.
struct Made(Vec<PathBuf>);

impl Made {
    fn folder(&mut self, path: &Path) -> Result {
        fs::create_dir(path).map_err(failed(Action::Create, path))?;
        self.0.push(path.into());
        Ok(())
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for path in &self.0 {
            let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_safe_in_paths_and_in_the_manifest() {
        assert_eq!(validate_name("cf1850A").unwrap(), "cf1850a");
        for name in ["", "../up", "a b", "1000", "a\"]", "퀸", "a__b", "a-", &"a".repeat(65)] {
            assert_eq!(validate_name(name), Err(UsageError::InvalidName(name.into()).into()));
        }
        for name in ["deps", "com1", "proc-macro"] {
            assert_eq!(validate_name(name), Err(UsageError::ReservedName(name.into()).into()));
        }
    }
}
