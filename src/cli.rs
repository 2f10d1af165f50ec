//! What `cargo judge`, `cargo queens` and the benchmarks share. It is not for solutions, and may
//! change in any release.
#![deny(unsafe_code)]

mod args;

pub use args::{number, Args};

use std::path::Path;
use std::{fs, io};

/// Writes a file whole or not at all. A device such as `/dev/stdout` is simply written to.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        return fs::write(path, contents);
    }
    // Renaming would replace a link instead of its file.
    let path = path.canonicalize().unwrap_or(path.into());
    let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
    let write = || {
        fs::write(&draft, contents)?;
        if let Some(earlier) = earlier {
            fs::set_permissions(&draft, earlier.permissions())?;
        }
        fs::rename(&draft, &path)
    };
    let result = write();
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}

/// What writing to `path` would destroy, if anything.
pub fn contents_at_stake(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !path.is_file() {
        return Ok(None);
    }
    Ok(Some(fs::read(path)?).filter(|contents| !contents.is_empty()))
}
