//! The solution that `stress` trusts.

use super::foreign::{self, Language};
use super::{HelperFailure, Role, Runnable, HELPER_LIMITS};
use crate::build::{Build, Builder, Mode};
use crate::bundle::Solution;
use crate::error::Result;
use crate::import::{Interface, Style};
use crate::run::{Request, Stop};
use crate::workspace::{Approach, Limits, Problem, Scratch};
use practice::local::message::{Reply, Task, DISCARDED, SEPARATOR};
use std::time::Duration;

pub enum Reference {
    Program {
        runnable: Box<Runnable>,
        scratch: Scratch,
        is_leetcode: bool,
        /// It takes the values of these names as JSON, if it does not read LeetCode's notation.
        names: Option<Vec<String>>,
    },
    /// What is encoded and then decoded must be what it was.
    RoundTrip,
}

#[derive(Clone)]
pub enum Expected {
    Answer(Vec<u8>),
    /// There is no reference, or the input is too much for it.
    Unknown,
    Discarded,
}

/// What one process has made of some inputs.
pub struct Answers {
    /// These are for the first inputs, as far as it got.
    pub expected: Vec<Expected>,
    /// Whether it has answered all that it took.
    pub is_complete: bool,
    /// Its failure and the next input, unless that was only too much for it.
    pub failure: Option<(HelperFailure, Vec<u8>)>,
    pub time: Duration,
}

impl Reference {
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        against: Option<&str>,
    ) -> Result<Option<Reference>> {
        let language = against.and_then(Language::of);
        let runnable = match (language, against) {
            (Some(language), Some(name)) => foreign::prepare(builder, problem, name, language)?,
            (None, Some(name)) => {
                let approach = problem.approach(name)?;
                let plain = || Ok(builder.submission(problem, &approach, Mode::Judged)?.build);
                Runnable::built(assuming(builder, problem, &approach).unwrap_or_else(plain)?)
                    .solving(problem)
            }
            _ if problem.settings.has_reference => {
                Runnable::task(builder, problem, Task::Reference)?
            }
            _ => {
                let is_round_trip =
                    Interface::of(problem).is_some_and(|one| one.style == Style::RoundTrip);
                return Ok(is_round_trip.then_some(Reference::RoundTrip));
            }
        };
        let is_leetcode = problem.settings.kind.is_leetcode();
        let interface = Interface::of(problem).filter(|_| language.is_some());
        let names = interface.map(foreign::value_names);
        Ok(Some(Reference::Program {
            runnable: runnable.into(),
            scratch: builder.scratch.subfolder()?,
            is_leetcode,
            names,
        }))
    }

    /// Runs one process for up to so many `seconds`. That takes only the first input of a stdin problem.
    pub fn answers(&self, inputs: &[&[u8]], seconds: f64) -> Result<Answers> {
        let Reference::Program { runnable, scratch, is_leetcode, names } = self else {
            let expected =
                inputs.iter().map(|input| Expected::Answer(without_name(input).into())).collect();
            return Ok(Answers {
                expected,
                is_complete: true,
                failure: None,
                time: Duration::ZERO,
            });
        };
        let inputs = if *is_leetcode { inputs } else { &inputs[..1] };
        let as_json = |names| inputs.iter().map(|input| foreign::to_json(names, input)).collect();
        let json: Option<Vec<_>> = names.as_deref().map(as_json);
        let input = json.map_or_else(|| inputs.join(&SEPARATOR), |json| json.join(&SEPARATOR));
        let limits = Limits { seconds, ..HELPER_LIMITS };
        let (run, replies) =
            runnable.run_for_replies(scratch, Request::new(&runnable.command, &input, limits))?;
        let mut failure = runnable.helper_failure(Role::Reference, &run);
        let mut expected = Vec::new();
        for reply in replies {
            expected.push(match reply {
                Reply::Results(results, _) => Expected::Answer(results.into()),
                Reply::BadCase(reason) => {
                    failure.errors = reason.to_string();
                    break;
                }
                Reply::Discarded | Reply::Generated { .. } => Expected::Discarded,
            });
        }
        let is_too_much = matches!(run.stop, Stop::Time | Stop::Memory | Stop::Output);
        if !is_leetcode && run.errors.contains(DISCARDED) {
            expected.push(Expected::Discarded);
        } else if !is_leetcode && run.ended_well() {
            expected.push(Expected::Answer(run.output));
        }
        let failed_on = inputs.get(expected.len()).filter(|_| !is_too_much);
        if failed_on.is_some() {
            scratch.check_disk_space()?;
        }
        let failure = failed_on.map(|input| (failure, input.to_vec()));
        let is_complete = expected.len() == inputs.len();
        Ok(Answers { expected, is_complete, failure, time: run.cost.cpu })
    }
}

/// The value in `name = value`.
fn without_name(input: &[u8]) -> &[u8] {
    let name = input
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"_ ".contains(byte))
        .count();
    input[name..].strip_prefix(b"=").unwrap_or(input)
}

/// A build in which `assume!` works, if the approach has any. A paste has lost them.
pub fn assuming(
    builder: &Builder,
    problem: &Problem,
    approach: &Approach,
) -> Option<Result<Build>> {
    Solution::new(approach)
        .called_macros()
        .contains(&"assume")
        .then(|| builder.assuming(problem, approach))
}
