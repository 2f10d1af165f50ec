use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let board: [[u8; 9]; 9] = input.read()?;

    // This only prints what was read. Put your search in its place.
    // `output.spaced(&numbers)?` prints a line of numbers with spaces between them.
    output.line(format!("board = {board:?}"))
}
