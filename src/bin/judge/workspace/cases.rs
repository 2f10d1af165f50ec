//! A problem's cases: `inputs/NAME/CASE.in`, each with its `CASE.out`.

use super::layout::{arrange, Layout, Pair};
use crate::error::{failed, Action, ImportError, Result, UsageError};
use crate::files::{self, with_final_break};
use std::path::{Path, PathBuf};

/// A case's text, wherever it is from.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The input ends in a line break, as on a judge.
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

impl Sample {
    pub fn new(input: impl Into<Vec<u8>>, expected: Option<impl Into<Vec<u8>>>) -> Sample {
        let expected = expected.map(|expected| with_final_break(expected.into()));
        Sample { input: with_final_break(input.into()), expected }
    }
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// These start the names of cases that `stress` found, and of those from a site's report of a crash.
pub const STRESS_PREFIX: &str = "stress-";
pub const CRASH_PREFIX: &str = "crash-";

impl Case {
    /// Whether the case is known to have no answer, as opposed to having lost its file.
    pub fn only_tests_limits(&self) -> bool {
        self.expected.is_none()
            && [STRESS_PREFIX, CRASH_PREFIX].iter().any(|prefix| self.name.starts_with(prefix))
    }

    pub fn read(&self) -> Result<Sample> {
        let expected = self.expected.as_deref().map(files::read_text).transpose()?;
        Ok(Sample { input: with_final_break(files::read_text(&self.input)?), expected })
    }
}

pub struct Cases {
    pub folder: PathBuf,
    /// The cases are in natural order: 2 before 10.
    pub all: Vec<Case>,
    /// Expected outputs without an input.
    pub orphans: Vec<PathBuf>,
    /// Files that belong to no case, and may be misnamed.
    pub strays: Vec<PathBuf>,
}

impl Cases {
    pub fn find(folder: &Path) -> Result<Cases> {
        let Layout { pairs, orphans, strays } = arrange(&files::files_below(folder)?);
        let paths = |files: Vec<String>| files.iter().map(|file| folder.join(file)).collect();
        let case = |Pair { name, input, expected }| Case {
            name,
            input: folder.join(input),
            expected: expected.map(|expected| folder.join(expected)),
        };
        let all = pairs.into_iter().map(case).collect();
        Ok(Cases { folder: folder.into(), all, orphans: paths(orphans), strays: paths(strays) })
    }

    /// The cases in a folder, or the one that a file belongs to.
    pub fn at(path: &Path) -> Result<Cases> {
        let path = path.canonicalize().map_err(failed(Action::Read, path))?;
        let mut cases = if path.is_dir() { Cases::find(&path)? } else { Cases::around(&path)? };
        if cases.all.is_empty() {
            return Err(ImportError::NoCases(path).into());
        }
        // A generator's folder may hold some of the inputs again, without their outputs.
        cases.all.sort_by_key(|case| case.expected.is_none());
        Ok(cases)
    }

    fn around(file: &Path) -> Result<Cases> {
        let mut folder = file.parent().unwrap_or(file);
        if ["in", "out", "input", "output"].iter().any(|side| folder.ends_with(side)) {
            folder = folder.parent().unwrap_or(folder);
        }
        let mut cases = Cases::find(folder)?;
        cases.all.retain(|case| case.input == file || case.expected.as_deref() == Some(file));
        cases.orphans.clear();
        Ok(cases)
    }

    /// Forgets all but the case of this name, or of this file.
    pub fn keep_only(&mut self, name: &str) -> Result {
        let is_its_file = |case: &&Case| {
            case.input.ends_with(name)
                || case.expected.as_ref().is_some_and(|file| file.ends_with(name))
        };
        let found =
            self.all.iter().find(|case| case.name == name).or(self.all.iter().find(is_its_file));
        let known = self.all.iter().map(|case| case.name.clone()).collect();
        self.all = vec![found
            .ok_or(UsageError::Unknown { what: "case", name: name.into(), known })?
            .clone()];
        self.orphans.clear();
        self.strays.clear();
        Ok(())
    }
}
