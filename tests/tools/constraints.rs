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
    workspace
        .judge("stress p --seed 1 --size 10000 --save")
        .says(0, &["slowest input", "nums.length = 10000", "Saved as"]);
    std::fs::remove_file(workspace.0.join("inputs/p/stress-1.in")).unwrap();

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
    let doubt = ["??", "may be invalid", "constraints.txt:5: Some answer exists.", "not saved"];
    workspace.judge("test p").says(0, &[]);
    workspace.judge("stress p --seed 1 --runs 50").says(1, &doubt);
    workspace.judge("test p").says(0, &[]);
    workspace.assert_state("p", "in doubt");
    assert!(workspace.users_files() == before);
    workspace.judge("stress p --seed 1 --runs 50 --save").says(1, &["Saved as"]);

    workspace.edit("problems/p/constraints.txt", "Some answer exists.", "sum(nums) >= 1");
    workspace.judge("stress p --seed 1 --runs 50").says(0, &["no failure in"]);
}

#[test]
fn a_time_limit_is_reported_at_the_largest_size_and_not_shrunk() {
    let constraints = "1 <= nums.length <= 2000\n0 <= nums[i] <= 9";
    let method = "f(nums: Vec<i32>) -> i32 { while std::hint::black_box(nums.len()) > 99 {} 0 }";
    let workspace = with_page("slow", ["nums = [1]", "0"], constraints, method);
    let line = "stress p --seed 1 --runs 10 --time-limit 0.3";
    workspace.judge(line).says(1, &["TLE on an input with nums.length = 2000"]);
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

#[test]
fn another_right_answer_is_never_blamed() {
    let workspace = Workspace::new("any-answer");
    let signature = "f(nums: Vec<i32>) -> i32";
    let page = "Return the index of a largest number. If there are several, return any of them.\n\
        Example 1:\nInput: nums = [1,2]\nOutput: 1\nConstraints:\n1 <= nums.length <= 9\n0 <= nums[i] <= 9\n";
    workspace.page("p", page, signature);
    let body =
        |find| format!("nums.iter().{find}(|x| Some(x) == nums.iter().max()).unwrap() as i32");
    workspace.method("p", signature, &body("position"));
    add_brute(&workspace, &format!("{signature} {{ {} }}", body("rposition")));
    let report = workspace
        .judge("stress p --against brute --seed 1")
        .says(1, &["??", "nums = [0,0]", "checker", "not saved"]);
    assert!(!report.contains("WA"), "{report}");
}

#[test]
fn assume_discards_an_input_in_a_solution_or_a_reference_and_is_not_pasted() {
    let constraints = "1 <= nums.length <= 9\n0 <= nums[i] <= 9";
    let assumption = "practice::assume!(nums.contains(&0));";
    let method = |start: &str| {
        format!("f(nums: Vec<i32>) -> i32 {{ {start} nums.iter().position(|&x| x == 0).unwrap() as i32 }}")
    };
    let workspace = with_page("assume", ["nums = [5,0]", "1"], constraints, &method(assumption));
    workspace.judge("stress p --seed 1 --runs 400").says(0, &["more were discarded"]);
    assert!(!workspace.judge("bundle p").success().contains("assume"));
    workspace.edit("problems/p/solution.rs", assumption, "");
    add_brute(&workspace, &method(assumption));
    workspace
        .judge("stress p --against brute --seed 1 --runs 400")
        .says(0, &["accepted", "more were discarded"]);
    let line = "stress p --against brute --seed 1 --runs 40";
    add_brute(&workspace, &method("practice::assume!(nums.is_empty());"));
    workspace.judge(line).says(2, &["it discards case 1"]);
    add_brute(&workspace, &method("practice::assume!(nums == [5, 0]);"));
    workspace.judge(&format!("{line} --size 9")).says(2, &["nothing was tested"]);
}

#[test]
fn show_tells_how_each_line_was_read_and_runs_no_solution() {
    let constraints = "1 <= k <= nums.length <= 9\nnums[i] is 0 or 1\nA peak exists.";
    let workspace = with_page(
        "show",
        ["nums = [1], k = 1", "1"],
        constraints,
        "f(nums: Vec<i32>, k: i32) -> i32 { 1 }",
    );
    workspace.solve("p", "fn unfinished(");
    let parts = [
        "        k <= nums.length\n",
        "nums[i] is one of 0, 1",
        "A peak exists.\n        not understood",
        "input 3:",
    ];
    let shown = workspace.judge("stress p --show 3 --seed 1").says(0, &parts);
    assert_eq!(shown.matches("nums = [").count(), 3);
}

#[test]
fn a_round_trip_is_its_own_reference() {
    let workspace = Workspace::new("round-trip");
    let page = "Example 1:\nInput: words = [\"a\",\"b\"]\nOutput: [\"a\",\"b\"]\nConstraints:\n\
        1 <= words.length, words[i].length <= 9\nwords[i] consists of lowercase letters and ','\n\n\
        struct Codec;\nimpl Codec { fn new() -> Self { Codec }
        fn encode(&self, words: Vec<String>) -> String { words.join(\",\") }
        fn decode(&self, s: String) -> Vec<String> { s.split(',').map(String::from).collect() } }";
    workspace.judge_with("new p --from -", &[], page).success();
    workspace.judge("stress p --seed 1").says(1, &["WA", "words = [\",\"]", "Saved as"]);
}

#[test]
fn a_large_tree_shrinks_to_a_few_nodes() {
    let constraints =
        "2 <= n <= 1000\nedges[i] = [ai, bi]\n0 <= ai, bi < n\nedges represents a valid tree.";
    let method = "f(n: i32, edges: Vec<Vec<i32>>) -> i32 { assert!(edges.len() < 3); n }";
    let workspace = with_page("tree", ["n = 3, edges = [[1,0],[1,2]]", "3"], constraints, method);
    workspace
        .judge("stress p --seed 1 --size 1000")
        .says(1, &["edges.length = 999", "n = 4, edges"]);
}

#[test]
fn a_static_that_outlives_an_input_is_found() {
    let method =
        "f(n: i32) -> i32 { static mut LAST: i32 = 0; unsafe { LAST = n.max(LAST); LAST } }";
    let workspace = with_page("stress-static", ["n = 1", "1"], "1 <= n <= 99", method);
    add_brute(&workspace, "f(n: i32) -> i32 { n }");
    workspace
        .judge("stress p --against brute --seed 1")
        .says(1, &["WA", "all cases in one process"]);
}

#[test]
fn a_search_that_does_not_take_its_choice_back_is_found() {
    let search = |undo: &str| {
        format!(
            "f(mut sticks: Vec<i32>) -> bool {{
                fn place(sticks: &[i32], sides: &mut [i32; 4], side: i32) -> bool {{
                    let Some((&stick, rest)) = sticks.split_last() else {{ return true }};
                    for i in 0..4 {{
                        if sides[i] + stick <= side && !sides[..i].contains(&sides[i]) {{
                            sides[i] += stick;
                            if place(rest, sides, side) {{ return true; }}
                            {undo}
                        }}
                    }}
                    false
                }}
                sticks.sort();
                let sum: i32 = sticks.iter().sum();
                sum % 4 == 0 && place(&sticks, &mut [0; 4], sum / 4)
            }}"
        )
    };
    let constraints = "1 <= sticks.length <= 15\n1 <= sticks[i] <= 108";
    let workspace = with_page("undo", ["sticks = [1,1,2,2,2]", "true"], constraints, &search(""));
    add_brute(&workspace, &search("sides[i] -= stick;"));
    let line = "stress p --against brute --seed 1 --runs 32000";
    let input =
        |report: String| report.lines().find(|line| line.contains("sticks = ")).map(String::from);
    let first = input(workspace.judge(line).says(1, &["WA", "sticks = "]));
    assert_eq!(input(workspace.judge(line).says(1, &["WA"])), first);
}
