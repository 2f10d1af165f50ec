//! Each command once, on its main path. `tools` has all the rest.

use crate::fixtures::COUNTS;
use crate::process::{run, Running};
use crate::tools::course::with_course;
use crate::tools::listen::{message, post, EXTENSION};
use crate::tools::workspace::{Workspace, JUDGE};
use pretty_assertions::assert_eq;
use std::process::Command;

/// It leaves out negative numbers.
const WRONG_SUM: &str = r#"fn sum(numbers: &[i64]) -> i64 {
    numbers.split_first().map_or(0, |(&first, rest)| first.max(0) + sum(rest))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<_> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{}", sum(&numbers));
}"#;

fn with_wrong_sum(name: &str) -> Workspace {
    let workspace = Workspace::new(name);
    workspace.judge_with("new sum --from -", &[], WRONG_SUM).says(0, &["Made sum"]);
    workspace.judge_with("add sum", &[], "Input\n2\n3 4\nOutput\n7").says(0, &["Added 1 case"]);
    workspace.write("problems/sum/reference.rs", WRONG_SUM.replace(".max(0)", ""));
    workspace
}

#[test]
fn new_add_test_list_and_bundle() {
    let workspace = with_wrong_sum("quick-test");
    workspace.judge("test sum").says(0, &["AC  1"]);
    workspace.assert_state("sum", "accepted");
    assert_eq!(workspace.judge("bundle sum").success(), WRONG_SUM);
}

#[test]
fn stress_compare_and_trace() {
    let workspace = with_wrong_sum("quick-stress");
    workspace
        .write("problems/sum/constraints.txt", "input:\n n\n a[n]\n1 <= n <= 9\n-9 <= a[i] <= 9");
    workspace.judge("stress sum --seed 1").says(1, &["WA", "Saved as inputs/sum/stress-1.in"]);
    workspace.judge("compare sum").says(1, &["solution   WA", "reference  AC"]);
    workspace.judge("trace sum").says(1, &["numbers=[-1]", "WA"]);
}

#[test]
fn set_redo_and_remove() {
    let workspace = with_wrong_sum("quick-edits");
    workspace.judge("set sum tokens").success();
    assert!(workspace.read("problems/sum/main.rs").contains(".tokens()"));
    workspace.judge("redo sum").says(0, &["approaches/solved_"]);
    workspace.assert_state("sum", "not started");
    workspace.judge("remove sum --yes").says(0, &["Removed sum"]);
    assert!(!workspace.0.join("problems/sum").exists());
}

#[test]
fn learn() {
    let workspace = with_course("quick-learn");
    workspace.judge_with("learn", &[], "h\nn\n").says(0, &["Hint 1 of 2", "exercise 2 of 26"]);
}

#[test]
fn listen() {
    let workspace = Workspace::new("quick-listen");
    let mut listener = Running::start(workspace.command(JUDGE).args(["listen", "--port", "0"]));
    let greeting = listener.until("Listening");
    let address = greeting.split(' ').nth(2).unwrap().trim_end_matches('.');
    let problem = message("A. Sum", "Codeforces", "https://codeforces.com/contest/2/problem/A", "");
    assert_eq!(post(address, EXTENSION, &problem), "200");
    listener.until("Made cf2a");
}

#[test]
fn queens() {
    let counted = run(Command::new(env!("CARGO_BIN_EXE_queens")).args(["count", "8"]), "");
    assert_eq!(counted.success(), format!("{}\n", COUNTS[8]));
}
