// Wrong: it keeps each bishop that fits, and never tries to leave a square empty.

use practice::harness::{Output, Result, Scanner};

struct Square {
    rising: usize,
    falling: usize,
}

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n: usize = input.read()?;
    let mut by_color = [Vec::new(), Vec::new()];
    for row in 0..n {
        for column in 0..n {
            if input.read::<u8>()? == 1 {
                let square = Square { rising: row + column, falling: n + row - column };
                by_color[(row + column) % 2].push(square);
            }
        }
    }
    let mut total = 0;
    for squares in by_color {
        total += most(&squares, &mut vec![false; 2 * n], &mut vec![false; 2 * n]);
    }
    output.line(total)
}

fn most(squares: &[Square], on_rising: &mut [bool], on_falling: &mut [bool]) -> u32 {
    let mut best = 0;
    for (i, &Square { rising, falling }) in squares.iter().enumerate() {
        if on_rising[rising] || on_falling[falling] {
            continue;
        }
        on_rising[rising] = true;
        on_falling[falling] = true;
        best = best.max(1 + most(&squares[i + 1..], on_rising, on_falling));
    }
    best
}
