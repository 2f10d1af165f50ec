//! Baekjoon 9663, N-Queen: the number of ways to place N queens.
//!
//! This file calls the library, so it does not paste as it stands. `cargo judge bundle boj9663`
//! prints it with the code that it needs. The files in `approaches/` do paste by hand.

use practice::harness::{Output, Result, Scanner};
// To submit another step of the ladder, name it here. `bitmask` and `rows` are in time at N = 14.
use practice::queens::color_split::count;

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read_in(1..=20)?;
    output.line(count(n))
}
