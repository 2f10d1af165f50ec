//! `judge stress` on a stdin problem, from the layout in its `constraints.txt`.

use super::workspace::{Workspace, SOLVE};
use pretty_assertions::assert_eq;

pub const SUM: &str = "input:\n    n\n    a[n]\n1 <= n <= 1000\n-10^9 <= a[i] <= 10^9\n";

#[test]
fn the_example_that_stress_shows_is_a_layout() {
    let workspace = Workspace::with_sum("layout-example", "");
    let message = workspace.judge("stress sum").says(2, &["needs a layout or a generator"]);
    workspace.write("problems/sum/constraints.txt", message.split_once("\n\n").unwrap().1);
    let shown = workspace.judge("stress sum --show 2").says(0, &["l <= r", "input 2:"]);
    assert!(!shown.contains("not understood"), "{shown}");
}

#[test]
fn a_wrong_answer_is_shrunk_to_one_test_case() {
    let workspace = Workspace::with_sum("layout-cases", "");
    let solution = |start| {
        format!(
            "{SOLVE} {{
                for _ in 0..input.read::<usize>()? {{
                    let n = input.read()?;
                    output.line(input.read_vec::<i64>(n)?.into_iter().fold({start}, i64::max))?;
                }}
                Ok(())
            }}"
        )
    };
    workspace.solve("sum", solution("0"));
    workspace.write("problems/sum/approaches/right.rs", solution("i64::MIN"));
    workspace.case("sum/1", "2\n1\n5\n2\n3 4\n", "5\n4\n");
    let layout =
        "input:\r\n  t\r\n  t times:\r\n    n\r\n    a[n]\r\n1 <= t, n <= 1000\r\n|a[i]| <= 99\r\n\
        The sum of n is at most 1000\r\n";
    workspace.write("problems/sum/constraints.txt", format!("\u{feff}{layout}"));
    workspace.judge("stress sum --against right --seed 1").says(1, &["WA", "Saved as"]);
    assert_eq!(workspace.read("inputs/sum/stress-1.in"), "1\n1\n-1\n");
    workspace.solve("sum", solution("-99"));
    workspace.judge("stress sum --against right --seed 1 --runs 60").says(0, &["accepted"]);
}

#[test]
fn a_layout_must_fit_every_case() {
    let workspace = Workspace::with_sum("layout-mismatch", "");
    workspace.write("problems/sum/constraints.txt", SUM);
    workspace.case("sum/1", "2\n3 4\n", "7\n");
    workspace.case("sum/2", "2\n3 4\nextra\n", "7\n");
    let before = workspace.users_files();
    workspace.judge("stress sum").refuses(2, "inputs/sum/2.in:3: this case has `extra`");
    workspace.edit("problems/sum/constraints.txt", "a[n]", "a[m]");
    workspace
        .judge("stress sum")
        .refuses(2, "problems/sum/constraints.txt:3: `m` cannot be a count");
    workspace.edit("problems/sum/constraints.txt", "a[m]", "a[n]");
    assert!(workspace.users_files() == before);
}

#[test]
fn a_huge_case_is_no_example() {
    let workspace = Workspace::with_sum("huge-case", "");
    workspace.write("problems/sum/constraints.txt", "input:\n    n\n    a[n]\n1 <= n <= 1000\n");
    workspace.case("sum/1", "2\n3 4\n", "7");
    workspace.case("sum/2", format!("1000\n{}\n", "77777 ".repeat(1000)), "77777000");
    let shown = workspace.judge("stress sum --show 300 --seed 1").success();
    let (_, shown) = shown.split_once("input 1:").unwrap();
    let values =
        shown.lines().filter(|line| line.starts_with("      ")).flat_map(str::split_whitespace);
    let largest = values.filter_map(|word| word.parse::<u32>().ok()).max();
    assert!(largest.is_some_and(|largest| largest < 100), "{shown}");
}

#[test]
fn what_no_line_bounds_is_named_and_ragged_rows_blame_nobody() {
    let workspace = Workspace::with_sum("unbounded", "");
    let grid = "input:\n    h\n    h times:\n        row\n    k\n1 <= h <= 9\nrow consists of '.' and '#'\n";
    workspace.write("problems/sum/constraints.txt", grid);
    workspace.case("sum/1", "1\n.\n5\n", "0");
    workspace.case("sum/2", "2\n.#\n##\n5\n", "0");
    let rectangles = "let h = input.read()?;
        let rows: Vec<String> = input.read_vec(h)?;
        assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        output.line(0)";
    workspace.solve("sum", format!("{SOLVE} {{ {rectangles} }}"));
    workspace.judge("stress sum --show 0").says(0, &["No line bounds row.length, k, so"]);
    workspace.judge("stress sum --seed 1 --runs 400").says(1, &["??", "no line bounds row.length"]);
    workspace.edit(
        "problems/sum/constraints.txt",
        "row consists",
        "row.length == 2 * h\nrow consists",
    );
    workspace.case("sum/1", "1\n..\n5\n", "0");
    workspace.case("sum/2", "1\n.#\n5\n", "0");
    workspace.judge("stress sum --seed 1 --runs 40").says(0, &["largest input: h = 9\n"]);
}
