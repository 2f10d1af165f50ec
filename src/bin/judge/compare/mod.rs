//! Two answers to a difference. Nothing here runs a program.

mod contents;
mod difference;
mod equivalence;
mod matching;
mod near_miss;
mod text;
pub mod text_defect;
mod values;

pub use difference::*;
pub use near_miss::Allowances;
pub use text::{compare, needs_order_in_lines, trimmed};
pub use text_defect::TextDefect;
pub use values::{ResultKind, ValueComparer};
