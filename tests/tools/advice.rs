//! Following the judge's advice never makes a wrong solution AC.

use super::workspace::{Workspace, SOLVE};

const LISTS: &str = "f(n: i32) -> Vec<Vec<i32>>";

#[test]
fn an_order_that_is_the_answer_is_never_freed() {
    let workspace = Workspace::new("permutations");
    let page =
        "Return all permutations, in any order.\nExample 1:\nInput: n = 2\nOutput: [[1,2],[2,1]]";
    workspace.page("p", page, LISTS);
    workspace.method("p", LISTS, "vec![vec![1, n], vec![1, n]]");
    let report = workspace.judge("test p").says(1, &["WA  1"]);
    assert!(!report.contains("cargo judge set"), "{report}");
    workspace.judge("set p any_inner_order").refuses(2, "differ only in their order");
}

#[test]
fn lists_that_the_page_treats_as_sets_may_be_freed() {
    let workspace = Workspace::new("combinations");
    let example = "Example 1:\nInput: n = 3\nOutput: [[1,2],[1,3]]";
    let same = "Explanation: [1,2] and [2,1] are considered to be the same combination.";
    let task = "Return all combinations. You may return the answer in any order.";
    workspace.page("said", &format!("{task}\n{example}\n{same}"), LISTS);
    workspace.page("implied", &format!("{task}\n{example}"), LISTS);
    for name in ["said", "implied"] {
        workspace.method(name, LISTS, "vec![vec![n, 1], vec![2, 1]]");
    }
    workspace.judge("test said").says(0, &["AC  1"]);
    workspace.judge("test implied").says(1, &["cargo judge set implied any_inner_order"]);
}

#[test]
fn working_behind_the_outputs_back_is_named() {
    let workspace = Workspace::with_sum("bypass", "");
    workspace.case("sum/1", "", "1\n2");
    for (body, cause) in [
        ("output.line(1)?; println!(\"2\"); Ok(())", "println!"),
        ("output.line(1)?; output.line(2)?; std::process::exit(0)", "exit"),
    ] {
        workspace.solve("sum", format!("{SOLVE} {{ let _ = input; {body} }}"));
        let report = workspace.judge("test sum").says(1, &["WA  1", "solution.rs:2", cause]);
        assert!(!report.contains("any_order"), "{report}");
    }
}
