//! `judge new`.

use crate::process::run;
use crate::workspace::{files, Workspace};

const EVERY_TYPE: &str = "impl Solution {
    pub fn mix(board: &mut Vec<Vec<char>>, output: String, mut scale: f64, is_on: bool, input: Vec<i64>,) {

    }
}";

#[test]
fn a_leetcode_problem_takes_pasted_cases() {
    let workspace = Workspace::new("leetcode");
    workspace.judge(&["new", "mix", "--leetcode", EVERY_TYPE]).success();
    let solution = workspace.read("problems/mix/solution.rs");
    let draft = solution.lines().find(|line| line.contains("todo!")).unwrap();
    let body = "board.push(format!(\"{output}{scale}{is_on}{}\", input.len()).chars().collect());
        assert!(practice::queens::Square::default().attacks(Default::default()));";
    workspace.edit("problems/mix/solution.rs", draft, body);
    let expected = r#"[["a"],["b","2","t","r","u","e","0"]]"#;
    workspace.case("mix/lines", "[[\"a\"]]\n\"b\"\n2.0\ntrue\n[]\n", expected);
    workspace.case(
        "mix/named",
        r#"board = [["a"]], output = "b", scale = 2, isOn = true, input = []"#,
        expected,
    );
    workspace.judge(&["test", "mix"]).says(0, &["2 of 2 accepted"]);

    let submission = workspace.judge(&["bundle", "mix"]).success();
    assert!(
        submission.contains("pub struct Square")
            && !submission.contains("fn main")
            && !submission.contains("struct Solution")
    );
}

#[test]
#[ignore = "runs clippy on a whole workspace"]
fn new_problems_pass_clippy() {
    let workspace = Workspace::with_sum("clippy", "");
    let signatures = [
        EVERY_TYPE,
        "pub fn to_lower_case(s: String) -> String",
        "fn new() -> f64",
        "fn isOk(N: i32) -> bool {",
    ];
    for (number, signature) in signatures.iter().enumerate() {
        workspace.judge(&["new", &format!("lc-{number}"), "--leetcode", signature]).success();
    }
    run(workspace.command("cargo").args(["clippy", "--quiet", "--", "-Dwarnings"]), "").success();
}

#[test]
fn a_refusal_or_a_failure_changes_nothing() {
    let workspace = Workspace::with_sum("refusals", "");
    workspace.judge(&["new", "two-sum"]).success();
    workspace.write("inputs/blocked", "a file where the cases folder would go");
    let before = files(&workspace.0);
    for name in ["", "../up", "a b", "Big", "1000", "a\"]", "퀸", "a__b", &"a".repeat(65)] {
        workspace.judge(&["new", name]).refuses(2, "unfit");
    }
    for (name, message) in [
        ("sum", "taken"),
        ("two_sum", "taken"),
        ("practice", "taken"),
        ("deps", "reserved"),
        ("com1", "reserved"),
        ("blocked", "cannot create"),
    ] {
        workspace.judge(&["new", name]).refuses(2, message);
    }
    for (signature, message) in [
        (
            "pub fn f(head: Option<Box<ListNode>>) -> i32",
            "`Option<Box<ListNode>>` is not supported",
        ),
        ("pub fn f(a: i32) -> HashMap<i32, i32>", "`HashMap<i32, i32>` is not supported"),
        ("pub fn f(a: &str) -> i32", "`&str` is not supported"),
        ("pub fn f(&self, a: i32) -> i32", "`self`"),
        ("pub fn f(a: i32)", "no result"),
        ("pub fn f(type: i32) -> i32", "`type` cannot be a name"),
        ("pub fn f(a: i32, a: i32) -> i32", "two arguments"),
        ("pub fn f(a:) -> i32", "a type is missing"),
        ("pub fn f(: i32) -> i32", "needs a name"),
        ("two_sum", "expected a signature"),
    ] {
        workspace.judge(&["new", "fine", "--leetcode", signature]).refuses(2, message);
    }
    assert!(files(&workspace.0) == before && !workspace.0.join("problems/blocked").exists());
}
