mod solution;

use practice::harness::{Output, Result, Scanner};
use practice::local::{Problem, Rng};
use practice::queens::rows;
use std::process::ExitCode;

const PROBLEM: Problem =
    Problem::stdin("Baekjoon").limits(10.0, 128).generator(generate).reference(reference);

practice::approach!(sets);
practice::approach!(bitmask);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    format!("{}\n", rng.range(1..=size.min(11)))
}

fn reference(input: &mut Scanner, output: &mut Output) -> Result {
    output.line(rows::count(input.read()?))
}
