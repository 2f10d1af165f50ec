//! LeetCode's notation for arguments and results, and what its site defines.
//!
//! ```
//! use practice::{leetcode::{Arguments, Notation}, scan::Scanner};
//! # fn main() -> practice::harness::Result {
//! let mut input = Scanner::new("nums = [2, 7], target = 9".as_bytes());
//! let mut arguments = Arguments::new(&mut input);
//! let nums: Vec<i32> = arguments.read("nums")?;
//! assert_eq!(arguments.read::<i32>("target")?, 9);
//! assert_eq!(nums.to_notation(), "[2,7]");
//! # Ok(()) }
//! ```
#![deny(unsafe_code)]

mod arguments;
mod calls;
mod driver;
#[doc(hidden)]
pub mod heading;
mod nodes;
mod notation;
mod site;
mod value;

pub(crate) use arguments::ends_the_cases;
pub use arguments::Arguments;
#[doc(hidden)]
pub use arguments::{is_blank, normalize_name, unescape};
pub use calls::Calls;
pub use driver::{counted, node_value};
#[doc(hidden)]
pub use nodes::{BinaryTree, LinkedList};
pub(crate) use notation::keep_floats_exact;
pub use notation::Notation;
#[doc(hidden)]
pub use site::secret;
pub use site::set_secret;
pub use value::Value;
