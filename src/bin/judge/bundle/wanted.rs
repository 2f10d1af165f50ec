//! What a solution asks of the library.

use super::mark::Target;
use crate::rust::modules::ModuleTree;

/// How much to leave out. If a paste does not compile, the next level is tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Care {
    /// Heeds `only_with`.
    Lean,
    Exact,
    /// Also takes whatever has a name that is mentioned.
    Generous,
}

#[derive(Clone, Copy)]
pub struct Wanted<'w> {
    /// The solution.
    pub user: &'w ModuleTree,
    /// What the compiler says that it uses.
    pub targets: &'w [Target],
    /// The modules that generated code names.
    pub called: &'w [&'w str],
    pub care: Care,
}
