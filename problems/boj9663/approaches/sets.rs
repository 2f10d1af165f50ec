//! Baekjoon 9663, with three sets of attacked lines.
//!
//! Row + column is the same all along a rising diagonal, and row − column along a falling one. So
//! each line has a number, and a set of lines is a row of flags. Add a queen's three lines before
//! recursing, and take them out again afterwards.
//!
//!     row + column     row − column + n
//!       0  1  2            3  2  1
//!       1  2  3            4  3  2
//!       2  3  4            5  4  3

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("the input can be read");
    let n: usize = line.trim().parse().expect("the input is N");
    let mut attacked = Attacked {
        columns: vec![false; n],
        rising: vec![false; 2 * n],
        falling: vec![false; 2 * n],
    };
    println!("{}", count(n, 0, &mut attacked));
}

/// For each line, whether a queen stands on it.
struct Attacked {
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

/// The number of ways to fill `row` and the rows below it.
fn count(n: usize, row: usize, attacked: &mut Attacked) -> u64 {
    if row == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..n {
        let rising = row + column;
        let falling = row + n - column;
        if attacked.columns[column] || attacked.rising[rising] || attacked.falling[falling] {
            continue;
        }
        attacked.columns[column] = true;
        attacked.rising[rising] = true;
        attacked.falling[falling] = true;

        ways += count(n, row + 1, attacked);

        attacked.columns[column] = false;
        attacked.rising[rising] = false;
        attacked.falling[falling] = false;
    }
    ways
}
