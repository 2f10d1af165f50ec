use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let (n, target): (usize, i32) = input.read()?;
    let values: Vec<i32> = input.read_vec(n)?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("target = {target}, values = {values:?}"))
}
