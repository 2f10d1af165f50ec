//! What became of one case.

use super::{BrokenLine, FailedCheck};
use crate::bundle::Pitfall;
use crate::compare::{Advice, Difference, Incomparable, NearMiss, TextDefect};
use crate::error::{Error, Location};
use crate::programs::{Role, Ruling, RunFailure, Undecided};
use crate::run::{Cost, Dialogue};
use crate::workspace::Sample;
use practice::scan;

pub struct Outcome {
    pub verdict: Verdict,
    pub cost: Cost,
    pub sample: Sample,
    /// What was judged.
    pub answer: Vec<u8>,
    /// What a LeetCode solution printed beside its result.
    pub printed: Vec<u8>,
    pub errors: String,
    pub dialogue: Option<Dialogue>,
    /// A call that may be the cause of the failure.
    pub pitfall: Option<(Location, Pitfall)>,
}

impl Outcome {
    /// Whether the solution has failed, with any doubt set aside.
    pub fn is_failure(&self) -> bool {
        let code = self.verdict.at_face_value().code();
        !code.passes() && code != Code::Unjudged
    }
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// It ended within the limits, on a case that asks for no more.
    WithinLimits,
    Wrong(Rejection),
    Failed(RunFailure),
    /// Nothing says whether its answer is right, through no fault of the solution.
    Unjudged(Inconclusive),
    /// It would have this verdict, if the case could be relied on.
    InDoubt(Box<Verdict>, Doubt),
}

impl Verdict {
    /// The verdict with any doubt set aside.
    pub fn at_face_value(&self) -> &Verdict {
        match self {
            Verdict::InDoubt(verdict, _) => verdict,
            _ => self,
        }
    }

    /// What might make a wrong answer a right one.
    pub fn advice(&self) -> Option<Advice> {
        let Verdict::Wrong(Rejection::Differs(_, near_miss)) = self else { return None };
        near_miss.advice
    }

    pub fn code(&self) -> Code {
        match self {
            Verdict::Accepted => Code::Accepted,
            Verdict::WithinLimits => Code::WithinLimits,
            Verdict::Wrong(_) => Code::WrongAnswer,
            Verdict::Failed(RunFailure::Time(_) | RunFailure::Asleep(_)) => Code::TimeLimit,
            Verdict::Failed(RunFailure::Memory(_) | RunFailure::Reserved(_)) => Code::MemoryLimit,
            Verdict::Failed(RunFailure::Output { .. }) => Code::OutputLimit,
            Verdict::Failed(RunFailure::Crash(_) | RunFailure::StackOverflow) => Code::RuntimeError,
            Verdict::Failed(RunFailure::Starved) | Verdict::Unjudged(_) | Verdict::InDoubt(..) => {
                Code::Unjudged
            }
        }
    }
}

impl From<Ruling> for Verdict {
    fn from(ruling: Ruling) -> Verdict {
        match ruling {
            Ruling::Accepts => Verdict::Accepted,
            Ruling::Rejects(role, said) => Verdict::Wrong(Rejection::Says(role, said)),
            Ruling::Undecided(Undecided::NoExpected) => Verdict::Unjudged(Inconclusive::NoExpected),
            Ruling::Undecided(reason) => Verdict::Unjudged(Inconclusive::Helper(reason)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Accepted,
    WithinLimits,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    Unjudged,
}

impl Code {
    pub fn passes(self) -> bool {
        matches!(self, Code::Accepted | Code::WithinLimits)
    }
}

#[derive(Debug, PartialEq)]
pub enum Rejection {
    Differs(Difference, NearMiss),
    Says(Role, String),
    /// The judge wants the answer in a file of this name.
    NoFile(String),
    NoResult,
    NotAValue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Input,
    Expected,
}

/// Why an expected answer cannot be relied on.
#[derive(Debug, PartialEq)]
pub enum Doubt {
    SeveralAnswers,
    /// A setting that the page gives ground for would accept the answer.
    Setting,
    /// The answer is the start of the pasted text in the file of this name.
    OpenEnd(String),
    /// The reference of this name has matched no stored answer.
    Unproven(String),
    Imported(String),
    FailsCheck(String, FailedCheck),
    /// The reference has failed its trial.
    Distrusted(Error),
    Contradicted(Contradiction),
}

/// What contradicts a case.
#[derive(Debug, PartialEq)]
pub enum Contradiction {
    /// The file of this name has another answer to the same input.
    OtherAnswer(String),
    Reference {
        name: String,
        answer: Vec<u8>,
    },
    Constraint(BrokenLine),
    /// An `assume!` discards the input.
    Assumption,
}

impl Contradiction {
    pub fn is_about_input(&self) -> bool {
        matches!(self, Contradiction::Constraint(_) | Contradiction::Assumption)
    }
}

#[derive(Debug, PartialEq)]
pub enum Inconclusive {
    NoExpected,
    /// A LeetCode case that cannot be read, and why.
    Unreadable(Side, scan::Error),
    /// Why the problem's reference cannot give the missing answer.
    Reference(Error),
    /// A file that is the likely cause of a failure.
    Suspect(Side, TextDefect),
    Incomparable(Incomparable),
    SeveralForChecker,
    Helper(Undecided),
    /// The interactor wrote this log, which is not the expected output, and there is no checker.
    UncheckedLog(Vec<u8>),
}
