//! An input as text, in each notation. Nothing here draws a value or tests one.

pub mod leetcode;
pub mod stdin;

use std::fmt::Write;

fn push_number(number: i64, text: &mut String) {
    write!(text, "{number}").expect("a string takes any text");
}
