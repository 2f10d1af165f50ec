//! A run and a case, to a verdict that is data.
//!
//! | file | job |
//! |---|---|
//! | `case` | a stored case through all of the below |
//! | `tester` | runs the solution on one input |
//! | `assessor` | tells whether its answer is right |
//! | `trust` | tells whether the expected answer can be relied on |
//! | `oracle` | the reference, and what is known about it |
//! | `validity` | whether a saved input still obeys the constraints |
//! | `together` | many cases in one process |
//! | `checked`, `hint`, `suspect` | likely causes of a failure |

mod assessor;
mod case;
mod checked;
mod hint;
mod options;
mod oracle;
mod suspect;
mod tester;
pub mod together;
mod trust;
mod validity;
mod verdict;

pub use assessor::{Assessor, Screened};
pub use case::CaseTester;
pub use checked::{diagnose, CheckedBuild, FailedCheck};
pub use options::Options;
pub use oracle::Oracle;
pub use tester::{Tester, Validity};
pub use trust::{doubt, Origin};
pub use validity::BrokenLine;
pub use verdict::*;
