//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::Problem;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem = Problem::leetcode().limits(2.0, 256);

practice::driver! {
    uses Solution;
    |s: String, word_dict: Vec<String>| -> bool {
        Solution::word_break(s, word_dict)
    }
}

fn main() -> std::process::ExitCode {
    PROBLEM.run(solution::driver::solve)
}
