//! A learner's usual mistakes each get a line that names them, and a report that can be read.

use super::workspace::{Workspace, SOLVE};
use pretty_assertions::assert_eq;

#[test]
fn printing_line_by_line_is_named_after_a_time_limit() {
    let workspace = Workspace::with_sum("unbuffered", "");
    workspace.case("sum/1", "", "0");
    let hint = "solution.rs:2: this output is unbuffered";
    for (lines, is_named) in [(100_000, true), (3, false)] {
        let printing = format!("for _ in 0..{lines} {{\nprintln!(\"0\"); }}");
        workspace.solve("sum", format!("fn main() {{ {printing} loop {{}} }}"));
        let report = workspace.judge("test sum --debug --time-limit 1").says(1, &["TLE 1"]);
        assert_eq!(report.contains(hint), is_named, "{report}");
    }
}

#[test]
fn an_exit_that_loses_a_plain_programs_buffer_is_named() {
    let workspace = Workspace::with_sum("lost-writer", "");
    workspace.case("sum/1", "", "1");
    let program = "use std::io::*;
        fn main() {
            let mut out = BufWriter::new(stdout());
            writeln!(out, \"1\").unwrap();
            std::process::exit(0);
        }";
    workspace.solve("sum", program);
    workspace
        .judge("test sum")
        .says(1, &["WA  1", "solution.rs:5: `exit` loses the text that is still in a `BufWriter`"]);
}

#[test]
fn a_recursion_that_captures_its_state_leads_to_the_page_on_rust() {
    let workspace = Workspace::with_sum("captures", "");
    workspace.case("sum/1", "", "1");
    for (body, is_named) in [
        ("let mut n = 0; let mut go = |left: u8| { n += 1; if left > 0 { go(left - 1) } }; go(1);", true),
        ("let n = 1; fn go(left: u8) { if left < n { go(left + 1) } } go(0);", true),
        ("go(); let go = || (); go();", false),
    ] {
        for solution in [format!("fn main() {{ {body} }}"), format!("{SOLVE} {{ {body} Ok(()) }}")] {
            workspace.solve("sum", solution);
            let report = workspace.judge("test sum").says(1, &["CE"]);
            assert_eq!(report.contains("problems/_course/rust.md"), is_named, "{report}");
        }
    }
}

#[test]
fn a_grid_with_no_blanks_is_named_where_it_is_read_by_tokens() {
    let workspace = Workspace::with_sum("dense-grid", "");
    workspace.case("sum/dense", "2\n101\n011\n", "2");
    workspace.case("sum/short", "2\n1 0 1\n", "2");
    for cell in ["u8", "char"] {
        let body =
            format!("let h = input.read()?; output.line(input.read_grid::<{cell}>(h, 3)?.len())");
        workspace.solve("sum", format!("{SOLVE} {{ {body} }}"));
        workspace
            .judge("test sum --case dense")
            .says(1, &["RE ", "`input.chars()`, or as a `Vec<u8>`"]);
        let report = workspace.judge("test sum --case short").says(1, &["RE "]);
        assert!(!report.contains("chars()"), "{report}");
    }
}

#[test]
fn a_board_is_shown_whole_with_its_first_wrong_cell() {
    let workspace = Workspace::with_sum("board", "");
    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";
    workspace.solve("sum", echo);
    let signature = "f(board: Vec<Vec<char>>) -> Vec<Vec<char>>";
    workspace.page("lc", "Example 1:\nInput: board = []\nOutput: []", signature);
    workspace.method("lc", signature, "board");

    let letter = |square: usize| char::from(b'a' + (square / 9 + square % 9) as u8);
    let board: Vec<Vec<_>> = (0..9)
        .map(|row| (0..9).map(|column| letter(9 * row + column).to_string()).collect())
        .collect();
    let mut other = board.clone();
    other[8][3] = "z".into();
    type Spelling = fn(&[Vec<String>]) -> String;
    let spellings: [(&str, Spelling); 3] = [
        ("sum", |rows| rows.iter().map(|row| row.join(" ") + "\n").collect()),
        ("sum", |rows| rows.iter().map(|row| row.concat() + "\n").collect()),
        ("lc", |rows| format!("{rows:?}\n")),
    ];
    for (name, spell) in spellings {
        workspace.case(&format!("{name}/1"), spell(&board), spell(&other));
        let whole = spell(&board).trim_end().replace('\n', "\n      ");
        let report = workspace.judge(&format!("test {name}")).says(1, &[&whole, "row 9, column 4"]);
        assert!(!report.contains("missing"), "{report}");
    }
}

#[test]
fn only_the_first_failures_of_a_kind_are_shown_in_full() {
    let workspace = Workspace::with_sum("many-failures", "");
    for (case, input) in [("1-a", "1 11"), ("2-b", "1 22"), ("3-c", "1 33"), ("4-d", "1 x")] {
        workspace.case(&format!("sum/{case}"), input, "0");
    }
    let shown = ["1 22", "WA  3-c", "1 x", "cargo judge test sum --case 3-c"];
    let report = workspace.judge("test sum").says(1, &shown);
    assert!(!report.contains("1 33"), "{report}");
    for case in ["3-c", "3", "c"] {
        workspace.judge(&format!("test sum --case {case}")).says(1, &["1 33"]);
    }
}

#[test]
fn markdown_fences_are_no_part_of_a_case() {
    let workspace = Workspace::with_sum("fences", "");
    let paste = "## Input\n\n```text\n2\n3 4\n```\n\n## Output\n\n```\n7\n```\nThree and four make seven.\n\
        ```\nInput\n1 5\nOutput\n5\n```\n";
    let said = workspace.judge_with("add sum", &[], paste).says(0, &["line 13: `Three and four"]);
    assert!(!workspace.0.join("inputs/sum/1.pasted").exists(), "{said}");
    let files = ["1.in", "1.out", "2.in", "2.out"]
        .map(|file| workspace.read(&format!("inputs/sum/{file}")));
    assert_eq!(files, ["2\n3 4\n", "7\n", "1 5\n", "5\n"]);

    workspace.page("lc", "Example 1:\n```\nInput: n = 2\nOutput: 4\n```\n", "f(n: i32) -> i32");
    workspace.judge_with("add lc", &[], "Input\n```\nn = 3\n```\nOutput\n```\n6\n```\n").success();
    let files = ["1.out", "2.in", "2.out"].map(|file| workspace.read(&format!("inputs/lc/{file}")));
    assert_eq!(files, ["4\n", "n = 3\n", "6\n"]);
}
