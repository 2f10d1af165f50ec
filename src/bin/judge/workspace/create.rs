//! Making and removing a problem: its folder, its cases and its binary target, or none of them.

use super::approach::is_program;
use super::manifest::{cargo_name, Manifest};
use super::Description;
use super::{template, CaseWriter, OpenEnds, Sample, Snapshot, State, Workspace};
use crate::error::{failed, Action, Result, UsageError};
use crate::rust::source::Source;
use crate::{files, os};
use std::fs;
use std::path::PathBuf;

/// What a new problem's two folders get.
pub(super) struct NewProblem {
    pub files: Vec<(String, Vec<u8>)>,
    /// A case with no name gets a number.
    pub cases: Vec<(Option<String>, Sample)>,
    pub open_ends: OpenEnds,
    pub is_leetcode: bool,
    /// Whether its solution is a plain program.
    pub is_program: bool,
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
        let manifest = Manifest::read_to_edit(self)?;
        let mut taken = files::names_in(&self.root.join("problems"))?;
        taken.extend(files::names_in(&self.root.join("src/bin"))?);
        taken.extend(manifest.names().map(String::from));
        match taken.into_iter().find(|taken| cargo_name(taken) == cargo_name(name)) {
            Some(by) => Err(UsageError::TakenName { name: name.into(), by }.into()),
            None => Ok(()),
        }
    }

    /// Makes a problem under a name that [`validate_name`] gave.
    pub fn create(&self, name: &str, description: &Description) -> Result {
        let mut files = description.programs.clone();
        for (file, text) in template::files(name, description) {
            files.push((file.into(), text.into()));
        }
        let is_leetcode = description.driver.is_some();
        let solution = Source::of("", &description.solution);
        let contents = NewProblem {
            files,
            cases: description.cases(),
            open_ends: description.open_ends.clone(),
            is_leetcode,
            is_program: !is_leetcode && solution.is_ok_and(|source| is_program(&source)),
        };
        self.create_from(name, &contents)
    }

    pub(super) fn create_from(&self, name: &str, contents: &NewProblem) -> Result {
        // The writer's lock also keeps the name free and the manifest ours.
        let mut cases = CaseWriter::new(self, name, contents.is_leetcode)?;
        self.check_free(name)?;
        // An earlier problem of this name may have been deleted by hand.
        self.record_state(name, 0, &Snapshot::default(), State::NotJudged)?;
        os::uninterrupted(|| {
            let mut rollback = Rollback(Vec::new());
            self.write_problem(name, contents, &mut cases, &mut rollback)?;
            rollback.0.clear();
            Ok(())
        })
    }

    fn write_problem(
        &self,
        name: &str,
        contents: &NewProblem,
        cases: &mut CaseWriter,
        rollback: &mut Rollback,
    ) -> Result {
        // Cases may have been downloaded first.
        for needed in
            [self.root.join("problems"), self.root.join("inputs"), self.cases_folder(name)]
        {
            if !needed.is_dir() {
                fs::create_dir(&needed).map_err(failed(Action::Create, &needed))?;
                rollback.0.push(needed);
            }
        }
        for (position, (case, sample)) in contents.cases.iter().enumerate() {
            let pasted = contents.open_ends.get(&position).map(String::as_bytes);
            let saved = cases.save_pasted(sample, pasted, case.as_deref(), "")?;
            if saved.is_new() {
                let case = saved.case().clone();
                rollback.0.extend([case.input].into_iter().chain(case.expected).chain(case.pasted));
            }
        }
        // The folder is hidden until it is whole, in case the power fails.
        let folder = self.problem_folder(name);
        let created = practice::cli::create_unique(&folder, |draft| fs::create_dir(draft));
        let (draft, ()) = created.map_err(failed(Action::Create, &folder))?;
        rollback.0.push(draft.clone());
        for (file, text) in &contents.files {
            fs::write(draft.join(file), text).map_err(failed(Action::Write, &folder.join(file)))?;
        }
        fs::rename(&draft, &folder).map_err(failed(Action::Create, &folder))?;
        rollback.0.push(folder);

        let mut manifest = Manifest::read_to_edit(self)?;
        manifest.add(name, contents.is_program);
        manifest.write(self)
    }

    pub fn remove(&self, name: &str) -> Result {
        let _lock = self.lock()?;
        os::uninterrupted(|| {
            let mut manifest = Manifest::read_to_edit(self)?;
            manifest.remove(name);
            manifest.write(self)?;
            for folder in
                [self.problem_folder(name), self.cases_folder(name), self.cache_folder(name)]
            {
                if folder.is_dir() {
                    fs::remove_dir_all(&folder).map_err(failed(Action::Remove, &folder))?;
                }
            }
            Ok(())
        })
    }

    pub fn link_of(&self, name: &str) -> Option<String> {
        template::link_in(&self.notes(name)?)
    }

    pub fn title_of(&self, name: &str) -> Option<String> {
        template::title_in(&self.notes(name)?).filter(|title| title != name)
    }

    /// Whether a problem's notes still start with the title that `description` would give them.
    pub fn has_title(&self, name: &str, description: &Description) -> bool {
        let title = |notes: &str| template::title_in(notes).map(|title| title.trim().to_string());
        self.notes(name)
            .is_some_and(|own| title(&own) == title(&template::notes(name, description)))
    }

    fn notes(&self, name: &str) -> Option<String> {
        String::from_utf8(files::read_text(&self.problem_folder(name).join("README.md")).ok()?).ok()
    }

    /// Whether a target or cases of this name are left, as after a folder was deleted by hand.
    pub fn has_remains(&self, name: &str) -> Result<bool> {
        let has_target =
            Manifest::read(self)?.targets().iter().any(|target| target.problem == name);
        let has_cases =
            files::names_in(&self.root.join("inputs"))?.iter().any(|folder| folder == name);
        Ok(has_target || has_cases && self.cases_folder(name).is_dir())
    }
}

/// New files and folders, which are removed again unless the list is cleared.
struct Rollback(Vec<PathBuf>);

impl Drop for Rollback {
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
