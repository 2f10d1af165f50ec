//! Baekjoon 9663, N-Queen: the number of ways to place N queens.

use practice::harness::{Output, Result, Scanner};
// To submit another approach, name it here: cells, rows, sets or bitmask.
use practice::queens::color_split::count;

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read_in(1..=20)?;
    output.line(count(n))
}
