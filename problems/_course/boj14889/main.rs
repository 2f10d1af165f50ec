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
    let n = 2 * rng.range(2..=(2 + size / 10).min(10));
    let mut text = n.to_string();
    for row in 0..n {
        let bonus = |column| if column == row { 0 } else { rng.biased(1..=100) };
        let numbers: Vec<String> = (0..n).map(bonus).map(|number| number.to_string()).collect();
        text += &format!("\n{}", numbers.join(" "));
    }
    text
}
