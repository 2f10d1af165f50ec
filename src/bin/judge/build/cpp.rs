//! A program in C++, built by the user's own compiler: `CXX`, or else `g++`.

use super::cache::CacheEntry;
use super::rustc::read_in;
use super::{Builder, Mode, Notice};
use crate::error::{failed, Action, Error, Result};
use crate::files::hash;
use crate::workspace::{Problem, Read, Reads, Snapshot};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;

/// The sites offer C++23, which has lost some of what older solutions use. The last standard is for
/// a compiler that does not know the first.
const STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++17", "-std=gnu++2a"];
const FLAGS: [&str; 2] = ["-w", "-DONLINE_JUDGE"];
/// A failed check then ends the program, with no library to link.
const TRAP: &str = "-fsanitize-undefined-trap-on-error";

/// What a program is built for.
#[derive(Clone, Copy, Hash)]
pub enum Purpose {
    Solution(Mode),
    /// A reference that only traps an index outside an array.
    Bounds,
    /// A generator, a checker or an interactor.
    Helper,
}

impl Builder {
    /// Gives the program, and a hash of all that went into it.
    pub fn cpp(&self, problem: &Problem, file: &Path, purpose: Purpose) -> Result<(PathBuf, u64)> {
        let compiler = Compiler::from_environment(purpose);
        let folder = self.workspace.cache_folder(&problem.name);
        let name = format!("cpp-{:016x}", hash((file, purpose)));
        let entry = CacheEntry { folder, name, keeps_errors: false };
        let built = self.scratch.fresh(".exe");
        let key = hash((&compiler, STANDARDS));
        let mut read = Snapshot::default();
        entry.fetch(key, &built, &self.scratch, &mut read, |reads| {
            let is_beside_another = self.cpp_builds.fetch_add(1, Relaxed) > 0;
            (self.notify)(Notice::Cpp { file: self.workspace.relative(file), is_beside_another });
            let compiled = compiler.compile(file, &built, reads);
            self.cpp_builds.fetch_sub(1, Relaxed);
            compiled.map(|()| String::new())
        })?;
        self.note(problem, read.reads());
        Ok((built, hash((key, read))))
    }
}

#[derive(Hash)]
struct Compiler {
    /// The program, and any words that follow it in `CXX`.
    command: Vec<String>,
    flags: Vec<String>,
}

impl Compiler {
    fn from_environment(purpose: Purpose) -> Compiler {
        let words = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
        let chosen = env::var("CXX").unwrap_or_default();
        let command = match chosen.trim() {
            "" => words("g++"),
            file if Path::new(file).is_file() => vec![file.into()],
            line => words(line),
        };
        let mut flags = Vec::from(FLAGS.map(String::from));
        let own: &[&str] = match purpose {
            Purpose::Solution(Mode::Judged) => &["-O2"],
            Purpose::Solution(Mode::Debug) => {
                &["-O2", "-fsanitize=signed-integer-overflow,bounds", TRAP]
            }
            Purpose::Bounds => &["-O2", "-fsanitize=bounds", TRAP],
            // With `testlib.h`, this builds in two thirds of the time.
            Purpose::Helper => &["-O1"],
        };
        flags.extend(own.iter().map(|flag| flag.to_string()));
        // The user's flags come last, so that they win.
        flags.extend(words(&env::var("CXXFLAGS").unwrap_or_default()));
        Compiler { command, flags }
    }

    fn start(&self) -> Command {
        let mut compiler = Command::new(&self.command[0]);
        compiler.args(&self.command[1..]);
        compiler
    }

    /// Loading the shared C++ library takes as long as the rest of a small run. So the static one
    /// is linked, if the compiler has one, in which case it prints a whole path here.
    fn linking(&self) -> &'static [&'static str] {
        let output = self.start().arg("-print-file-name=libstdc++.a").output();
        let printed = output.map_or(Vec::new(), |output| output.stdout);
        if Path::new(String::from_utf8_lossy(&printed).trim()).is_absolute() {
            &["-static-libstdc++", "-static-libgcc"]
        } else {
            &[]
        }
    }

    /// Takes the first standard in which the file compiles. An error is that of the first one known.
    fn compile(&self, file: &Path, built: &Path, reads: &mut Reads) -> Result {
        reads.insert(Read::File(file.into()));
        let mut errors = Vec::new();
        let linking = self.linking();
        for standard in STANDARDS {
            let mut compiler = self.start();
            compiler.arg(standard).arg(file).args(linking).args(&self.flags);
            // With these, it lists on stdout the user's headers that it reads.
            compiler.arg("-o").arg(built).args(["-MMD", "-MP", "-MF", "-"]);
            let output =
                compiler.output().map_err(failed(Action::Run, self.command[0].as_ref()))?;
            if output.status.success() {
                reads.extend(String::from_utf8_lossy(&output.stdout).lines().filter_map(read_in));
                return Ok(());
            }
            let messages = String::from_utf8_lossy(&output.stderr).into_owned();
            errors.push((messages.contains(standard), messages));
        }
        errors.sort_by_key(|&(is_unknown, _)| is_unknown);
        Err(Error::Compile(errors.swap_remove(0).1))
    }
}
