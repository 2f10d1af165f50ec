//! One run of the compiler on a generated program.

use super::cache::{hash, CacheEntry};
use super::library::Crate;
use super::rustc::joined;
use super::Builder;
use crate::bundle::Program;
use crate::error::{failed, Action, Error, Location, Result};
use crate::os;
use crate::workspace::Problem;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// What the compiler, and so every panic, calls a program.
const FILE: &str = "Main.rs";

#[derive(Clone)]
pub struct Job<'j> {
    pub problem: &'j Problem,
    /// Tells the problem's builds apart.
    pub slot: String,
    pub program: Program,
    pub flags: Vec<&'j str>,
    pub edition: u16,
    pub crates: Vec<(&'static str, Crate)>,
}

pub struct Build {
    pub path: PathBuf,
    pub warnings: String,
    program: Program,
}

impl Build {
    /// A message from this program, with the files and lines that the user edits.
    pub fn locate(&self, message: &str) -> String {
        self.program.locate(FILE, message)
    }

    /// The first of the user's lines that a message from this program names.
    pub fn first_place(&self, message: &str) -> Option<Location> {
        self.program.first_place(FILE, message)
    }
}

impl Builder {
    pub(super) fn slot(&self, job: &Job) -> CacheEntry {
        CacheEntry { folder: self.workspace.cache.join(&job.problem.name), name: job.slot.clone() }
    }

    pub(super) fn compile(&self, mut job: Job) -> Result<Build> {
        let built = self.compile_once(job.clone());
        let lacks_module = matches!(&built, Err(Error::Compile(messages)) if messages.contains("configured out"))
            || built.is_err() && job.flags.contains(&"--error-format=short");
        match job.crates.iter_mut().find(|(name, _)| *name == "practice") {
            Some((_, library)) if lacks_module => {
                *library = self.local_library(true)?;
                job.slot += "-whole";
                self.compile_once(job)
            }
            _ => built,
        }
    }

    fn compile_once(&self, job: Job) -> Result<Build> {
        let slot = self.slot(&job);
        let Job { program, flags, edition, crates, .. } = job;
        let rustc = self.rustc()?;
        let edition = rustc.edition(edition);
        let linked: Vec<_> = crates.iter().map(|(name, library)| (name, library.key)).collect();
        let key = hash((&rustc.version, &edition, &flags, linked, &program.text));
        let mut arguments: Vec<OsString> = flags.iter().map(Into::into).collect();
        arguments.push(edition.into());
        for (name, library) in &crates {
            arguments.extend(["--extern".into(), joined(&format!("{name}="), &library.path)]);
        }
        let path = self.scratch.fresh(".exe");
        let made = slot.fetch(key, &path, &self.scratch, || {
            match self.compile_incrementally(&slot, &arguments, &program.text, &path) {
                Some(made) => made,
                None => self.compile_in(
                    &self.scratch.subfolder()?.folder,
                    &arguments,
                    &program.text,
                    &path,
                    None,
                ),
            }
        });
        let located = |messages: &str| program.locate(FILE, messages);
        match made {
            Ok(warnings) => Ok(Build { path, warnings: located(&warnings), program }),
            Err(Error::Compile(messages)) => Err(Error::Compile(located(&messages))),
            Err(error) => Err(error),
        }
    }

    /// The compiler reuses its earlier work only if all paths are the same as then, so one run at a
    /// time has the slot's folder. `None` if another has it, or if what is there seems damaged.
    fn compile_incrementally(
        &self,
        slot: &CacheEntry,
        arguments: &[OsString],
        text: &str,
        built: &Path,
    ) -> Option<Result<String>> {
        let folder = slot.folder.join(format!("incremental-{}", slot.name));
        fs::create_dir_all(&folder).ok()?;
        let lock = os::try_lock(&folder.join("lock"))?;
        let memory = folder.join("memory");
        let arguments = [arguments, &[joined("-Cincremental=", &memory)]].concat();
        let made = self.compile_in(&folder, &arguments, text, built, lock.try_clone().ok());
        if matches!(made, Ok(_) | Err(Error::Compile(_))) {
            return Some(made);
        }
        let _ = fs::remove_dir_all(memory);
        None
    }

    fn compile_in(
        &self,
        folder: &Path,
        arguments: &[OsString],
        text: &str,
        built: &Path,
        lock: Option<File>,
    ) -> Result<String> {
        let file = folder.join(FILE);
        let output = folder.join("built.exe");
        fs::write(&file, text).map_err(failed(Action::Write, &file))?;
        let warnings = self.rustc()?.compile(arguments, &file, folder, &output, lock)?;
        fs::rename(output, built).map_err(failed(Action::Write, built))?;
        Ok(warnings)
    }
}
