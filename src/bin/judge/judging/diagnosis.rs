//! Running a failed case again with overflow checks and debug assertions.

use super::options::Options;
use super::trial::Trial;
use super::verdict::Outcome;
use crate::build::Builder;
use crate::error::{Place, Result};
use crate::run::OUTPUT_LIMIT;
use crate::workspace::Problem;

/// A check that failed.
pub struct Tripped {
    pub place: Place,
    pub message: String,
    pub is_overflow: bool,
}

/// The check that trips on the case of `failure`, unless the run without checks said the same.
pub fn diagnose(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    failure: &Outcome,
) -> Result<Option<Tripped>> {
    let mut trial = Trial::new(builder, problem, &Options { is_debug: true, ..options.clone() })?;
    // An overflow in `sum` or `pow` happens in the standard library. The backtrace has the caller.
    trial.environment.push(("RUST_BACKTRACE", "1".into()));
    // Checks and the backtrace cost time and memory.
    trial.limits.seconds = 2.0 * trial.limits.seconds + 1.0;
    trial.limits.megabytes += 256;
    let (run, _) = trial.run(&failure.sample, OUTPUT_LIMIT)?;
    let Some((panic, message)) = panic_in(&run.errors) else { return Ok(None) };
    if panic_in(&failure.errors).is_some_and(|(_, earlier)| earlier == message) {
        return Ok(None);
    }
    let place = trial.solution.build.as_ref().and_then(|build| build.first_place(panic));
    let is_overflow = message.starts_with("attempt to") && message.contains("overflow");
    Ok(place.map(|place| Tripped { place, message: message.into(), is_overflow }))
}

/// The text from the first panic's place on, and its message.
fn panic_in(errors: &str) -> Option<(&str, &str)> {
    let (_, panic) = errors.split_once("panicked at ")?;
    Some((panic, panic.lines().nth(1)?))
}
