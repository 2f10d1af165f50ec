//! Running a failed case again with overflow checks and debug assertions.

use super::{Options, Outcome, Tester};
use crate::build::Builder;
use crate::error::{Location, Result};
use crate::programs::Runner;
use crate::run::{Stop, OUTPUT_LIMIT};
use crate::workspace::{Problem, Sample};

/// A check that failed.
#[derive(Debug, PartialEq)]
pub struct FailedCheck {
    /// An overflow inside the standard library has no line of the user's, unless a backtrace gives one.
    pub place: Option<Location>,
    pub message: String,
    pub is_overflow: bool,
}

/// A solution that is built with overflow checks and debug assertions.
pub struct CheckedBuild<'t>(Tester<'t>);

impl<'t> CheckedBuild<'t> {
    pub fn new(builder: &'t Builder, problem: &'t Problem, options: &Options) -> Result<Self> {
        let mut tester =
            Tester::new(builder, problem, &Options { is_debug: true, ..options.clone() })?;
        // An overflow in `sum` or `pow` happens in the standard library. The backtrace has the caller.
        tester.environment.push(("RUST_BACKTRACE", "1".into()));
        // On Windows its lines are in a `.pdb` file, which does not move with the program.
        let symbols = tester.solution.build.as_ref().map(|build| build.symbols.clone().into());
        tester.environment.extend(symbols.map(|folder| ("_NT_SYMBOL_PATH", folder)));
        // Checks and the backtrace cost time and memory.
        tester.limits.seconds = 2.0 * tester.limits.seconds + 1.0;
        tester.limits.megabytes += 256;
        Ok(CheckedBuild(tester))
    }

    pub fn runner(&self) -> Option<Runner<'_>> {
        self.0.runner()
    }

    /// The panic that an input leads to, if it has a line of the user's, or is an overflow.
    pub fn failed_check(&self, input: &[u8]) -> Result<Option<FailedCheck>> {
        let (run, _) = self.0.run(&Sample { input: input.into(), expected: None }, OUTPUT_LIMIT)?;
        // C++ with checks ends at a failed one, and does not say which.
        if self.0.solution.build.is_none() && run.stop == Stop::Ended && !run.ended_well() {
            let message = "a signed integer overflows, or an index is out of bounds".into();
            return Ok(Some(FailedCheck { place: None, message, is_overflow: true }));
        }
        let Some((panic, message)) = panic_in(&run.errors) else { return Ok(None) };
        let place = self.0.solution.build.as_ref().and_then(|build| build.first_place(panic));
        let is_overflow = message.starts_with("attempt to") && message.contains("overflow");
        Ok((place.is_some() || is_overflow).then(|| FailedCheck {
            place,
            message: message.into(),
            is_overflow,
        }))
    }
}

/// The check that fails on the case of `failure`, unless the run without checks said the same.
pub fn diagnose(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    failure: &Outcome,
) -> Result<Option<FailedCheck>> {
    let check =
        CheckedBuild::new(builder, problem, options)?.failed_check(&failure.sample.input)?;
    Ok(check.filter(|check| {
        panic_in(&failure.errors).map_or(true, |(_, earlier)| earlier != check.message)
    }))
}

/// The text from the first panic's place on, and its message.
fn panic_in(errors: &str) -> Option<(&str, &str)> {
    let (_, panic) = errors.split_once("panicked at ")?;
    Some((panic, panic.lines().nth(1)?))
}
