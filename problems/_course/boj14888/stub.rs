use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n: usize = input.read()?;
    let numbers: Vec<i32> = input.read_vec(n)?;
    // How many +, -, * and / there are.
    let stock: [u32; 4] = input.read()?;

    // This only prints what was read. Put your search in its place.
    output.line(format!("numbers = {numbers:?}, stock = {stock:?}"))
}
