//! A problem's cases: `inputs/NAME/CASE.in`, each with its `CASE.out`.

use super::layout::{arrange, is_side_folder, CaseLayout, Pair};
use crate::error::{failed, Action, ImportError, Result, UsageError};
use crate::files::{self, hash, with_final_break};
use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::Scanner;
use std::collections::HashMap;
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

/// For each sample whose output has no certain end, by its position: all that may be that output.
pub type OpenEnds = HashMap<usize, String>;

/// The extension of the file that keeps such a text beside its case.
pub(super) const PASTED: &str = "pasted";

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// The text that `expected` was cut from, if the true output may be more or fewer of its lines.
    pub pasted: Option<PathBuf>,
    /// Other files that give an answer to the same input, and so must agree with `expected`.
    pub other_answers: Vec<PathBuf>,
}

/// These start the names of cases that `stress` found, and of those from a site's report of a crash.
pub const STRESS_PREFIX: &str = "stress-";
pub const CRASH_PREFIX: &str = "crash-";
/// The same for an imported input that has neither an answer nor a reference.
pub const UNANSWERED_PREFIX: &str = "unanswered-";

impl Case {
    pub fn is_from_stress(&self) -> bool {
        self.name.starts_with(STRESS_PREFIX)
    }

    /// Whether the case is known to have no answer, as opposed to having lost its file.
    pub fn only_tests_limits(&self) -> bool {
        self.expected.is_none()
            && [STRESS_PREFIX, CRASH_PREFIX, UNANSWERED_PREFIX]
                .iter()
                .any(|prefix| self.name.starts_with(prefix))
    }

    pub fn read(&self) -> Result<Sample> {
        let expected = self.expected.as_deref().map(files::read_text).transpose()?;
        Ok(Sample { input: with_final_break(files::read_text(&self.input)?), expected })
    }

    /// The first of the other answers that has other words than the expected output.
    pub fn differing_answer(&self) -> Result<Option<&Path>> {
        let Some(expected) = &self.expected else { return Ok(None) };
        let words = |path: &Path| -> Result<Vec<String>> {
            let text = files::read_text(path)?;
            Ok(String::from_utf8_lossy(&text).split_whitespace().map(String::from).collect())
        };
        for other in &self.other_answers {
            if words(other)? != words(expected)? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input].into_iter().chain(&self.expected).chain(&self.other_answers)
    }

    pub(super) fn canonical_input(&self, is_leetcode: bool) -> Result<Vec<u8>> {
        Ok(canonical(&files::read_text(&self.input)?, is_leetcode))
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
        Ok(Cases::among(folder, &files::files_below(folder)?))
    }

    /// The cases that these files of a folder make.
    fn among(folder: &Path, files: &[String]) -> Cases {
        let CaseLayout { pairs, orphans, mut strays } = arrange(files);
        let paths = |files: Vec<String>| files.iter().map(|file| folder.join(file)).collect();
        let mut all = Vec::new();
        for Pair { name, input, expected } in pairs {
            let mut answers = expected.iter().map(|file| folder.join(file));
            let expected = answers.next();
            let input = folder.join(input);
            let pasted = strays.iter().position(|file| *file == format!("{name}.{PASTED}"));
            let pasted = pasted.map(|position| folder.join(strays.remove(position)));
            all.push(Case { name, input, expected, pasted, other_answers: answers.collect() });
        }
        Cases { folder: folder.into(), all, orphans: paths(orphans), strays: paths(strays) }
    }

    /// Gives each case the expected outputs of all others that have its input.
    pub(super) fn share_answers(&mut self, is_leetcode: bool) {
        let mut by_key: HashMap<u64, Vec<usize>> = HashMap::new();
        for later in 0..self.all.len() {
            // A file that cannot be read is reported when its case is judged.
            let Ok(input) = self.all[later].canonical_input(is_leetcode) else { continue };
            let similar = by_key.entry(input_key(&input)).or_default();
            for &earlier in similar.iter() {
                if self.all[earlier].canonical_input(is_leetcode).as_ref() == Ok(&input) {
                    let answers = [earlier, later].map(|case| self.all[case].expected.clone());
                    let [of_earlier, of_later] = answers;
                    self.all[earlier].other_answers.extend(of_later);
                    self.all[later].other_answers.extend(of_earlier);
                }
            }
            similar.push(later);
        }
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

    /// Looks in no folder that could not hold a file of the same case.
    fn around(file: &Path) -> Result<Cases> {
        let mut folder = file.parent().unwrap_or(file);
        if folder.file_name().is_some_and(|name| is_side_folder(&name.to_string_lossy())) {
            folder = folder.parent().unwrap_or(folder);
        }
        let mut near = Vec::new();
        for name in files::names_in(folder)? {
            if !folder.join(&name).is_dir() {
                near.push(name);
            } else if is_side_folder(&name) {
                let inside = files::names_in(&folder.join(&name))?;
                near.extend(inside.iter().map(|file| format!("{name}/{file}")));
            }
        }
        let mut cases = Cases::among(folder, &near);
        cases.all.retain(|case| case.files().any(|own| own == file));
        cases.orphans.clear();
        Ok(cases)
    }

    /// Forgets all but the case of this name, or of this file. `3-all-equal` is also `3` and `all-equal`.
    pub fn keep_only(&mut self, name: &str) -> Result {
        let is_its_file = |case: &&Case| {
            case.input.ends_with(name)
                || case.expected.as_ref().is_some_and(|file| file.ends_with(name))
        };
        let is_either_part = |case: &&Case| match case.name.split_once('-') {
            Some((number, words)) => {
                number.parse::<u32>().is_ok() && (number == name || words == name)
            }
            None => false,
        };
        let found = self.all.iter().find(|case| case.name == name);
        let found =
            found.or(self.all.iter().find(is_its_file)).or(self.all.iter().find(is_either_part));
        let known = self.all.iter().map(|case| case.name.clone()).collect();
        self.all = vec![found
            .ok_or(UsageError::Unknown { what: "case", name: name.into(), known })?
            .clone()];
        self.orphans.clear();
        self.strays.clear();
        Ok(())
    }
}

/// Spells an input in one way. LeetCode shows the same values with and without names and blanks.
pub(super) fn canonical(input: &[u8], is_leetcode: bool) -> Vec<u8> {
    /// A longer input is not pasted in two ways, and would be slow to spell again.
    const LONGEST_PASTE: usize = 16 << 10;
    if is_leetcode && input.len() <= LONGEST_PASTE {
        if let Some(values) = read_values(input) {
            return values.to_notation().into();
        }
    }
    with_final_break(input.into())
}

fn read_values(input: &[u8]) -> Option<Vec<Value>> {
    let mut scanner = Scanner::new(input);
    let mut arguments = Arguments::new(&mut scanner);
    let mut values = Vec::new();
    while !arguments.at_end().ok()? {
        values.push(arguments.read("").ok()?);
    }
    Some(values)
}

/// A quick hash of an input's length and its two ends. Equal inputs have equal keys.
pub(super) fn input_key(input: &[u8]) -> u64 {
    const END: usize = 1 << 10;
    hash((input.len(), input.chunks(END).next(), input.rchunks(END).next()))
}
