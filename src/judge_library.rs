//! The part of the library that `cargo judge` links, as `.cargo/judge/Cargo.toml` builds it.
//! Your own modules belong in `lib.rs`.

pub mod cli;
pub mod harness;
pub mod leetcode;
pub mod local;
pub mod output;
pub mod rng;
pub mod scan;
pub mod trace;
