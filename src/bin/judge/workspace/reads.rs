//! What a build or a verdict rests on: files and environment variables.

use crate::files::{self, hash};
use crate::rust::modules::ModuleTree;
use practice::leetcode::{Notation, Value};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Read {
    File(PathBuf),
    Variable(String),
}

pub type Reads = BTreeSet<Read>;

impl Read {
    pub fn sources(tree: &ModuleTree) -> impl Iterator<Item = Read> + '_ {
        tree.files().map(|source| Read::File(source.path.clone()))
    }

    /// Every file in a folder and below it, but for Cargo's own.
    pub fn folder(folder: &Path) -> impl Iterator<Item = Read> + '_ {
        let all = files::files_below(folder).unwrap_or_default().into_iter();
        all.filter(|file| !file.starts_with("target/")).map(|file| Read::File(folder.join(file)))
    }

    fn hash_now(&self) -> u64 {
        match self {
            Read::File(path) => hash(std::fs::read(path).ok()),
            Read::Variable(name) => hash(std::env::var_os(name)),
        }
    }

    fn has_changed_since(&self, start: SystemTime) -> bool {
        let Read::File(path) = self else { return false };
        let modified = path.metadata().and_then(|about| about.modified());
        modified.is_ok_and(|time| (start..=SystemTime::now()).contains(&time))
    }
}

/// Reads, each with a hash of the value that it had.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Snapshot(Vec<(Read, u64)>);

impl Snapshot {
    /// The work that read these began at `start`. It may not have seen a file that was saved since,
    /// so such a file never counts as current.
    pub fn take(reads: Reads, start: SystemTime) -> Snapshot {
        let with_value = |read: Read| {
            let value = read.hash_now();
            let is_late = read.has_changed_since(start);
            (read, if is_late { !value } else { value })
        };
        Snapshot(reads.into_iter().map(with_value).collect())
    }

    pub fn reads(&self) -> Reads {
        self.0.iter().map(|(read, _)| read.clone()).collect()
    }

    /// It is one line, as the notation escapes line breaks.
    pub fn to_line(&self) -> String {
        let row = |(read, value): &(Read, u64)| match read {
            Read::File(path) => vec!["file".into(), path.display().to_string(), value.to_string()],
            Read::Variable(name) => vec!["variable".into(), name.clone(), value.to_string()],
        };
        self.0.iter().map(row).collect::<Vec<Vec<String>>>().to_notation()
    }

    /// Reads a line back, unless any of its values has changed.
    pub fn if_current(line: &str) -> Option<Snapshot> {
        let Value::List(rows) = Value::from_json(line)? else { return None };
        let current = |row: Value| {
            let Value::List(row) = row else { return None };
            let [Value::Text(kind), Value::Text(name), Value::Text(value)] = &row[..] else {
                return None;
            };
            let read =
                if kind == "file" { Read::File(name.into()) } else { Read::Variable(name.clone()) };
            let value = value.parse().ok()?;
            (read.hash_now() == value).then_some((read, value))
        };
        rows.into_iter().map(current).collect::<Option<_>>().map(Snapshot)
    }
}
