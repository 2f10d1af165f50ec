//! N-Queens five ways, from the most naive to the fastest. Read them in this order:
//!
//! 1. [`cells`]: try every square.
//! 2. [`rows`]: one queen a row.
//! 3. [`sets`]: remember the attacked lines.
//! 4. [`bitmask`]: keep those sets in machine words.
//! 5. [`color_split`]: count the two colors apart.
//!
//! Each has `count(n)`. The first four also have `search(n, observer)`, which lists the boards:
//!
//! ```
//! use practice::backtrack::Visit;
//! use practice::queens::{rows, Square};
//! use std::ops::ControlFlow;
//!
//! let mut boards: Vec<Vec<usize>> = Vec::new();
//! let _ = rows::search(4, &mut Visit(|queens: &[Square]| {
//!     boards.push(queens.iter().map(|queen| queen.column).collect());
//!     ControlFlow::Continue(())
//! }));
//! assert_eq!(boards, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! ```
#![deny(unsafe_code)]

pub mod bitmask;
pub mod cells;
pub mod color_split;
pub mod rows;
pub mod sets;
pub mod unique;

/// A square, counted from 0 at the top left. A solution is a square for each row, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

impl Square {
    /// Whether the two squares share a row, a column or a diagonal.
    pub fn attacks(self, other: Square) -> bool {
        let down = self.row.abs_diff(other.row);
        let across = self.column.abs_diff(other.column);
        down == 0 || across == 0 || down == across
    }
}
