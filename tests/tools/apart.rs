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
    workspace.cargo("judge test sum", "").says(1, &["CE", "expected expression", "mine.rs:1:"]);
    workspace.edit("src/mine.rs", "1 + ", "1");
    workspace.cargo("judge test sum", "").says(0, &["AC"]);
    assert_eq!(built(), first);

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
