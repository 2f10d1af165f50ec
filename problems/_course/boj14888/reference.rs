//! Baekjoon 14888, Inserting Operators: the largest and the smallest result.
//!
//! Work from left to right, and carry the value so far. Choosing a kind of operator, and not one
//! operator, tries each order once: at most 10! / (3! 3! 2! 2!) = 25,200 of them.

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

/// Notes every result that `value` can become, with the `rest` of the numbers.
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
        stock[operator] += 1;
    }
}

fn apply(operator: usize, left: i32, right: i32) -> i32 {
    match operator {
        0 => left + right,
        1 => left - right,
        2 => left * right,
        // Rust rounds toward zero, as the task does.
        _ => left / right,
    }
}
