//! What a checker, an interactor or a validator has decided.

use super::{HelperFailure, Role};

/// How such a program is called.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Testlib,
    /// Testlib's, but the program is a function in `main.rs`, which needs no expected output.
    Rust,
    Kattis,
}

#[derive(Debug, PartialEq)]
pub enum Ruling {
    Accepts,
    /// The program rejects the answer, and gives this reason.
    Rejects(Role, String),
    Undecided(Undecided),
}

/// Why a program's ruling is no verdict. A `String` is what the program has said.
#[derive(Debug, PartialEq)]
pub enum Undecided {
    /// The case has no expected output yet, and the program may need one.
    NoExpected,
    /// The checker reads the expected output, and there is no reference to give one.
    NeedsReference,
    Failure(HelperFailure),
    RejectsExpected(Role, String),
    /// It has rejected before it has seen any answer.
    RejectsUnseen(Role, String),
    /// It gives points, and we do not know how many are full marks.
    Score(Role, String),
    /// A validator wants the solution run again.
    SeveralPasses,
}

impl Ruling {
    /// A rejection only stands if the same program accepts the expected output.
    pub(super) fn confirmed_by(self, on_expected: Ruling) -> Ruling {
        match on_expected {
            Ruling::Accepts => self,
            Ruling::Rejects(role, said) => {
                Ruling::Undecided(Undecided::RejectsExpected(role, said))
            }
            undecided @ Ruling::Undecided(_) => undecided,
        }
    }
}
