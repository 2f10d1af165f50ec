//! `judge new`, `add` and `remove`.

use super::workspace::Workspace;
use pretty_assertions::assert_eq;

#[test]
fn new_problems_pass_clippy() {
    let workspace = Workspace::with_sum("clippy", "");
    let signatures = [
        "impl Solution {
            pub fn mix(board: &mut Vec<Vec<char>>, output: String, mut scale: f64, is_on: bool, input: Vec<i64>,) {

            }
        }",
        "pub fn to_lower_case(s: String) -> String",
        "fn new() -> f64",
        "fn isOk(N: i32) -> bool {",
        "pub fn f(root: Option<Rc<RefCell<TreeNode>>>, head: Option<Box<ListNode>>) -> Vec<NestedInteger>",
        "struct LRUCache {}\n\n/** Note. */\nimpl LRUCache {
            fn new(size: i32) -> Self {}
            fn put(&self, key: i32) {}
        }\n\n/**\n * How it is called.\n */",
    ];
    for (number, signature) in signatures.iter().enumerate() {
        workspace.judge_with(&format!("new lc-{number} --leetcode"), &[signature], "").success();
    }
    workspace.cargo("clippy -- -Dwarnings", "").success();
}

#[test]
fn a_refusal_or_a_failure_changes_nothing() {
    let workspace = Workspace::with_sum("refusals", "");
    workspace.judge("new two-sum").success();
    workspace.write("inputs/blocked", "a file where the cases folder would go");
    let before = workspace.users_files();
    for (line, input, message) in [
        ("new ../up", "", "not a valid name"),
        ("new sum", "", "taken"),
        ("new two_sum", "", "taken"),
        ("new practice", "", "taken"),
        ("new com1", "", "reserved"),
        ("new blocked", "", "cannot read"),
        ("new fine --judge leetcode", "", "stub is missing"),
        ("new fine --from -", "Input: a = 1\nOutput: 2", "stub is missing"),
        (
            "new fine --from -",
            "impl Solution { pub fn f(a: i32) -> i32 {} }",
            "examples are missing",
        ),
        (
            "new fine --from -",
            "Input: a = 1\nimpl Solution { pub fn f(a: i32) -> i32 {} }",
            "output of example 1 is missing",
        ),
        ("new fine --from nowhere.rs", "", "cannot read nowhere.rs"),
        ("add sum", "1 2 3", "has no case"),
        ("add sum ../src", "", "there is no case at"),
    ] {
        workspace.judge_with(line, &[], input).refuses(2, message);
    }
    workspace.judge_with("remove sum", &[], "n\n").says(2, &["sum was not removed"]);
    assert!(workspace.users_files() == before && !workspace.0.join("problems/blocked").exists());
}

#[test]
fn remove_undoes_new() {
    let workspace = Workspace::with_sum("remove", "");
    let before = workspace.users_files();
    for (line, answer) in [("remove cf1850A --yes", ""), ("remove cf1850a", "y\n")] {
        workspace.judge("new cf1850A").says(0, &["Made cf1850a (Codeforces"]);
        workspace.case("cf1850a/1", "", "");
        workspace.judge_with(line, &[], answer).says(0, &["Removed cf1850a"]);
        assert!(workspace.users_files() == before);
    }
}

#[test]
fn add_takes_each_layout_and_replaces_nothing() {
    let workspace = Workspace::with_sum("add", "");
    workspace.case("sum/1", "1 0", "0");
    let layouts = [
        ("data/secret/1.in", "data/secret/1.ans"),
        ("in/1.in", "out/1.out"),
        ("input1.txt", "output1.txt"),
        ("01", "01.a"),
    ];
    for (number, (input, expected)) in (1..).zip(layouts) {
        workspace.write(format!("download{number}/{input}"), format!("1\r\n{number}\r\n"));
        workspace.write(format!("download{number}/{expected}"), number.to_string());
        workspace.write(format!("download{number}/gen/example.in"), format!("1\n{number}"));
        workspace.judge(&format!("add sum ../download{number}")).says(0, &["Added 1 case."]);
        workspace
            .judge(&format!("add sum ../download{number}/{input}"))
            .says(0, &["Added 0 cases."]);
    }
    workspace.judge_with("add sum", &[], "Input\n2\n4 5\nOutput\n9\n").says(0, &["Added 1 case."]);
    workspace.judge("test sum").says(0, &["AC  1-3 ", "AC  secret-1 ", "6 of 6 accepted"]);
    assert_eq!(workspace.read("inputs/sum/1.in"), "1 0");
}

#[test]
fn a_plain_program_is_a_whole_problem() {
    let workspace = Workspace::with_sum("plain", "");
    let program =
        "//! Mine.\n#![allow(unused)]\nmod io { pub fn out() { println!(\"{}\", crate::N) } }
        const N: u8 = unsafe { 7 };\n#[cfg(test)] mod tests {}\nfn main() { io::out() }";
    workspace.write("old.rs", program);
    workspace.judge("new old --from ../old.rs").success();
    // The second becomes one only after it was made.
    workspace.solve("sum", program);
    for name in ["old", "sum"] {
        workspace.case(&format!("{name}/1"), "", "7");
        workspace.judge(&format!("test {name}")).says(0, &["1 of 1 accepted"]);
        assert_eq!(workspace.judge(&format!("bundle {name}")).success(), program);
        assert_eq!(workspace.cargo(&format!("run --bin {name}"), "").success(), "7\n");
    }
    workspace.edit("problems/old/solution.rs", "crate::N", "practice::queens::rows::count(6) + 3");
    workspace.judge("test old").says(0, &["1 of 1 accepted"]);
}

#[test]
fn commands_at_once_lose_nothing_and_spare_hidden_files() {
    let workspace = Workspace::with_sum("at-once", "");
    let hidden = ["problems/.p1/mine", "problems/.draft-0/mine", ".draft-0"];
    for file in hidden {
        workspace.write(file, "mine");
    }
    std::thread::scope(|scope| {
        for number in 0..20 {
            let workspace = &workspace;
            let case = format!("Input\n1 {number}\nOutput\n{number}\n");
            scope.spawn(move || workspace.judge_with("add sum", &[], &case).success());
            scope.spawn(move || workspace.judge(&format!("new p{number}")).success());
        }
    });
    workspace.judge("test sum").says(0, &["20 of 20 accepted"]);
    assert_eq!(workspace.read("Cargo.toml").matches("[[bin]]").count(), 21);
    assert_eq!(hidden.map(|file| workspace.read(file)), ["mine"; 3]);
}

#[test]
fn a_pasted_case_must_fit_the_signature() {
    let workspace = Workspace::new("fit");
    workspace.judge_with("new count --leetcode", &["pub fn count(n: i32) -> i32"], "").success();
    let add = |input: &str, expected: &str| {
        workspace.judge_with(
            "add count",
            &[],
            &format!("Input\n{input}\nOutput\n1\nExpected\n{expected}\n"),
        )
    };
    add("", "2").refuses(2, "found the end of the input");
    add("nums =\n[4]", "2").refuses(2, "`n` does not have the type");
    add("k =\n4", "2").refuses(2, "the signature has no `k`");
    add("n =\n4\nk =\n5", "2").refuses(2, "the signature has no `k`");
    add("n =\n4", "[2]").refuses(2, "does not have the method's return type");
    add("Use Testcase\nn =\n4", "2").says(0, &["Added 1 case"]);
    assert_eq!(workspace.read("inputs/count/1.in"), "n =\n4\n");
}
