//! A run and a case, to a verdict that is data.

mod assess;
mod case;
mod diagnosis;
mod hint;
mod kattis;
mod options;
mod oracle;
mod screen;
mod tester;
mod testlib;
mod together;
mod trust;
mod validity;
mod verdict;

pub use assess::needs_inner_order;
pub use case::CaseTester;
pub use diagnosis::{diagnose, FailedCheck};
pub use options::Options;
pub use oracle::Oracle;
pub use screen::Attempt;
pub use tester::{Tester, Validity};
pub use trust::{doubt, Origin};
pub use validity::BrokenLine;
pub use verdict::*;
