//! What became of one case.

use crate::run::{Cost, Dialogue, Exit};
use crate::workspace::{Limits, Sample};
use practice::leetcode::Value;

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
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// With the name of any changed argument that the case says nothing about.
    Accepted {
        unchecked: Option<String>,
    },
    Wrong(Objection),
    Failed(Mishap),
    /// Nothing says whether its answer is right, through no fault of the solution.
    Unjudged(Doubt),
}

impl Verdict {
    pub const ACCEPTED: Verdict = Verdict::Accepted { unchecked: None };

    pub fn code(&self) -> Code {
        match self {
            Verdict::Accepted { .. } => Code::Accepted,
            Verdict::Wrong(_) => Code::WrongAnswer,
            Verdict::Failed(Mishap::Time(_) | Mishap::Asleep(_)) => Code::TimeLimit,
            Verdict::Failed(Mishap::Memory(_)) => Code::MemoryLimit,
            Verdict::Failed(Mishap::Output { .. }) => Code::OutputLimit,
            Verdict::Failed(Mishap::Crash(_)) => Code::RuntimeError,
            Verdict::Failed(Mishap::Starved) | Verdict::Unjudged(_) => Code::Unjudged,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    Unjudged,
}

/// How a run ended badly.
#[derive(Debug, PartialEq)]
pub enum Mishap {
    Time(Limits),
    Asleep(Limits),
    Memory(Limits),
    Output { limit: u64 },
    Crash(Exit),
    Starved,
}

#[derive(Debug, PartialEq)]
pub enum Objection {
    /// With the settings that, together, would accept the answer.
    Differs(Difference, Vec<Loosening>),
    Says(Role, String),
    NoResult,
    NotAValue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loosening {
    IgnoreCase,
    Tokens,
    Tolerance(f64),
    AnyOrder,
    AnyInnerOrder,
}

#[derive(Debug, PartialEq)]
pub struct Difference {
    pub place: Where,
    /// `None` where that side has nothing.
    pub expected: Option<String>,
    pub actual: Option<String>,
}

/// Positions count from 1.
#[derive(Debug, PartialEq)]
pub enum Where {
    At(Unit, usize),
    InAnyOrder {
        unit: Unit,
        expected: usize,
        given: usize,
    },
    Value,
    Count,
    /// A design problem's call, with its name and arguments.
    Call {
        number: usize,
        name: String,
        arguments: Vec<Value>,
    },
    /// Two trees, level by level.
    Trees(Vec<Value>, Vec<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Line,
    Token,
    Element,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Generator,
    Reference,
    Checker,
    Interactor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Input,
    Expected,
}

#[derive(Debug, PartialEq)]
pub enum Doubt {
    NoExpected,
    /// A LeetCode case that cannot be read, and why.
    Unreadable(Side, String),
    /// A file that is the likely cause of a failure.
    Suspect(Side, Smell),
    CaseCount {
        inputs: usize,
        expected: usize,
    },
    SeveralForChecker,
    /// The expected output has a changed argument that the driver does not give.
    NoChanged(String),
    TooManyPairings,
    Helper(Breakdown),
}

#[derive(Debug, PartialEq)]
pub enum Smell {
    NotUtf8 { line: usize },
    Typography { line: usize, character: char },
}

/// A failure of something other than the solution.
#[derive(Debug, PartialEq)]
pub struct Breakdown {
    pub role: Role,
    /// `None` if it ended without doing its work, or had to be stopped.
    pub mishap: Option<Mishap>,
    pub errors: String,
}
