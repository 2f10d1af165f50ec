//! The user's own check: every problem on its cases, and then any `#[test]`s in the problems.
//!
//! Problems are found by listing their folder, so a new one has nothing to register. As with any
//! test, `cargo test WORD` takes only those with WORD in their names.

mod fixtures;
mod process;

use process::{cargo, has_problem, run, ROOT};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Enough to compile hundreds of problems for the first time. It only catches a hang.
const TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// The test runner's options whose values are no filters.
const WITH_VALUES: [&str; 7] =
    ["-Z", "--shuffle-seed", "--skip", "--test-threads", "--color", "--format", "--logfile"];

fn main() -> ExitCode {
    let mut arguments = Vec::new();
    for word in env::args().skip(1) {
        match word.split_once('=').filter(|(option, _)| WITH_VALUES.contains(option)) {
            Some((option, value)) => arguments.extend([option.to_string(), value.to_string()]),
            None => arguments.push(word),
        }
    }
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
        // `cargo package` leaves out the manifest that `cargo judge` builds.
        let has_alias = Path::new(ROOT).join(".cargo/judge/Cargo.toml").exists();
        let judge = if has_alias { "judge" } else { "run --profile=tool --bin=judge --" };
        passes &= succeeds(cargo().args(judge.split(' ')).args(["test", "--brief"]).args(&chosen));
    }
    if chosen.iter().any(|name| *name == "boj9663") && has_problem("boj9663") {
        passes &= the_real_binary_counts();
    }
    // The problems' targets say `test = false`, or else Cargo would build them all to look for
    // tests. Those that have some are built here, one by one, so that none stops another.
    for name in &problems {
        let code = code_in(&folder_of(name));
        let is_chosen = chosen.contains(&name);
        let may_match = filters.is_empty()
            || filters.iter().any(|word| code.contains(word.rsplit("::").next().unwrap_or(word)));
        if (is_chosen || may_match) && (code.contains("#[test]") || code.contains("cfg(test)")) {
            // A filter that chose the problem by its name would match none of its tests.
            let own = arguments.iter().filter(|word| !(is_chosen && filters.contains(word)));
            passes &= succeeds(
                cargo()
                    .args(["test", "--quiet", "--message-format=short", "--bin", name, "--"])
                    .args(own),
            );
        }
    }
    ExitCode::from(if passes { 0 } else { 1 })
}

/// Runs the program that Cargo builds, which no test of a paste would cover.
fn the_real_binary_counts() -> bool {
    let input = fs::read(format!("{ROOT}/inputs/8.txt")).expect("the board sizes are there");
    // The test profile has the library built already.
    let arguments = ["run", "--quiet", "--message-format=short", "--profile=test", "--bin=boj9663"];
    let finished = run(cargo().args(arguments), input);
    let passes =
        finished.code == Some(0) && finished.stdout == format!("{}\n", fixtures::COUNTS[8]);
    println!(
        "boj9663 on inputs/8.txt, as Cargo builds it ... {}",
        if passes { "ok" } else { "FAILED" }
    );
    if !passes {
        print!("{}{}", finished.stdout, finished.stderr);
    }
    passes
}

fn succeeds(command: &mut Command) -> bool {
    let mut child = command.spawn().expect("it starts");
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

/// A folder with no solution is left over, and is no problem.
fn problems() -> Vec<String> {
    let folders =
        entries(&folder_of("")).filter(|path| path.join("solution.rs").symlink_metadata().is_ok());
    let mut names: Vec<String> =
        folders.filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

/// All the Rust that Cargo builds of a problem's folder.
fn code_in(path: &Path) -> String {
    if path.is_dir() && !path.ends_with("approaches") {
        return entries(path).map(|inner| code_in(&inner)).collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    is_rust.then(|| fs::read_to_string(path).ok()).flatten().unwrap_or_default()
}
