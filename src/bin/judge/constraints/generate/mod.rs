//! From rules to inputs that obey them.
//!
//! An input is a sequence of choices: each length, number and character is one. Take these lines:
//!
//! ```text
//! 1 <= k <= nums.length <= 5
//! 0 <= nums[i] <= 9
//! All nums[i] are distinct
//! ```
//!
//! `compile` makes propagators of the comparisons, and a filter of the last line. Interval
//! propagation then narrows the domain of `k` to 1..=5. The generator walks over the parts:
//!
//! | part | domain | proposed | chosen | why |
//! |---|---|--:|--:|---|
//! | `nums.length` | 1..=5 | 2 | 2 | |
//! | `nums[0]` | 0..=9 | 7 | 7 | |
//! | `nums[1]` | 0..=9 | 7 | 8 | the filter has seen 7, and 8 is the nearest that it allows |
//! | `k` | 1..=2 | 4 | 2 | the length has narrowed its domain |
//!
//! So the choices are 2, 7, 8 and 2, and the text is `nums = [7,8], k = 2`. A replay proposes those
//! choices again. Any choices give a valid input or none, so a shrinker may edit them as it likes.
//!
//! The judge is not optimised, so what runs for each element is written with plain loops and `if`s.
//! There, an iterator adapter or a `min` costs several calls.
//!
//! | file | job |
//! |---|---|
//! | `compile` | each rule to comparisons, filters and shapes; nothing later looks at a rule |
//! | `plan`, `slot` | those, sorted by the part of the input that they are about |
//! | `propagator`, `domains`, `interval` | the propagation of bounds |
//! | `filter` | distinct, member, monotone and brackets, each with its own state |
//! | `distribution` | proposes values, and decides nothing |
//! | `corners`, `limits` | the smallest inputs, in every combination, and how large the largest may be |
//! | `choices` | records and replays every choice |
//! | `cases`, `generator`, `value`, `shape`, `calls` | the walk over an input's parts |

mod calls;
mod cases;
mod choices;
mod compile;
mod corners;
mod distribution;
mod domains;
mod filter;
mod generator;
mod interval;
mod limits;
mod plan;
mod propagator;
mod shape;
mod slot;
mod value;

pub use choices::ListChoices;
pub use distribution::Tier;
pub use limits::{MAX_BYTES, MAX_LENGTH};
pub use plan::Plan;
