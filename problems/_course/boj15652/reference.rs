//! Baekjoon 15652, N and M (4): every sequence of M numbers from 1 to N that never falls.
//!
//! Each call starts at the last number chosen, so that number may repeat, but no smaller one comes
//! back. There are C(N + M - 1, M) sequences, which is at most 6,435.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    extend(n, m, 1, &mut Vec::new(), output)
}

/// Prints all sequences that start with `path`, and go on with `start` or more.
fn extend(n: usize, m: usize, start: usize, path: &mut Vec<usize>, output: &mut Output) -> Result {
    if path.len() == m {
        return output.spaced(path.iter());
    }
    for number in start..=n {
        path.push(number);
        extend(n, m, number, path, output)?;
        path.pop();
    }
    Ok(())
}
