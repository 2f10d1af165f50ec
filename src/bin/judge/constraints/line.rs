//! A line of `constraints.txt`, and what was made of it.

use super::rule::Rule;

/// A line that is no comment.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub text: String,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Rules(Vec<Rule>),
    /// No wording fits. The cause may be a `name` that the input does not have.
    Unknown {
        name: Option<String>,
    },
    /// A wording fits, but the `case` in this file contradicts it.
    Broken {
        case: String,
    },
}
