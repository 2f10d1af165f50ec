//! Waiting for a file to be saved, for `test --watch`.
//!
//! It looks at names and times again and again, and holds no file open. So it does not matter
//! whether an editor writes in place or renames a new file over the old.

use crate::files::files_below;
use crate::workspace::Workspace;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const INTERVAL: Duration = Duration::from_millis(50);

type Snapshot = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub struct Watcher {
    folders: Vec<PathBuf>,
    seen: Snapshot,
}

impl Watcher {
    pub fn new(workspace: &Workspace, problems: &[String]) -> Watcher {
        let own = problems
            .iter()
            .flat_map(|name| [workspace.problem_folder(name), workspace.cases_folder(name)]);
        let mut watcher = Watcher {
            folders: own.chain([workspace.root.join("src")]).collect(),
            seen: Vec::new(),
        };
        watcher.seen = watcher.look();
        watcher
    }

    /// Returns once the files differ from last time, and have stopped changing.
    pub fn wait(&mut self) {
        let mut previous = self.seen.clone();
        loop {
            thread::sleep(INTERVAL);
            let current = self.look();
            if current != self.seen && current == previous {
                self.seen = current;
                return;
            }
            previous = current;
        }
    }

    fn look(&self) -> Snapshot {
        let is_editors_own = |file: &String| file.ends_with(['~', '#']) || file.ends_with(".swp");
        let mut snapshot = Vec::new();
        for folder in &self.folders {
            for file in
                files_below(folder).unwrap_or_default().iter().filter(|file| !is_editors_own(file))
            {
                let path = folder.join(file);
                let Ok(metadata) = fs::metadata(&path) else { continue };
                snapshot.push((path, metadata.len(), metadata.modified().ok()));
            }
        }
        snapshot
    }
}
