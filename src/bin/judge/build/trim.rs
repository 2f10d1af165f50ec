//! Keeps the problems' builds within a bound, by dropping the oldest.

use crate::files;
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The compiler's own state only speeds up the problems that are being edited.
const STATE_BYTES: u64 = 100 << 20;
/// A program spares `cargo test` a build, and takes about 0.6 MB.
const PROGRAM_BYTES: u64 = 300 << 20;

/// This starts the name of a folder that has the compiler's state.
pub const STATE_PREFIX: &str = "incremental-";
pub const PROGRAM_EXTENSION: &str = "built";

/// Whatever cannot be read or removed now is left for the next time.
pub fn trim(cache: &Path) {
    let all: Vec<PathBuf> = paths_in(cache).flat_map(|problem| paths_in(&problem)).collect();
    let is_program = |path: &&PathBuf| path.extension() == Some(PROGRAM_EXTENSION.as_ref());
    for program in beyond(PROGRAM_BYTES, all.iter().filter(is_program)) {
        let _ = fs::remove_file(program);
    }
    let is_state = |path: &&PathBuf| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(STATE_PREFIX))
    };
    for state in beyond(STATE_BYTES, all.iter().filter(is_state)) {
        // The folder itself stays, as another run may be waiting for its lock.
        let Some(_lock) = files::try_lock(state) else { continue };
        for path in paths_in(state) {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    }
}

/// The paths that are left once the newest have filled `bound` bytes.
fn beyond<'p>(bound: u64, paths: impl Iterator<Item = &'p PathBuf>) -> Vec<&'p PathBuf> {
    let mut measured: Vec<_> = paths.map(|path| (path, size(path))).collect();
    measured.retain(|&(_, size)| size > 0);
    measured.sort_by_cached_key(|(path, _)| Reverse(modified(path)));
    let mut total = 0;
    let left = measured.into_iter().skip_while(|(_, size)| {
        total += size;
        total <= bound
    });
    left.map(|(path, _)| path).collect()
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = folder.to_path_buf();
    files::names_in(&folder).unwrap_or_default().into_iter().map(move |name| folder.join(name))
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn size(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| size(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |about| about.len()),
    }
}
