//! Compiling a bundle with bare `rustc`, as the judge would, and keeping the result.

use crate::bundle::Program;
use crate::files::{self, failed, Scratch};
use crate::problem::Problem;
use crate::Failure;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::{env, fs};

/// The name under which the compiler, and so every panic, knows a bundle.
const FILE: &str = "Main.rs";

/// What a program is built for. Each problem keeps one build of each.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The submission, as a whole program.
    Run,
    /// A LeetCode submission on its own, only to see that it compiles.
    Check,
    /// The generator, the reference and the checker.
    Help,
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
}

pub fn compile(problem: &Problem, purpose: Purpose, program: Program) -> Result<Build, Failure> {
    let version = version()?;
    // Edition 2024 came with Rust 1.85.
    let knows_2024 = version
        .split('.')
        .nth(1)
        .and_then(|minor| minor.parse::<u32>().ok())
        .is_some_and(|minor| minor >= 85);
    let judge = match problem.is_leetcode() {
        true if purpose != Purpose::Help => {
            ["--edition", if knows_2024 { "2024" } else { "2021" }, "-Copt-level=2"]
        }
        _ => ["--edition", "2021", "-O"],
    };
    let (prefix, extra): (_, &[&str]) = match purpose {
        Purpose::Run => ("run-", &[]),
        Purpose::Check => ("check-", &["--crate-type=lib"]),
        Purpose::Help => ("help-", &["-Awarnings", "-Coverflow-checks=on"]),
    };
    let mut hasher = DefaultHasher::new();
    (version, judge, extra, &program.text).hash(&mut hasher);
    let folder = files::cache_folder(&problem.root).join(&problem.name);
    let name = format!("{prefix}{:016x}", hasher.finish());
    let (path, log) = (
        folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)),
        folder.join(format!("{name}.log")),
    );

    if !path.exists() {
        if std::io::stderr().is_terminal() {
            eprintln!("compiling {} …", problem.name);
        }
        let scratch = Scratch::new(&problem.root)?;
        scratch.write(FILE, program.text.as_bytes())?;
        let output = run(rustc()
            .args(judge)
            .args(extra)
            .args([FILE, "-o", "built.exe"])
            .current_dir(&scratch.0))?;
        if !output.status.success() {
            return Err(Failure::Compile(
                program.locate(FILE, &String::from_utf8_lossy(&output.stderr)),
            ));
        }
        for stale in files::names_in(&folder)?
            .iter()
            .filter(|file| file.starts_with(prefix) && !file.starts_with(&name))
        {
            let _ = fs::remove_file(folder.join(stale));
        }
        let keep = || {
            fs::create_dir_all(&folder)?;
            fs::write(&log, &output.stderr)?;
            fs::rename(scratch.0.join("built.exe"), &path)
        };
        keep().map_err(failed("write", &path))?;
    }
    let warnings = program.locate(FILE, &fs::read_to_string(log).unwrap_or_default());
    Ok(Build { path, warnings, program })
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

fn run(rustc: &mut Command) -> Result<Output, String> {
    rustc.output().map_err(|error| format!("cannot run {:?}: {error}", rustc.get_program()))
}

fn version() -> Result<&'static str, String> {
    static VERSION: OnceLock<Result<String, String>> = OnceLock::new();
    let ask = || {
        run(rustc().arg("--version"))
            .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
    };
    VERSION.get_or_init(ask).as_deref().map_err(Clone::clone)
}
