//! How large an input is.

/// Sizes are ordered by their values.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub value: usize,
    /// What it is the size of, such as `nums.length`.
    pub name: String,
}

impl Size {
    pub fn new(value: usize, name: impl Into<String>) -> Size {
        Size { value, name: name.into() }
    }
}
