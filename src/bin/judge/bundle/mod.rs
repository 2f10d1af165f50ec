//! A solution and the library items that it reaches, as one text.
//!
//! The compiler says what is reached, so that nothing here has to resolve a name or a method:
//!
//! 1. `parts` cuts the library into items, methods and imports.
//! 2. `annotate` declares each part deprecated. The compiler then warns of every use of one, in the
//!    library and in a solution, and those warnings are the edges of a `graph`.
//! 3. `select` follows the edges, and adds what is used without being named.
//! 4. `library`, `solution` and `local` write the text, as `edit`s to the users' own, into a
//!    `program`, unless `carry` objects.
//!
//! Nothing here runs the compiler: `build` does, between the steps.

mod annotate;
mod carry;
mod edit;
mod generated;
mod graph;
mod library;
pub mod local;
mod mentions;
mod parts;
mod pasted;
mod pitfalls;
mod program;
mod select;
mod solution;
mod steps;
mod unnamed;

pub use annotate::{annotated, targets, Target, ANNOTATED};
pub use graph::Graph;
pub use library::as_module;
pub use parts::{PartKind, Parts};
pub use pasted::PASTED;
pub use pitfalls::Pitfall;
pub use program::Program;
pub use select::select;
pub use solution::{Library, Marks, Solution};

/// Stands above the library in a paste.
pub const LIBRARY_HEADING: &str = "// The library items that the code above reaches.";
