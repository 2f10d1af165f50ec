use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n: usize = input.read()?;
    let board: Vec<Vec<u8>> = input.read_grid(n, n)?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("board = {board:?}"))
}
