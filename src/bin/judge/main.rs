//! The practice tool: from a problem on a site to a trusted submission, offline.
//!
//! Work flows one way: `workspace`, `bundle`, `build`, `run`, `judging`, `report`. The `commands`
//! join them, and docs/source.md is the map.
#![deny(unsafe_code)]

#[cfg(feature = "apart")]
extern crate judge_library as practice;

mod build;
mod bundle;
mod calls;
mod clipboard;
mod commands;
mod compare;
mod constraints;
mod error;
mod files;
mod import;
mod json;
mod judges;
mod judging;
mod leetcode;
mod os;
mod parallel;
mod programs;
mod report;
mod run;
mod rust;
mod stress;
mod tracer;
mod workspace;

use std::process::ExitCode;

fn main() -> ExitCode {
    let status =
        commands::dispatch(std::env::args_os().skip(1).collect()).unwrap_or_else(|error| {
            report::eprint(&report::error::whole(&error));
            error.status()
        });
    ExitCode::from(status as u8)
}
