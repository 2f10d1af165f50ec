//! Waiting for a file to be saved, for `test --watch` and `learn`.
//!
//! It looks at names and times again and again, and holds no file open. So it does not matter
//! whether an editor writes in place or renames a new file over the old.

use crate::files::files_below;
use crate::workspace::{Read, Workspace};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

pub const INTERVAL: Duration = Duration::from_millis(40);

/// An editor has finished a save once the files stay as they are for this long.
const QUIET: Duration = Duration::from_millis(15);

/// Each file that is there has its length and its time.
type Stamps = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

pub struct Watcher {
    folders: Vec<PathBuf>,
    /// A build has read these files, wherever they lie.
    files: BTreeSet<PathBuf>,
    seen: Stamps,
}

impl Watcher {
    pub fn new(workspace: &Workspace, problems: &[String]) -> Watcher {
        let own = problems
            .iter()
            .flat_map(|name| [workspace.problem_folder(name), workspace.cases_folder(name)]);
        let mut watcher = Watcher {
            folders: own.chain([workspace.root.join("src")]).collect(),
            files: BTreeSet::new(),
            seen: Stamps::new(),
        };
        watcher.seen = watcher.look();
        watcher
    }

    pub fn follow(&mut self, reads: impl Iterator<Item = Read>) {
        for read in reads {
            let Read::File(path) = read else { continue };
            if self.files.insert(path.clone()) && !self.seen.contains_key(&path) {
                self.seen.extend(stamp(path));
            }
        }
    }

    pub fn wait(&mut self) {
        while !self.has_changed() {
            thread::sleep(INTERVAL);
        }
    }

    /// Whether the files differ from last time. If they do, it waits until they stop changing.
    pub fn has_changed(&mut self) -> bool {
        let mut current = self.look();
        while current != self.seen {
            thread::sleep(QUIET);
            let later = self.look();
            if later == current {
                self.seen = later;
                return true;
            }
            current = later;
        }
        false
    }

    fn look(&self) -> Stamps {
        let is_editors_own = |file: &String| file.ends_with(['~', '#']) || file.ends_with(".swp");
        let mut paths = self.files.clone();
        for folder in &self.folders {
            let files = files_below(folder).unwrap_or_default();
            paths.extend(
                files.iter().filter(|file| !is_editors_own(file)).map(|file| folder.join(file)),
            );
        }
        paths.into_iter().filter_map(stamp).collect()
    }
}

fn stamp(path: PathBuf) -> Option<(PathBuf, (u64, Option<SystemTime>))> {
    let metadata = fs::metadata(&path).ok()?;
    Some((path, (metadata.len(), metadata.modified().ok())))
}
