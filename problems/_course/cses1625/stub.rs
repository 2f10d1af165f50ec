use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    // Each move is a byte, such as `b'D'` or `b'?'`.
    let pattern: Vec<u8> = input.read()?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("pattern = {pattern:?}"))
}
