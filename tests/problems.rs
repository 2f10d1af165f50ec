//! The user's own check: every problem on its cases, and then any `#[test]`s in the problems.
//!
//! Problems are found by listing their folder, so a new one has nothing to register. As with any
//! test, `cargo test WORD` takes only those with WORD in their names.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Enough to compile hundreds of problems for the first time. It only catches a hang.
const TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// The test runner's options whose values are no filters.
const WITH_VALUES: [&str; 5] = ["--skip", "--test-threads", "--color", "--format", "--logfile"];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let has = |option: &str| arguments.iter().any(|word| word == option);
    let before = |index: usize| index.checked_sub(1).map_or("", |index| &arguments[index]);
    let words_after = |is_wanted: fn(&str) -> bool| -> Vec<&String> {
        let words = arguments.iter().enumerate().filter(|(_, word)| !word.starts_with('-'));
        words.filter(|&(index, _)| is_wanted(before(index))).map(|(_, word)| word).collect()
    };
    let filters = words_after(|option| !WITH_VALUES.contains(&option));
    let skipped = words_after(|option| option == "--skip");
    let matches =
        |name: &str, word: &str| if has("--exact") { name == word } else { name.contains(word) };
    let is_chosen = |name: &&String| {
        let is_wanted = filters.is_empty() || filters.iter().any(|word| matches(name, word));
        is_wanted && !has("--ignored") && !skipped.iter().any(|word| matches(name, word))
    };

    let problems = problems();
    let chosen: Vec<_> = problems.iter().filter(is_chosen).collect();
    if has("--list") {
        for name in chosen {
            println!("{name}: test");
        }
        return ExitCode::SUCCESS;
    }
    let mut passes = true;
    if !chosen.is_empty() {
        passes &= succeeds(
            Command::new(env!("CARGO_BIN_EXE_judge")).args(["test", "--brief"]).args(chosen),
        );
    }
    // Cargo would build a second binary for each problem to look for tests, and stop at the first
    // that fails. So their targets say `test = false`, and only those with tests are built here.
    let with_tests: Vec<_> = problems.iter().filter(|name| has_tests(&folder_of(name))).collect();
    if !with_tests.is_empty() {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["test", "--no-fail-fast"])
            .args(with_tests.iter().map(|name| format!("--bin={name}")));
        passes &= succeeds(cargo.arg("--").args(&arguments));
    }
    ExitCode::from(if passes { 0 } else { 1 })
}

fn succeeds(command: &mut Command) -> bool {
    // A relative one was meant from where Cargo was called, which is not where tests run.
    let target =
        Path::new(env!("CARGO_TARGET_TMPDIR")).parent().expect("it is in the target folder");
    let mut child =
        command.current_dir(ROOT).env("CARGO_TARGET_DIR", target).spawn().expect("it starts");
    let started = Instant::now();
    while started.elapsed() < TIMEOUT {
        if let Some(status) = child.try_wait().expect("it is our child") {
            return status.success();
        }
        thread::sleep(Duration::from_millis(5));
    }
    eprintln!("error: {command:?} did not end within {} minutes", TIMEOUT.as_secs() / 60);
    let _ = child.kill();
    let _ = child.wait();
    false
}

fn folder_of(problem: &str) -> PathBuf {
    Path::new(ROOT).join("problems").join(problem)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn problems() -> Vec<String> {
    let folders = entries(&folder_of("")).filter(|path| path.is_dir());
    let mut names: Vec<String> =
        folders.filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

fn has_tests(path: &Path) -> bool {
    if path.is_dir() {
        return !path.ends_with("approaches") && entries(path).any(|inner| has_tests(&inner));
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    is_rust
        && fs::read_to_string(path)
            .is_ok_and(|text| text.contains("#[test]") || text.contains("cfg(test)"))
}
