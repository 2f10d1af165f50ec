// Wrong: an operator that one branch has used is gone for all later ones.

use practice::harness::{Output, Result, Scanner};

struct Extremes {
    largest: i32,
    smallest: i32,
}

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read()?;
    let numbers: Vec<i32> = input.read_vec(n)?;
    let mut stock: [u32; 4] = input.read()?;
    let mut extremes = Extremes { largest: i32::MIN, smallest: i32::MAX };
    search(numbers[0], &numbers[1..], &mut stock, &mut extremes);
    output.line(extremes.largest)?;
    output.line(extremes.smallest)
}

fn search(value: i32, rest: &[i32], stock: &mut [u32; 4], extremes: &mut Extremes) {
    if rest.is_empty() {
        extremes.largest = extremes.largest.max(value);
        extremes.smallest = extremes.smallest.min(value);
        return;
    }
    for operator in 0..4 {
        if stock[operator] == 0 {
            continue;
        }
        stock[operator] -= 1;
        search(apply(operator, value, rest[0]), &rest[1..], stock, extremes);
    }
}

fn apply(operator: usize, left: i32, right: i32) -> i32 {
    match operator {
        0 => left + right,
        1 => left - right,
        2 => left * right,
        _ => left / right,
    }
}
