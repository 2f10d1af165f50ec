//! Rust source as tokens, items and signatures: as much of the grammar as the other modules need.

pub mod condition;
pub mod item;
mod lexer;
pub mod modules;
pub mod path;
pub mod recursion;
pub mod signature;
pub mod source;
pub mod variables;

pub use lexer::{is_reserved, next_token, TokenKind};
