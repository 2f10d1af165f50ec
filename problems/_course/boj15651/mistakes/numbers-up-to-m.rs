// Wrong: the loop ends at M, which is the length and not the largest number.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    extend(n, m, &mut Vec::new(), output)
}

fn extend(n: usize, m: usize, path: &mut Vec<usize>, output: &mut Output) -> Result {
    if path.len() == m {
        return output.spaced(path.iter());
    }
    for number in 1..=n.min(m) {
        path.push(number);
        extend(n, m, path, output)?;
        path.pop();
    }
    Ok(())
}
