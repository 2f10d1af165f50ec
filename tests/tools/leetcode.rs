//! Every kind of LeetCode problem, from a paste to a verdict, under the judge and under Cargo.

use super::workspace::Workspace;
use crate::process::compile;
use pretty_assertions::assert_eq;

const LIST: &str = "Option<Box<ListNode>>";
const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const IMPORTS: &str = "use std::cell::RefCell;\nuse std::rc::Rc;\n";

/// Makes a problem from examples and a finished solution.
fn make(workspace: &Workspace, name: &str, examples: &[(&str, &str)], solution: &str) -> String {
    let page: Vec<_> = examples
        .iter()
        .map(|(input, output)| format!("Input: {input}\nOutput: {output}\n"))
        .collect();
    workspace
        .judge_with(&format!("new {name} --from -"), &[], &(page.concat() + solution))
        .success()
}

fn method(signature: &str, body: &str) -> String {
    let imports = if signature.contains("TreeNode") { IMPORTS } else { "" };
    format!("{imports}impl Solution {{\n    pub fn {signature} {{\n        {body}\n    }}\n}}\n")
}

#[test]
fn every_kind_needs_no_hand_work() {
    let workspace = Workspace::new("kinds");
    let by_value = "impl Ord for ListNode { fn cmp(&self, o: &Self) -> std::cmp::Ordering { self.val.cmp(&o.val) } }
        impl PartialOrd for ListNode { fn partial_cmp(&self, o: &Self) -> Option<std::cmp::Ordering> { Some(self.cmp(o)) } }\n";
    let guess = "impl Solution {\n    unsafe fn guessNumber(n: i32) -> i32 { (1..=n).find(|&i| unsafe { guess(i) } == 0).unwrap() }\n}";
    let design = "struct MinStack(Vec<i32>);\nimpl MinStack { fn new() -> Self { MinStack(Vec::new()) }
        fn push(&mut self, x: i32) { self.0.push(x) } fn get_min(&self) -> i32 { *self.0.iter().min().unwrap() } }";
    let iterator = "struct NestedIterator(Vec<NestedInteger>);\nimpl NestedIterator {
        fn new(mut nestedList: Vec<NestedInteger>) -> Self { nestedList.reverse(); Self(nestedList) }
        fn next(&mut self) -> i32 { match self.0.pop() { Some(NestedInteger::Int(n)) => n, _ => 0 } }
        fn has_next(&self) -> bool { !self.0.is_empty() } }";
    let codec = "struct Codec;\nimpl Codec { fn new() -> Self { Codec }
        fn encode(&self, strs: Vec<String>) -> String { strs.join(\"|\") }
        fn decode(&self, s: String) -> Vec<String> { s.split('|').map(String::from).collect() } }";
    let kinds = [
        (
            "lists = [[2,1],[3],[]]",
            "[3]",
            by_value.to_string()
                + &method(&format!("f(lists: Vec<{LIST}>) -> {LIST}"), "lists.into_iter().max()?"),
        ),
        (
            "root = [1,null,2,3]",
            "[1,2,null,3]",
            method(
                &format!("f(root: &mut {TREE})"),
                "let mut top = root.as_ref().unwrap().borrow_mut(); top.left = top.right.take();",
            ),
        ),
        (
            "root = [1,2,3,4], p = 2",
            "4",
            method(
                &format!("f(root: {TREE}, p: {TREE}) -> {TREE}"),
                "drop(root); p.and_then(|p| p.borrow().left.clone())",
            ),
        ),
        (
            "list = [1,[2,[]]]",
            "[[1,[2,[]]]]",
            method(
                "f(list: Vec<NestedInteger>) -> NestedInteger",
                "NestedInteger::List(vec![NestedInteger::List(list)])",
            ),
        ),
        (
            "nums = [1,1,2]",
            "2, nums = [1,2,_]",
            method("f(nums: &mut Vec<i32>) -> i32", "nums.dedup(); nums.len() as i32"),
        ),
        (
            "n = 5, bad = 4",
            "4",
            method(
                "first_bad_version(&self, n: i32) -> i32",
                "(1..=n).find(|&v| self.isBadVersion(v)).unwrap()",
            ),
        ),
        ("n = 9, pick = 6", "6", guess.into()),
        ("\n[\"MinStack\",\"push\",\"getMin\"]\n[[],[-2],[]]", "[null,null,-2]", design.into()),
        ("nestedList = [1,[5],2]", "[1,0,2]", iterator.into()),
        ("strs = [\"a\",\"\"]", "[\"a\",\"\"]", codec.into()),
        (
            "x = 1.0",
            "0.33333",
            method("f(x: f64) -> f64", "x / 3.0 + practice::queens::rows::count(3) as f64"),
        ),
    ];
    for (number, (input, output, solution)) in kinds.iter().enumerate() {
        make(&workspace, &format!("k{number}"), &[(input, output)], solution);
    }
    workspace.judge("test").says(0, &["all 11 problems accepted"]);
    workspace.cargo("build", "").success();
    for (number, (input, output, solution)) in kinds.iter().enumerate() {
        let printed = workspace.cargo(&format!("run --bin k{number}"), input).success();
        assert_eq!(printed.trim_end(), output.replace(",_", ""));
        let paste = workspace.judge(&format!("bundle k{number}")).success();
        assert_eq!(paste.split("\n// The library").next().unwrap().trim_end(), solution.trim_end());
    }

    workspace.edit(
        "problems/k4/solution.rs",
        "nums.dedup(); nums.len() as i32",
        "nums.len() as i32 - 1",
    );
    workspace.judge("test k4").says(1, &["WA  1"]);
    workspace.write("inputs/k4/1.out", "2");
    workspace.judge("test k4").says(1, &["??  1", "inputs/k4/1.out lacks the elements"]);
    workspace.append("problems/k7/solution.rs", "/** As the site's editor ends. */");
    workspace.judge("test k7").says(0, &["Cargo does not; make it a plain comment"]);
    workspace.write("inputs/k7/1.out", "[null,null,5]");
    workspace.judge("test k7").says(1, &["first difference: call 3, getMin()"]);
    workspace.write("inputs/k1/1.out", "[1,2,3]");
    workspace
        .judge("test k1")
        .says(1, &["expected tree:\n      ┌─1─┐\n      2   3\n    actual tree:\n"]);
}

#[test]
fn the_stub_and_the_page_are_kept_and_several_answers_call_for_a_checker() {
    let workspace = Workspace::new("paste");
    let stub = "// Definition.\nimpl Solution {\n    pub fn pairs(values: Vec<i32>) -> Vec<Vec<i32>> {\n        \n    }\n}\n";
    let page = "A secret statement. Return any of them. Return the pairs in any order.\n\nExample 1:\n\nInput: values = [1,2]\nOutput: [[1,2],[2,2]]\n";
    for (name, paste) in
        [("one", format!("{page}{stub}")), ("two", format!("{stub}{page}").replace('\n', "\r\n"))]
    {
        let understood = ["1 example became a case", "`.any_order()` is set", "needs a checker"];
        workspace.judge_with(&format!("new {name} --from -"), &[], &paste).says(0, &understood);
        let drafted = stub.replace("        \n", "        todo!(\"values = {values:?}\")\n");
        assert!(workspace.read(&format!("problems/{name}/solution.rs")).ends_with(&drafted));
        assert_eq!(workspace.read(&format!("problems/{name}/statement.txt")), page);
    }

    workspace.solve(
        "one",
        method("pairs(values: Vec<i32>) -> Vec<Vec<i32>>", "vec![vec![2, 2], vec![2, values[0]]]"),
    );
    let report = workspace.judge("test one").says(1, &["??  1", "Only a checker can tell"]);
    assert!(!report.contains("cargo judge set"), "{report}");
    workspace.judge("set one any_inner_order").success();
    let panel = "Input\nvalues =\n[7]\nOutput\n[[0]]\nExpected\n[[2,2],[2,7]]\n";
    workspace.judge_with("add one", &[], panel).says(0, &["added inputs/one/2.in"]);
    workspace.judge_with("add one", &[], panel).says(0, &["already there as inputs/one/2.in"]);
    workspace.judge("test one").says(0, &["2 of 2 accepted"]);
}

#[test]
fn cases_are_read_as_they_are_pasted_and_printing_is_never_the_result() {
    let workspace = Workspace::new("text");
    let solution =
        method("total(values: Vec<i32>) -> i32", "print!(\"debug\"); values.iter().sum()");
    make(&workspace, "total", &[("values = [1,2]", "3")], &solution);
    let cases = [
        ("ops = [1,2]", "3"),
        ("values = [1,2]\u{200b}", "\u{200b}3"),
        ("输入：values = [1,2]", "输出：3"),
        ("values = [1,2],", "3"),
        ("Input: values = [1,2]\nOutput: 3", "Output: 3\nExplanation: 1 + 2 = 3."),
        ("[1,2]\n[5,5]", "3\n10"),
    ];
    for (number, (input, expected)) in cases.iter().enumerate() {
        workspace.case(&format!("total/pasted-{number}"), input, expected);
    }
    workspace.judge("test total").says(0, &["7 of 7 accepted"]);
    for (input, expected, message) in [
        (
            "[1,2]\n[5,5]",
            "3",
            "inputs/total/1.in holds 2 cases, but inputs/total/1.out holds 1 result",
        ),
        ("\nvalues = oops", "3", "the case is at fault: inputs/total/1.in:2: expected a list"),
        ("[1,2]", "three", "the case is at fault: inputs/total/1.out:1: expected a value"),
    ] {
        workspace.case("total/1", input, expected);
        workspace.judge("test total --case 1").says(1, &["??  1", message]);
    }

    workspace.case("total/1", "[1]", "Output: [1]");
    workspace.set(
        "total",
        ".checker(|_, answer, expected| if Some(answer) == expected { Ok(()) } else { Err(format!(\"{answer:?} {expected:?}\").into()) })",
    );
    workspace
        .judge("test total --case 1")
        .says(1, &["WA  1", r#""1\n" Some("[1]\n")"#, "printed:\n      debug\n"]);
}

#[test]
fn what_main_adds_to_the_solutions_module_is_judged_too() {
    let workspace = Workspace::new("additions");
    workspace.copy("tests/fixtures/released/07dbd2b/problems/mean2", "problems/abs");
    workspace.case("abs/1", "[2]", "4");
    workspace.solve("abs", method("mean(values: Vec<i32>) -> i32", "max(values[0], 0)"));
    workspace.edit(
        "problems/abs/main.rs",
        "    include!",
        "    fn max(n: i32, _: i32) -> i32 { super::TWO * n }\n    include!",
    );
    workspace.append("problems/abs/main.rs", "const TWO: i32 = 2;");
    workspace.judge("test abs").says(0, &["this is judged here but not pasted"]);
}

#[test]
fn deep_shared_and_endless_structures_end_in_verdicts() {
    let workspace = Workspace::new("deep-nodes");
    let list = format!("[{}1]", "1,".repeat(99_999));
    let path = format!("[{}1]", "1,null,".repeat(99_999));
    make(
        &workspace,
        "list",
        &[(&list, &list)],
        &method(&format!("f(head: {LIST}) -> {LIST}"), "head"),
    );
    make(
        &workspace,
        "tree",
        &[(&path, &path)],
        &method(&format!("f(root: {TREE}) -> {TREE}"), "root"),
    );
    workspace.judge("test").says(0, &["all 2 problems accepted"]);
    assert_eq!(workspace.cargo("run --bin tree", &path).success().trim_end(), path);
    workspace.write("inputs/tree/1.out", path.replacen('1', "2", 1));
    assert!(workspace.judge("test tree").says(1, &["element 1, level by level"]).len() < 2000);

    workspace.case("tree/1", "[1,2]", "[1,2,2]");
    for (child, code, message) in
        [("top.left.clone()", 0, "AC"), ("root.clone()", 1, "a tree with a cycle")]
    {
        let body =
            format!("{{ let mut top = root.as_ref()?.borrow_mut(); top.right = {child}; }} root");
        workspace.solve("tree", method(&format!("f(root: {TREE}) -> {TREE}"), &body));
        workspace.judge("test tree").says(code, &[message]);
    }
}

#[test]
fn a_float_is_not_rounded_before_it_is_compared() {
    let workspace = Workspace::new("floats");
    make(
        &workspace,
        "near",
        &[("x = 0.5000099", "0.50000"), ("x = 0.5000149", "0.50000")],
        &method("f(x: f64) -> f64", "x"),
    );
    workspace.judge("test near").says(1, &["AC  1", "WA  2", "0.5000149"]);
}

#[test]
fn a_solution_is_a_real_module_and_is_judged_even_without_its_first_line() {
    let workspace = Workspace::new("module");
    let solution = "//! Mine.\nimpl Solution { pub fn f(output:i32) -> i32 { output } }\n";
    make(&workspace, "same", &[("output = 1", "1")], solution);
    assert!(workspace.read("problems/same/main.rs").lines().count() <= 20);
    workspace.cargo("fmt", "").success();
    let formatted = workspace.read("problems/same/solution.rs");
    assert!(formatted.contains("(output: i32)"), "{formatted}");
    // The site defines `Solution`, and has no such feature.
    compile(
        "module",
        &format!("{formatted}struct Solution; fn main() {{}}"),
        &["--edition=2021", "-Adead_code"],
    );
    assert!(!workspace.judge("bundle same").success().contains("site!"));

    workspace.solve("same", solution);
    workspace
        .judge("test same")
        .says(0, &["AC  1", "put this line back at the top of problems/same/solution.rs"]);
}
