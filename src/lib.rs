//! What a solution may use. `cargo judge bundle` copies the items that a solution reaches into
//! its submission, so add your own modules freely. They may use `unsafe`; ours say where they do.

// This lets `practice::…` mean the same in your own modules as in a solution.
extern crate self as practice;

pub mod backtrack;
#[doc(hidden)]
pub mod cli;
pub mod harness;
pub mod leetcode;
pub mod local;
pub mod output;
pub mod queens;
pub mod rng;
pub mod scan;
pub mod trace;
