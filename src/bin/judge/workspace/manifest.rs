//! The problems' `[[bin]]` targets in `Cargo.toml`. All else in the file stays as it is.

use super::approach::is_program;
use super::{validate_name, Settings, Workspace};
use crate::error::{failed, Action, Result};
use crate::rust::source::Source;
use crate::{files, os};
use std::collections::HashSet;
use std::ops::Range;

/// A `[[bin]]` table whose file lies in a problem's folder.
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

    pub fn write(&self, workspace: &Workspace) -> Result {
        let path = workspace.root.join("Cargo.toml");
        os::uninterrupted(|| files::write(&path, self.0.as_bytes()))
    }

    /// The names of the package and of all its targets.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.lines().filter_map(|line| value(line, "name"))
    }

    /// Appends a target. `tests/problems.rs` runs its tests, if it has any.
    pub fn add(&mut self, name: &str, is_program: bool) {
        let gap = if self.0.ends_with('\n') { "\n" } else { "\n\n" };
        let path = root_file(name, is_program);
        // Its first and last lines are like no other target's, so that git merges it whole.
        let target = format!("{gap}[[bin]] # {name}\nname = \"{name}\"\ntest = false\nbench = false\npath = \"{path}\"\n");
        let line_end = if self.0.contains("\r\n") { "\r\n" } else { "\n" };
        self.0 += &target.replace('\n', line_end);
    }

    pub fn remove(&mut self, name: &str) {
        let found = self.targets().into_iter().find(|target| target.problem == name);
        let Some(Target { bytes: mut target, .. }) = found else { return };
        let before = &self.0[..target.start];
        if let Some(gap) = ["\n\n", "\n\r\n"].into_iter().find(|gap| before.ends_with(gap)) {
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
            let (problem, _) = path.strip_prefix("problems/")?.split_once('/')?;
            Some(Target { problem: problem.into(), path: path.into(), bytes })
        };
        self.tables().into_iter().filter_map(target).collect()
    }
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
        let mut manifest = Manifest::read(self)?;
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
                    manifest.0 = manifest.0.replace(&path, &file);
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
