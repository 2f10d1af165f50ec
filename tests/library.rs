//! The library, in memory.

mod backtrack;
#[path = "../fixtures/mod.rs"]
mod fixtures;
mod leetcode;
mod output;
mod queens;
mod rng;
mod scan;
