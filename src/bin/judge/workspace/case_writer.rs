//! Adding cases to a problem, without replacing or repeating any.

use super::cases::{canonical, input_key, PASTED};
use super::{Case, Cases, OpenEnds, Sample, Workspace, CRASH_PREFIX};
use crate::error::{failed, Action, Result};
use crate::files::{self, with_final_break};
use crate::os;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::PathBuf;

/// The case that holds a sample.
pub enum SaveOutcome {
    Added(Case),
    Existing(Case),
    /// The case had this input already, and now has its expected output too.
    Completed(Case),
    /// The case is new, but the file at this path has another answer to its input.
    Clashing(Case, PathBuf),
}

impl SaveOutcome {
    pub fn case(&self) -> &Case {
        match self {
            SaveOutcome::Added(case)
            | SaveOutcome::Existing(case)
            | SaveOutcome::Completed(case)
            | SaveOutcome::Clashing(case, _) => case,
        }
    }

    pub fn is_new(&self) -> bool {
        matches!(self, SaveOutcome::Added(_) | SaveOutcome::Clashing(..))
    }
}

/// No other command changes the workspace while this lives.
pub struct CaseWriter {
    folder: PathBuf,
    is_leetcode: bool,
    by_input_hash: HashMap<u64, Vec<Case>>,
    /// Names are in lower case, as some file systems ignore case.
    taken_names: HashSet<String>,
    /// Each prefix has the last number that was tried with it.
    last_numbers: HashMap<String, usize>,
    _lock: File,
}

impl CaseWriter {
    pub fn new(workspace: &Workspace, problem: &str, is_leetcode: bool) -> Result<CaseWriter> {
        let _lock = workspace.lock()?;
        let Cases { folder, all, .. } = Cases::find(&workspace.cases_folder(problem))?;
        let taken_names = all.iter().map(|case| case.name.to_lowercase()).collect();
        let mut by_input_hash: HashMap<_, Vec<_>> = HashMap::new();
        for case in all {
            let key = input_key(&case.canonical_input(is_leetcode)?);
            by_input_hash.entry(key).or_default().push(case);
        }
        Ok(CaseWriter {
            folder,
            is_leetcode,
            by_input_hash,
            taken_names,
            last_numbers: HashMap::new(),
            _lock,
        })
    }

    /// Saves a sample under `name` if that is given and free, and else as `prefix` and a number.
    pub fn save(
        &mut self,
        sample: &Sample,
        name: Option<&str>,
        prefix: &str,
    ) -> Result<SaveOutcome> {
        self.save_pasted(sample, None, name, prefix)
    }

    /// The same, with the text that its output was cut from, if the end of that is not certain.
    pub fn save_pasted(
        &mut self,
        sample: &Sample,
        pasted: Option<&[u8]>,
        name: Option<&str>,
        prefix: &str,
    ) -> Result<SaveOutcome> {
        let input = canonical(&sample.input, self.is_leetcode);
        let input_hash = input_key(&input);
        let expected = sample.expected.clone().map(with_final_break);
        let mut other_answer = None;
        for case in self.by_input_hash.get_mut(&input_hash).into_iter().flatten() {
            let saved = case.read()?;
            if canonical(&saved.input, self.is_leetcode) != input {
                continue;
            }
            let Some(text) =
                expected.as_ref().filter(|_| saved.expected.map(with_final_break) != expected)
            else {
                return Ok(SaveOutcome::Existing(case.clone()));
            };
            if case.expected.is_none() && case.input.extension() == Some("in".as_ref()) {
                case.expected = Some(case.input.with_extension("out"));
                case.pasted = pasted.map(|_| case.input.with_extension(PASTED));
                os::uninterrupted(|| {
                    write(&[(&case.pasted, pasted), (&case.expected, Some(text))])
                })?;
                return Ok(SaveOutcome::Completed(case.clone()));
            }
            other_answer = other_answer.or(case.expected.clone());
        }
        let name = match name.filter(|name| self.is_free(name)) {
            Some(name) => name.into(),
            None => self.numbered_name(prefix),
        };
        let case = Case {
            input: self.path(&name, "in"),
            expected: expected.map(|_| self.path(&name, "out")),
            pasted: pasted.map(|_| self.path(&name, PASTED)),
            other_answers: Vec::new(),
            name,
        };
        fs::create_dir_all(&self.folder).map_err(failed(Action::Create, &self.folder))?;
        // The input comes last, as an output alone is noticed at once.
        let parts = [
            (&case.pasted, pasted),
            (&case.expected, sample.expected.as_deref()),
            (&Some(case.input.clone()), Some(&sample.input[..])),
        ];
        os::uninterrupted(|| write(&parts))?;
        self.taken_names.insert(case.name.to_lowercase());
        self.by_input_hash.entry(input_hash).or_default().push(case.clone());
        Ok(match other_answer {
            Some(path) => SaveOutcome::Clashing(case, path),
            None => SaveOutcome::Added(case),
        })
    }

    /// Saves samples as `1`, `2` and so on, or as `crash-1` if they have no expected output.
    pub fn save_all(
        &mut self,
        samples: &[Sample],
        open_ends: &OpenEnds,
    ) -> Result<Vec<SaveOutcome>> {
        let mut saved = Vec::new();
        for (position, sample) in samples.iter().enumerate() {
            let prefix = if sample.expected.is_some() { "" } else { CRASH_PREFIX };
            let pasted = open_ends.get(&position).map(String::as_bytes);
            saved.push(self.save_pasted(sample, pasted, None, prefix)?);
        }
        Ok(saved)
    }

    fn numbered_name(&mut self, prefix: &str) -> String {
        loop {
            // A name that is taken counts as number 1 of its own series.
            let taken = usize::from(
                self.taken_names.contains(&prefix.trim_end_matches('-').to_lowercase()),
            );
            let number = self.last_numbers.entry(prefix.into()).or_insert(taken);
            *number += 1;
            let name = format!("{prefix}{number}");
            if self.is_free(&name) {
                return name;
            }
        }
    }

    fn is_free(&self, name: &str) -> bool {
        let is_absent = |extension| self.path(name, extension).symlink_metadata().is_err();
        !self.taken_names.contains(&name.to_lowercase())
            && ["in", "out", "ans", PASTED].into_iter().all(is_absent)
    }

    fn path(&self, name: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{name}.{extension}"))
    }
}

/// Writes every file that has a path and contents, or none of them.
fn write(parts: &[(&Option<PathBuf>, Option<&[u8]>)]) -> Result {
    let mut written = Vec::new();
    for &(path, contents) in parts {
        let Some((path, contents)) = path.as_ref().zip(contents) else { continue };
        if let Err(error) = files::write(path, contents) {
            for earlier in written {
                let _ = fs::remove_file(earlier);
            }
            return Err(error);
        }
        written.push(path);
    }
    Ok(())
}
