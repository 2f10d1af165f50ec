//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.tolerance(1e-6)`.
const PROBLEM: Problem = Problem::stdin("Baekjoon").limits(1.0, 512).generator(generate);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

/// Random ones can hardly ever be covered, so this draws squares, which may overlap,
/// and then makes a few holes.
fn generate(rng: &mut Rng, size: usize) -> String {
    let mut board = [["0"; 10]; 10];
    for _ in 0..rng.range(0..=size.min(16)) {
        let side = rng.range(1..=6);
        let top = rng.range(0..=10 - side);
        let left = rng.range(0..=10 - side);
        for row in &mut board[top..top + side] {
            row[left..left + side].fill("1");
        }
    }
    for _ in 0..rng.range(0..=2) {
        board[rng.range(0..10)][rng.range(0..10)] = "0";
    }
    board.map(|row| row.join(" ")).join("\n")
}
