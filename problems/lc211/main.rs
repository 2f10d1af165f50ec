//! What stays on this machine. Only `solution.rs` goes to the judge.

// LeetCode chooses the names and the signatures.
#[allow(non_snake_case, clippy::ptr_arg, clippy::too_many_arguments, clippy::type_complexity)]
#[allow(clippy::new_ret_no_self, clippy::should_implement_trait, clippy::wrong_self_convention)]
#[allow(clippy::upper_case_acronyms, clippy::unit_arg)]
mod solution {
    /// Stands in for the site: reads a case, calls the solution and writes the result.
    pub mod driver {
        use super::WordDictionary;
        use practice::harness::{Output, Result, Scanner};
        use practice::leetcode::{Calls, Notation};

        pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
            let mut calls = Calls::new(input)?;
            #[allow(unused_mut)]
            let mut object = WordDictionary::new();
            while let Some(method) = calls.advance(&["add_word", "search"])? {
                let result = match method {
                    "add_word" => object.add_word(calls.read()?).to_notation(),
                    "search" => object.search(calls.read()?).to_notation(),
                    _ => unreachable!("`advance` gives one of these"),
                };
                calls.answer(result);
            }
            output.line(calls.finish()?)
        }
    }

    include!("solution.rs");
}

use practice::local::Problem;
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem = Problem::leetcode().limits(2.0, 256);

fn main() -> ExitCode {
    PROBLEM.run(solution::driver::solve)
}

// For `cargo judge stress NAME --against A`, write a brute force in approaches/A.rs, add
// `.generator(generate)` to PROBLEM and write:
//
// /// One valid input. `size` grows from 1 to 100.
// fn generate(rng: &mut practice::local::Rng, size: usize) -> String {
//     let n = rng.range(1..=size);
//     let numbers: Vec<_> = (0..n).map(|_| rng.range(-9..=9).to_string()).collect();
//     format!("[{}]\n", numbers.join(","))
// }
