//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem = Problem::leetcode().limits(2.0, 256).generator(generate);

practice::driver! {
    uses Solution;
    |nums: Vec<i32>, k: i32| -> bool {
        Solution::can_partition_k_subsets(nums, k)
    }
}

fn main() -> std::process::ExitCode {
    PROBLEM.run(solution::driver::solve)
}

/// Random values hardly ever split. So this cuts k equal sums into pieces, and may then spoil one.
fn generate(rng: &mut Rng, size: usize) -> String {
    let k = rng.range(1..=size.min(8));
    let sum = rng.range(16..=(16 + size * size).min(10_000));
    let mut nums = vec![sum; k];
    for _ in 0..rng.range(0..=size.min(16 - k)) {
        let piece = rng.range(0..nums.len());
        if nums[piece] > 1 {
            let part = rng.range(1..nums[piece]);
            nums[piece] -= part;
            nums.push(part);
        }
    }
    rng.shuffle(&mut nums);
    if nums.len() > 1 && nums[0] > 1 && nums[1] < 10_000 && rng.range(0..2) == 1 {
        nums[0] -= 1;
        nums[1] += 1;
    }
    // No value may come more than four times.
    let mut valid = Vec::new();
    for value in nums {
        if valid.iter().filter(|&&other| other == value).count() < 4 {
            valid.push(value);
        }
    }
    format!("nums = {valid:?}, k = {}", k.min(valid.len()))
}
