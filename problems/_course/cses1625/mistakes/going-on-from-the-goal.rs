// Wrong: it walks on through the goal, and counts every path of 48 moves.

use practice::harness::{Output, Result, Scanner};

const WIDTH: usize = 9;
type Grid = [bool; WIDTH * WIDTH];

const START: usize = WIDTH + 1;

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let pattern: Vec<u8> = input.read()?;
    let mut is_free: Grid = [false; WIDTH * WIDTH];
    for row in 1..=7 {
        for column in 1..=7 {
            is_free[row * WIDTH + column] = true;
        }
    }
    output.line(count(&mut is_free, START, &pattern))
}

fn count(is_free: &mut Grid, square: usize, pattern: &[u8]) -> u32 {
    if pattern.is_empty() {
        return 1;
    }
    let moves =
        [(b'U', square - WIDTH), (b'D', square + WIDTH), (b'L', square - 1), (b'R', square + 1)];
    is_free[square] = false;
    let mut paths = 0;
    for (letter, next) in moves {
        let is_allowed = pattern[0] == letter || pattern[0] == b'?';
        if is_allowed && is_free[next] && !splits(is_free, next) {
            paths += count(is_free, next, &pattern[1..]);
        }
    }
    is_free[square] = true;
    paths
}

fn splits(is_free: &Grid, square: usize) -> bool {
    let (up, down) = (is_free[square - WIDTH], is_free[square + WIDTH]);
    let (left, right) = (is_free[square - 1], is_free[square + 1]);
    (up && down && !left && !right) || (left && right && !up && !down)
}
