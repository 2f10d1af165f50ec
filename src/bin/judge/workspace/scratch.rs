//! A folder for work in progress, which goes away however this process ends.

use super::Workspace;
use crate::error::{failed, Action, Result};
use crate::os;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, io, thread};

/// The first argument that makes this tool wait for its parent's end, and then remove a folder.
pub const SWEEP_FLAG: &str = "--sweep";

const PREFIX: &str = ".work-";

pub struct Scratch {
    pub folder: PathBuf,
    sweeper: Option<Child>,
}

impl Scratch {
    pub fn new(workspace: &Workspace) -> Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{PREFIX}{}-{}", std::process::id(), MADE.fetch_add(1, Relaxed));
        let folder = workspace.cache.join(name);
        let mut sweeper = os::self_command();
        sweeper
            .arg(SWEEP_FLAG)
            .arg(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let scratch = Scratch { sweeper: sweeper.spawn().ok(), folder };
        remove_abandoned(&workspace.cache);
        fs::create_dir_all(&scratch.folder).map_err(failed(Action::Create, &scratch.folder))?;
        Ok(scratch)
    }

    /// An empty folder inside it, which goes away sooner.
    pub fn subfolder(&self) -> Result<Scratch> {
        let folder = self.fresh("");
        fs::create_dir(&folder).map_err(failed(Action::Create, &folder))?;
        Ok(Scratch { folder, sweeper: None })
    }

    /// A path in it that has not been handed out before.
    pub fn fresh(&self, suffix: &str) -> PathBuf {
        static USED: AtomicUsize = AtomicUsize::new(0);
        self.folder.join(format!("{}{suffix}", USED.fetch_add(1, Relaxed)))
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
        let _ = fs::remove_dir_all(&self.folder);
        if let Some(sweeper) = &mut self.sweeper {
            let _ = sweeper.kill();
            let _ = sweeper.wait();
        }
    }
}

/// The sweeper's work. Its standard input closes when the judge ends, however it does.
pub fn sweep(folder: &Path) {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    let is_ours = folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
    // A compiler or a solution may still be writing there for a moment.
    for _ in 0..100 {
        if !is_ours || fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// What is left when the sweeper dies too. Only Linux tells cheaply whether a process still runs.
fn remove_abandoned(cache: &Path) {
    let processes = Path::new("/proc");
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((pid, _)) = name.strip_prefix(PREFIX).and_then(|rest| rest.split_once('-')) else {
            continue;
        };
        if processes.join("self").exists() && !processes.join(pid).exists() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
