//! The judge as a guest in the workspace: what builds it, and what it keeps.

use super::workspace::{files, Workspace, SOLVE};
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

#[test]
fn the_users_modules_crates_and_typos_neither_rebuild_nor_stop_the_judge() {
    let workspace = Workspace::with_sum("apart", "");
    workspace.case("sum/1", "1 5", "5");
    workspace.add_tools();
    let version = concat!("judge ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(workspace.cargo("judge -V", "").stdout, version);
    let tool = workspace.0.join("target/tool/examples/judge");
    let tool = tool.with_extension(std::env::consts::EXE_EXTENSION);
    let built = || tool.metadata().unwrap().modified().unwrap();
    let first = built();

    workspace.add_crate("either", "1.0.0", "compile_error!(\"never built\");");
    workspace.append("src/lib.rs", "pub mod mine;");
    workspace.write("src/mine.rs", "pub fn one() -> u8 { 1 + }");
    workspace.cargo("judge list", "").says(0, &["1 problem"]);
    workspace.cargo("judge test sum", "").says(2, &["??", "expected expression", "mine.rs:1:"]);
    workspace.edit("src/mine.rs", "1 + ", "1");
    workspace.cargo("judge test sum", "").says(0, &["AC"]);
    assert_eq!(built(), first);

    workspace.write("problems/sum/constraints.txt", super::layouts::SUM);
    workspace.case("sum/1", "1\n5", "5");
    workspace.cargo("judge stress sum --runs 5", "").says(0, &["no failure in"]);
    assert!(!workspace.0.join("target/stress").exists());

    // Another build of the judge finds the same builds in the cache.
    let cached =
        || files(&workspace.0.join("target/judge/.library")).into_keys().collect::<Vec<_>>();
    let before = cached();
    workspace.judge("test sum").says(0, &["AC"]);
    assert_eq!(cached(), before);

    workspace.edit("src/bin/judge/report/help.txt", "Practise", "Updated");
    workspace.cargo("judge --help", "").says(0, &["Updated"]);
}

#[test]
fn an_error_in_a_library_module_is_named_once_and_fails_no_solution() {
    let workspace = Workspace::with_sum("broken-module", "");
    workspace.case("sum/1", "1 5", "5");
    workspace.page("twice", "Example 1:\nInput: n = 2\nOutput: 4\n", "twice(n: i32) -> i32");
    workspace.method("twice", "twice(n: i32) -> i32", "2 * n");
    workspace.write("problems/sum/approaches/copy.rs", workspace.read("problems/sum/solution.rs"));
    workspace.append("src/lib.rs", "pub mod dsu;");
    workspace.write("src/dsu.rs", "");
    workspace.judge("test").says(0, &["all 2 problems accepted"]);

    workspace.write("src/dsu.rs", "pub fn size() -> u8 { \"one\" }");
    for (command, code) in [
        ("test", 1),
        ("test --brief", 1),
        ("test twice", 2),
        ("compare sum", 2),
        ("trace sum", 2),
        ("bundle sum", 2),
    ] {
        let report = workspace.judge(command).says(code, &["library in src/ does not compile"]);
        assert_eq!(report.matches("dsu.rs:1").count(), 1, "{report}");
        assert!(!report.contains("CE"), "{report}");
        assert_eq!(report.contains("??"), command.starts_with("test"), "{report}");
    }
    workspace.judge("list").says(0, &["2 problems, 2 accepted"]);
    let bundled = workspace.judge("bundle twice");
    assert_eq!(bundled.stdout.trim(), workspace.read("problems/twice/solution.rs"));
    bundled.says(0, &["has not been compiled"]);
}

#[test]
fn the_oldest_builds_are_dropped_once_the_cache_is_full() {
    let workspace = Workspace::with_sum("full-cache", "");
    let cache = workspace.0.join("target/judge");
    let _ = fs::remove_dir_all(cache.join("sum"));
    // Files with no contents take no room, whatever their length.
    let plant = |path: &str, megabytes: u64, days: u64| {
        workspace.write(cache.join(path), "");
        let file = File::options().write(true).open(cache.join(path)).unwrap();
        file.set_len(megabytes << 20).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).unwrap();
    };
    plant("old/Judged.built", 200, 2);
    plant("new/Judged.built", 200, 1);
    plant("old/incremental-Judged/state/large", 101, 2);
    workspace.judge("bundle sum").success();
    assert!(cache.join("new/Judged.built").exists());
    assert!(!cache.join("old/Judged.built").exists());
    assert!(!cache.join("old/incremental-Judged/state").exists());
    fs::remove_dir_all(cache.join("new")).unwrap();
}

#[test]
fn a_solution_may_draw_millions_of_random_numbers() {
    let workspace = Workspace::with_sum("many-draws", "");
    workspace.case("sum/1", "", "9");
    let body = "input.at_end()?; let mut rng = practice::rng::Rng::new(1);
        output.line((0..5_000_000).map(|_| rng.range(0..=9u8)).max().unwrap_or(0))";
    workspace.solve("sum", format!("{SOLVE} {{ {body} }}"));
    workspace.judge("test sum --memory-limit 32 --time-limit 60").says(0, &["AC"]);
}
