//! An input as text, in each notation. Nothing here draws a value or tests one.

pub mod leetcode;
pub mod stdin;
