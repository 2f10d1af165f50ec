//! The proof of the course: every starter fails, every model passes, and every mistake fails.

use super::course::{with_course, COURSE};
use super::workspace::{files, Workspace};
use crate::process::{compile, editions, on_all_cores, LEETCODE, ROOT};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

fn folder_of(exercise: &str) -> PathBuf {
    Path::new(ROOT).join(COURSE).join(exercise)
}

fn exercises() -> Vec<String> {
    let entries = fs::read_dir(folder_of("")).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    let mut names: Vec<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    assert_eq!(names.len(), 26);
    names
}

fn with_all_started(test: &str) -> Workspace {
    let workspace = with_course(test);
    for name in exercises() {
        workspace.judge(&format!("new {name}")).success();
    }
    workspace
}

/// Writes a solution as a user would, below the first line of a LeetCode stub.
fn solve(workspace: &Workspace, name: &str, code: &[u8]) {
    let stub = fs::read_to_string(folder_of(name).join("stub.rs")).unwrap();
    let first_line = stub.split_inclusive('\n').find(|line| line.contains("site!"));
    workspace.solve(name, [first_line.unwrap_or_default().as_bytes(), code].concat());
}

fn with_all_solved(test: &str) -> Workspace {
    let workspace = with_all_started(test);
    for name in exercises() {
        solve(&workspace, &name, &fs::read(folder_of(&name).join("reference.rs")).unwrap());
    }
    workspace
}

#[test]
fn every_exercise_is_whole_and_on_the_path() {
    let path = fs::read_to_string(folder_of("README.md")).unwrap();
    for name in exercises() {
        assert_eq!(path.matches(&format!("[{name}]({name})")).count(), 1, "{name}");
        let read = |file| fs::read_to_string(folder_of(&name).join(file)).unwrap();
        let task = read("README.md").replace("\r\n", "\n");
        let step = path[..path.find(&format!("[{name}]")).unwrap()].matches("\n## ").count();
        assert_eq!(task.matches("<details>").count(), if step == 6 { 3 } else { 2 }, "{name}");
        assert_eq!(
            folder_of(&name).join("lesson.txt").exists(),
            [2, 3, 6].contains(&step),
            "{name}"
        );
        for part in
            ["**Link:** <https://".into(), read("cases/1-example.in"), read("cases/1-example.out")]
        {
            assert!(task.contains(&part.replace("\r\n", "\n")), "{name} lacks {part}");
        }
        let cases = files(&folder_of(&name).join("cases"));
        assert!(
            cases.keys().filter(|file| file.extension().unwrap() == "in").count() >= 6,
            "{name}"
        );
        assert!(files(&folder_of(&name).join("mistakes")).len() >= 3, "{name}");
    }
    let bytes: usize = files(&folder_of("")).values().map(Vec::len).sum();
    assert!(bytes < 2_000_000, "{bytes} bytes");
}

#[test]
fn every_starter_fails() {
    let workspace = with_all_started("starters");
    workspace.judge("list").says(0, &["26 problems, 26 not started"]);
    on_all_cores(&exercises(), |name| {
        // With --debug, no second build follows the failure.
        let report = workspace.judge(&format!("test {name} --debug")).says(1, &[]);
        // A stub stops at its `todo!`, and a starter reads all of its input.
        let (verdict, other) =
            if name.starts_with("lc") { ("RE  ", "WA  ") } else { ("WA  ", "RE  ") };
        assert!(report.contains(verdict) && !report.contains(other), "{report}");
        assert!(report.contains("  0 of "), "{report}");
    });
    workspace.cargo("clippy -- -Dwarnings", "").says(0, &[]);
}

#[test]
fn every_model_passes_and_its_paste_compiles() {
    let workspace = with_all_solved("models");
    workspace.cargo("clippy -- -Dwarnings", "").says(0, &[]);
    // No test depends on the speed of the machine.
    let report = workspace.judge("test --brief --time-limit 60").says(0, &["26 passed; 0 failed"]);
    assert!(!report.contains("unchecked"), "{report}");
    on_all_cores(&exercises(), |name| {
        // This would warn of anything that the judge's Rust lacks.
        let paste = workspace.judge(&format!("bundle {name}")).success();
        if name.starts_with("lc") {
            let edition = editions().pop().unwrap();
            compile(
                &format!("model-{name}"),
                &format!("{LEETCODE}{paste}"),
                &["--edition", edition, "--emit=metadata"],
            );
        }
    });
}

#[test]
fn every_exercise_can_be_stressed_as_it_comes() {
    let workspace = with_all_solved("models-stressed");
    on_all_cores(&exercises(), |name| {
        let stress = format!("stress {name} --seed 1 --runs 12 --time-limit 60");
        let report = workspace.judge(&stress).says(0, &["accepted"]);
        // A line that any case breaks is not understood either.
        assert!(!report.contains("understood") && !report.contains("No line bounds"), "{report}");
    });
}

/// A hash that no version of Rust changes.
fn fnv(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// A change to the generator that moves these also changes what every user's seed gives. A new
/// small case moves them too, as some inputs are changed examples.
#[test]
fn a_seed_gives_the_inputs_that_it_always_has() {
    let workspace = with_course("pinned-inputs");
    let mut hashes = Vec::new();
    for name in ["lc139", "lc79", "boj1987", "boj1208", "lc698"] {
        workspace.judge(&format!("new {name}")).success();
        let mut inputs = String::new();
        for options in ["--seed 1", "--seed 2", "--seed 3 --size 300"] {
            let shown = workspace.judge(&format!("stress {name} --show 20 {options}")).success();
            inputs += shown.split_once("input 1:").unwrap().1;
        }
        hashes.push(format!("{name} {:016x}", fnv(&inputs)));
    }
    assert_eq!(
        hashes,
        [
            "lc139 abf9bb69659380f0",
            "lc79 bd4790966e770361",
            "boj1987 8a483a415a487f3e",
            "boj1208 6ce80a65aa3ae269",
            "lc698 295fdc75e0ccbc1c"
        ]
    );
}

/// Only the exercise's own cases are sure to find these. Each needs one extreme input.
const BEYOND_STRESS: [&str; 5] = [
    "boj14888/largest-starts-too-high.rs",
    "boj14888/smallest-starts-too-low.rs",
    "boj1987/cloned-set.rs",
    "cses1625/no-cut-at-a-split.rs",
    "lc698/equal-groups-tried-again.rs",
];

#[derive(PartialEq)]
enum Mistake {
    Wrong,
    TooSlow,
    /// It passes, but without the idea of its lesson.
    Wasteful,
}

/// What a mistake's first line calls it.
fn kind_of(code: &[u8]) -> Mistake {
    match String::from_utf8_lossy(code).split(": ").next() {
        Some("// Wrong") => Mistake::Wrong,
        Some("// Too slow") => Mistake::TooSlow,
        Some("// Wasteful") => Mistake::Wasteful,
        other => panic!("{other:?} is no kind of mistake"),
    }
}

/// Whether a report has the verdicts that a mistake's first line announces.
fn fails_as_announced(code: &[u8], report: &str) -> bool {
    let has = |verdict: &str| report.contains(&format!("\n  {verdict} "));
    let is_wrong = ["WA", "RE", "MLE", "OLE"].into_iter().any(has);
    is_wrong == (kind_of(code) == Mistake::Wrong) && (is_wrong || has("TLE"))
}

#[test]
fn stress_finds_the_other_mistakes_from_the_example_alone() {
    let workspace = with_all_started("mistakes-stressed");
    let missed = Mutex::new(Vec::new());
    on_all_cores(&exercises(), |name| {
        for (file, code) in files(&folder_of(name).join("mistakes")) {
            let mistake = format!("{name}/{}", file.display());
            if BEYOND_STRESS.contains(&mistake.as_str()) || kind_of(&code) == Mistake::Wasteful {
                continue;
            }
            let cases = workspace.0.join("inputs").join(name);
            for case in
                files(&cases).into_keys().filter(|case| case.file_stem().unwrap() != "1-example")
            {
                fs::remove_file(cases.join(case)).unwrap();
            }
            solve(&workspace, name, &code);
            // With a number of runs, the speed of the machine has no say.
            let report = workspace.judge(&format!("stress {name} --seed 1 --runs 20000")).stdout;
            if !report.contains("aved as inputs/") || !fails_as_announced(&code, &report) {
                missed.lock().unwrap().push(format!("{mistake}\n{report}"));
            }
        }
    });
    assert_eq!(missed.into_inner().unwrap(), [""; 0]);
}

#[test]
fn every_mistake_fails_in_the_way_that_it_says() {
    let workspace = with_all_solved("mistakes");
    let mistakes_of =
        |name: String| (Vec::from_iter(files(&folder_of(&name).join("mistakes"))), name);
    let mut left: Vec<_> = exercises().into_iter().map(mistakes_of).collect();
    // Each round takes one more mistake of each exercise, so that one run of clippy covers many.
    for round in 0.. {
        left.retain(|(mistakes, _)| round < mistakes.len());
        if left.is_empty() {
            break;
        }
        on_all_cores(&left, |(mistakes, name)| {
            let (file, code) = &mistakes[round];
            solve(&workspace, name, code);
            if kind_of(code) == Mistake::Wasteful {
                workspace.judge(&format!("test {name}")).says(0, &["your search makes"]);
                return;
            }
            let report = workspace.judge(&format!("test --brief {name}")).says(1, &[]);
            assert!(fails_as_announced(code, &report), "{file:?}:\n{report}");
        });
        workspace.cargo("clippy -- -Dwarnings", "").says(0, &[]);
    }
}

/// The calls in a row of `compare`. "too many" counts as the most that there can be.
fn calls_of(approach: &str, table: &str) -> u64 {
    let row = table.lines().find(|row| row.starts_with(approach)).unwrap();
    let calls = row.split(" MB ").nth(1).unwrap().split_whitespace().next().unwrap();
    if calls == "too" {
        return u64::MAX;
    }
    calls.parse().unwrap()
}

#[test]
fn each_lesson_lies_between_the_model_and_a_search_with_ten_times_its_calls() {
    let workspace = with_course("lessons");
    let mut names = exercises();
    names.retain(|name| folder_of(name).join("lesson.txt").exists());
    for name in &names {
        workspace.judge(&format!("new {name}")).success();
    }
    on_all_cores(&names, |name| {
        let lesson = fs::read_to_string(folder_of(name).join("lesson.txt")).unwrap();
        let field = |key| lesson.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        let enough: u64 = field("calls: ").parse().unwrap();
        let mistakes = files(&folder_of(name).join("mistakes"));
        let first = |kind| mistakes.values().find(|code| kind_of(code) == kind);
        let without = first(Mistake::Wasteful).or_else(|| first(Mistake::TooSlow));
        solve(&workspace, name, without.unwrap());
        let table = workspace.judge(&format!("compare {name} --case {}", field("case: "))).stdout;
        let (with, without) = (calls_of("reference", &table), calls_of("solution", &table));
        assert!(with <= enough && enough < without && 10 * with <= without, "{table}");
    });
}
