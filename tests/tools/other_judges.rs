//! Each judge's own rules, and checkers and interactors.

use super::workspace::{Workspace, SOLVE};

#[test]
fn the_judges_row_sets_flags_comparison_and_source_limit() {
    let workspace = Workspace::new("judges");
    let program = "fn main() { println!(\"Yes\\n{}\", cfg!(ONLINE_JUDGE)); }\n";
    for (name, options, expected, code, message) in [
        ("cf1a", "", "Yes true", 0, "(Codeforces, "),
        ("hello", "--judge https://open.kattis.com/problems/hello", "YES FALSE", 0, "(Kattis, "),
        ("other", "--judge Elsewhere", "YES\nfalse", 1, "cargo judge set other ignore_case"),
        ("cses1", "", "Yes false", 1, "cargo judge set cses1 tokens"),
    ] {
        workspace.judge_with(&format!("new {name} --from - {options}"), &[], program).success();
        workspace.case(&format!("{name}/1"), "", expected);
        workspace.judge(&format!("test {name}")).says(code, &[message]);
    }
    workspace.judge("set other tolerance=0.5 ignore_case tolerance=1e-6").success();
    assert!(workspace
        .read("problems/other/main.rs")
        .contains("256).tolerance(1e-6).ignore_case();"));
    workspace.judge("test other").says(0, &["AC"]);
    workspace.solve("cf1a", "fn main() { dbg!(1); todo!() }");
    let warnings = ["solution.rs:1: a `dbg!` is left", "a `todo!` is left"];
    workspace.judge("bundle cf1a -o ../paste.txt").says(0, &warnings);
    workspace.solve("cf1a", format!("// {}\n{program}", "x".repeat(70_000)));
    workspace.judge("test cf1a").says(1, &["CE", "Codeforces takes at most 64 KB"]);
    workspace.judge("bundle cf1a").refuses(1, "Codeforces takes at most 64 KB");
}

#[test]
#[cfg_attr(windows, ignore = "its programs are for a Unix shell")]
fn a_testlib_checker_gets_three_files_and_its_own_failure_is_not_the_solutions() {
    let workspace = Workspace::with_sum("testlib", ".checker_program(\"sh check.sh\")");
    workspace.write(
        "problems/sum/check.sh",
        "cat \"$1\" \"$2\" \"$3\" | xargs >&2; cmp -s \"$2\" \"$3\" || exit $(cat \"$3\")",
    );
    for (status, code, verdict) in
        [("0", 0, "AC  1"), ("1", 1, "WA  1"), ("2", 1, "WA  1"), ("3", 1, "??  1")]
    {
        workspace.case("sum/1", "in", status);
        let said = if code == 0 { String::new() } else { format!("in answer {status}") };
        workspace.judge("test sum -- echo answer").says(code, &[verdict, &said]);
    }
    workspace.judge("test sum --checker true -- echo answer").says(0, &["AC"]);

    workspace.write("problems/broken.sh", "if then");
    let broken = || workspace.judge_with("test sum --checker", &["sh broken.sh", "--", "true"], "");
    broken().says(1, &["??  1", "rejects that too"]);
    std::fs::remove_file(workspace.0.join("inputs/sum/1.out")).unwrap();
    broken().says(1, &["??  1", "before it has seen an answer"]);
}

#[test]
#[cfg_attr(windows, ignore = "its programs are for a Unix shell")]
fn a_checker_in_rust_judges_other_programs_while_the_draft_is_broken() {
    let workspace = Workspace::new("checker");
    workspace.copy("tests/fixtures/released/92d2b1f/problems/boj3344", "problems/boj3344");
    workspace.solve("boj3344", "fn unfinished(");
    workspace.write("inputs/boj3344/4.in", "4");
    for (answer, code, message) in [
        ("3 1 4 2", 0, "AC"),
        ("2 4 1", 1, "expected 4 lines, found 3"),
        ("2 4 1 4", 1, "rows 2 and 4 share a column"),
        ("1 2 3 4", 1, "share a falling diagonal"),
    ] {
        workspace.judge(&format!("test boj3344 -- printf %s\\n {answer}")).says(code, &[message]);
    }
}

#[test]
fn local_code_may_use_any_module() {
    let workspace = Workspace::new("whole-library");
    let paste = "Input: n = 4\nOutput: 2\nimpl Solution { pub fn f(n: i32) -> i32 { practice::queens::rows::count(n as usize) as i32 } }";
    workspace.judge_with("new count --from -", &[], paste).success();
    let check = "|_, answer, _| Ok(assert_eq!(answer.trim().parse(), Ok(practice::queens::color_split::count(4))))";
    workspace.set("count", &format!(".checker({check})"));
    workspace.judge("test count").says(0, &["AC"]);
}

const INTERACT: &str = "
    fn interact(input: &str, solution: &mut Scanner, replies: &mut Output) -> Result {
        let secret: u32 = input.trim().parse()?;
        for _ in 0..4 {
            if solution.read::<u32>()? == secret {
                return replies.line(\"yes\");
            }
            replies.line(\"no\")?;
        }
        Err(\"too many guesses\".into())
    }
    use practice::harness::{Output, Result, Scanner};";

#[test]
fn an_interactive_run_blames_whoever_failed_first() {
    let workspace = Workspace::with_sum("interactive", ".interactive()");
    workspace.write("inputs/sum/1.in", "3");
    workspace.judge("test sum").says(2, &["has no interactor"]);
    workspace.set("sum", ".interactor(interact)");
    workspace.append("problems/sum/main.rs", INTERACT);
    let guesser = |first: u32, flush: &str| {
        format!(
            "{SOLVE} {{ for guess in {first}.. {{ output.line(guess)?; {flush}
            if input.read::<String>().unwrap() == \"yes\" {{ break }} }} Ok(()) }}"
        )
    };
    for (solution, code, parts) in [
        (guesser(1, "output.flush()?;"), 0, &["AC  1"][..]),
        (
            guesser(4, "output.flush()?;"),
            1,
            &["WA  1", "too many guesses", "solution:   7\n      interactor: no\n"],
        ),
        (guesser(1, ""), 0, &["AC  1"]),
        (
            "fn main() { print!(\"1 \"); std::io::stdin().lines().count(); }".into(),
            1,
            &["TLE 1", "is a flush missing"],
        ),
        (guesser(1, "output.flush()?; assert!(guess < 2);"), 1, &["RE  1", "guess < 2"]),
    ] {
        workspace.solve("sum", solution);
        workspace.judge("test sum --time-limit 0.5").says(code, parts);
    }
}

#[test]
#[cfg_attr(windows, ignore = "its programs are for a Unix shell")]
fn a_solution_that_dies_of_its_rejection_is_wrong() {
    let workspace = Workspace::with_sum("rejected", "");
    workspace.write("inputs/sum/1.in", "3");
    workspace.write("problems/talk.sh", "read guess; echo -1; echo no >&2; exit 1");
    let arguments =
        ["--interactor", "sh talk.sh", "--", "sh", "-c", "echo 1; read reply; kill -SEGV $$"];
    workspace
        .judge_with("test sum", &arguments, "")
        .says(1, &["WA  1", "the interactor says:\n      no\n"]);
}

#[test]
#[cfg_attr(windows, ignore = "its programs are for a Unix shell")]
fn an_interactors_faults_and_pauses_are_not_the_solutions_and_its_log_is_judged() {
    let workspace = Workspace::with_sum("interactors", "");
    workspace.case("sum/1", "", "3");
    let judge = |interactor: &str, solution: &str| {
        workspace.write("problems/talk.sh", interactor);
        let arguments = ["--interactor", "sh talk.sh", "--", "sh", "-c", solution];
        workspace.judge_with("test sum --time-limit 0.3", &arguments, "")
    };
    judge("if then", "echo 3").says(1, &["??  1", "before it has seen an answer"]);
    let logs = "read answer; echo $answer >\"$2\"";
    judge(logs, "echo 3").says(0, &["AC  1"]);
    judge(logs, "echo 0").says(1, &["??  1", "add a checker"]);
    if cfg!(target_os = "linux") {
        judge("sleep 1; echo go; read answer", "read go; echo 3").says(0, &["AC  1"]);
        judge("echo go; read answer", "read go; sleep 1; echo 3").says(1, &["TLE 1"]);
    }
}
