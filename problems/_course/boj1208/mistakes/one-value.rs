// Wrong: it takes for granted that each half has a value, which fails for N = 1.

use practice::harness::{Output, Result, Scanner};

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
    if target == 0 {
        ways -= 1;
    }
    output.line(ways)
}

fn subset_sums(values: &[i32]) -> Vec<i32> {
    let mut sums = Vec::new();
    extend(&values[1..], 0, &mut sums);
    extend(&values[1..], values[0], &mut sums);
    sums
}

fn extend(values: &[i32], sum: i32, sums: &mut Vec<i32>) {
    sums.push(sum);
    for i in 0..values.len() {
        extend(&values[i + 1..], sum + values[i], sums);
    }
}
