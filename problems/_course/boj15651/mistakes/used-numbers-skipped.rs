// Wrong: it still skips the numbers that are used, as in N and M (1).

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    extend(n, m, &mut Vec::new(), output)
}

fn extend(n: usize, m: usize, path: &mut Vec<usize>, output: &mut Output) -> Result {
    if path.len() == m {
        return output.spaced(path.iter());
    }
    for number in 1..=n {
        if path.contains(&number) {
            continue;
        }
        path.push(number);
        extend(n, m, path, output)?;
        path.pop();
    }
    Ok(())
}
