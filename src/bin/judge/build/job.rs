//! One run of the compiler on a generated program.

use super::cache::CacheEntry;
use super::library::{linking, Crate};
use super::rustc::{self, joined};
use super::trim::{trim, STATE_PREFIX};
use super::{stack_bytes, Builder};
use crate::bundle::Program;
use crate::error::{failed, Action, Error, Location, Result};
use crate::files::{self, hash};
use crate::os;
use crate::workspace::{Problem, Read, Reads, Snapshot};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// What the compiler, and so every panic, calls a program.
pub(super) const FILE: &str = "Main.rs";

#[derive(Clone)]
pub struct Job<'j> {
    pub problem: &'j Problem,
    /// The name tells the problem's builds apart.
    pub name: String,
    pub program: Program,
    pub flags: Vec<&'j str>,
    pub edition: u16,
    pub crates: Vec<(String, Crate)>,
}

pub struct Build {
    pub path: PathBuf,
    pub warnings: String,
    /// The compiler has left any file of debugging information in this folder.
    pub symbols: PathBuf,
    pub(super) program: Program,
    pub(super) arguments: Vec<OsString>,
    /// A hash of all that went into it.
    pub key: u64,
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

pub fn compile(builder: &Builder, job: Job) -> Result<Build> {
    let Job { problem, name, program, flags, edition, crates } = job;
    let entry = CacheEntry {
        folder: builder.workspace.cache_folder(&problem.name),
        name,
        keeps_errors: true,
    };
    let rustc = builder.rustc()?;
    let edition = rustc.edition(edition);
    let linked: Vec<_> = crates.iter().map(|(name, library)| (name, library.key)).collect();
    let stack = os::stack_flag(stack_bytes(problem));
    let key = hash((&rustc.version, &edition, &stack, &flags, linked, &program.text));
    let mut arguments: Vec<OsString> = flags.iter().map(Into::into).collect();
    arguments.push(edition.into());
    arguments.extend(stack.map(Into::into));
    arguments.extend(linking(&crates));
    let path = builder.scratch.fresh(".exe");
    let mut read = Snapshot::default();
    let made = entry.fetch(key, &path, &builder.scratch, &mut read, |reads| {
        compile_incrementally(builder, &entry, arguments.clone(), &program.text, &path, reads)
    });
    builder.note(problem, read.reads());
    builder.note(problem, crates.into_iter().flat_map(|(_, one)| one.reads));
    let located = |messages: &str| program.locate(FILE, messages);
    match made {
        Ok(warnings) => Ok(Build {
            path,
            warnings: located(&warnings),
            symbols: folder_of(&entry),
            program,
            arguments,
            key,
        }),
        Err(Error::Compile(messages)) => Err(Error::Compile(located(&messages))),
        Err(error) => Err(error),
    }
}

/// Without this, a verdict after an edit takes more than twice as long.
///
/// The compiler reuses its earlier work only if all paths are the same as then. So each entry
/// has one folder, and those who want it take turns.
fn compile_incrementally(
    builder: &Builder,
    entry: &CacheEntry,
    mut arguments: Vec<OsString>,
    text: &str,
    built: &Path,
    reads: &mut Reads,
) -> Result<String> {
    let folder = folder_of(entry);
    let lock = files::lock(&folder)?;
    let [file, state, output] = [FILE, "state", "built.exe"].map(|name| folder.join(name));
    // Only a first build makes the cache much larger, so no edit waits for this.
    if !state.exists() {
        trim(&builder.workspace.cache);
    }
    fs::write(&file, text).map_err(failed(Action::Write, &file))?;
    arguments.push(joined("-Cincremental=", &state));
    let mut command = builder.rustc()?.command(&arguments, &file, &folder, &output);
    // The compiler holds the lock too, in case it outlives us.
    command.stdin(lock.try_clone().map_err(failed(Action::Read, &folder))?);
    let warnings = rustc::run(command, reads);
    reads.remove(&Read::File(file));
    if matches!(warnings, Err(Error::Compiler(_))) {
        // The state may be what made the compiler fail.
        let _ = fs::remove_dir_all(state);
    }
    let warnings = warnings?;
    fs::rename(output, built).map_err(failed(Action::Write, built))?;
    Ok(warnings)
}

fn folder_of(entry: &CacheEntry) -> PathBuf {
    entry.folder.join(format!("{STATE_PREFIX}{}", entry.name))
}
