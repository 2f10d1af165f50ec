//! `judge stress` on inputs that are made from a page's constraints.

use super::workspace::Workspace;
use pretty_assertions::assert_eq;

/// Makes the problem `p` of a page with one example, and with this method for its solution.
fn with_page(name: &str, example: [&str; 2], constraints: &str, method: &str) -> Workspace {
    let workspace = Workspace::new(name);
    let [input, output] = example;
    let page = format!(
        "Example 1:\nInput: {input}\nOutput: {output}\nConstraints:\n{constraints}\n\n\
         impl Solution {{ pub fn {method} }}"
    );
    workspace.judge_with("new p --from -", &[], &page).says(0, &["constraints.txt"]);
    workspace
}

fn add_brute(workspace: &Workspace, method: &str) {
    let approach = format!("impl Solution {{ pub fn {method} }}");
    workspace.write("problems/p/approaches/brute.rs", approach);
}

#[test]
fn a_wrong_answer_is_found_shrunk_and_saved_with_no_generator() {
    let constraints = "2 <= nums.length <= 104\n-109 <= nums[i] <= 109";
    let wrong = "f(nums: Vec<i32>) -> i32 { nums.into_iter().fold(0, i32::max) }";
    let workspace = with_page("wrong", ["nums = [1,5]", "5"], constraints, wrong);
    assert!(workspace.read("problems/p/constraints.txt").contains("-10^9 <= nums[i] <= 10^9"));
    workspace.judge("test p").says(0, &["cargo judge stress p"]);
    let unchecked = workspace.judge("stress p --seed 1 --runs 50").success();
    assert!(unchecked.contains("answers went unchecked") && !unchecked.contains("accepted"));
    assert!(unchecked.contains("nums.length = 10000"), "{unchecked}");

    add_brute(&workspace, "f(nums: Vec<i32>) -> i32 { nums.into_iter().max().unwrap() }");
    workspace.judge("stress p --against brute --seed 1 --runs 50").says(1, &["WA", "Saved as"]);
    assert_eq!(workspace.read("inputs/p/stress-1.in"), "nums = [-1,-1]\n");
    workspace.judge("test p").says(1, &["WA  stress-1"]);
}

#[test]
fn an_overflow_is_a_warning_unless_the_answer_is_wrong_too() {
    let method = "f(x: i32) -> bool { x.abs() % 2 == 0 }";
    let workspace = with_page("overflow", ["x = 2", "true"], "-231 <= x <= 231 - 1", method);
    add_brute(&workspace, "f(x: i32) -> bool { x % 2 == 0 }");
    let line = "stress p --against brute --seed 1 --runs 300";
    workspace.judge(line).says(0, &["warning: an overflow", "x = -2147483648"]);
    workspace.edit("problems/p/solution.rs", "% 2 == 0", "% 2 == 0 && x.abs() >= 0");
    workspace.judge(line).says(1, &["WA", "x = -2147483648"]);
}

#[test]
fn a_failure_is_not_saved_unasked_while_a_line_is_not_understood() {
    let constraints = "1 <= nums.length <= 9\n0 <= nums[i] <= 9\nSome answer exists.";
    let method = "f(nums: Vec<i32>) -> i32 { *nums.iter().find(|&&x| x > 0).unwrap() }";
    let workspace = with_page("unread", ["nums = [0,5]", "5"], constraints, method);
    let before = workspace.users_files();
    let doubt = ["RE", "may be invalid", "constraints.txt:5: Some answer exists.", "not saved"];
    workspace.judge("stress p --seed 1 --runs 50").says(1, &doubt);
    assert!(workspace.users_files() == before);
    workspace.judge("stress p --seed 1 --runs 50 --save").says(1, &["Saved as"]);

    workspace.edit("problems/p/constraints.txt", "Some answer exists.", "sum(nums) >= 1");
    workspace.judge("stress p --seed 1 --runs 50").says(0, &["ended within the limits"]);
}

#[test]
fn a_time_limit_is_reported_at_the_largest_size_and_not_shrunk() {
    let constraints = "1 <= nums.length <= 2000\n0 <= nums[i] <= 9";
    let method = "f(nums: Vec<i32>) -> i32 { while std::hint::black_box(nums.len()) > 99 {} 0 }";
    let workspace = with_page("slow", ["nums = [1]", "0"], constraints, method);
    let line = "stress p --seed 1 --runs 10 --time-limit 0.3";
    workspace.judge(line).says(1, &["TLE on random values, nums.length = 2000"]);
    assert_eq!(workspace.read("inputs/p/stress-1.in").split(',').count(), 2000);
}

#[test]
fn a_design_problem_shrinks_by_dropping_calls() {
    let class = |add| {
        format!(
            "struct Sum(i32);
            impl Sum {{
                fn new() -> Self {{ Sum(0) }}
                fn add(&mut self, x: i32) {{ {add} }}
                fn get(&self) -> i32 {{ self.0 }}
            }}"
        )
    };
    let page = "Example 1:\nInput\n[\"Sum\",\"add\",\"get\"]\n[[],[2],[]]\nOutput\n[null,null,2]\n\
        Constraints:\n1 <= x <= 9\nAt most 100 calls will be made to add and get.\n\n";
    let workspace = Workspace::new("calls");
    workspace
        .judge_with("new p --from -", &[], &(page.to_string() + &class("self.0 = x")))
        .success();
    workspace.append("problems/p/solution.rs", "impl Sum { pub fn helper(&self) {} }");
    workspace.write("problems/p/approaches/brute.rs", class("self.0 += x"));
    workspace.judge("stress p --against brute --seed 1 --runs 100").says(1, &["WA"]);
    let calls = "[\"Sum\",\"add\",\"add\",\"get\"]\n[[],[1],[1],[]]\n";
    assert_eq!(workspace.read("inputs/p/stress-1.in"), calls);
}
