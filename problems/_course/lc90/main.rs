//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::Problem;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem = Problem::leetcode().limits(2.0, 256).any_order().any_inner_order();

practice::driver! {
    uses Solution;
    |nums: Vec<i32>| -> Vec<Vec<i32>> {
        Solution::subsets_with_dup(nums)
    }
}

fn main() -> std::process::ExitCode {
    PROBLEM.run(solution::driver::solve)
}
