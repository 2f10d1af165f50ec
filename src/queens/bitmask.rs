//! Step 4: the three sets as machine words.
//!
//! **Idea.** Bit c of each word says that column c of the *current row* is attacked. A diagonal
//! moves one column for each row down, so its word shifts by one. What is in no word is free.
//!
//! ```text
//!              . Q . .     columns   down_left   down_right    free
//! next row     x x x .     . 1 . .    1 . . .     . . 1 .     . . . 1
//! row after    . x . x     . 1 . .    . . . .     . . . 1     1 . 1 .
//! ```
//!
//! **Saves** every rejection, as only free squares are ever tried. The words are passed by value, so
//! there is nothing to undo. And a solution's mirror image is a solution too, so the first queen
//! stays in the left half.
//!
//! **Costs** a few instructions for each queen placed, but still builds half of all the solutions.

use super::Square;
use crate::backtrack::{self, Observer};
use std::ops::ControlFlow::{self, Continue};

/// A row must fit in a word.
pub const MAX_N: usize = 32;

/// # Panics
///
/// If `n` is over [`MAX_N`].
pub fn count(n: usize) -> u64 {
    backtrack::count(|counter| search(n, counter))
}

/// Reports each solution with its first queen in the left half, followed by its mirror image.
///
/// # Panics
///
/// If `n` is over [`MAX_N`].
pub fn search(n: usize, observer: &mut impl Observer<Square>) -> ControlFlow<()> {
    assert!(n <= MAX_N, "bitmask takes boards up to {MAX_N}");
    fill_row(0, Attacks::default(), &mut vec![Square::default(); n], observer)
}

#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u64,
    down_left: u64,
    down_right: u64,
}

impl Attacks {
    /// The attacks on the next row, once `queen` stands in this one.
    fn below(self, queen: u64) -> Attacks {
        Attacks {
            columns: self.columns | queen,
            down_left: (self.down_left | queen) >> 1,
            down_right: (self.down_right | queen) << 1,
        }
    }
}

fn fill_row(
    row: usize,
    attacks: Attacks,
    queens: &mut [Square],
    observer: &mut impl Observer<Square>,
) -> ControlFlow<()> {
    let n = queens.len();
    if row == n {
        return report(queens, observer);
    }
    let width = if row == 0 { n.div_ceil(2) } else { n };
    let mut free = ((1 << width) - 1) & !(attacks.columns | attacks.down_left | attacks.down_right);
    while free != 0 {
        let column = free.trailing_zeros() as usize;
        free &= free - 1;
        queens[row] = Square { row, column };
        observer.place(queens[row]);
        fill_row(row + 1, attacks.below(1 << column), queens, observer)?;
        observer.remove(queens[row]);
    }
    Continue(())
}

fn report(queens: &mut [Square], observer: &mut impl Observer<Square>) -> ControlFlow<()> {
    let n = queens.len();
    let mirror = |queens: &mut [Square]| {
        for queen in queens {
            queen.column = n - 1 - queen.column;
        }
    };
    observer.solution(queens)?;
    // With the first queen in the middle column, the search meets the mirror image by itself.
    if queens.first().is_some_and(|first| first.column < n / 2) {
        mirror(queens);
        observer.solution(queens)?;
        mirror(queens);
    }
    Continue(())
}
