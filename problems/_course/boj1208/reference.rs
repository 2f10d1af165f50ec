//! Baekjoon 1208, Sum of a Subsequence 2: how many non-empty subsets have a given sum, for N to 40.
//!
//! Meet in the middle: search each half alone, and pair the sums off by counting. That takes
//! 2 × 2^20 steps, where one search would take 2^40.

use practice::harness::{Output, Result, Scanner};

/// No sum of a half, and no target less such a sum, is beyond this in either direction.
const LIMIT: i32 = 3_000_000;

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, target): (usize, i32) = input.read()?;
    let values: Vec<i32> = input.read_vec(n)?;
    let (first_half, second_half) = values.split_at(n / 2);

    let index = |sum: i32| (sum + LIMIT) as usize;
    let mut in_first_half = vec![0u32; index(LIMIT) + 1];
    for sum in subset_sums(first_half) {
        in_first_half[index(sum)] += 1;
    }
    let mut ways = 0u64;
    for sum in subset_sums(second_half) {
        ways += u64::from(in_first_half[index(target - sum)]);
    }
    // Two empty parts make the empty subset.
    if target == 0 {
        ways -= 1;
    }
    output.line(ways)
}

fn subset_sums(values: &[i32]) -> Vec<i32> {
    let mut sums = Vec::new();
    extend(values, 0, &mut sums);
    sums
}

/// Collects `sum`, and all that it can become with some of `values`.
fn extend(values: &[i32], sum: i32, sums: &mut Vec<i32>) {
    sums.push(sum);
    for i in 0..values.len() {
        extend(&values[i + 1..], sum + values[i], sums);
    }
}
