use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n: usize = input.read()?;
    let bonus: Vec<Vec<i32>> = input.read_grid(n, n)?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("bonus = {bonus:?}"))
}
