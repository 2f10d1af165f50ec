// Wrong: swapping each number to the front finds every sequence, but not in dictionary order.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    let mut numbers: Vec<usize> = (1..=n).collect();
    extend(m, 0, &mut numbers, output)
}

fn extend(m: usize, place: usize, numbers: &mut [usize], output: &mut Output) -> Result {
    if place == m {
        return output.spaced(&numbers[..m]);
    }
    for other in place..numbers.len() {
        numbers.swap(place, other);
        extend(m, place + 1, numbers, output)?;
        numbers.swap(place, other);
    }
    Ok(())
}
