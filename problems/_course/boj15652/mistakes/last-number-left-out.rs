// Wrong: the range stops before N.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    extend(n, m, 1, &mut Vec::new(), output)
}

fn extend(n: usize, m: usize, start: usize, path: &mut Vec<usize>, output: &mut Output) -> Result {
    if path.len() == m {
        return output.spaced(path.iter());
    }
    for number in start..n {
        path.push(number);
        extend(n, m, number, path, output)?;
        path.pop();
    }
    Ok(())
}
