//! How a program has failed, as data.

use crate::run::Exit;
use crate::workspace::Limits;

/// How a run ended badly.
#[derive(Clone, Debug, PartialEq)]
pub enum RunFailure {
    Time(Limits),
    Asleep(Limits),
    Memory(Limits),
    /// It asked for too much memory, on a judge that counts untouched memory too.
    Reserved(Limits),
    Output {
        limit: u64,
    },
    Crash(Exit),
    StackOverflow,
    Starved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solution,
    Generator,
    Reference,
    Checker,
    Interactor,
    Validator,
}

/// A failure of something other than the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct HelperFailure {
    pub role: Role,
    /// There is none if it ended without doing its work, or had to be stopped.
    pub failure: Option<RunFailure>,
    pub errors: String,
}
