//! An input as text, in each notation. Nothing here knows a rule.

pub mod leetcode;
