use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let board: [[u8; 10]; 10] = input.read()?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("board = {board:?}"))
}
