//! From what a user types to the problem that is meant.

use super::Workspace;
use crate::error::{Error, Result, UsageError};
use std::path::Path;

impl Workspace {
    /// `given` is a name, its unique ending, a path into a problem's folder or cases, or `.`.
    pub fn resolve(&self, given: &str) -> Result<String> {
        self.resolve_among(self.names()?, given)
    }

    /// The same for an exercise, which need not be started.
    pub fn resolve_exercise(&self, given: &str) -> Result<String> {
        self.resolve_among(self.exercises(), given).map_err(|error| match error {
            Error::Usage(UsageError::Unknown { name, known, .. }) => {
                UsageError::Unknown { what: "exercise", name, known }.into()
            }
            other => other,
        })
    }

    fn resolve_among(&self, known: Vec<String>, given: &str) -> Result<String> {
        let name = given.trim_end_matches(['/', '\\']);
        let lower = name.to_lowercase();
        let exact = [name, &lower].into_iter().find(|name| known.iter().any(|known| known == name));
        let by_path = || self.problem_at(given.as_ref()).filter(|name| known.contains(name));
        if let Some(found) = exact.map(String::from).or_else(by_path) {
            return Ok(found);
        }
        // Inside `problems` or `inputs`, `.` means that folder and no other.
        if name == "." && self.problem_at(given.as_ref()).is_none() {
            return Ok(known
                .into_iter()
                .max_by_key(|name| self.last_edit(name))
                .ok_or(UsageError::NoProblems)?);
        }
        let mut matches: Vec<_> =
            known.iter().filter(|known| has_ending(known, &lower)).cloned().collect();
        match matches.len() {
            0 if self.exercises().contains(&lower) => {
                Err(UsageError::ExerciseNotMade(lower).into())
            }
            0 => Err(UsageError::Unknown { what: "problem", name: given.into(), known }.into()),
            1 => Ok(matches.remove(0)),
            _ => Err(UsageError::Ambiguous { name: given.into(), matches }.into()),
        }
    }

    /// The approach that `given` is a path to or into, if any.
    pub fn approach_at(&self, given: &str) -> Option<String> {
        // An approach may be a link, so only its folder is followed.
        let path = Path::new(given);
        let is_in_approaches = |path: &&Path| {
            let folder = Path::new(".").join(path.parent().unwrap_or(path)).canonicalize().ok();
            let problem = folder.as_ref().and_then(|folder| self.problem_at(folder));
            let approaches =
                |name: String| self.problem_folder(&name).join("approaches").canonicalize().ok();
            folder.is_some() && folder == problem.and_then(approaches)
        };
        if !path.exists() {
            return None;
        }
        let file = path.ancestors().find(is_in_approaches)?;
        Some(file.file_stem()?.to_str()?.into())
    }

    /// Whether `given` is this problem's whole name or its folder. An ending is neither: once the
    /// problem is gone, the same ending may fit another.
    pub fn is_whole(&self, given: &str, name: &str) -> bool {
        let own = self.problem_folder(name).canonicalize().ok();
        let is_name = given.trim_end_matches(['/', '\\']).eq_ignore_ascii_case(name);
        is_name || own.is_some() && Path::new(given).canonicalize().ok() == own
    }

    fn problem_at(&self, path: &Path) -> Option<String> {
        // A file may be a link to somewhere else.
        let folder = if path.is_file() { path.parent()? } else { path };
        let path = Path::new(".").join(folder).canonicalize().ok()?;
        ["problems", "inputs"].into_iter().find_map(|folder| {
            let inside = path.strip_prefix(self.root.join(folder).canonicalize().ok()?).ok()?;
            Some(inside.iter().next()?.to_str()?.into())
        })
    }
}

/// An ending never splits a number or a word, so that `46` cannot mean `lc146`.
fn has_ending(name: &str, ending: &str) -> bool {
    let last = name.strip_suffix(ending).and_then(|start| start.chars().last());
    let Some((last, first)) = last.zip(ending.chars().next()) else { return false };
    let both = |is_kind: fn(&char) -> bool| is_kind(&last) && is_kind(&first);
    !both(char::is_ascii_digit) && !both(char::is_ascii_alphabetic)
}
