//! CSES 1624, Chessboard and Queens: the ways to place eight queens on the free squares.

use practice::backtrack::Backtrack;
use practice::harness::{Output, Result, Scanner};
use practice::queens::Square;

const N: usize = 8;

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let mut free = Vec::new();
    for _ in 0..N {
        free.push(input.read_with("a row of 8 squares, each . or *", parse_row)?);
    }
    output.line(Board { free }.count())
}

fn parse_row(row: &str) -> Option<Vec<bool>> {
    let is_valid = row.len() == N && row.chars().all(|square| square == '.' || square == '*');
    is_valid.then(|| row.chars().map(|square| square == '.').collect())
}

struct Board {
    free: Vec<Vec<bool>>,
}

impl Backtrack for Board {
    type Choice = Square;

    fn is_solution(&self, queens: &[Square]) -> bool {
        queens.len() == N
    }

    fn candidates(&self, queens: &[Square]) -> Vec<Square> {
        let row = queens.len();
        (0..N)
            .filter(|&column| self.free[row][column])
            .map(|column| Square { row, column })
            .collect()
    }

    /// Reserved squares block no attack, so they play no part here.
    fn is_valid(&self, queens: &[Square], square: Square) -> bool {
        queens.iter().all(|queen| !queen.attacks(square))
    }
}
