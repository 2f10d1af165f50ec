//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.tolerance(1e-6)`.
const PROBLEM: Problem = Problem::stdin("Baekjoon").limits(2.0, 512).generator(generate);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

/// Random teams are mostly level. So half of the time, one person outweighs all the others.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = 2 * rng.biased(2..=(2 + size / 8).min(10));
    let star = rng.range(0..2 * n);
    let most = if star < n { 3 } else { 100 };
    let mut text = n.to_string();
    for row in 0..n {
        let mut numbers = Vec::new();
        for column in 0..n {
            let bonus: u32 = if column == row {
                0
            } else if row == star {
                100
            } else {
                rng.biased(1..=most)
            };
            numbers.push(bonus.to_string());
        }
        text += &format!("\n{}", numbers.join(" "));
    }
    text
}
