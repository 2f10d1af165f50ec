//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::Problem;
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.tolerance(1e-6)`.
const PROBLEM: Problem = Problem::stdin("Baekjoon").limits(1.0, 256);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}
