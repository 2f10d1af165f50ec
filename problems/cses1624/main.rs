mod solution;

use practice::backtrack::Visit;
use practice::harness::{Output, Result, Scanner};
use practice::local::Problem;
use practice::queens::{bitmask, Square};
use std::ops::ControlFlow;
use std::process::ExitCode;

const PROBLEM: Problem = Problem::stdin("CSES").limits(1.0, 512).reference(reference);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

/// Goes through the solutions of the empty board, and keeps those that fit.
fn reference(input: &mut Scanner, output: &mut Output) -> Result {
    let board: Vec<Vec<u8>> = input.read_vec(8)?;
    let mut fitting = 0u32;
    let mut count = Visit(|queens: &[Square]| {
        if queens.iter().all(|queen| board[queen.row][queen.column] == b'.') {
            fitting += 1;
        }
        ControlFlow::Continue(())
    });
    let _ = bitmask::search(8, &mut count);
    output.line(fitting)
}
