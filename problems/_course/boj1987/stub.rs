use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (rows, columns): (usize, usize) = input.read()?;
    // Each letter is a byte, so `letter - b'A'` is from 0 to 25.
    let board: Vec<Vec<u8>> = input.read_vec(rows)?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("rows = {rows}, columns = {columns}, board = {board:?}"))
}
