mod solution;

use practice::harness::{Output, Result, Scanner};
use practice::local::Problem;
use practice::queens::bitmask;
use std::process::ExitCode;

const PROBLEM: Problem = Problem::stdin("Baekjoon").limits(10.0, 128).reference(reference);

practice::approach!(sets);
practice::approach!(bitmask);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

fn reference(input: &mut Scanner, output: &mut Output) -> Result {
    output.line(bitmask::count(input.read()?))
}
