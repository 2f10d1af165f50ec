//! References, generators, checkers and interactors, in any language: building and running them.

mod checker;
mod failure;
pub mod foreign;
mod generator;
mod interactor;
mod json_input;
mod kattis;
mod python;
mod reference;
mod ruling;
mod runnable;
mod runner;
mod testlib;

pub use checker::{Attempt, Checker, Unanswered};
pub use failure::{HelperFailure, Role, RunFailure};
pub use generator::{GeneratorFault, GeneratorProgram};
pub use interactor::Interactor;
pub use python::OLDEST_PYTHON;
pub use reference::{assuming, Provenance, Reference};
pub use ruling::{Convention, Ruling, Undecided};
pub use runnable::{failure, Runnable, HELPER_LIMITS};
pub use runner::{BatchEnd, Feed, Response, Responses, Runner};
