// Wrong: a number that one branch has used stays closed to all later ones.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, m): (usize, usize) = input.read()?;
    let mut is_used = vec![false; n + 1];
    extend(n, m, &mut Vec::new(), &mut is_used, output)
}

fn extend(
    n: usize,
    m: usize,
    path: &mut Vec<usize>,
    is_used: &mut [bool],
    output: &mut Output,
) -> Result {
    if path.len() == m {
        return output.spaced(path.iter());
    }
    for number in 1..=n {
        if is_used[number] {
            continue;
        }
        is_used[number] = true;
        path.push(number);
        extend(n, m, path, is_used, output)?;
        path.pop();
    }
    Ok(())
}
