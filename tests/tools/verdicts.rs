//! `judge test` on stdin solutions in Rust.

use super::workspace::{files, Workspace, JUDGE, SOLVE};
use crate::process::Running;
use pretty_assertions::assert_eq;

#[test]
fn each_wrong_solution_gets_its_verdict_and_stops_no_other() {
    let workspace = Workspace::with_sum("verdicts", "");
    workspace.case("sum/1", "2\n3 9\n", "12\n");
    workspace.copy("tests/fixtures/wrong", "inputs/.wrong");
    for name in ["wa", "tle", "mle", "ole", "re", "ce"] {
        let seconds = if name == "tle" { "0.2" } else { "60" };
        workspace.judge(&format!("new {name} --time-limit {seconds}")).success();
        workspace.solve(name, workspace.read(&format!("inputs/.wrong/{name}.rs")));
        workspace.case(&format!("{name}/1"), "2\n3 9\n", "12\n");
    }

    workspace.judge("test --memory-limit 40").says(
        1,
        &[
            "ce (stdin, 60 s, 40 MB)\n  CE\n",
            "--> problems/ce/solution.rs:7:17",
            "mle (stdin, 60 s, 40 MB)\n  MLE 1 ",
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
    workspace.judge("list").says(0, &["ce       stdin          60 s   256 MB      1  "]);
    assert_eq!(workspace.judge("bundle ce").stdout, "");
    let lines = [
        "problem ce ... FAILED",
        "problem sum ... ok (1 case)",
        "problem wa ... FAILED",
        "1 passed; 2 failed",
    ];
    workspace.judge("test --brief ce sum wa").says(1, &lines);

    // A second run finds the same build.
    let builds = || files(&workspace.0.join("target/judge/sum")).into_keys().collect::<Vec<_>>();
    let before = builds();
    workspace.judge("test sum").says(0, &["1 of 1 accepted"]);
    assert_eq!(builds(), before);
}

#[test]
fn problems_made_by_the_first_release_are_judged_unchanged() {
    let workspace = Workspace::new("released");
    workspace.copy("tests/fixtures/released/92d2b1f", "");
    for name in ["oldsum", "oldlc", "oldplace", "lc51", "boj3344"] {
        workspace.append(
            "Cargo.toml",
            &format!("[[bin]]\nname = \"{name}\"\npath = \"problems/{name}/main.rs\"\n"),
        );
    }
    let before = workspace.users_files();
    workspace.judge("test oldsum").says(0, &["oldsum (stdin, 1.5 s, 256 MB)"]);
    workspace.judge("test").says(0, &["all 5 problems accepted"]);
    workspace.judge("stress lc51 --runs 10").says(0, &["answers accepted"]);
    assert_eq!(
        workspace.judge("bundle oldlc").success(),
        workspace.read("problems/oldlc/solution.rs")
    );
    assert!(workspace.users_files() == before);

    workspace.cargo("build", "").success();
    assert_eq!(workspace.cargo("run --bin oldlc", "[4,5]").success(), "9\n");
    workspace.edit(
        "problems/oldlc/solution.rs",
        "values.iter().sum()",
        "print!(\"{}\", values.iter().sum::<i32>()); 0",
    );
    workspace.judge("test oldlc").says(1, &["WA  1", "printed:\n      3\n"]);
}

#[test]
fn problems_made_by_the_second_release_are_judged_unchanged() {
    let workspace = Workspace::new("released-second");
    workspace.copy("tests/fixtures/released/07dbd2b", "");
    for name in ["sum2", "plain2", "mean2", "counted2", "lc113", "lc211"] {
        let file = if name == "plain2" { "solution" } else { "main" };
        let target = format!("[[bin]]\nname = \"{name}\"\npath = \"problems/{name}/{file}.rs\"\n");
        workspace.append("Cargo.toml", &target);
    }
    let before = workspace.users_files();
    workspace.judge("test sum2").says(0, &["sum2 (stdin, 1.5 s, 256 MB)"]);
    workspace.judge("test").says(0, &["all 6 problems accepted"]);
    workspace.judge("trace lc113").says(0, &["✓ [4,2,3]"]);
    assert!(workspace.users_files() == before);
    workspace.cargo("build", "").success();
    assert_eq!(workspace.cargo("run --bin mean2", "[1,2,2]").success(), "1.66667\n");
}

#[test]
fn problems_made_by_the_third_release_are_judged_unchanged() {
    let workspace = Workspace::new("released-third");
    workspace.copy("tests/fixtures/released/18f763d", "");
    for name in ["gap3", "tally3", "sum3"] {
        let target = format!("[[bin]]\nname = \"{name}\"\npath = \"problems/{name}/main.rs\"\n");
        workspace.append("Cargo.toml", &target);
    }
    let before = workspace.users_files();
    workspace.judge("test").says(0, &["sum3 (Codeforces, 1.5 s", "all 3 problems accepted"]);
    workspace.judge("stress gap3 --against brute --seed 1 --runs 100").says(0, &["accepted"]);
    for name in ["tally3", "sum3"] {
        let report = workspace.judge(&format!("stress {name} --seed 1 --runs 20")).success();
        assert!(report.contains("no failure in") && !report.contains("understood"), "{report}");
    }
    assert!(workspace.users_files() == before);
    workspace.cargo("build", "").success();
    assert_eq!(workspace.cargo("run --bin gap3", "[1,4], 5").success(), "3\n");
}

#[test]
fn problems_made_by_the_fourth_release_are_judged_unchanged() {
    let workspace = Workspace::new("released-fourth");
    workspace.copy("tests/fixtures/released/67542c0", "");
    for name in ["run4", "range4", "peak4"] {
        let target =
            format!("\n[[bin]] # {name}\npath = \"problems/{name}/main.rs\"\nname = \"{name}\"\n");
        workspace.append("Cargo.toml", &target);
    }
    let before = workspace.users_files();
    workspace.judge("test").says(0, &["range4 (Baekjoon, 1.5 s", "all 3 problems accepted"]);
    for name in ["run4", "range4"] {
        let report = workspace.judge(&format!("stress {name} --seed 1 --runs 20")).success();
        assert!(report.contains("no failure in") && !report.contains("understood"), "{report}");
    }
    if super::references::has("python3") {
        let stress = "stress peak4 --against reference.py --seed 1 --runs 20";
        workspace.judge(stress).says(0, &["accepted"]);
    }
    assert!(workspace.users_files() == before);
    workspace.cargo("build", "").success();
    assert_eq!(workspace.cargo("run --bin run4", "[4,4,1]").success(), "2\n");
    workspace.method("run4", "longest_run(_: Vec<i64>) -> i32", "1");
    workspace.judge("test run4").says(1, &["CE"]);
}

#[test]
fn problems_made_by_the_fifth_release_are_judged_unchanged() {
    let workspace = Workspace::new("released-fifth");
    workspace.copy("tests/fixtures/released/457111f", "");
    for name in ["lc78", "boj42", "span5"] {
        let target =
            format!("\n[[bin]] # {name}\npath = \"problems/{name}/main.rs\"\nname = \"{name}\"\n");
        workspace.append("Cargo.toml", &target);
    }
    let before = workspace.users_files();
    let rows = ["boj42 (Baekjoon, 1.5 s", "AC  additional_1", "AC  stress-1", "all 3 problems"];
    workspace.judge("test").says(0, &rows);
    for name in ["lc78", "boj42", "span5"] {
        if name != "span5" || super::references::has("python3") {
            workspace.judge(&format!("stress {name} --seed 1 --runs 20")).says(0, &["accepted"]);
        }
    }
    assert!(workspace.users_files() == before);
    workspace.cargo("build", "").success();
    assert_eq!(workspace.cargo("run --bin span5", "2 1 5").success(), "4\n");
    workspace.edit("problems/span5/solution.rs", ".abs()", " + 0");
    workspace.judge("test span5").says(1, &["AC  1", "WA  stress-1"]);
}

#[test]
fn what_main_runs_is_what_is_judged() {
    let workspace = Workspace::with_sum("entry", "");
    workspace.case("sum/1", "1 5", "5");
    let fast = "pub fn fast(_: &mut Scanner, output: &mut Output) -> Result { output.line(0) }";
    workspace.append("problems/sum/solution.rs", fast);
    workspace.edit("problems/sum/main.rs", "solution::solve", "solution::fast");
    workspace.judge("test sum").says(1, &["WA  1"]);
    workspace.edit(
        "problems/sum/main.rs",
        "solution::fast",
        "|input, output| solution::solve(input, output)",
    );
    workspace
        .judge("test sum")
        .says(2, &["problems/sum/main.rs:11: what `main` runs cannot be judged"]);
}

#[test]
fn a_fault_in_a_case_is_not_the_solutions_and_no_case_is_skipped() {
    let workspace = Workspace::with_sum("files", "");
    workspace.solve("sum", format!("{SOLVE} {{ let line = input.line()?; output.line(line) }}"));
    let utf16: Vec<u8> = "\u{feff}퀸\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    workspace.case("sum/1", &utf16, &utf16);
    workspace.write("inputs/sum/2.IN", "a");
    workspace.write("inputs/sum/2.OUT", "a");
    workspace.write("inputs/sum/3.in.txt", "b");
    workspace.write("inputs/sum/3.ans", "b");
    workspace.write("inputs/sum/notes.md", "");
    workspace.judge("test sum").says(0, &["3 of 3 accepted", "notes.md is not part of a case"]);
    workspace.write("inputs/sum/4.out", "c");
    workspace.judge("test sum").says(1, &["inputs/sum/4.out has no input"]);

    workspace.case("sum/4", "한", b"\xc7\xd1");
    workspace.case("sum/5", "\"a\"", "\n“a”".trim());
    workspace.write("inputs/sum/6.in", "a");
    let report = workspace.judge("test sum").says(
        1,
        &[
            "the likely cause is inputs/sum/4.out:1, which is not UTF-8",
            "inputs/sum/5.out:1, which has the character `“`",
            "no .out file",
        ],
    );
    assert_eq!(report.matches("\n  ??  ").count(), 3, "{report}");
}

#[test]
fn a_failure_is_run_again_with_checks_and_one_case_shows_all() {
    let workspace = Workspace::with_sum("debug", "");
    let body = "let (a, b): (i32, i32) = input.read()?;\nfor line in 0..20 { eprintln!(\"line {line}\"); }
        debug_assert!(b != 7, \"seven\");\nlet sum = [a, b].iter().sum::<i32>();\noutput.line(sum + a)?; Ok(output.flush()?)";
    workspace.solve("sum", format!("{SOLVE} {{\n{body} }}"));
    // The line of a call into the standard library comes from a backtrace, which wine does not give.
    let in_sum = if cfg!(windows) { "" } else { "problems/sum/solution.rs:6: attempt to add" };
    for (input, trip) in [
        ("2000000000 0", "overflow at problems/sum/solution.rs:7: attempt to add"),
        ("2000000000 2000000000", &format!("overflow at {in_sum}")),
        ("1 7", "a check fails at problems/sum/solution.rs:5: seven"),
    ] {
        workspace.case("sum/1", input, "0");
        let report = workspace.judge("test sum").says(1, &["WA  1", trip]);
        assert!(report.find("0 of 1 accepted") < report.find(trip), "{report}");
    }
    workspace.judge("test sum --debug").says(1, &["RE  1", "seven"]);
    workspace.case("sum/2", "1 1", "3");
    workspace
        .judge("test sum --case 2")
        .says(0, &["output:\n      3\n", "line 0\n", "line 19\n", "1 of 1"]);
}

#[test]
fn watch_survives_errors_and_renames_and_takes_the_last_failure_first() {
    let workspace = Workspace::with_sum("watch", "");
    workspace.case("sum/1", "1 1", "1");
    workspace.case("sum/2", "1 2", "3");
    let right = workspace.read("problems/sum/solution.rs");
    let mut watch = Running::start(workspace.command(JUDGE).args(["test", "sum", "--watch"]));
    watch.until("WA  2");
    watch.until("watching");
    workspace.solve("sum", "fn unfinished(");
    watch.until("CE");
    workspace.write("saved", right);
    std::fs::rename(workspace.0.join("saved"), workspace.0.join("problems/sum/solution.rs"))
        .unwrap();
    assert!(watch.until(" MB\n").contains("WA  2"));
    workspace.write("inputs/sum/2.out", "2");
    watch.until("2 of 2 accepted");
    workspace.edit("src/output.rs", "bytes.push(b'\\n');", "bytes.push(b'!');");
    watch.until("0 of 2 accepted");
}

#[test]
fn misuse_is_refused_with_status_2() {
    let workspace = Workspace::with_sum("misuse", "");
    workspace.case("sum/1", "", "");
    for (line, message) in [
        ("", "a command is missing"),
        ("tset", "the commands are learn, new, add"),
        ("test nothing", "the problems are sum"),
        ("test ../src", "there is no problem"),
        ("test sum extra", "one argument too many"),
        ("test sum --time-limit nan", "from 0.001 to 3600"),
        ("test sum --memory-limit", "needs a value"),
        ("test sum --seed 1", "the options are --time-limit, --memory-limit"),
        ("test sum --", "COMMAND"),
        ("test sum --debug -- cat", "does not go with"),
        ("test -- cat", "NAME is missing"),
        ("list -- cat", "does not go with list"),
        ("bundle sum --approach none", "the approaches are solution"),
        ("trace sum --case 2", "the cases are 1"),
        ("stress sum --runs 0", "--runs must be"),
    ] {
        workspace.judge(line).refuses(2, message);
    }
    workspace.judge("test sum -- no-such-program").says(2, &["cannot run \"no-such-program\""]);
    workspace.judge("test --help").says(0, &["--time-limit SECONDS"]);
    workspace.edit("problems/sum/main.rs", "2.0, 256", "SECONDS, 256");
    let report =
        workspace.judge("test sum").says(2, &["problems/sum/main.rs:9: expected literal limits"]);
    assert!(!report.contains("CE"), "{report}");
}
