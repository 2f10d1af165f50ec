// Too slow: it tries all 2^N subsets.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, target): (usize, i32) = input.read()?;
    let values: Vec<i32> = input.read_vec(n)?;
    output.line(count(&values, target))
}

fn count(values: &[i32], target: i32) -> u64 {
    let mut ways = 0;
    for i in 0..values.len() {
        if values[i] == target {
            ways += 1;
        }
        ways += count(&values[i + 1..], target - values[i]);
    }
    ways
}
