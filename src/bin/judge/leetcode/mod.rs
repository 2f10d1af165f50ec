//! A LeetCode problem as data: its stub's interface and types, its answers, and what its statement says.

mod answer;
mod callable;
mod design;
mod interface;
pub mod statement;
mod types;

pub use answer::{read_answers, Answer};
pub use callable::{Argument, Callable};
pub use design::{read_calls, Call, DESIGN_VALUES};
pub use interface::{Interface, Style};
pub use statement::{with_plain_powers, AnswerOrder, Freedom};
pub use types::Type;
