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

fn generate(rng: &mut Rng, size: usize) -> String {
    let k = rng.range(1..=size.min(16));
    let largest = rng.biased(1..=(4 + size * size).min(10_000));
    // Random values hardly ever split, but they give the totals and values that cannot.
    let mut nums = if rng.range(0..3) == 0 {
        let count = rng.range(k..=(k + size).min(16));
        (0..count).map(|_| rng.range(1..=largest)).collect()
    } else {
        pieces_of_equal_sums(rng, size, k, largest)
    };
    rng.shuffle(&mut nums);
    // No value may come more than four times.
    let mut valid = Vec::new();
    for value in nums {
        if valid.iter().filter(|&&other| other == value).count() < 4 {
            valid.push(value);
        }
    }
    format!("nums = {valid:?}, k = {}", k.min(valid.len()))
}

/// Cuts k equal sums into pieces, and may then move 1 from one piece to another.
fn pieces_of_equal_sums(rng: &mut Rng, size: usize, k: usize, sum: usize) -> Vec<usize> {
    let mut nums = vec![sum; k];
    for _ in 0..rng.range(0..=(2 * size).min(16 - k)) {
        let piece = rng.range(0..nums.len());
        if nums[piece] > 1 {
            let part = rng.range(1..nums[piece]);
            nums[piece] -= part;
            nums.push(part);
        }
    }
    let (from, to) = (rng.range(0..nums.len()), rng.range(0..nums.len()));
    if nums[from] > 1 && nums[to] < 10_000 && rng.range(0..2) == 1 {
        nums[from] -= 1;
        nums[to] += 1;
    }
    nums
}
