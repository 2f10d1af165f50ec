//! A program in C++, built by the user's own `g++`.

use super::cache::CacheEntry;
use super::rustc::read_in;
use super::{Builder, Notice};
use crate::error::{failed, Action, Error, Result};
use crate::files::hash;
use crate::workspace::{Problem, Read, Reads, Snapshot};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const CPP_COMPILER: &str = "g++";
const FLAGS: [&str; 3] = ["-O2", "-std=gnu++2a", "-DONLINE_JUDGE"];

impl Builder {
    /// Gives the program, and a hash of all that went into it.
    pub fn cpp(&self, problem: &Problem, file: &Path) -> Result<(PathBuf, u64)> {
        let folder = self.workspace.cache.join(&problem.name);
        let entry =
            CacheEntry { folder, name: format!("cpp-{:016x}", hash(file)), keeps_errors: false };
        let built = self.scratch.fresh(".exe");
        let mut read = Snapshot::default();
        entry.fetch(hash(FLAGS), &built, &self.scratch, &mut read, |reads| {
            (self.notify)(Notice::Reference);
            compile(file, &built, reads)
        })?;
        Ok((built, hash((FLAGS, read))))
    }
}

fn compile(file: &Path, built: &Path, reads: &mut Reads) -> Result<String> {
    let mut compiler = Command::new(CPP_COMPILER);
    // With the last flags, it lists on stdout the user's headers that it reads.
    compiler.args(FLAGS).arg(file).arg("-o").arg(built).args(["-MMD", "-MP", "-MF", "-"]);
    let output = compiler.output().map_err(failed(Action::Run, CPP_COMPILER.as_ref()))?;
    reads.insert(Read::File(file.into()));
    reads.extend(String::from_utf8_lossy(&output.stdout).lines().filter_map(read_in));
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    if !output.status.success() {
        return Err(Error::Compile(messages));
    }
    Ok(messages)
}
