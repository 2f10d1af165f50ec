//! Baekjoon 1182, Sum of a Subsequence: how many non-empty subsets have a given sum.
//!
//! To count, a search needs no path, and so has nothing to undo: each call returns its number.
//! Values may be negative, so no sum is too large to go on from. There are 2^N calls.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, target): (usize, i32) = input.read()?;
    let values: Vec<i32> = input.read_vec(n)?;
    output.line(count(&values, target))
}

/// The number of non-empty subsets of `values` that add up to `target`.
fn count(values: &[i32], target: i32) -> u32 {
    let mut ways = 0;
    for i in 0..values.len() {
        // The subsets that start with this value: it alone, and it with some of the later ones.
        if values[i] == target {
            ways += 1;
        }
        ways += count(&values[i + 1..], target - values[i]);
    }
    ways
}
