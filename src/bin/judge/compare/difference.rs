//! How two answers differ, as data.

use practice::leetcode::Value;
use std::collections::HashMap;

#[derive(Debug, Default, PartialEq)]
pub struct NearMiss {
    /// These together would accept the answer, whether or not they should.
    pub relaxations: Vec<Relaxation>,
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// There is ground for all the relaxations.
    Settings,
    Checker,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relaxation {
    IgnoreCase,
    Tokens,
    /// Only the problem's statement can tell how large it may be.
    StatedTolerance,
    SitesTolerance,
    AnyOrder,
    AnyInnerOrder,
}

#[derive(Debug, PartialEq)]
pub struct Difference {
    pub place: Position,
    /// A side that has nothing there is `None`.
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// A collection has this, unless only its order is wrong.
    pub contents: Option<Box<Contents>>,
}

#[derive(Debug, PartialEq)]
pub struct Contents {
    pub unit: Unit,
    pub missing: Listing,
    /// The elements that are expected, but fewer times.
    pub repeated: Listing,
    pub unexpected: Listing,
    /// An unexpected example may be this expected element in another order.
    pub reordered: HashMap<String, String>,
}

impl Contents {
    pub fn is_right(&self) -> bool {
        self.missing.count + self.repeated.count + self.unexpected.count == 0
    }
}

/// A number of elements, and the first few different ones.
#[derive(Debug, PartialEq)]
pub struct Listing {
    pub count: usize,
    pub some: Vec<String>,
    pub has_more: bool,
}

/// Positions count from 1.
#[derive(Debug, PartialEq)]
pub enum Position {
    At(Unit, usize),
    Cell {
        row: usize,
        column: usize,
    },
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

/// Why two answers cannot be compared.
#[derive(Debug, PartialEq)]
pub enum Incomparable {
    /// The input and the expected output hold different numbers of cases.
    CaseCount {
        inputs: usize,
        expected: usize,
    },
    /// The expected output has a changed argument that the driver does not give.
    NoChanged(String),
    /// The count is right, but the case does not have the elements of the argument of this name.
    NoElements(String),
    TooManyPairings,
}
