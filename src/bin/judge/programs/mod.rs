//! References, generators, checkers and interactors, in any language: building and running them.

mod failure;
pub mod foreign;
mod generator;
mod json_input;
mod reference;
mod runnable;
mod runner;

pub use failure::{HelperFailure, Role, RunFailure};
pub use foreign::OLDEST_PYTHON;
pub use generator::{GeneratorFault, GeneratorProgram};
pub use reference::{assuming, Provenance, Reference};
pub use runnable::{failure, Runnable, HELPER_LIMITS};
pub use runner::{BatchEnd, Feed, Response, Responses, Runner};
