//! A workspace with many problems, some of them unfinished.

use super::workspace::{Workspace, JUDGE};
use crate::process::run;
use pretty_assertions::assert_eq;
use std::fs;

const PAGE: &str = "46. Double (Again)\nExample 1:\nInput: n = 2\nOutput: 4\n\
    impl Solution {\n    pub fn double(n: i32) -> i32 {\n        \n    }\n}\n";
const DOUBLE: &str = "impl Solution { pub fn double(n: i32) -> i32 { 2 * n } }";

fn with_pages(test: &str, names: &[&str]) -> Workspace {
    let workspace = Workspace::with_sum(test, "");
    workspace.case("sum/1", "1 5", "5");
    for name in names {
        workspace.judge_with(&format!("new {name} --from -"), &[], PAGE).success();
    }
    workspace
}

#[test]
fn cargo_test_is_stopped_by_no_problem_and_builds_no_binary() {
    let workspace = with_pages("cargo-test", &["stub", "broken"]);
    workspace.judge("new starter").success();
    workspace.case("starter/1", "1 5", "6");
    workspace
        .solve("broken", "impl Solution { pub fn double(n: i32) -> i32 { one + two + three } }");
    workspace.add_tools();
    workspace.write("tests/problems.rs", include_str!("../problems.rs"));
    workspace.write("tests/process.rs", include_str!("../process.rs"));
    workspace.write("tests/fixtures/mod.rs", include_str!("../fixtures/mod.rs"));
    // The real dependency may be out of reach.
    workspace.write(
        "stand-in/Cargo.toml",
        "[package]\nname = \"pretty_assertions\"\nversion = \"0.0.0\"\n",
    );
    workspace.write("stand-in/src/lib.rs", "pub use std::assert_eq;");
    workspace.append("Cargo.toml", "[dev-dependencies]\npretty_assertions.path = \"stand-in\"\n");
    let example = "[[example]]\nname = \"problems\"\npath = \"tests/problems.rs\"\ntest = true\nharness = false\n";
    let tools =
        ["judge", "queens"].map(|name| format!("[[bin]]\nname = \"{name}\"\ntest = false\n"));
    workspace.append("Cargo.toml", &(tools.concat() + example));

    workspace.cargo("test sum", "").says(0, &["problem sum ... ok"]);
    workspace.cargo("test -- --skip=broken", "").says(0, &["problem sum ... ok"]);
    let explorer = "test --example problems -- -Z unstable-options --format=json";
    workspace.cargo(explorer, "").says(1, &["1 passed; 1 failed"]);
    let lines = [
        "stub ... ignored, not started",
        "starter ... ignored, not started",
        "1 passed; 1 failed; 2 ignored",
        "`one`",
    ];
    let report = workspace.cargo("test", "").says(1, &lines);
    assert!(!report.contains("`three`"), "{report}");
    assert!(!workspace
        .0
        .join("target/debug/sum")
        .with_extension(std::env::consts::EXE_EXTENSION)
        .exists());
}

#[test]
fn a_problem_goes_by_its_ending_a_path_or_a_dot() {
    let workspace = with_pages("names", &["lc146", "lc46", "cf1a", "cf2a", "p1", "p2"]);
    for (given, name) in [
        ("46", "lc46"),
        ("1A", "cf1a"),
        ("lc146/solution.rs", "lc146"),
        ("../inputs/sum", "sum"),
        (".", "p2"),
    ] {
        workspace
            .judge(&format!("test {given} -- rustc -V"))
            .says(1, &[&format!("{given} is {name}\n")]);
    }
    let inside = run(
        workspace.command(JUDGE).current_dir(workspace.0.join("problems/sum")).args(["test", "."]),
        "",
    );
    inside.says(0, &[". is sum\n"]);
    workspace.judge("test a").refuses(2, "could be any of cf1a, cf2a");
    workspace.judge("test lc47").refuses(2, "the nearest are lc46, lc146, ");
    workspace.judge_with("remove 46 p1", &[], "y\n").says(0, &["Removed lc46.\nRemoved p1.\n"]);
    workspace.judge("remove 46").refuses(2, "there is no problem");
}

#[test]
fn list_shows_how_far_each_problem_has_got() {
    let workspace = with_pages("states", &["lc46"]);
    let assert_state = |state: &str| {
        let table = workspace.judge("list").says(0, &["46. Double (Again)\n", "\n2 problems, "]);
        assert!(table.lines().nth(1).unwrap().contains(state), "{table}");
    };
    assert_state("not started");
    workspace.solve("lc46", DOUBLE.replace("2 * n", "3 * n"));
    assert_state("not judged");
    workspace.judge("test lc46").says(1, &["WA"]);
    assert_state("failing");
    workspace.solve("lc46", DOUBLE);
    assert_state("changed");
    workspace.judge("test lc46").says(0, &["AC"]);
    assert_state("accepted");
    workspace.case("lc46/2", "3", "6");
    assert_state("changed");
    let link = "https://leetcode.com/problems/double-again/";
    assert_eq!(
        workspace.read("problems/lc46/README.md"),
        format!("# 46. Double (Again)\n\n- **Link:** <{link}>\n")
    );
}

#[test]
fn redo_keeps_the_solution_and_restores_the_start() {
    let workspace = with_pages("redo", &["lc46"]);
    workspace.copy("tests/fixtures/released/07dbd2b/problems/lc211", "problems/lc211");
    workspace.copy("tests/fixtures/released/07dbd2b/inputs/lc211", "inputs/lc211");
    let stub = workspace.read("problems/lc46/solution.rs");
    workspace.judge("redo lc46").refuses(2, "not started");
    workspace.solve("lc46", DOUBLE);
    workspace.append("problems/sum/solution.rs", "mod helper;");
    workspace.write("problems/sum/solution/helper.rs", "");
    for name in ["lc46", "sum", "lc211"] {
        let said = workspace.judge(&format!("redo {name}")).says(0, &["approaches/solved_20"]);
        let approach = said.split("--against ").nth(1).unwrap().lines().next().unwrap();
        workspace.judge(&format!("test {name} --approach {approach}")).says(0, &["AC"]);
    }
    assert_eq!(workspace.read("problems/lc46/solution.rs"), stub);
    workspace.judge("list").says(0, &["3 problems, 3 not started"]);
    workspace.cargo("check", "").says(0, &[]);

    workspace.judge("new lc46 --approach brute").success();
    assert_eq!(workspace.read("problems/lc46/approaches/brute.rs"), stub);
    workspace.judge("new lc46 --approach brute").refuses(2, "taken");
}

#[test]
fn a_folder_that_was_deleted_or_renamed_by_hand_is_no_obstacle() {
    let workspace = with_pages("by-hand", &["one", "two", "three"]);
    for name in ["one", "two"] {
        fs::remove_dir_all(workspace.0.join("problems").join(name)).unwrap();
    }
    fs::rename(workspace.0.join("problems/three"), workspace.0.join("problems/four")).unwrap();
    workspace
        .judge("remove one --yes")
        .says(0, &["Removed one", "problems/three is gone", "now builds four"]);
    workspace.judge("new two").success();
    workspace.cargo("check --bin four --bin two --bin sum", "").success();
    workspace.cargo("check", "").success();
}

#[test]
fn a_crash_without_an_answer_is_a_case_that_add_completes() {
    let workspace = with_pages("crash", &["lc46"]);
    let panel = "Runtime Error\nLast Executed Input\nn =\n0\nUse Testcase\n";
    workspace.judge_with("add lc46", &[], panel).says(0, &["added inputs/lc46/crash-1.in"]);
    workspace.solve("lc46", DOUBLE.replace("2 * n", "8 / n"));
    workspace.judge("test lc46").says(1, &["RE  crash-1"]);
    workspace.solve("lc46", DOUBLE);
    workspace.judge("test lc46").says(0, &["OK  crash-1", "the answer went unchecked"]);
    workspace
        .judge_with("add lc46", &[], "Input: n = 0\nOutput: 0")
        .says(0, &["gave inputs/lc46/crash-1.in its"]);
    workspace.judge("test lc46").says(0, &["2 of 2 accepted\n"]);
}

#[test]
fn endless_recursion_is_named_and_a_trace_needs_no_case_or_found() {
    let workspace = with_pages("recursion", &["lc46"]);
    let recursive = |stop| {
        DOUBLE.replace("2 * n", &format!("practice::step!(\"{{n}}\"); if n == {stop} {{ 0 }} else {{ std::hint::black_box(Self::double(n - 1)) + 2 }}"))
    };
    workspace.solve("lc46", recursive(3));
    workspace.judge("test lc46 --time-limit 60").says(1, &["RE  1", "overflowed its stack"]);
    workspace.solve("lc46", recursive(0));
    let report = workspace
        .judge_with("trace lc46 --case -", &[], "n = 1")
        .says(0, &["\n1\n│ 0\n", "leaves"]);
    assert!(!report.contains("dead end"), "{report}");
}

#[cfg(unix)]
#[test]
fn copy_goes_through_the_systems_program() {
    use std::os::unix::fs::PermissionsExt;
    let workspace = with_pages("copy", &[]);
    let program = "// 퀸\nfn main() {}\n";
    workspace.solve("sum", program);
    workspace.write("bin/pbcopy", "#!/bin/sh\ncat >copied\n");
    let folder = workspace.0.join("bin");
    fs::set_permissions(folder.join("pbcopy"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    run(workspace.command(JUDGE).env("PATH", path).args(["bundle", "sum", "--copy"]), "")
        .says(0, &["Copied sum"]);
    assert_eq!(workspace.read("problems/copied"), program);
}
