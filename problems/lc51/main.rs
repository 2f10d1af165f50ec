mod solution {
    // LeetCode supplies this struct, so `solution.rs` must not.
    pub struct Solution;
    include!("solution.rs");
}

use practice::backtrack::Visit;
use practice::harness::{Output, Result, Scanner};
use practice::leetcode::{Arguments, Notation};
use practice::local::{Problem, Rng};
use practice::queens::{rows, Square};
use std::ops::ControlFlow;
use std::process::ExitCode;

const PROBLEM: Problem =
    Problem::leetcode().limits(2.0, 256).any_order().generator(generate).reference(reference);

fn main() -> ExitCode {
    PROBLEM.run(solve)
}

fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let mut arguments = Arguments::new(input);
    let n = arguments.read_in("n", 1..=13)?;
    arguments.finish()?;
    output.line(solution::Solution::solve_n_queens(n).to_notation())
}

fn generate(rng: &mut Rng, size: usize) -> String {
    format!("n = {}\n", rng.range(1..=size.min(9)))
}

fn reference(input: &mut Scanner, output: &mut Output) -> Result {
    let n = Arguments::new(input).read("n")?;
    let draw = |queen: &Square| ".".repeat(queen.column) + "Q" + &".".repeat(n - 1 - queen.column);
    let mut boards: Vec<Vec<String>> = Vec::new();
    let mut keep = Visit(|queens: &[Square]| {
        boards.push(queens.iter().map(draw).collect());
        ControlFlow::Continue(())
    });
    let _ = rows::search(n, &mut keep);
    output.line(boards.to_notation())
}
