//! The problems' `[[bin]]` targets in `Cargo.toml`. All else in the file stays as it is.

use super::approach::is_program;
use super::{validate_name, Settings, Workspace};
use crate::error::{failed, Action, Error, Result, UsageError};
use crate::rust::source::Source;
use crate::{files, os};
use practice::rng::Rng;
use std::collections::HashSet;
use std::ops::Range;

/// A `[[bin]]` table whose file is a problem's `main.rs` or `solution.rs`.
pub struct Target {
    pub problem: String,
    path: String,
    /// The bytes run from its header to its last setting.
    bytes: Range<usize>,
}

pub enum TargetChange {
    Added(String),
    Removed(String),
    /// The solution has changed to or from a plain program, so that another file is built.
    Moved {
        problem: String,
        file: String,
    },
}

pub struct Manifest(String);

impl Manifest {
    pub fn read(workspace: &Workspace) -> Result<Manifest> {
        let path = workspace.root.join("Cargo.toml");
        std::fs::read_to_string(&path).map(Manifest).map_err(failed(Action::Read, &path))
    }

    /// The same, unless we could take a part of a string for a table.
    pub fn read_to_edit(workspace: &Workspace) -> Result<Manifest> {
        let manifest = Manifest::read(workspace)?;
        let mut open_quotes = None;
        for (line, text) in (1..).zip(manifest.0.lines()) {
            if open_quotes.is_some() && text.trim_start().starts_with('[') {
                return Err(UsageError::UnsafeManifest { line }.into());
            }
            let is_comment = open_quotes.is_none() && text.trim_start().starts_with('#');
            for quotes in ["\"\"\"", "'''"] {
                let may_count = !is_comment && open_quotes.map_or(true, |open| open == quotes);
                if may_count && text.matches(quotes).count() % 2 == 1 {
                    open_quotes = open_quotes.xor(Some(quotes));
                }
            }
        }
        Ok(manifest)
    }

    pub fn write(&self, workspace: &Workspace) -> Result {
        let path = workspace.root.join("Cargo.toml");
        os::uninterrupted(|| files::write(&path, self.0.as_bytes()))
    }

    /// The names of the package and of all its targets.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.lines().filter_map(|line| value(line, "name"))
    }

    /// Adds a target. `tests/problems.rs` runs its tests, if it has any.
    ///
    /// It goes right after the target with the next lower [`rank`]. So two clones put one name in
    /// the same place, where git merges it into one target or reports a conflict. Different names
    /// mostly go to different places, however alike they are.
    ///
    /// The first and last lines are like no other line, and no blank line comes with them. So a diff
    /// can show the target in one place only. The `path` may change later, so it never stands next
    /// to a place where a target is added.
    pub fn add(&mut self, name: &str, is_program: bool) {
        let path = root_file(name, is_program);
        let target = format!(
            "[[bin]] # {name}\npath = \"{path}\"\ntest = false\nbench = false\nname = \"{name}\"\n"
        );
        let targets = self.targets();
        let lower = targets.iter().filter(|other| rank(&other.problem) < rank(name));
        let previous = lower.max_by_key(|other| rank(&other.problem));
        let (place, mut text) = match (previous, targets.first()) {
            (Some(previous), _) => (previous.bytes.end, target),
            (None, Some(first)) => (self.start_with_comments(first.bytes.start), target),
            (None, None) => (self.0.len(), format!("\n{target}")),
        };
        if place == self.0.len() && !self.0.ends_with('\n') {
            text.insert(0, '\n');
        }
        let line_end = if self.0.contains("\r\n") { "\r\n" } else { "\n" };
        self.0.insert_str(place, &text.replace('\n', line_end));
    }

    /// Where the comments start that stand right above the line at `start`.
    fn start_with_comments(&self, start: usize) -> usize {
        let above = self.0[..start].split_inclusive('\n').rev();
        start - above.take_while(|line| line.starts_with('#')).map(str::len).sum::<usize>()
    }

    /// Makes another file the root of a problem's target.
    fn move_root(&mut self, name: &str, file: &str) {
        if let Some(Target { path, bytes, .. }) = self.target(name) {
            let table = self.0[bytes.clone()].replace(&path, file);
            self.0.replace_range(bytes, &table);
        }
    }

    fn target(&self, name: &str) -> Option<Target> {
        self.targets().into_iter().find(|target| target.problem == name)
    }

    pub fn remove(&mut self, name: &str) {
        let Some(Target { bytes: mut target, .. }) = self.target(name) else { return };
        let before = &self.0[..target.start];
        let blank_above = ["\n\n", "\n\r\n"].into_iter().find(|gap| before.ends_with(gap));
        let is_blank_below = self.0[target.end..].lines().next().map_or(true, str::is_empty);
        if let (Some(gap), true) = (blank_above, is_blank_below) {
            target.start -= gap.len() - 1;
        }
        self.0.replace_range(target, "");
    }

    /// The bytes of each table, from its header to its last setting.
    fn tables(&self) -> Vec<Range<usize>> {
        let mut tables: Vec<Range<usize>> = Vec::new();
        let mut end = 0;
        for line in self.0.split_inclusive('\n') {
            let start = end;
            end += line.len();
            match (line.trim().chars().next(), tables.last_mut()) {
                (Some('['), _) => tables.push(start..end),
                (Some('#') | None, _) | (_, None) => {}
                (_, Some(table)) => table.end = end,
            }
        }
        tables
    }

    pub fn targets(&self) -> Vec<Target> {
        let target = |bytes: Range<usize>| {
            let table = self.0[bytes.clone()].trim_start().strip_prefix("[[bin]]")?;
            let path = table.lines().find_map(|line| value(line, "path"))?.trim_start_matches("./");
            let (problem, file) = path.strip_prefix("problems/")?.split_once('/')?;
            let is_ours = matches!(file, "main.rs" | "solution.rs");
            is_ours.then(|| Target { problem: problem.into(), path: path.into(), bytes })
        };
        self.tables().into_iter().filter_map(target).collect()
    }
}

/// A hash of a name that is the same in every clone, whatever its version of Rust.
fn rank(name: &str) -> u64 {
    let mut hash = 0;
    for byte in name.bytes() {
        hash = Rng::new(hash ^ u64::from(byte)).range(0..=u64::MAX);
    }
    hash
}

/// A plain program is its own crate, as nothing else could call its private `main`.
fn root_file(name: &str, is_program: bool) -> String {
    format!("problems/{name}/{}", if is_program { "solution.rs" } else { "main.rs" })
}

fn value<'l>(line: &'l str, key: &str) -> Option<&'l str> {
    let value = line.trim().strip_prefix(key)?.trim_start().strip_prefix('=')?;
    value.split(['"', '\'']).nth(1)
}

impl Workspace {
    /// All of `Cargo.toml` that may bear on the user's crates. There is nothing if they have none.
    pub fn crate_settings(&self) -> Result<Option<String>> {
        let manifest = Manifest::read(self)?;
        let tables = manifest.tables().into_iter().map(|bytes| manifest.0[bytes].trim());
        let settings: String = tables.filter(|table| !table.starts_with("[[")).collect();
        let has_crates = settings.replace("dev-dependencies", "").contains("dependencies");
        Ok(has_crates.then_some(settings))
    }

    /// The package's `name` or `version`.
    pub fn package(&self, key: &str) -> Result<String> {
        let manifest = Manifest::read(self)?;
        let mut package = manifest.0.lines().skip_while(|line| !line.starts_with("[package]"));
        Ok(package.find_map(|line| value(line, key)).unwrap_or_default().into())
    }

    /// Gives each problem's folder a target, and drops targets whose folders are gone. The
    /// solutions of the problems in `edited` are also checked for a change of form.
    pub fn sync_manifest(&self, edited: &[String]) -> Result<Vec<TargetChange>> {
        let _lock = self.lock()?;
        let mut manifest = match Manifest::read_to_edit(self) {
            // Judging needs no target.
            Err(Error::Usage(UsageError::UnsafeManifest { .. })) => return Ok(Vec::new()),
            manifest => manifest?,
        };
        let mut changes = Vec::new();
        for Target { problem, path, .. } in manifest.targets() {
            if !self.problem_folder(&problem).exists() {
                manifest.remove(&problem);
                changes.push(TargetChange::Removed(problem));
            } else if let Some(is_program) =
                edited.contains(&problem).then(|| self.is_program(&problem)).flatten()
            {
                if path == root_file(&problem, !is_program) {
                    let file = root_file(&problem, is_program);
                    manifest.move_root(&problem, &file);
                    changes.push(TargetChange::Moved { problem, file });
                }
            }
        }
        let mut taken: HashSet<_> = manifest.names().map(cargo_name).collect();
        taken.extend(manifest.targets().iter().map(|target| cargo_name(&target.problem)));
        for name in self.names()? {
            let is_problem = || {
                validate_name(&name).as_ref() == Ok(&name)
                    && self.problem_folder(&name).join("main.rs").exists()
                    && !self.is_leftover(&name)
            };
            if taken.insert(cargo_name(&name)) && is_problem() {
                manifest.add(&name, self.is_program(&name).unwrap_or(false));
                changes.push(TargetChange::Added(name));
            }
        }
        if !changes.is_empty() {
            manifest.write(self)?;
        }
        Ok(changes)
    }

    /// Whether a problem's solution is a plain program, unless it is in no state to tell.
    fn is_program(&self, name: &str) -> Option<bool> {
        let read = |file| Source::read(&self.root, &self.problem_folder(name).join(file)).ok();
        let is_leetcode = Settings::read(&read("main.rs")?).ok()?.kind.is_leetcode();
        Some(!is_leetcode && is_program(&read("solution.rs")?))
    }
}

/// Cargo takes - and _ for the same, and some file systems ignore case.
pub fn cargo_name(name: &str) -> String {
    name.trim_end_matches(".rs").to_lowercase().replace('-', "_")
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn removing_a_target_undoes_adding_it() {
        for line_end in ["\n", "\r\n"] {
            let head = "[package]\nname = \"p\"\n\n# Problems.\n".replace('\n', line_end);
            let tail = "\n# Mine.\n[profile.dev]\nopt-level = 1\n".replace('\n', line_end);
            let with = |names: &[&str]| {
                let mut manifest = Manifest(head.clone());
                names.iter().for_each(|name| manifest.add(name, false));
                manifest.0 + &tail
            };
            let mut manifest = Manifest(with(&["ab", "a"]));
            manifest.remove("a");
            assert_eq!(manifest.0, with(&["ab"]));
        }
    }
}
