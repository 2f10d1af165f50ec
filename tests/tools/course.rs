//! How a user starts an exercise, and goes on to the next. `exercises` checks what is in them.

use super::workspace::{files, Workspace};
use crate::process::ROOT;
use pretty_assertions::assert_eq;
use std::path::Path;

pub const COURSE: &str = "problems/_course";

pub fn with_course(name: &str) -> Workspace {
    let workspace = Workspace::new(name);
    workspace.copy(COURSE, COURSE);
    workspace
}

pub fn solve_with_the_model(workspace: &Workspace, name: &str) {
    workspace.solve(name, workspace.read(&format!("{COURSE}/{name}/reference.rs")));
}

#[test]
fn new_copies_an_exercise_and_touches_no_problem_that_is_there() {
    let workspace = with_course("course-new");
    workspace.judge("test lc46").refuses(2, "`cargo judge new lc46` starts that exercise");
    let next = ["read   problems/lc46/README.md", "run    cargo judge test lc46"];
    workspace.judge("new LC46").says(0, &next);
    let exercise = Path::new(ROOT).join(COURSE).join("lc46");
    assert!(files(&workspace.0.join("inputs/lc46")) == files(&exercise.join("cases")));
    let own: Vec<_> = files(&workspace.0.join("problems/lc46")).into_keys().collect();
    let expected =
        ["README.md", "constraints.txt", "main.rs", "reference.rs", "solution.rs", "stub.rs"];
    assert_eq!(own, expected.map(Path::new));
    workspace.assert_state("lc46", "not started");
    let task = workspace.read("problems/lc46/README.md");
    assert!(task.contains("## Example") && !task.contains("Hint 1"), "{task}");

    let before = workspace.users_files();
    workspace.judge("new lc46").refuses(2, "run `cargo judge redo lc46`");
    workspace.judge("new boj1182 --judge Kattis").refuses(2, "does not go with the exercise");
    workspace.judge("remove _course --yes").refuses(2, "there is no problem");
    workspace.judge("remove _course/lc46 --yes").refuses(2, "there is no problem");
    assert!(workspace.users_files() == before);

    workspace.judge("new boj1182 --judge boj --time-limit 5").says(0, &["from the course"]);
    workspace.judge("list").says(0, &["boj1182  Baekjoon        5 s   256 MB", "\n2 problems"]);
    workspace.judge_with("new boj1208 --from -", &[], "fn main() {}").success();
    workspace.judge_with("new lc78 --leetcode", &["fn f() -> i32"], "").success();
    for name in ["boj1208", "lc78"] {
        assert!(!workspace.0.join("problems").join(name).join("reference.rs").exists());
    }
    workspace.cargo("check", "").success();
}

#[test]
fn a_pass_names_the_model_and_the_next_exercise_and_any_may_be_skipped() {
    let workspace = with_course("course-progress");
    let first = "The course: 0 of 26 exercises accepted. Next: cargo judge learn boj15649\n";
    workspace.judge("test").says(0, &["No problem is started.", first]);
    assert!(!workspace.judge("list").says(0, &[first]).contains("_course"));

    workspace.judge("new boj15650").success();
    workspace
        .judge("test")
        .says(0, &["No problem is started.", "Next: cargo judge learn boj15650"]);
    let report = workspace.judge("test boj15650").says(1, &["1-example"]);
    assert!(!report.contains("reference") && !report.contains("model"), "{report}");

    solve_with_the_model(&workspace, "boj15650");
    assert!(!workspace.judge("test boj15650 --case 1").says(0, &[]).contains("model"));
    let next = "The course: 1 of 26 exercises accepted. Next: cargo judge learn boj15651\n";
    workspace.judge("test boj15650").says(0, &["solution, problems/boj15650/reference.rs", next]);
    workspace.judge("list").says(0, &[next]);

    // After the last, the course comes back to those that were skipped.
    workspace.judge("new lc139").success();
    solve_with_the_model(&workspace, "lc139");
    workspace.judge("test lc139").says(0, &["2 of 26", "Next: cargo judge learn boj15649"]);
}

#[test]
fn a_stdin_exercise_starts_by_reading_its_input_and_redo_restores_that() {
    let workspace = with_course("course-starter");
    let starter = workspace.read(&format!("{COURSE}/boj15649/stub.rs"));
    workspace.judge("new boj15649").success();
    workspace.judge("test boj15649 --case 1").says(1, &["WA", "n = 3, m = 2"]);
    workspace.assert_state("boj15649", "not started");
    // The second round is an exercise that has no copy of its starter.
    for _ in 0..2 {
        solve_with_the_model(&workspace, "boj15649");
        workspace.judge("redo boj15649").success();
        assert_eq!(workspace.read("problems/boj15649/solution.rs"), starter);
        workspace.assert_state("boj15649", "not started");
        let _ = std::fs::remove_file(workspace.0.join("problems/boj15649/stub.rs"));
    }
}

#[test]
fn the_page_on_rust_has_programs_that_print_what_it_says() {
    let workspace = Workspace::with_sum("rust-page", "");
    let page = include_str!("../../problems/_course/rust.md").replace("\r\n", "\n");
    let blocks = |language| page.split("```").filter_map(move |block| block.strip_prefix(language));
    assert_eq!([blocks("rust\n").count(), blocks("text\n").count()], [5, 5]);
    for (program, run) in blocks("rust\n").zip(blocks("text\n")) {
        let (input, output) = run.split_once("---\n").unwrap();
        workspace.solve("sum", program);
        workspace.case("sum/1", input, output);
        workspace.judge("test sum").says(0, &["AC  1"]);
        workspace.cargo("clippy -- -Dwarnings", "").says(0, &[]);
    }
}

#[test]
fn a_problem_from_before_the_course_is_not_told_that_compare_runs_the_model() {
    let workspace = with_course("course-hand-made");
    workspace.judge("new lc46").success();
    solve_with_the_model(&workspace, "lc46");
    std::fs::remove_file(workspace.0.join("problems/lc46/reference.rs")).unwrap();
    let report = workspace.judge("test lc46").says(0, &["problems/_course/lc46/reference.rs"]);
    assert!(!report.contains("compare"), "{report}");
}
