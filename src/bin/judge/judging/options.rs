//! What the command line changes about judging.

use crate::error::Result;
use crate::workspace::{Approach, Limits, Problem};
use std::ffi::OsString;

#[derive(Clone, Default, PartialEq)]
pub struct Options {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub approach: Option<String>,
    /// A program to judge in place of the bundle.
    pub command: Option<Vec<OsString>>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub validator: Option<String>,
    pub is_debug: bool,
}

impl Options {
    pub fn limits(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }

    pub fn approach(&self, problem: &Problem) -> Result<Approach> {
        problem.approach(self.approach.as_deref().unwrap_or(Approach::SOLUTION))
    }
}
