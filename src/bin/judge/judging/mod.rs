//! Comparisons, checkers and interactors, to a verdict that is data.

mod advice;
mod answer;
mod assess;
mod case;
mod compare;
mod contents;
mod diagnosis;
mod equivalence;
mod foreign;
mod helpers;
mod hint;
mod kattis;
mod matching;
mod options;
mod reference;
mod runner;
mod screen;
mod tester;
mod testlib;
mod text_defect;
mod together;
mod trace;
mod trust;
mod verdict;

pub use assess::needs_inner_order;
pub use diagnosis::{diagnose, FailedCheck};
pub use foreign::OLDEST_PYTHON;
pub use helpers::{Runnable, HELPER_LIMITS};
pub use options::Options;
pub use reference::Reference;
pub use runner::{End, Response, Responses};
pub use screen::Attempt;
pub use tester::Tester;
pub use trace::{Change, Traced, Tracer};
pub use verdict::*;
