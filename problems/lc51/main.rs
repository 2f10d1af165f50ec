//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::Problem;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem = Problem::leetcode().limits(2.0, 256).any_order();

practice::driver! {
    uses Solution;
    |n in (1..=13): i32| -> Vec<Vec<String>> {
        Solution::solve_n_queens(n)
    }
}

practice::approach!(cells);
practice::approach!(rows);

fn main() -> std::process::ExitCode {
    PROBLEM.run(solution::driver::solve)
}
