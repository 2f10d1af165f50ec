//! What a solution may use. `cargo judge bundle` copies the modules that a solution reaches into
//! its submission, so add your own freely.

pub mod backtrack;
pub mod harness;
pub mod leetcode;
pub mod local;
pub mod output;
pub mod queens;
pub mod rng;
pub mod scan;

#[cfg(test)]
#[path = "../tests/fixtures/mod.rs"]
mod fixtures;
