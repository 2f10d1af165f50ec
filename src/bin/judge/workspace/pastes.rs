//! Writing a paste to a file, over nothing but an earlier paste.
//!
//! A paste may be a solution's own text, so it cannot carry a mark. The cache remembers instead
//! what was written to each path.

use super::Workspace;
use crate::error::{failed, Action, Result, UsageError};
use practice::cli;
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

impl Workspace {
    pub fn write_paste(&self, path: &Path, paste: &str) -> Result {
        let at_stake = cli::contents_at_stake(path).map_err(failed(Action::Read, path))?;
        if self.is_source(path)
            || at_stake.is_some_and(|earlier| !self.is_paste(path, &earlier, paste))
        {
            return Err(UsageError::NotABundle(path.into()).into());
        }
        cli::replace(path, paste.as_bytes()).map_err(failed(Action::Write, path))?;
        // Without the record, the next write is only refused.
        let record = self.record(path);
        let _ =
            fs::create_dir_all(self.cache.join(".pastes")).and_then(|()| fs::write(record, paste));
        Ok(())
    }

    /// Whether the workspace itself reads this file.
    fn is_source(&self, path: &Path) -> bool {
        let (Ok(path), Ok(root)) = (path.canonicalize(), self.root.canonicalize()) else {
            return false;
        };
        let is_in = |folder| path.starts_with(root.join(folder));
        let is_solution = ["solution.rs", "main.rs"].iter().any(|file| path.ends_with(file))
            || path.parent().is_some_and(|folder| folder.ends_with("approaches"));
        is_in("src") || is_in("inputs") || is_in("problems") && is_solution
    }

    fn is_paste(&self, path: &Path, earlier: &[u8], paste: &str) -> bool {
        match fs::read(self.record(path)) {
            _ if earlier == paste.as_bytes() => true,
            Ok(written) => written == earlier,
            // After `cargo clean`, a paste that holds the library is still known by that.
            Err(_) => String::from_utf8_lossy(earlier).contains(" that the code above reaches"),
        }
    }

    fn record(&self, path: &Path) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        path.canonicalize().unwrap_or(path.into()).hash(&mut hasher);
        self.cache.join(".pastes").join(format!("{:016x}", hasher.finish()))
    }
}
