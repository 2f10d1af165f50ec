mod solution;

use practice::harness::{Result, Scanner};
use practice::local::Problem;
use std::collections::HashMap;
use std::process::ExitCode;

const PROBLEM: Problem = Problem::stdin("Baekjoon").limits(1.0, 128).checker(check);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

fn check(input: &str, answer: &str, _expected: Option<&str>) -> Result {
    let n: i64 = Scanner::new(input.as_bytes()).read()?;
    let lines: Vec<_> = answer.trim_end().lines().collect();
    if lines.len() as i64 != n {
        return Err(format!("expected {n} lines, found {}", lines.len()).into());
    }
    let mut rows_on = HashMap::new();
    for (row, text) in (1..).zip(lines) {
        let column = text.trim().parse().ok().filter(|column| (1..=n).contains(column));
        let column = column.ok_or_else(|| {
            format!("line {row}: expected a column from 1 to {n}, found {text:?}")
        })?;
        for line in [
            ("column", column),
            ("rising diagonal", row + column),
            ("falling diagonal", row - column),
        ] {
            if let Some(earlier) = rows_on.insert(line, row) {
                return Err(
                    format!("the queens in rows {earlier} and {row} share a {}", line.0).into()
                );
            }
        }
    }
    Ok(())
}
