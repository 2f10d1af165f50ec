//! Comparisons, checkers and interactors, to a verdict that is data.

mod answer;
mod assess;
mod compare;
mod diagnosis;
mod helpers;
mod matching;
mod options;
mod shrink;
mod stress;
mod suspicion;
mod trace;
mod trial;
mod verdict;
mod words;

pub use answer::read_expected;
pub use diagnosis::{diagnose, Tripped};
pub use options::Options;
pub use stress::{Attempt, Stress, Trouble};
pub use trace::{trace, Traced};
pub use trial::Trial;
pub use verdict::*;
