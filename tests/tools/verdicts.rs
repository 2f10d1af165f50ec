//! `judge test` and `judge list` on Rust solutions.

use crate::workspace::Workspace;
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn each_wrong_solution_gets_its_verdict_and_stops_no_other() {
    let workspace = Workspace::with_sum("verdicts", "");
    workspace.case("sum/1", "2\n3 9\n", "12\n");
    workspace.copy("tests/fixtures/wrong", "inputs/.wrong");
    let can_measure_memory = cfg!(target_os = "linux");
    for name in ["wa", "tle", "mle", "ole", "re", "ce"]
        .into_iter()
        .filter(|&name| name != "mle" || can_measure_memory)
    {
        let seconds = if name == "tle" { "0.2" } else { "60" };
        workspace.judge(&["new", name, "--time-limit", seconds]).success();
        workspace.write(
            format!("problems/{name}/solution.rs"),
            workspace.read(&format!("inputs/.wrong/{name}.rs")),
        );
        workspace.case(&format!("{name}/1"), "2\n3 9\n", "12\n");
    }

    let report = workspace.judge(&["test", "--memory-limit", "40"]).says(
        1,
        &[
            "ce (stdin, 60 s, 40 MB)\n  CE\n",
            "--> problems/ce/solution.rs:7:17",
            "ole (stdin, 60 s, 40 MB)\n  OLE 1 ",
            "re (stdin, 60 s, 40 MB)\n  RE  1 ",
            "panicked at problems/re/solution.rs:8:",
            "index out of bounds",
            "sum (stdin, 2 s, 40 MB)\n  AC  1 ",
            "tle (stdin, 0.2 s, 40 MB)\n  TLE 1 ",
            "wa (stdin, 60 s, 40 MB)\n  WA  1 ",
            "    input:\n      2\n      3 9\n    first difference: line 1\n      expected: 12\n      actual:   3\n",
        ],
    );
    assert_eq!(report.contains("mle (stdin, 60 s, 40 MB)\n  MLE 1 "), can_measure_memory);
    workspace.judge(&["list"]).says(0, &["ce       stdin          60 s   256 MB      1\n"]);
    assert_eq!(workspace.judge(&["bundle", "ce"]).stdout, "");

    // A second run finds the same build.
    let builds = || {
        let entries =
            fs::read_dir(workspace.0.join("target/judge/sum")).unwrap().map(Result::unwrap);
        entries
            .map(|entry| (entry.path(), entry.metadata().unwrap().modified().unwrap()))
            .collect::<Vec<_>>()
    };
    let before = builds();
    workspace.judge(&["test", "sum"]).says(0, &["1 of 1 accepted"]);
    assert_eq!(builds(), before);
}

#[test]
fn misuse_is_refused_with_status_2() {
    let workspace = Workspace::with_sum("misuse", "");
    workspace.case("sum/1", "", "");
    for (arguments, message) in [
        ("", "a command is missing"),
        ("tset", "the commands are new, list, test, stress, bundle"),
        ("test nothing", "the problems are sum"),
        ("test ../problems/sum", "there is no problem"),
        ("test sum extra", "one argument too many"),
        ("test sum --time-limit nan", "from 0.001 to 3600"),
        ("test sum --memory-limit", "needs a value"),
        ("test sum --seed 1", "the options are --time-limit, --memory-limit"),
        ("test sum --", "COMMAND"),
        ("test -- cat", "NAME is missing"),
        ("stress sum", "needs a generator"),
        ("stress sum --runs 0", "--runs must be"),
    ] {
        workspace.judge(&arguments.split_whitespace().collect::<Vec<_>>()).refuses(2, message);
    }
    workspace
        .judge(&["test", "sum", "--", "no-such-program"])
        .says(2, &["cannot run \"no-such-program\""]);
    workspace.judge(&["test", "--help"]).says(0, &["--time-limit SECONDS"]);
    workspace.edit("problems/sum/main.rs", "2.0, 256", "2.0, 2 * 128");
    workspace.judge(&["test", "sum"]).says(1, &["problems/sum/main.rs:9: expected literal limits"]);
}
