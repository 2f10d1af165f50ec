//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.tolerance(1e-6)`.
const PROBLEM: Problem = Problem::stdin("CSES").limits(1.0, 512).generator(generate);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

/// A random pattern matches no path. So this makes a path, and hides more of its moves as `size` grows.
fn generate(rng: &mut Rng, size: usize) -> String {
    let mut pattern = String::new();
    for step in random_path(rng).windows(2) {
        let is_hidden = rng.range(0..120) >= 120 - size.min(100);
        pattern.push(match step[1] - step[0] {
            _ if is_hidden => '?',
            -7 => 'U',
            7 => 'D',
            -1 => 'L',
            _ => 'R',
        });
    }
    // With one move changed, the pattern may match no path.
    if rng.range(0..4) == 3 {
        let place = rng.range(0..48);
        let letter = *rng.pick(&["U", "D", "L", "R"]);
        pattern.replace_range(place..=place, letter);
    }
    pattern
}

/// Squares are numbered in reading order. The path starts as a snake. Then its end is joined to a
/// neighbour again and again, and the loop is cut open, until the end lands on the goal.
fn random_path(rng: &mut Rng) -> Vec<i32> {
    let snake = |step: i32| if step / 7 % 2 == 0 { step } else { step / 7 * 7 + 6 - step % 7 };
    let mut path: Vec<i32> = (0..49).map(snake).collect();
    // One choice is easier to shrink than thousands.
    let mut turns = Rng::new(rng.range(0..=u64::MAX));
    let mut changes = 0;
    while changes < 500 || path[48] != 42 {
        let end = path[48];
        let touches =
            |square: i32| (square / 7 - end / 7).abs() + (square % 7 - end % 7).abs() == 1;
        let neighbours: Vec<usize> = (0..48).filter(|&step| touches(path[step])).collect();
        let joined = *turns.pick(&neighbours);
        path[joined + 1..].reverse();
        changes += 1;
    }
    path
}
