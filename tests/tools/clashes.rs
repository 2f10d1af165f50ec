//! Two answers to one input: neither is trusted, unless both are right.

use super::workspace::Workspace;

const ANY_EVEN: &str =
    ".checker(|_, answer, _| Ok(assert!(answer.trim().parse::<u8>()? % 2 == 0)))";

#[test]
fn an_output_beside_another_answer_decides_nothing() {
    let workspace = Workspace::with_sum("out-and-ans", "");
    workspace.case("sum/1", "2 2 3", "5");
    workspace.write("inputs/sum/1.ans", "6");
    let clash = "inputs/sum/1.out and inputs/sum/1.ans are different answers to one input";
    for command in ["test sum", "test sum --case 1", "test --brief"] {
        workspace.judge(command).says(1, &["??  1", clash]);
    }
    workspace.judge("compare sum").says(1, &["??"]);
    workspace.write("inputs/sum/1.ans", "5 \r\n");
    workspace.judge("test sum").says(0, &["AC  1"]);
}

#[test]
fn add_refuses_a_case_with_two_answers_and_takes_the_rest() {
    let workspace = Workspace::with_sum("add-two-answers", "");
    for (file, text) in [
        ("1.in", "1 5"),
        ("1.out", "4"),
        ("1.ans", "5"),
        ("2.in", "1 7"),
        ("2.out", "7"),
        ("2.ans", "7\n"),
    ] {
        workspace.write(format!("downloads/{file}"), text);
    }
    for path in ["../downloads/1.in", "../downloads/1.out", "../downloads/1.ans", "../downloads"] {
        workspace.judge(&format!("add sum {path}")).says(2, &["1.out and ", "1.ans are different"]);
    }
    workspace.judge("test sum").says(0, &["AC  2", "1 of 1 accepted"]);
}

#[test]
fn a_corrected_paste_is_named_and_judged_by_neither_answer() {
    let workspace = Workspace::with_sum("pasted-twice", "");
    workspace.judge_with("add sum", &[], "Input\n1 4\nOutput\n6\n").success();
    let clash = "inputs/sum/1.out and inputs/sum/2.out are different answers";
    workspace.judge_with("add sum", &[], "Input\n1 4\nOutput\n4\n").says(0, &[clash]);
    workspace.judge("test sum").says(1, &["??  1", "??  2", clash]);
    workspace.judge("test sum --case 2").says(1, &["??  2"]);
    workspace.set("sum", ANY_EVEN);
    workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
}

#[test]
fn a_leetcode_input_is_the_same_with_and_without_names() {
    let workspace = Workspace::new("leetcode-twice");
    let signature = "pair(n: i32) -> Vec<i32>";
    workspace.page("pair", "Example 1:\nInput: n = 2\nOutput: [1,2]\n", signature);
    workspace.method("pair", signature, "vec![1, n]");
    workspace.case("pair/2", "2", "[2, 1]");
    workspace.judge("test pair").says(1, &["??  1", "??  2"]);
    workspace.judge("set pair any_order").success();
    workspace.judge("test pair").says(0, &["2 of 2 accepted"]);
}
