// Wrong: it does not go on from a subset with the right sum, though more values may add up to 0.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, target): (usize, i32) = input.read()?;
    let values: Vec<i32> = input.read_vec(n)?;
    output.line(count(&values, target))
}

fn count(values: &[i32], target: i32) -> u32 {
    let mut ways = 0;
    for i in 0..values.len() {
        if values[i] == target {
            ways += 1;
            continue;
        }
        ways += count(&values[i + 1..], target - values[i]);
    }
    ways
}
