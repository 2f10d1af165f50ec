// Wrong: the empty subset is counted when the target is 0.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, target): (usize, i32) = input.read()?;
    let values: Vec<i32> = input.read_vec(n)?;
    output.line(count(&values, target))
}

fn count(values: &[i32], target: i32) -> u32 {
    let mut ways = u32::from(target == 0);
    for i in 0..values.len() {
        ways += count(&values[i + 1..], target - values[i]);
    }
    ways
}
