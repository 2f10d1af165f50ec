//! The problems' `[[bin]]` targets in `Cargo.toml`. All else in the file stays as it is.

use super::{Approach, Form, Problem, Workspace};
use crate::error::{failed, Action, Result};
use crate::{files, os};
use std::ops::Range;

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
        let target = format!(
            "{gap}[[bin]]\nname = \"{name}\"\npath = \"{path}\"\ntest = false\nbench = false\n"
        );
        let line_end = if self.0.contains("\r\n") { "\r\n" } else { "\n" };
        self.0 += &target.replace('\n', line_end);
    }

    pub fn remove(&mut self, name: &str) {
        let Some(mut target) = self.target(name) else { return };
        let before = &self.0[..target.start];
        if let Some(gap) = ["\n\n", "\n\r\n"].into_iter().find(|gap| before.ends_with(gap)) {
            target.start -= gap.len() - 1;
        }
        self.0.replace_range(target, "");
    }

    /// Finds the bytes from a target's header to its last setting.
    fn target(&self, name: &str) -> Option<Range<usize>> {
        let folder = format!("problems/{name}/");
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
        tables.into_iter().find(|table| {
            let text = &self.0[table.clone()];
            let mut paths = text.lines().filter_map(|line| value(line, "path"));
            text.trim_start().starts_with("[[bin]]")
                && paths.any(|path| path.trim_start_matches("./").starts_with(&folder))
        })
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

impl Problem {
    /// Points Cargo at the right file if `solution.rs` has changed its form, and returns that file.
    pub fn sync_target(&self, solution: &Approach) -> Result<Option<String>> {
        let _lock = self.workspace.lock()?;
        let is_program = solution.form == Form::Program;
        let wrong = root_file(&self.name, !is_program);
        let right = root_file(&self.name, is_program);
        let mut manifest = Manifest::read(&self.workspace)?;
        if !manifest.0.lines().any(|line| value(line, "path") == Some(&wrong)) {
            return Ok(None);
        }
        manifest.0 = manifest.0.replace(&wrong, &right);
        manifest.write(&self.workspace).map(|()| Some(right))
    }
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
