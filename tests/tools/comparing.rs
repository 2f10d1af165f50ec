//! How answers are compared. The solution is `cat`, so each case's input is its answer.

use crate::workspace::Workspace;
use pretty_assertions::assert_eq;

/// Each case is an answer, the expected output and the verdict. Returns the report.
fn assert_verdicts(workspace: &Workspace, cases: &[(&str, &str, &str)]) -> String {
    for (number, (answer, expected, _)) in cases.iter().enumerate() {
        workspace.case(&format!("sum/{number}"), answer, expected);
    }
    let report = workspace.judge(&["test", "sum", "--", "cat"]).says(1, &[]);
    let rows = report.lines().filter(|line| line.ends_with(" MB") && !line.starts_with("   "));
    let verdicts: Vec<_> = rows.map(|line| line[..5].trim()).collect();
    assert_eq!(verdicts, cases.iter().map(|case| case.2).collect::<Vec<_>>(), "{report}");
    report
}

#[test]
fn only_blanks_at_the_ends_are_ignored() {
    let long = format!("{}\n", "x".repeat(500)).repeat(500);
    let report = assert_verdicts(
        &Workspace::with_sum("lines", ""),
        &[
            ("1 2 \t\n3\n\n\n", "1 2\n3", "AC"),
            ("1\n2\n", "\u{feff}1 \r\n2\r\n\r\n", "AC"),
            ("1\n2\n", "1\r2\r", "AC"),
            ("", "\n", "AC"),
            ("1\n2\n", "1 2\n", "WA"),
            ("\n1\n", "1\n", "WA"),
            (" 1\n", "1\n", "WA"),
            ("1\n\n2\n", "1\n2\n", "WA"),
            ("1.0\n", "1\n", "WA"),
            ("1\n", "1\n2\n", "WA"),
            ("\x1b[2J\n", "", "WA"),
            (&(long.clone() + &"x".repeat(499) + "y"), &(long + &"x".repeat(500)), "WA"),
        ],
    );
    assert!(report.contains("first difference: line 501, character 500\n"), "{report}");
    assert!(report.len() < 8000 && !report.contains('\x1b'), "{report}");
}

#[test]
fn utf16_cases_reach_the_solution_as_plain_text() {
    let workspace = Workspace::with_sum("utf16", "");
    let utf16: Vec<u8> = "\u{feff}퀸\r\n8".encode_utf16().flat_map(u16::to_le_bytes).collect();
    workspace.case("sum/1", &utf16, &utf16);
    workspace
        .judge(&[
            "test",
            "sum",
            "--",
            "sh",
            "-c",
            "read a && read b && echo \"$a\" && echo \"$b\" | grep -x 8",
        ])
        .says(0, &["AC"]);
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    assert_verdicts(
        &Workspace::with_sum("tolerance", ".tolerance(1e-6)"),
        &[
            ("0.333333 yes", "0.3333333333 yes", "AC"),
            ("1000000.5", "1e6", "AC"),
            ("0.000001", "0", "AC"),
            ("0.33334", "0.33333", "WA"),
            ("NaN", "1", "WA"),
            ("inf", "1e308", "WA"),
            ("1 no", "1 yes", "WA"),
            ("1 1", "1", "WA"),
        ],
    );
}

#[test]
fn any_order_still_counts_repeats() {
    assert_verdicts(
        &Workspace::with_sum("order", ".any_order().tolerance(0.01)"),
        &[
            ("b\na\n", "a\nb\n", "AC"),
            ("10.001\n9.001\n", "9\n10\n", "AC"),
            ("a\na\nb\n", "a\nb\nb\n", "WA"),
            ("a\n", "a\na\n", "WA"),
            ("a\nb\n", "a\n", "WA"),
        ],
    );
}

#[test]
fn leetcode_answers_are_values() {
    let workspace = Workspace::with_sum("values", ".any_order()");
    workspace.edit("problems/sum/main.rs", "stdin(\"stdin\")", "leetcode()");
    assert_verdicts(
        &workspace,
        &[
            ("[[3],[1,2]]", "Output: [\n [1, 2],\n [3]\n]", "AC"),
            ("2.50000", "2.5", "AC"),
            ("debug\n2\n[1]", "[1]", "AC"),
            ("[[2,1],[3]]", "[[1,2],[3]]", "WA"),
            ("\"a b\"", "\"ab\"", "WA"),
            ("9007199254740993", "9007199254740992", "WA"),
            ("[1] debug", "[1]", "WA"),
            ("[1]", "[1", "??"),
        ],
    );
}

#[test]
fn nothing_to_judge_by_is_never_accepted() {
    let workspace = Workspace::with_sum("nothing", "");
    workspace.write("inputs/sum/1.in.txt", "1");
    workspace
        .judge(&["test", "sum", "--", "cat"])
        .says(1, &["no cases", "1.in.txt is not part of a case"]);
    workspace.write("inputs/sum/1.in", "1");
    workspace.judge(&["test", "sum", "--", "cat"]).says(1, &["no .out file", "0 of 1 accepted"]);
}

#[test]
fn a_checker_judges_other_programs_while_the_draft_is_broken() {
    let workspace = Workspace::new("checker");
    workspace.copy("problems/boj3344", "problems/boj3344");
    workspace.write("problems/boj3344/solution.rs", "fn unfinished(");
    workspace.write("inputs/boj3344/4.in", "4");
    for (answer, code, message) in [
        ("3 1 4 2", 0, "AC"),
        ("2 4 1", 1, "expected 4 lines, found 3"),
        ("2 4 1 5", 1, "line 4: expected a column from 1 to 4"),
        ("2 4 1 4", 1, "rows 2 and 4 share a column"),
        ("2 1 4 3", 1, "share a rising diagonal"),
        ("1 2 3 4", 1, "share a falling diagonal"),
    ] {
        let mut arguments = vec!["test", "boj3344", "--", "printf", "%s\\n"];
        arguments.extend(answer.split(' '));
        workspace.judge(&arguments).says(code, &[message]);
    }
}
