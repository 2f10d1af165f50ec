//! `learn`, as a script drives it and as a learner with an editor does.

use super::course::{solve_with_the_model, with_course, COURSE};
use super::workspace::{Workspace, JUDGE};
use crate::process::{run, skip, Finished, Running};
use pretty_assertions::assert_eq;
use std::fs;

fn learn(workspace: &Workspace, name: &str, commands: &str) -> Finished {
    workspace.judge_with(format!("learn {name}").trim_end(), &[], commands)
}

fn mistake(workspace: &Workspace, name: &str, file: &str) -> String {
    workspace.read(&format!("{COURSE}/{name}/mistakes/{file}.rs"))
}

#[test]
fn it_starts_the_first_exercise_and_shows_a_hint_only_on_request() {
    let workspace = with_course("learn-start");
    let opening = ["Step 1 of 6", "exercise 1 of 26", "A search builds", "Print every sequence"];
    let shown = learn(&workspace, "", "").says(0, &opening);
    assert!(!shown.contains("Hint") && !shown.contains("WA") && !shown.contains("**"), "{shown}");
    workspace.assert_state("boj15649", "not started");

    let shown = learn(&workspace, "", "h\n").says(0, &["Hint 1 of 2", "one place at a time"]);
    assert!(!shown.contains("Keep a flag"), "{shown}");
    learn(&workspace, "", "\u{feff}H\r\n\r\nh\r\nwhat\r\n")
        .says(0, &["Keep a flag", "`what` is not"]);

    // The idea is only shown where a step begins, and `q` ends the commands.
    let shown = learn(&workspace, "", "n\nq\nn\n").says(0, &["exercise 2 of 26"]);
    assert_eq!(shown.matches("A search builds").count(), 1);
    learn(&workspace, "", "l\n")
        .says(0, &["exercise 2 of 26", ">  2  boj15650", "Step 6: Cutting"]);
    assert!(!workspace.0.join("problems/boj15651").exists());
    learn(&workspace, "47", "").says(0, &["Step 3 of 6", "Two equal choices"]);
    learn(&workspace, "lc139", "n\n").says(0, &["This is the last exercise", "next.md"]);

    learn(&workspace, "lc4", "").refuses(2, "there is no exercise");
    learn(&Workspace::new("learn-no-course"), "", "").refuses(2, "has no course");
}

#[test]
fn endless_commands_end_when_nobody_reads_the_answers() {
    if cfg!(windows) {
        return skip("it needs a Unix shell");
    }
    let workspace = with_course("learn-pipe");
    let script = r#"yes h | "$0" learn | head -n 2"#;
    run(workspace.command("sh").args(["-c", script, JUDGE]), "").says(0, &["Step 1 of 6"]);
}

#[test]
fn the_model_is_shown_after_a_pass_or_a_yes() {
    let workspace = with_course("learn-model");
    let shown = learn(&workspace, "lc22", "m\nn\ny\n").says(0, &["anyway?"]);
    assert!(!shown.contains("fn extend") && !shown.contains("lc131"), "{shown}");
    learn(&workspace, "", "m\ny\n").says(0, &["anyway?", "fn extend"]);
    solve_with_the_model(&workspace, "lc22");
    let shown = learn(&workspace, "", "m\n").says(0, &["AC  7 of 7 cases, and 8 gen", "fn extend"]);
    assert!(!shown.contains("anyway?") && !shown.contains("your search makes"), "{shown}");
    learn(&workspace, "", "").says(0, &["lc131, Palindrome"]);
}

#[test]
fn each_save_is_judged_and_no_solution_is_touched() {
    let workspace = with_course("learn-saves");
    let mut session = Running::start(workspace.command(JUDGE).args(["learn", "lc78"]));
    session.until("h hint");
    workspace.solve("lc78", "fn unfinished(");
    session.until("CE");
    session.type_in("t\n");
    // Many editors save by renaming.
    let wrong = mistake(&workspace, "lc78", "no-undo");
    workspace.write("saved", &wrong);
    fs::rename(workspace.0.join("saved"), workspace.0.join("problems/lc78/solution.rs")).unwrap();
    session.until("WA  1-example");
    session.until("Is an undo missing?");
    session.type_in("t\n");
    session.until("lc78, case 1-example");
    assert_eq!(workspace.read("problems/lc78/solution.rs"), wrong);
    solve_with_the_model(&workspace, "lc78");
    session.until("AC  7 of 7 cases, and ");
    session.type_in("n\n");
    session.until("lc46, Permutations");
}

#[test]
fn a_generated_input_that_fails_becomes_a_case_and_the_status_is_the_last_verdicts() {
    let workspace = with_course("learn-stress");
    workspace.judge("new lc46").success();
    for case in ["3-with-zero", "4-with-minus-one", "5-both-ends", "6-four-unsorted", "7-largest"] {
        for ending in ["in", "out"] {
            fs::remove_file(workspace.0.join(format!("inputs/lc46/{case}.{ending}"))).unwrap();
        }
    }
    workspace.solve("lc46", mistake(&workspace, "lc46", "minus-one-as-marker"));
    // With a line that is not understood, the input may be invalid.
    workspace.append("problems/lc46/constraints.txt", "? nums is pleasant\n");
    learn(&workspace, "", "").says(1, &["??  A generated input may fail"]);
    assert!(!workspace.0.join("inputs/lc46/stress-1.in").exists());
    workspace.edit("problems/lc46/constraints.txt", "? nums is pleasant\n", "");
    learn(&workspace, "lc46", "").says(1, &["Saved as inputs/lc46/stress-1.in", "WA  stress-1"]);
    workspace.assert_state("lc46", "failing");
    let shown = learn(&workspace, "", "n\n").says(1, &["WA  stress-1", "lc17, Letter"]);
    assert!(!shown.contains("AC "), "{shown}");

    learn(&workspace, "lc46", "").says(1, &["The course has 5 cases that inputs/lc46 lacks"]);
    let cases = workspace.0.join(COURSE).join("lc46/cases");
    workspace.judge_with("add lc46", &[cases.to_str().unwrap()], "").success();
    assert!(!learn(&workspace, "lc46", "").says(1, &[]).contains("lacks"));
    fs::remove_file(workspace.0.join("problems/lc46/solution.rs")).unwrap();
    learn(&workspace, "lc46", "").says(2, &["`cargo judge redo lc46` starts it again"]);
}

#[test]
fn a_pass_without_the_idea_gets_one_remark_until_it_is_mended() {
    let workspace = with_course("learn-lesson");
    workspace.judge("new lc22").success();
    workspace.solve("lc22", mistake(&workspace, "lc22", "filtered-afterwards"));
    let remark = "your search makes 131,071 calls, where 20,000 are enough";
    let row = "131,071 calls, where 20,000 are enough";
    learn(&workspace, "", "l\n").says(0, &["AC  7 of 7", remark, &format!("  {row}")]);
    workspace.judge("test lc22").says(0, &[remark]);
    workspace.judge("list").says(0, &["Step 2: Only valid choices\nlc22 ", row]);
    workspace.judge("compare lc22 --case 5").says(0, &["times the calls"]);

    // The same waste, with no recursion.
    let body = r#"let text = |bits: u32| (0..2 * n).map(move |i| if bits >> i & 1 == 1 { '(' } else { ')' });
        let depth = |open: i32, c| Some(if c == '(' { open + 1 } else { open - 1 }).filter(|&d| d >= 0);
        let good = (0..1 << (2 * n)).filter(|&bits| text(bits).try_fold(0, depth) == Some(0));
        good.map(|bits| text(bits).collect()).collect()"#;
    workspace.method("lc22", "generate_parenthesis(n: i32) -> Vec<String>", body);
    assert!(!workspace.judge("list").says(0, &[]).contains("enough"));
    assert!(!workspace.judge("test lc22").says(0, &[]).contains("enough"));
}

#[test]
fn a_plain_program_still_runs_under_cargo() {
    let workspace = with_course("learn-plain");
    workspace.judge("new boj1182").success();
    workspace.solve("boj1182", r#"fn main() { println!("none") }"#);
    learn(&workspace, "", "").says(1, &["WA  1-example"]);
    assert_eq!(workspace.cargo("run --quiet --bin boj1182", "").success(), "none\n");
}

#[test]
fn with_no_cache_it_finds_its_place_by_judging() {
    let workspace = with_course("learn-clean");
    for name in ["boj15650", "boj15649", "boj15651", "lc139"] {
        workspace.judge(&format!("new {name}")).success();
    }
    workspace.solve("boj15651", mistake(&workspace, "boj15651", "never-falling"));
    solve_with_the_model(&workspace, "boj15650");
    solve_with_the_model(&workspace, "boj15649");
    let forget = || {
        for name in ["boj15649", "boj15650", "boj15651", "lc139"] {
            let _ = fs::remove_dir_all(workspace.0.join("target/judge").join(name));
        }
    };
    forget();
    workspace.judge("list").says(0, &["The course: 3 of 26 exercises written, and not judged"]);
    learn(&workspace, "", "").says(1, &["Judging 3 exercises", "exercise 3 of 26", "WA  "]);
    solve_with_the_model(&workspace, "boj15651");
    forget();
    learn(&workspace, "", "").says(0, &["exercise 4 of 26"]);
    workspace.judge("list").says(0, &["The course: 3 of 26 exercises accepted."]);
}

#[test]
fn an_exercise_from_an_earlier_release_carries_on() {
    let workspace = with_course("learn-released");
    for folder in ["problems/lc78", "inputs/lc78"] {
        workspace.copy(&format!("tests/fixtures/released/457111f/{folder}"), folder);
    }
    let before = workspace.read("problems/lc78/solution.rs");
    let shown = learn(&workspace, "lc78", "").says(0, &["lc78, Subsets", "AC  7 of 7 cases, and "]);
    assert!(!shown.contains("Hint"), "{shown}");
    assert_eq!(workspace.read("problems/lc78/solution.rs"), before);
}
