//! The part of a problem that never goes to the judge: limits, generator, reference and checker.
//!
//! Each problem's `main.rs` holds one `const PROBLEM`. `cargo judge` reads the settings from its
//! source, so that they are known even while the solution does not compile. Write them as literals.

pub use crate::rng::Rng;

use crate::harness::{self, Output, Result, Scanner, Solve};
use std::io::Write;
use std::process::ExitCode;

/// Makes one valid input. `size` runs from 1 to 100: keep small sizes small.
pub type Generate = fn(rng: &mut Rng, size: usize) -> String;

/// Accepts `answer` to `input`, or says what is wrong. `expected` is the `.out` file, if any.
pub type Check = fn(input: &str, answer: &str, expected: Option<&str>) -> Result;

/// The exit status by which a checker rejects an answer, as opposed to crashing.
#[doc(hidden)]
pub const REJECTED: u8 = 3;

#[derive(Clone, Copy)]
pub struct Problem {
    judge: &'static str,
    seconds: f64,
    megabytes: u64,
    tolerance: Option<f64>,
    any_order: bool,
    check: Option<Check>,
    generate: Option<Generate>,
    reference: Option<Solve>,
}

impl Problem {
    /// A problem that reads standard input, from the judge of this name.
    pub const fn stdin(judge: &'static str) -> Self {
        Problem {
            judge,
            seconds: 0.0,
            megabytes: 0,
            tolerance: None,
            any_order: false,
            check: None,
            generate: None,
            reference: None,
        }
    }

    /// A problem that is a method of LeetCode's `Solution`.
    pub const fn leetcode() -> Self {
        Problem::stdin("LeetCode")
    }

    /// CPU time and peak memory for each case. Every problem must give them.
    pub const fn limits(self, seconds: f64, megabytes: u64) -> Self {
        Problem { seconds, megabytes, ..self }
    }

    /// Numbers may be off by this much, or by this share of the expected number.
    pub const fn tolerance(self, tolerance: f64) -> Self {
        Problem { tolerance: Some(tolerance), ..self }
    }

    /// The lines of the answer, or on LeetCode the elements of its outer list, may come in any order.
    pub const fn any_order(self) -> Self {
        Problem { any_order: true, ..self }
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
        if std::env::args_os().len() <= 1 {
            return harness::run(solve);
        }
        let Problem { judge, seconds, megabytes, .. } = self;
        let order = if self.any_order { ", any order" } else { "" };
        let tolerance =
            self.tolerance.map_or(String::new(), |tolerance| format!(", within {tolerance}"));
        let _ = writeln!(
            std::io::stderr(),
            "error: this solution ({judge}, {seconds} s, {megabytes} MB{order}{tolerance}) takes no \
             arguments; give it a file with `< FILE`"
        );
        ExitCode::from(2)
    }

    /// The `main` through which `cargo judge` calls the generator, the reference and the checker.
    #[doc(hidden)]
    pub fn serve(self) -> ExitCode {
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let result = match (&arguments[..], self.generate, self.reference, self.check) {
            (["generator"], Some(generate), _, _) => serve_generator(generate),
            (["reference"], _, Some(reference), _) => return harness::run(reference),
            (["check", input, answer, expected @ ..], _, _, Some(check)) => {
                serve_checker(check, input, answer, expected.first().copied())
            }
            _ => Err("the problem has no such part".into()),
        };
        result.unwrap_or_else(|error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        })
    }
}

/// Reads a seed, a size, and a count of draws to replay and those draws. Writes a line with the
/// draws made, and then the input.
fn serve_generator(generate: Generate) -> Result<ExitCode> {
    let mut request = Scanner::new(std::io::stdin());
    let (seed, size, count) = (request.read()?, request.read()?, request.read()?);
    let mut rng = Rng::replaying(seed, request.read_vec(count)?);
    let input = generate(&mut rng, size);
    harness::with_stdout(|output: &mut Output| {
        output.print("draws ")?;
        output.spaced(&rng.draws)?;
        output.print(input)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn serve_checker(
    check: Check,
    input: &str,
    answer: &str,
    expected: Option<&str>,
) -> Result<ExitCode> {
    let read = |path| std::fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let expected = expected.map(read).transpose()?;
    let Err(reason) = check(&read(input)?, &read(answer)?, expected.as_deref()) else {
        return Ok(ExitCode::SUCCESS);
    };
    println!("{reason}");
    Ok(ExitCode::from(REJECTED))
}
