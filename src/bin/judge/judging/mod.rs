//! Comparisons, checkers and interactors, to a verdict that is data.

mod answer;
mod compare;
mod diagnosis;
mod helpers;
mod matching;
mod shrink;
mod stress;
mod suspicion;
mod trace;
mod trial;
mod verdict;
mod words;

pub use answer::read_expected;
pub use diagnosis::{diagnose, Tripped};
pub use stress::{Attempt, Stress, Trouble};
pub use trace::{trace, Traced};
pub use trial::{Options, Trial};
pub use verdict::*;
