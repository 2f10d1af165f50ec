//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem =
    Problem::leetcode().limits(2.0, 256).any_order().any_inner_order().generator(generate);

practice::driver! {
    uses Solution;
    |candidates: Vec<i32>, target: i32| -> Vec<Vec<i32>> {
        Solution::combination_sum(candidates, target)
    }
}

fn main() -> std::process::ExitCode {
    PROBLEM.run(solution::driver::solve)
}

/// Adds up to `size` candidates, each only if the answers then stay under 150.
fn generate(rng: &mut Rng, size: usize) -> String {
    let target = rng.biased(1..=size.min(40));
    let count = rng.range(1..=size.min(30));
    let largest = rng.range(count + 1..=40);
    let mut candidates: Vec<usize> = Vec::new();
    for value in rng.distinct(count, 2..=largest) {
        candidates.push(value);
        if answers(&candidates, target) >= 150 {
            candidates.pop();
        }
    }
    format!("candidates = {candidates:?}, target = {target}")
}

fn answers(candidates: &[usize], target: usize) -> u32 {
    let mut ways = vec![0; target + 1];
    ways[0] = 1;
    for &value in candidates {
        for sum in value..=target {
            ways[sum] += ways[sum - value];
        }
    }
    ways[target]
}
