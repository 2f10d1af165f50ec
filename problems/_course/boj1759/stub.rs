use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (length, count): (usize, usize) = input.read()?;
    let letters: Vec<char> = input.read_vec(count)?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("length = {length}, letters = {letters:?}"))
}
