//! Baekjoon 15650, N and M (2): every rising sequence of M numbers from 1 to N.
//!
//! Each call only chooses numbers above the last one, so each selection comes in one order, and no
//! flags are needed. Each call is a different subset, so there are at most 2^N.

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
        extend(n, m, number + 1, path, output)?;
        path.pop();
    }
    Ok(())
}
