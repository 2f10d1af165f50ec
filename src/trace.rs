//! Marks for `cargo judge trace`, which follows a recursion by itself unless you name its steps.
//!
//! ```
//! fn subsets(numbers: &[u32], missing: u32) -> u32 {
//!     practice::step!("{missing} from {numbers:?}");
//!     if missing == 0 {
//!         practice::found!();
//!         return 1;
//!     }
//!     let mut count = 0;
//!     for (index, &number) in numbers.iter().enumerate() {
//!         if number > missing {
//!             practice::prune!("{number} is too large");
//!             continue;
//!         }
//!         count += subsets(&numbers[index + 1..], missing - number);
//!     }
//!     count
//! }
//! assert_eq!(subsets(&[2, 3, 5], 5), 2);
//! ```
//!
//! Anywhere else they compile to nothing, and their labels are not even checked. A search on the
//! [`Backtrack`](crate::backtrack::Backtrack) template needs no marks.
#![deny(unsafe_code)]

#[cfg(judge_trace)]
#[doc(hidden)]
pub mod call;
#[doc(hidden)]
pub mod debug;
#[doc(hidden)]
pub mod live;
#[doc(hidden)]
pub mod log;
#[doc(hidden)]
pub mod logger;
#[doc(hidden)]
pub mod prints;
#[doc(hidden)]
pub mod svg;
#[doc(hidden)]
pub mod tree;

/// Names a step of a search, which lasts to the end of the block. It takes what `format!` takes.
#[macro_export]
macro_rules! step {
    ($($label:tt)+) => {
        let _step = $crate::trace_mark!(Step, $($label)+);
    };
}

/// Marks a solution in the current step, with a label if you like.
#[macro_export]
macro_rules! found {
    () => {
        $crate::found!("")
    };
    ($($label:tt)+) => {{
        $crate::trace_mark!(Solution, $($label)+);
    }};
}

/// Marks a branch that the current step does not take, with a label if you like.
#[macro_export]
macro_rules! prune {
    () => {
        $crate::prune!("")
    };
    ($($label:tt)+) => {{
        $crate::trace_mark!(Pruned, $($label)+);
    }};
}

/// Says that these values are the same each time that the current step comes here. At the top of a
/// search's loop, it finds a choice that was not undone. The values must be `Debug`.
#[macro_export]
macro_rules! same {
    ($($value:expr),+ $(,)?) => {
        $crate::trace_same!($($value),+)
    };
}

#[cfg(not(judge_trace))]
#[doc(hidden)]
#[macro_export]
macro_rules! trace_same {
    ($($value:expr),+) => {
        ()
    };
}

#[cfg(judge_trace)]
#[doc(hidden)]
#[macro_export]
macro_rules! trace_same {
    ($($value:expr),+) => {{
        let place = ::std::concat!(::std::file!(), ":", ::std::line!());
        $($crate::trace::live::same(place, ::std::stringify!($value), &$value);)+
    }};
}

#[cfg(not(judge_trace))]
#[doc(hidden)]
#[macro_export]
macro_rules! trace_mark {
    ($kind:ident, $($label:tt)+) => {
        // A paste has no marks, so a label must not settle the type of a variable here either.
        ::std::option::Option::<()>::None
    };
}

#[cfg(judge_trace)]
#[doc(hidden)]
#[macro_export]
macro_rules! trace_mark {
    ($kind:ident, $($label:tt)+) => {
        $crate::trace::live::mark($crate::trace::tree::EventKind::$kind, || ::std::format!($($label)+))
    };
}
