//! What `cargo judge`, `cargo queens` and the benchmarks share. It is not for solutions, and may
//! change in any release.
#![deny(unsafe_code)]

mod args;
mod write;

pub use args::{number, Args};
pub use write::{check_writable, create_unique, replace, write_generated};
