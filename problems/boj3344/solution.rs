//! Baekjoon 3344, N-Queen: any one placement, on boards far too large to search.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read_in(4..=1_000_000)?;
    for column in columns(n) {
        output.line(column)?;
    }
    Ok(())
}

/// Two staircases of knight's moves: the even columns, then the odd ones. They clash on a diagonal
/// only when n is 2 or 3 modulo 6, and moving a few queens mends that.
fn columns(n: u32) -> Vec<u32> {
    let mut evens: Vec<u32> = (2..=n).step_by(2).collect();
    let mut odds: Vec<u32> = (1..=n).step_by(2).collect();
    if n % 6 == 2 {
        // 3, 1, 7, 9, …, 5
        odds.swap(0, 1);
        odds[2..].rotate_left(1);
    } else if n % 6 == 3 {
        // 4, 6, …, 2 and 5, 7, …, 1, 3
        evens.rotate_left(1);
        odds.rotate_left(2);
    }
    [evens, odds].concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_size_gets_a_solution() {
        for n in 4..=250 {
            let lines: Vec<_> = super::columns(n).iter().map(u32::to_string).collect();
            let verdict = crate::check(&n.to_string(), &lines.join("\n"), None);
            assert!(verdict.is_ok(), "n = {n}: {verdict:?}");
        }
    }
}
