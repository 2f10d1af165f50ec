//! A folder for work in progress. One that a killed process leaves is removed by the next.

use super::Workspace;
use crate::error::{failed, Action, Result};
use crate::files;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Scratch {
    pub folder: PathBuf,
    /// The lock shows that the folder is in use. A subfolder needs none.
    lock: Option<File>,
}

impl Scratch {
    pub fn new(workspace: &Workspace) -> Result<Scratch> {
        let all = workspace.cache.join(".work");
        // No other process may come upon the new folder before that is locked.
        let _turn = files::lock(&all)?;
        for name in files::names_in(&all)? {
            if files::try_lock(&all.join(&name)).is_some() {
                let _ = fs::remove_dir_all(all.join(name));
            }
        }
        let folder = all.join(format!("{}-{}", std::process::id(), next_number()));
        Ok(Scratch { lock: Some(files::lock(&folder)?), folder })
    }

    /// An empty folder inside it, which goes away sooner.
    pub fn subfolder(&self) -> Result<Scratch> {
        let folder = self.fresh("");
        fs::create_dir(&folder).map_err(failed(Action::Create, &folder))?;
        Ok(Scratch { folder, lock: None })
    }

    /// A path in it that has not been handed out before.
    pub fn fresh(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}{suffix}", next_number()))
    }

    pub fn write(&self, name: &str, contents: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, contents).map_err(failed(Action::Write, &path))?;
        Ok(path)
    }

    /// Fails if the disk is full, which would explain any other failure.
    pub fn check_disk_space(&self) -> Result {
        /// More than a compiler frees when it gives up.
        const PROBE_BYTES: usize = 1 << 20;
        let probe = self.write("probe", &vec![1; PROBE_BYTES])?;
        fs::remove_file(&probe).map_err(failed(Action::Remove, &probe))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows removes no file that is open.
        self.lock = None;
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn next_number() -> usize {
    static USED: AtomicUsize = AtomicUsize::new(0);
    USED.fetch_add(1, Relaxed)
}
