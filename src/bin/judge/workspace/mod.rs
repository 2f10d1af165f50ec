//! Problems, their settings and cases, and the manifest. Every write to a user's file is here.

mod adopt;
mod approach;
mod case_writer;
mod cases;
mod course;
mod create;
mod description;
mod language;
mod layout;
mod manifest;
mod names;
mod problem;
mod programs;
mod progress;
mod reads;
mod rewrite;
mod scratch;
mod settings;
mod template;

pub use adopt::Adoption;
pub use approach::{defines, Approach, Form};
pub use case_writer::{CaseWriter, SaveOutcome};
pub use cases::{Case, Cases, OpenEnds, Sample, CRASH_PREFIX, STRESS_PREFIX, UNANSWERED_PREFIX};
pub use course::{CourseProgress, Exercise, Lesson, Listed, MissedLesson, Step, Task};
pub use create::validate_name;
pub use description::{Description, Setting};
pub use language::Language;
pub use manifest::TargetChange;
pub use problem::{includes_solution, Problem};
pub use programs::{is_imported, marked_as_imported, CHECKER, GENERATOR, REFERENCE};
pub use progress::State;
pub use reads::{Read, Reads, Snapshot};
pub use scratch::Scratch;
pub use settings::{
    ComparisonMode, Helper, Limits, NamedFiles, ProblemKind, Settings, MEGABYTES, SECONDS,
    TOLERANCES,
};
pub use template::{
    editor_line, with_editor_line, CONSTRAINTS, EDITOR_LINE, STARTER, STATEMENT, STUB,
};

use crate::error::{failed, Action, Result, UsageError};
use crate::rust::modules::ModuleTree;
use crate::rust::source::Source;
use crate::{files, os};
use std::env;
use std::fs::File;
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
        let here = files::current_folder()?;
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

    /// Where a problem's builds, cached answers and state are kept.
    pub fn cache_folder(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }

    /// Every folder of `problems`, but for the course.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = files::names_in(&self.root.join("problems"))?;
        names.retain(|name| name != course::COURSE && self.problem_folder(name).is_dir());
        Ok(names)
    }

    /// Waits until no other command is changing the user's files.
    fn lock(&self) -> Result<File> {
        files::lock(&self.cache)
    }

    /// Writes a paste, over nothing but an earlier one that is untouched.
    pub fn write_paste(&self, path: &Path, paste: &str) -> Result {
        if self.is_source(path) {
            return Err(UsageError::OverwritesSource(path.into()).into());
        }
        let write = || practice::cli::write_generated(path, paste, ["// ", ""]);
        os::uninterrupted(write).map_err(failed(Action::Write, path))
    }

    /// Whether the workspace itself reads this file. A solution may well be a copy of a paste.
    fn is_source(&self, path: &Path) -> bool {
        let (Ok(path), Ok(root)) = (path.canonicalize(), self.root.canonicalize()) else {
            return false;
        };
        let is_in = |folder| path.starts_with(root.join(folder));
        let is_solution = ["solution.rs", "main.rs"].iter().any(|file| path.ends_with(file))
            || path.parent().is_some_and(|folder| folder.ends_with("approaches"));
        is_in("src") || is_in("inputs") || is_in("problems") && is_solution
    }

    pub fn library(&self) -> Result<ModuleTree> {
        let folder = self.root.join("src");
        let source = Source::read(&self.root, &folder.join("lib.rs"))?;
        Ok(ModuleTree::load(&self.root, source, &folder, None))
    }
}
