//! Programs that misbehave, and submissions on judges that allow little.

use crate::process::run;
use crate::workspace::{files, Workspace};
use pretty_assertions::assert_eq;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// Starts a child, and one that leaves both the process group and its parent. Notes all three ids.
const FAMILY: &str = "sleep 600 & a=$!; b=$(setsid sleep 600 >/dev/null & echo $!); echo $$ $a $b";

fn assert_gone(pids: &str) {
    let is_alive = |pid: &str| Path::new("/proc").join(pid).exists();
    assert_eq!(pids.split_whitespace().count(), 3);
    for _ in 0..1000 {
        if !pids.split_whitespace().any(is_alive) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("some of {pids} are still there");
}

#[test]
fn megabytes_block_nothing_and_count_against_nobody() {
    let workspace = Workspace::with_sum("large", "");
    let large = "0123456789abcde\n".repeat(1 << 20);
    workspace.case("sum/1", &large, &large);
    workspace
        .judge(&["test", "sum", "--memory-limit", "10", "--", "sh", "-c", "tee /dev/stderr"])
        .says(0, &["AC"]);
    workspace.judge(&["test", "sum", "--", "true"]).says(1, &["WA"]);
}

#[test]
fn no_process_outlives_its_run() {
    let workspace = Workspace::with_sum("family", "");
    workspace.case("sum/1", "", "");
    for (ending, code, verdict) in
        [("true", 0, "AC"), ("wait", 1, "TLE"), ("kill -SEGV $$", 1, "SIGSEGV")]
    {
        let script = format!("{FAMILY} >pids; {ending}");
        let limit = if ending == "wait" { "0.5" } else { "60" };
        workspace
            .judge(&["test", "sum", "--time-limit", limit, "--", "sh", "-c", &script])
            .says(code, &[verdict]);
        assert_gone(&workspace.read("problems/pids"));
    }
}

#[test]
fn no_process_outlives_ctrl_c() {
    let workspace = Workspace::with_sum("interrupt", "");
    workspace.case("sum/1", "", "");
    run(workspace.command("mkfifo").arg("pids"), "").success();
    let mut judge = workspace.command(env!("CARGO_BIN_EXE_judge"));
    judge.args([
        "test",
        "sum",
        "--time-limit",
        "600",
        "--",
        "sh",
        "-c",
        &format!("{FAMILY} >pids; wait"),
    ]);
    let mut judge = judge.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    let pids = BufReader::new(std::fs::File::open(workspace.0.join("problems/pids")).unwrap())
        .lines()
        .next();
    // TERM, as a test that runs in the background inherits an ignored INT.
    run(workspace.command("bash").args(["-c", &format!("kill -TERM -- -{}", judge.id())]), "")
        .success();
    assert!(!judge.wait().unwrap().success());
    assert_gone(&pids.unwrap().unwrap());
}

#[test]
fn a_submission_recurses_a_million_deep_and_runs_under_an_address_cap() {
    let workspace = Workspace::with_sum("deep", "");
    let solution = "use practice::harness::{Output, Result, Scanner};
        fn depth(n: u32) -> u32 {
            let frame = std::hint::black_box([1; 50]);
            if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&frame)[7] }
        }
        pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
            let heap = std::hint::black_box(vec![0u8; 100 << 20]);
            output.line(depth(input.read()?) + u32::from(heap[0]))
        }";
    workspace.write("problems/sum/solution.rs", solution);
    workspace.case("sum/1", "1000000", "1000000");
    workspace
        .judge(&["test", "sum", "--memory-limit", "600", "--time-limit", "60"])
        .says(0, &["AC"]);

    let builds = workspace.0.join("target/judge/sum");
    let program =
        builds.join(files(&builds).into_keys().find(|file| file.extension().is_none()).unwrap());
    let capped = run(
        workspace.command("sh").args(["-c", "ulimit -v 131072 && exec \"$0\""]).arg(program),
        "1000",
    );
    assert_eq!(capped.success(), "1000\n");
}
