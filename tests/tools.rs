//! `cargo judge` and `cargo queens`, run as users run them.

mod bundle;
#[cfg(unix)]
mod comparing;
#[path = "../fixtures/mod.rs"]
mod fixtures;
#[cfg(target_os = "linux")]
mod limits;
mod new;
#[path = "../fixtures/process.rs"]
mod process;
mod queens;
mod stress;
mod verdicts;
mod workspace;
