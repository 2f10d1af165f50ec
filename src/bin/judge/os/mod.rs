//! What only the operating system knows or can do. Each system's file gives the same names, and no
//! other part of the judge asks which system it is on. The benchmarks use this too.
//!
//! | name | job |
//! |---|---|
//! | `Group` | a child with its descendants: start, wait and kill |
//! | `Observer` | what groups use while they run, and what they leave behind |
//! | `total_cpu_time` | what this process and all its runs have used |
//! | `lock`, `uninterrupted` | safe changes to files |
//! | `own_file`, `detach` | second copies of this tool |
//! | `allow_stack`, `stack_flag` | a deep stack for a plain program |
//! | `allocator` | a limit on memory that is only reserved |
//! | `END_OF_INPUT`, `QUOTE_IN_QUOTES` | the habits of the usual shell |
#![allow(unsafe_code)]

pub mod allocator;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(any(test, not(target_os = "linux")))]
mod tally;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
pub use windows::*;
#[cfg(unix)]
pub use {system::*, unix::*};

use std::time::Duration;

/// What a group used in all. A peak of 0 was not measured.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// A run at one moment.
#[derive(Debug, Default, PartialEq)]
pub struct RunState {
    /// The time and the memory are the solution's, and leave out an interactor.
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// Whether time passes for any other reason than that the solution sleeps or stalls.
    pub is_awake: bool,
}
