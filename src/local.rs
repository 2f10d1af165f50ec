//! The part of a problem that never goes to the judge: limits, generator, reference and checker.
//!
//! Each problem's `main.rs` holds one `const PROBLEM`. `cargo judge` reads the settings from its
//! source, so that they are known even while the solution does not compile. Write them as literals.
#![deny(unsafe_code)]

#[doc(hidden)]
pub mod message;
mod serve;

pub use crate::rng::Rng;

use crate::harness::{self, Output, Result, Scanner, Solve, MAX_STACK_MIB};
use std::process::ExitCode;

/// Tells `cargo judge stress` to discard the current input unless the condition holds.
///
/// ```
/// fn first_positive(numbers: &[i32]) -> i32 {
///     practice::assume!(numbers.iter().any(|&number| number > 0));
///     numbers.iter().copied().find(|&number| number > 0).unwrap_or(0)
/// }
/// assert_eq!(first_positive(&[-1]), 0);
/// ```
///
/// Anywhere else it compiles to nothing, and it is left out of a paste.
#[macro_export]
macro_rules! assume {
    ($condition:expr $(,)?) => {
        $crate::assumption!($condition)
    };
}

#[cfg(not(judge_local))]
#[doc(hidden)]
#[macro_export]
macro_rules! assumption {
    ($condition:expr) => {
        ()
    };
}

#[cfg(judge_local)]
#[doc(hidden)]
#[macro_export]
macro_rules! assumption {
    ($condition:expr) => {
        if !$condition {
            ::std::eprintln!("{}", $crate::local::message::DISCARDED);
            ::std::panic::resume_unwind(::std::boxed::Box::new($crate::local::message::DISCARDED));
        }
    };
}

/// Makes one valid input. `size` runs from 1 to 100, unless `--size` sets it: keep small sizes small.
pub type Generate = fn(rng: &mut Rng, size: usize) -> String;

/// Accepts `answer` to `input`, or says what is wrong. `expected` is the `.out` file, if any.
pub type Check = fn(input: &str, answer: &str, expected: Option<&str>) -> Result;

/// Talks to a solution about `input`, and says what is wrong with what it hears. What it writes to
/// `replies` is sent whenever it waits for the solution, and at its end.
pub type Interact = fn(input: &str, solution: &mut Scanner, replies: &mut Output) -> Result;

/// A problem's settings. Those that only `cargo judge` needs leave no trace in the value.
#[derive(Clone, Copy)]
pub struct Problem {
    judge: &'static str,
    megabytes: u64,
    check: Option<Check>,
    interact: Option<Interact>,
    generate: Option<Generate>,
    reference: Option<Solve>,
}

const LEETCODE: &str = "LeetCode";

impl Problem {
    /// A problem that reads standard input, from the judge of this name.
    pub const fn stdin(judge: &'static str) -> Self {
        Problem {
            judge,
            megabytes: 0,
            check: None,
            interact: None,
            generate: None,
            reference: None,
        }
    }

    /// A problem that is a method of LeetCode's `Solution`.
    pub const fn leetcode() -> Self {
        Problem::stdin(LEETCODE)
    }

    /// CPU time and peak memory for each case. Every problem must give them.
    pub const fn limits(self, _seconds: f64, megabytes: u64) -> Self {
        Problem { megabytes, ..self }
    }

    /// The most output for each case, where the problem allows more or less than its judge does.
    pub const fn output_limit(self, _megabytes: u64) -> Self {
        self
    }

    /// Numbers may be off by this much, or by this share of the expected number. Two whole numbers
    /// must still be equal.
    pub const fn tolerance(self, _below_one: f64) -> Self {
        self
    }

    /// The lines of the answer, or on LeetCode the elements of its outer list, may come in any order.
    pub const fn any_order(self) -> Self {
        self
    }

    /// The words of each line, or on LeetCode the elements of each inner list, may come in any order.
    pub const fn any_inner_order(self) -> Self {
        self
    }

    /// Compares word by word, wherever lines break.
    pub const fn tokens(self) -> Self {
        self
    }

    /// Compares line by line and in the same letter case, on a judge that usually does not.
    pub const fn lines(self) -> Self {
        self
    }

    /// Takes `Yes` for `YES`.
    pub const fn ignore_case(self) -> Self {
        self
    }

    /// Says that other answers may be right too. Until there is a checker, a difference is then
    /// neither accepted nor called wrong.
    pub const fn several_answers(self) -> Self {
        self
    }

    /// Judges answers by a program in testlib's convention. Files are found from the problem's folder.
    pub const fn checker_program(self, _command: &'static str) -> Self {
        self
    }

    /// Judges answers by an output validator in Kattis's convention, which talks to the solution if
    /// the problem is [`interactive`](Self::interactive). Files are found from the problem's folder.
    pub const fn validator(self, _command: &'static str) -> Self {
        self
    }

    /// The judge has files of these names in place of the standard streams, for which `""` stands.
    /// Under Cargo, a `solve` function keeps to the streams.
    pub const fn files(self, _input: &'static str, _output: &'static str) -> Self {
        self
    }

    /// Says that the problem needs an interactor, so that it is never judged without one.
    pub const fn interactive(self) -> Self {
        self
    }

    /// Judges the solution by talking to it.
    pub const fn interactor(self, interact: Interact) -> Self {
        Problem { interact: Some(interact), ..self }
    }

    /// Lets a program in testlib's convention talk to it. Files are found from the problem's folder.
    pub const fn interactor_program(self, _command: &'static str) -> Self {
        self
    }

    /// Judges answers in place of a comparison.
    pub const fn checker(self, check: Check) -> Self {
        Problem { check: Some(check), ..self }
    }

    /// Makes the inputs for `cargo judge stress`.
    pub const fn generator(self, generate: Generate) -> Self {
        Problem { generate: Some(generate), ..self }
    }

    /// A plain solution for `cargo judge stress` to trust.
    pub const fn reference(self, reference: Solve) -> Self {
        Problem { reference: Some(reference), ..self }
    }

    /// The `main` of the problem's binary: runs `solve` on standard input.
    pub fn run(self, solve: Solve) -> ExitCode {
        if std::env::args_os().len() > 1 {
            eprintln!("error: this solution takes no arguments; give it a file with `< FILE`");
            return ExitCode::from(2);
        }
        if self.judge == LEETCODE {
            return harness::with_stack(MAX_STACK_MIB, move || {
                harness::exit_code(serve::leetcode(solve))
            });
        }
        // A build with checks needs more stack for the same calls.
        let megabytes = if cfg!(debug_assertions) { u64::MAX } else { self.megabytes };
        let stack_mib = megabytes.clamp(1, MAX_STACK_MIB as u64) as usize;
        harness::with_stack(stack_mib, move || harness::exit_code(harness::with_stdio(solve)))
    }
}
