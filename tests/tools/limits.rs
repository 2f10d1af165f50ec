//! Programs that misbehave, machines that do, and judges that allow little.

use super::workspace::{Workspace, JUDGE, SOLVE};
use crate::process::{compile, run, Running, TIMEOUT};
use pretty_assertions::assert_eq;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Starts a child, and one that leaves both the process group and its parent. Notes all three ids.
const FAMILY: &str = "sleep 600 & a=$!; b=$(setsid sleep 600 >/dev/null & echo $!); echo $$ $a $b";

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < TIMEOUT, "it never came to hold");
        thread::sleep(Duration::from_millis(10));
    }
}

fn assert_gone(pids: &str) {
    assert_eq!(pids.split_whitespace().count(), 3);
    eventually(|| !pids.split_whitespace().any(|pid| Path::new("/proc").join(pid).exists()));
}

fn script(workspace: &Workspace, path: &str, text: &str) {
    workspace.write(path, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(workspace.0.join(path), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn megabytes_block_nothing_and_count_against_nobody() {
    let workspace = Workspace::with_sum("large", "");
    let large = "0123456789abcde\n".repeat(1 << 20);
    workspace.case("sum/1", &large, &large);
    workspace
        .judge_with("test sum --memory-limit 10 -- sh -c", &["tee /dev/stderr"], "")
        .says(0, &["AC"]);
    workspace.judge("test sum -- true").says(1, &["WA"]);
}

#[test]
fn no_process_outlives_its_run() {
    let workspace = Workspace::with_sum("family", "");
    workspace.case("sum/1", "", "");
    for (ending, limit, code, verdict) in
        [("true", 60.0, 0, "AC"), ("wait", 0.5, 1, "TLE"), ("kill -SEGV $$", 60.0, 1, "SIGSEGV")]
    {
        let script = format!("{FAMILY} >pids; {ending}");
        workspace
            .judge_with(&format!("test sum --time-limit {limit} -- sh -c"), &[&script], "")
            .says(code, &[verdict]);
        assert_gone(&workspace.read("problems/pids"));
    }
}

#[test]
fn a_killed_judge_leaves_no_process_and_the_next_removes_its_folder() {
    let workspace = Workspace::with_sum("killed", "");
    workspace.case("sum/1", "", "");
    let script = format!("{FAMILY} >next; mv next pids; wait");
    let judge = Running::start(workspace.command(JUDGE).args([
        "test",
        "sum",
        "--time-limit",
        "600",
        "--",
        "sh",
        "-c",
        &script,
    ]));
    eventually(|| workspace.0.join("problems/pids").exists());
    let has_scratch = || {
        assert_eq!(workspace.judge("test sum -- true").code, Some(0));
        fs::read_dir(workspace.0.join("target/judge/.work"))
            .unwrap()
            .any(|entry| entry.unwrap().path().is_dir())
    };
    assert!(has_scratch());
    drop(judge);
    assert_gone(&workspace.read("problems/pids"));
    eventually(|| !has_scratch());
}

#[test]
fn a_write_that_is_cut_short_leaves_nothing_behind() {
    let workspace = Workspace::with_sum("cut-short", "");
    workspace.append("Cargo.toml", &"# Padding.\n".repeat(500));
    let before = workspace.users_files();
    let script = "ulimit -f 4 && exec \"$0\" new other";
    run(workspace.command("sh").args(["-c", script, JUDGE]), "").refuses(2, "cannot write");
    assert!(workspace.users_files() == before);
}

#[test]
fn a_run_outlasts_a_new_tool_and_a_new_build_of_its_problem() {
    let workspace = Workspace::with_sum("side-by-side", "");
    let [started, go] = ["started", "go"].map(|name| workspace.0.join("problems").join(name));
    let waits = format!("fn main() {{ std::fs::write({started:?}, \"\").unwrap(); while !std::path::Path::new({go:?}).exists() {{ std::thread::yield_now() }} }}");
    workspace.solve("sum", waits);
    workspace.case("sum/1", "", "");
    workspace.case("sum/2", "", "");
    let tool = workspace.0.join("judge");
    fs::hard_link(JUDGE, &tool).unwrap();
    let mut first = Running::start(workspace.command(tool.to_str().unwrap()).args([
        "test",
        "sum",
        "--time-limit",
        "600",
    ]));
    eventually(|| started.exists());
    fs::remove_file(tool).unwrap();
    workspace.solve("sum", "fn main() {}");
    workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
    workspace.write("problems/go", "");
    first.until("2 of 2 accepted");
}

#[test]
fn waiting_for_a_busy_machine_is_no_time_limit() {
    let workspace = Workspace::with_sum("busy", "");
    workspace.case("sum/1", "", "");
    // At the lowest priority beside a busy loop, a little work takes many times the limit.
    let busy = "ulimit -t 60; while :; do :; done";
    let _hog = Running::start(Command::new("taskset").args(["-c", "0", "sh", "-c", busy]));
    let work = "i=0; while [ $i -lt 20000 ]; do i=$((i+1)); done";
    let report = workspace
        .judge_with("test sum --time-limit 0.3 -- taskset -c 0 nice -n 19 sh -c", &[work], "")
        .stdout;
    assert!(report.contains("AC  1") || report.contains("could not be timed"), "{report}");
}

#[test]
fn pages_that_a_fork_shares_count_once() {
    let workspace = Workspace::with_sum("fork", "");
    workspace.case("sum/1", "", "");
    let program = "extern \"C\" { fn fork() -> i32; }
        fn main() { let block = std::hint::black_box(vec![1u8; 60 << 20]); unsafe { fork(); fork(); }
        std::thread::sleep(std::time::Duration::from_millis(300)); drop(block); }";
    workspace.solve("sum", program);
    workspace.judge("test sum --memory-limit 100 --time-limit 60").says(0, &["AC"]);
    workspace.judge("test sum --memory-limit 50 --time-limit 60").says(1, &["MLE"]);
}

#[test]
fn the_compiler_and_the_target_folder_are_found_as_cargo_finds_them() {
    let workspace = Workspace::with_sum("toolchain", "");
    workspace.case("sum/1", "", "");
    workspace.solve("sum", "fn main() {}");
    let judge = |rustc| {
        run(
            workspace
                .command(JUDGE)
                .args(["test", "sum"])
                .env("RUSTC", rustc)
                .env("CARGO_TARGET_DIR", ".built"),
            "",
        )
    };
    script(
        &workspace,
        "problems/.full",
        "[ \"$1\" = -vV ] && exec rustc -vV; echo 'error: No space left on device' >&2; exit 1",
    );
    let report = judge("./.full").says(2, &["No space left"]);
    assert!(!report.contains("CE"), "{report}");
    script(&workspace, "problems/.rustc", "pwd >>.called; exec rustc \"$@\"");
    judge("./.rustc").says(0, &["AC"]);
    assert!(workspace.read("problems/.called").lines().all(|folder| folder.ends_with("problems")));
    assert!(workspace.0.join("problems/.built/judge/sum").exists());
}

#[test]
fn a_submission_recurses_deep_and_leaves_a_capped_address_space_to_the_heap() {
    let workspace = Workspace::with_sum("deep", "");
    let depth = "fn depth(n: u32) -> u32 {
        let frame = std::hint::black_box([1; 30]);
        if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&frame)[7] }
    }";
    workspace.case("sum/1", "1000000", "1000000");
    workspace.solve("sum", format!("{depth}\nfn main() {{ println!(\"{{}}\", depth(1000000)) }}"));
    workspace.judge("test sum --time-limit 60").says(0, &["AC"]);
    let body = "let heap = std::hint::black_box(vec![0u8; 220 << 20]); output.line(depth(input.read()?) + u32::from(heap[0]))";
    workspace.solve("sum", format!("{depth}\n{SOLVE} {{ {body} }}"));
    workspace.judge("test sum --time-limit 60").says(0, &["AC"]);

    let program =
        compile("deep", &workspace.judge("bundle sum").success(), &["--edition=2021", "-O"]);
    let capped = run(
        Command::new("sh").args(["-c", "ulimit -v 262144 && exec \"$0\""]).arg(program),
        "1000",
    );
    assert_eq!(capped.success(), "1000\n");
}
