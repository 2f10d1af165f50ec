//! A program in C++, built by the user's own compiler: `CXX`, or else `g++`.

use super::cache::CacheEntry;
use super::rustc::read_in;
use super::{stack_bytes, Builder, Mode, Notice};
use crate::error::{failed, Action, Error, Result};
use crate::files::{self, hash};
use crate::workspace::{Problem, Read, Reads, Scratch, Snapshot};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs};

/// The sites offer C++23, which has lost some of what older solutions use. The last standard is for
/// a compiler that does not know the first.
const STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++17", "-std=gnu++2a"];
/// Clang makes an error of a narrowing that GCC only warns of.
const FLAGS: [&str; 3] = ["-w", "-Wno-narrowing", "-DONLINE_JUDGE"];
/// Most published programs include `bits/stdc++.h`, which only GCC's library has.
const ALL_HEADERS: &str = include_str!("stdc++.h");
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

/// The number of compilers that are running.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// Gives the program, and a hash of all that went into it.
pub fn build(
    builder: &Builder,
    problem: &Problem,
    file: &Path,
    purpose: Purpose,
) -> Result<(PathBuf, u64)> {
    let compiler = Compiler::from_environment(purpose);
    let folder = builder.workspace.cache_folder(&problem.name);
    let name = format!("cpp-{:016x}", hash((file, purpose)));
    let entry = CacheEntry { folder, name, keeps_errors: false };
    let built = builder.scratch.fresh(".exe");
    let stack = stack_bytes(problem);
    let key = hash((&compiler, STANDARDS, ALL_HEADERS, stack));
    let mut read = Snapshot::default();
    entry.fetch(key, &built, &builder.scratch, &mut read, |reads| {
        let includes = builder.scratch.subfolder()?;
        write_headers(&includes)?;
        let is_beside_another = RUNNING.fetch_add(1, Relaxed) > 0;
        (builder.notify)(Notice::Cpp { file: builder.workspace.relative(file), is_beside_another });
        let compiled = compiler.compile(file, &includes.folder, stack, &built, reads);
        RUNNING.fetch_sub(1, Relaxed);
        compiled.map(|()| String::new())
    })?;
    builder.note(problem, read.reads());
    Ok((built, hash((key, read))))
}

fn write_headers(includes: &Scratch) -> Result {
    let folder = includes.folder.join("bits");
    fs::create_dir(&folder).map_err(failed(Action::Create, &folder))?;
    files::write(&folder.join("stdc++.h"), ALL_HEADERS.as_bytes())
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

    fn ask(&self, question: &str) -> String {
        let printed =
            self.start().arg(question).output().map_or(Vec::new(), |output| output.stdout);
        String::from_utf8_lossy(&printed).trim().into()
    }

    fn linking(&self, stack: u64) -> Vec<String> {
        let mut flags = Vec::new();
        // Loading the shared C++ library takes as long as the rest of a small run. So the static
        // one is linked, if the compiler uses GCC's and prints a whole path for it.
        let uses_libcxx =
            self.command.iter().chain(&self.flags).any(|word| word == "-stdlib=libc++");
        if !uses_libcxx && Path::new(&self.ask("-print-file-name=libstdc++.a")).is_absolute() {
            flags.extend(["-static-libstdc++", "-static-libgcc"].map(String::from));
        }
        // On Windows the linker sets the stack's size. Elsewhere the supervisor does.
        let target = self.ask("-dumpmachine");
        if target.contains("msvc") {
            flags.push(format!("-Wl,/STACK:{stack}"));
        } else if ["mingw", "windows", "cygwin"].iter().any(|system| target.contains(system)) {
            flags.push(format!("-Wl,--stack,{stack}"));
        }
        flags
    }

    /// Takes the first standard in which the file compiles. An error is that of the first one known.
    fn compile(
        &self,
        file: &Path,
        includes: &Path,
        stack: u64,
        built: &Path,
        reads: &mut Reads,
    ) -> Result {
        reads.insert(Read::File(file.into()));
        let mut errors = Vec::new();
        let linking = self.linking(stack);
        for standard in STANDARDS {
            let mut compiler = self.start();
            compiler.arg(standard).arg(file).args(&linking).args(&self.flags);
            // This folder is searched last, so the compiler's own header wins.
            compiler.arg("-idirafter").arg(includes);
            // With these, it lists on stdout the user's headers that it reads.
            compiler.arg("-o").arg(built).args(["-MMD", "-MP", "-MF", "-"]);
            let output =
                compiler.output().map_err(failed(Action::Run, self.command[0].as_ref()))?;
            if output.status.success() {
                // Unlike rustc, it escapes these two for `make`.
                let list =
                    String::from_utf8_lossy(&output.stdout).replace("\\#", "#").replace("$$", "$");
                reads.extend(list.lines().filter_map(read_in));
                return Ok(());
            }
            let messages = String::from_utf8_lossy(&output.stderr).into_owned();
            errors.push((messages.contains(standard), messages));
        }
        errors.sort_by_key(|&(is_unknown, _)| is_unknown);
        Err(Error::Compile(errors.swap_remove(0).1))
    }
}
