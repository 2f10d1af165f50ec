//! What a stub asks for.

use crate::workspace::Driver;

/// How a problem is called, and what its result is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Function,
    /// The result is an argument.
    InPlace,
    /// The result is a count, and that many elements of an argument.
    Counted,
    /// The result is a node, shown by its value.
    Node,
    /// The case's last value is a secret of the site's function.
    Api,
    Design,
    /// One method must undo another.
    RoundTrip,
    /// The result is all that an iterator gives.
    Iterator,
}

#[derive(Debug)]
pub struct Interface {
    pub driver: Driver,
    pub style: Style,
    pub methods: Vec<String>,
    /// The type of the result, or of a design's results, without blanks.
    pub result: String,
}
