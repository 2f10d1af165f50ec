//! `--approach`, `judge compare` and `judge trace`.

use super::workspace::{Workspace, SOLVE};
use pretty_assertions::assert_eq;

#[test]
fn approaches_are_found_judged_pasted_and_compared() {
    let workspace = Workspace::with_sum("approaches", "");
    workspace.case("sum/1", "1 4", "4");
    workspace.case("sum/2", "2 4 4", "8");
    let endless = "fn main() { loop { std::hint::black_box(0); } }";
    workspace.write("problems/sum/approaches/endless.rs", endless);
    workspace.write(
        "problems/sum/approaches/four.rs",
        format!("{SOLVE} {{ input.at_end()?; output.line(4) }}"),
    );
    workspace.write("problems/sum/approaches/unfinished.rs", "fn (");
    workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
    workspace.judge("test sum --approach four").says(1, &["WA  2"]);
    assert_eq!(workspace.judge("bundle sum --approach endless").success(), endless);

    let table = workspace
        .judge("compare sum --time-limit 0.2")
        .says(1, &["the fastest", "stopped at case 1", "fails case 2"]);
    let rows = table
        .lines()
        .skip(2)
        .take(4)
        .map(|row| row.split_whitespace().take(3).collect::<Vec<_>>().join(" "));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        ["solution AC 2/2", "endless TLE 0/2", "four WA 1/2", "unfinished CE"]
    );
}

/// The words of the table's last row.
fn totals(report: &str) -> Vec<&str> {
    report
        .lines()
        .find(|line| line.starts_with("total"))
        .unwrap()
        .split_whitespace()
        .skip(1)
        .collect()
}

#[test]
fn marks_show_a_search_and_cost_nothing_elsewhere() {
    let workspace = Workspace::with_sum("trace", "");
    let program = "fn main() { let n = std::io::read_to_string(std::io::stdin()).unwrap(); println!(\"{}\", climb(n.trim().parse().unwrap())); }
        #[allow(dead_code)] fn label(left: u32) -> String { eprintln!(\"evaluated\"); format!(\"<{left}&>\") }
        fn climb(left: u32) -> u32 {
            practice::step!(\"{}\", label(left));
            if left == 0 { practice::found!(); return 1; }
            if left == 1 { practice::prune!(\"too far\"); return 0; }
            climb(left - 2) + climb(left - 1)
        }";
    workspace.solve("sum", program);
    workspace.case("sum/1", "3", "1");
    workspace.case("sum/2", "32", "1346269");
    assert!(!workspace.judge("test sum --case 1").says(0, &["AC"]).contains("evaluated"));
    assert_eq!(workspace.cargo("run --bin sum", "3").success(), "1\n");
    assert!(!workspace.judge("bundle sum").stdout.contains("practice"));

    let tree =
        "<3&>\n│ <1&>  (dead end)\n│ │ - pruned: too far\n│ <2&>\n│ │ <0&>\n│ │ │ ✓ solution\n";
    let report = workspace.judge("trace sum --svg tree.svg").says(0, &["│ » evaluated\n"]);
    let steps = report.split_inclusive('\n').filter(|line| !line.contains('»'));
    assert!(steps.collect::<String>().contains(tree), "{report}");
    assert_eq!(totals(&report), ["5", "2", "2", "1"]);
    assert!(workspace.read("problems/tree.svg").contains(">&lt;3&amp;&gt;<"));
    let report = workspace
        .judge("trace sum --case 2 --svg tree.svg")
        .says(0, &["counted below but not drawn"]);
    assert_eq!(totals(&report), ["7049155", "2178309", "2178309", "1346269"]);
    assert!(report.lines().count() < 300);
    workspace.judge("trace sum --svg sum/README.md").says(2, &["would overwrite"]);
    workspace.edit("problems/tree.svg", "#fff", "#eee");
    workspace.judge("trace sum --svg tree.svg").says(2, &["would overwrite"]);
}

#[test]
fn the_template_needs_no_marks_on_either_kind_of_problem() {
    let workspace = Workspace::with_sum("template", "");
    workspace.case("sum/1", "0", "0");
    workspace.judge("trace sum").refuses(2, "reached no mark");
    let paste = "Input: n = 4\nOutput: 2\nimpl Solution { pub fn f(n: i32) -> i32 { practice::queens::sets::count(n as usize) as i32 } }";
    workspace.judge_with("new queens --from -", &[], paste).success();
    let report =
        workspace.judge("trace queens").says(0, &["start\n│ Square { row: 0, column: 0 }\n"]);
    assert_eq!(totals(&report), ["17", "4", "44", "2"]);
}
