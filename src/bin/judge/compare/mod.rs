//! Two answers to a difference. Nothing here runs a program.

mod contents;
mod difference;
mod equivalence;
mod matching;
mod near_miss;
mod pairing;
mod text;
pub mod text_defect;
mod values;

pub use difference::*;
pub use near_miss::Allowances;
pub use text::{compare, equal_lines, trimmed};
pub use text_defect::TextDefect;
pub use values::{ResultKind, ValueComparer};

use crate::leetcode::{read_answers, Interface};

/// Whether an expected output has two lists that differ only in their order.
pub fn needs_inner_order(interface: Option<&Interface>, expected: &[u8]) -> bool {
    if interface.is_none() && text::needs_order_in_lines(&String::from_utf8_lossy(expected)) {
        return true;
    }
    let answers = read_answers(expected).unwrap_or_default();
    answers.iter().any(|answer| ResultKind::of(interface).needs_inner_order(&answer.value))
}
