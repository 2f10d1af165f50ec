//! Baekjoon 15651, N and M (3): every sequence of M numbers from 1 to N.
//!
//! Any number may come next, so the path is the only state. There are N^M sequences, up to 11.5 MB
//! of text, and most of the time goes into printing them. `output` has a buffer for that.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    extend(n, m, &mut Vec::new(), output)
}

/// Prints all sequences that start with `path`.
fn extend(n: usize, m: usize, path: &mut Vec<usize>, output: &mut Output) -> Result {
    if path.len() == m {
        return output.spaced(path.iter());
    }
    for number in 1..=n {
        path.push(number);
        extend(n, m, path, output)?;
        path.pop();
    }
    Ok(())
}
