//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.tolerance(1e-6)`.
const PROBLEM: Problem = Problem::stdin("Baekjoon").limits(2.0, 512).generator(generate);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.range(2..=(size + 1).min(11));
    let numbers: Vec<u64> = (0..n).map(|_| rng.range(1..=size.min(100) as u64)).collect();
    let mut stock = [0; 4];
    for _ in 1..n {
        stock[rng.range(0..4)] += 1;
    }
    // No result is larger than the sum of all numbers, multiplied by the largest ones.
    let mut sorted = numbers.clone();
    sorted.sort();
    let bound = |products: usize| {
        let factors = sorted[n - products..].iter().map(|&number| u128::from(number));
        factors.product::<u128>() * u128::from(numbers.iter().sum::<u64>())
    };
    while bound(stock[2]) > 1_000_000_000 {
        stock[2] -= 1;
        stock[0] += 1;
    }
    let numbers: Vec<String> = numbers.iter().map(u64::to_string).collect();
    format!("{n}\n{}\n{}", numbers.join(" "), stock.map(|count| count.to_string()).join(" "))
}
