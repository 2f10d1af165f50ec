//! Step 3: remember which lines are attacked.
//!
//! **Idea.** Row − column is the same all along a falling diagonal, and row + column along a rising
//! one. Keep three sets of the lines in use: add to them before recursing, and remove afterwards.
//!
//! ```text
//! row − column     row + column
//!   0 -1 -2           0  1  2
//!   1  0 -1           1  2  3
//!   2  1  0           2  3  4
//! ```
//!
//! **Saves** the scan: a square takes three lookups, however large the board. It tries the very
//! same squares as [`rows`](super::rows).
//!
//! **Costs** a hash for each lookup, which on any board small enough to finish is slower than the
//! scan that it replaces. The idea pays off in the next step.

use super::Square;
use crate::backtrack::{Backtrack, Observer};
use std::collections::HashSet;
use std::ops::ControlFlow;

pub fn count(n: usize) -> u64 {
    Queens { n, ..Queens::default() }.count()
}

pub fn search(n: usize, observer: &mut impl Observer<Square>) -> ControlFlow<()> {
    Queens { n, ..Queens::default() }.search(observer)
}

#[derive(Default)]
struct Queens {
    n: usize,
    columns: HashSet<usize>,
    falling: HashSet<isize>,
    rising: HashSet<usize>,
}

impl Backtrack for Queens {
    type Choice = Square;

    fn is_solution(&self, queens: &[Square]) -> bool {
        queens.len() == self.n
    }

    fn candidates(&self, queens: &[Square]) -> Vec<Square> {
        (0..self.n).map(|column| Square { row: queens.len(), column }).collect()
    }

    fn is_valid(&self, _: &[Square], Square { row, column }: Square) -> bool {
        !self.columns.contains(&column)
            && !self.falling.contains(&(row as isize - column as isize))
            && !self.rising.contains(&(row + column))
    }

    fn place(&mut self, Square { row, column }: Square) {
        self.columns.insert(column);
        self.falling.insert(row as isize - column as isize);
        self.rising.insert(row + column);
    }

    fn remove(&mut self, Square { row, column }: Square) {
        self.columns.remove(&column);
        self.falling.remove(&(row as isize - column as isize));
        self.rising.remove(&(row + column));
    }
}
