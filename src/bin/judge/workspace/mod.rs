//! Problems, their settings and cases, and the manifest. Every write to a user's file is here.

mod approach;
mod cases;
mod create;
mod layout;
mod manifest;
mod pastes;
mod problem;
mod scratch;
mod settings;
mod template;

pub use approach::{Approach, Form};
pub use cases::{Case, Cases, Sample, SaveOutcome};
pub use create::{validate_name, Description, Driver};
pub use problem::{includes_solution, Problem, Shape};
pub use scratch::{sweep, Scratch, SWEEP_FLAG};
pub use settings::{Comparison, Helper, Limits, ProblemKind, Settings, MEGABYTES, SECONDS};
pub use template::STARTER;

use crate::error::{failed, Action, Result, UsageError};
use crate::files;
use crate::rust::modules::ModuleTree;
use crate::rust::source::Source;
use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// Where compiled programs and temporary files go.
    pub cache: PathBuf,
}

impl Workspace {
    /// The nearest folder, from the current one up, that is a workspace.
    pub fn find() -> Result<Workspace> {
        let here = env::current_dir().map_err(failed(Action::Read, Path::new(".")))?;
        // Git keeps no empty folder, so `problems` may be missing where `src/harness.rs` is not.
        let is_root = |folder: &&Path| {
            let has = |part| folder.join(part).exists();
            has("Cargo.toml") && has("src/lib.rs") && (has("problems") || has("src/harness.rs"))
        };
        let root = here.ancestors().find(is_root).ok_or(UsageError::NoWorkspace)?;
        // Cargo takes a relative one from the current folder.
        let chosen =
            ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].into_iter().filter_map(env::var_os);
        let chosen =
            chosen.filter(|folder| !folder.is_empty()).map(|folder| here.join(folder)).next();
        Ok(Workspace {
            root: root.into(),
            cache: chosen.unwrap_or(root.join("target")).join("judge"),
        })
    }

    pub fn relative(&self, path: &Path) -> String {
        files::relative(&self.root, path)
    }

    pub fn problem_folder(&self, name: &str) -> PathBuf {
        self.root.join("problems").join(name)
    }

    pub fn cases_folder(&self, name: &str) -> PathBuf {
        self.root.join("inputs").join(name)
    }

    /// Every folder of `problems`.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = files::names_in(&self.root.join("problems"))?;
        names.retain(|name| self.problem_folder(name).is_dir());
        Ok(names)
    }

    /// The problem that `name` means. A shell's completion may have added a slash.
    pub fn existing(&self, name: &str) -> Result<String> {
        let known = self.names()?;
        let given = name.trim_end_matches('/');
        let found =
            [given.into(), given.to_lowercase()].into_iter().find(|name| known.contains(name));
        Ok(found.ok_or(UsageError::Unknown { what: "problem", name: name.into(), known })?)
    }

    pub fn library(&self) -> Result<ModuleTree> {
        let folder = self.root.join("src");
        let source = Source::read(&self.root, &folder.join("lib.rs"))?;
        Ok(ModuleTree::load(&self.root, source, &folder, None))
    }
}
