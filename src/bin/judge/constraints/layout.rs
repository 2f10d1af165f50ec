//! The layout of a stdin problem's input, as data.
//!
//! It describes the same kind of input as a signature does. Each token or list at its top is a variable.
//! A `times` block is a list of rows, and a row has a column for each name in the block.

use super::rule::{Index, Path};

pub struct Layout {
    /// The number of the line in the file at which it starts.
    pub first_line: usize,
    /// The lines of one test case.
    pub lines: Vec<Entry>,
    /// Whether the input is a number of test cases, and then each of those. That number is the first variable.
    pub has_cases: bool,
}

pub enum Entry {
    /// One line, in any of these forms. If there are several, the part at `choice` says which.
    Line { forms: Vec<Vec<Field>>, choice: Option<Path> },
    /// Each row of the list at `path` is written so. The row's number is the value of `index`.
    Times { path: Path, index: Index, body: Vec<Entry> },
}

pub enum Field {
    Literal(String),
    Token { name: String, path: Path },
    List { name: String, path: Path },
}
