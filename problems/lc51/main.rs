mod solution;

use practice::backtrack::Visit;
use practice::harness::{Output, Result, Scanner};
use practice::leetcode::{Arguments, Notation};
use practice::local::{Problem, Rng};
use practice::queens::{rows, Square};
use std::ops::ControlFlow;
use std::process::ExitCode;

const PROBLEM: Problem =
    Problem::leetcode().limits(2.0, 256).any_order().generator(generate).reference(reference);

practice::driver! {
    uses Solution;
    |n in (1..=13)| Solution::solve_n_queens(n)
}

practice::approach!(cells);
practice::approach!(rows);

fn main() -> ExitCode {
    PROBLEM.run(solution::driver::solve)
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
