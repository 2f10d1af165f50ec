//! A solution that gives the expected answers to inputs that have none.

use super::foreign;
use super::{HelperFailure, Role, Runnable, HELPER_LIMITS};
use crate::build::{Build, Builder, Mode};
use crate::bundle::Solution;
use crate::error::{Error, ReferenceError, Result, Status};
use crate::import::{Interface, Style};
use crate::run::{Request, Stop};
use crate::workspace::{Approach, Limits, Problem, Scratch, REFERENCE};
use practice::local::message::{Reply, Task, DISCARDED, SEPARATOR};
use std::time::Duration;

pub struct Reference {
    /// What messages call it.
    pub name: String,
    /// The approach that it is, if it may be one.
    pub approach: Option<String>,
    /// Whether it was only found in the problem's folder, so that nobody has vouched for it.
    pub needs_proof: bool,
    kind: Kind,
}

enum Kind {
    Program {
        runnable: Box<Runnable>,
        scratch: Scratch,
        is_leetcode: bool,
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
    /// The approach or the file that `against` names, or else the problem's own reference.
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        against: Option<&str>,
    ) -> Result<Option<Reference>> {
        let needs_proof = against.is_none() && problem.reference_file()?.is_some();
        let approach = if needs_proof { Some(REFERENCE) } else { against };
        let name = foreign::shown_name(problem, approach.unwrap_or("in main.rs"));
        let program = |runnable: Runnable| -> Result<Kind> {
            let is_leetcode = problem.settings.kind.is_leetcode();
            Ok(Kind::Program {
                runnable: runnable.into(),
                scratch: builder.scratch.subfolder()?,
                is_leetcode,
            })
        };
        let kind = if let Some(approach) = approach {
            match prepare(builder, problem, approach) {
                Err(error) if needs_proof && error.status() == Status::Rejected => {
                    return Err(Error::Reference(name, ReferenceError::Build(error.into())))
                }
                runnable => program(runnable?.solving(problem))?,
            }
        } else if problem.settings.has_reference {
            program(Runnable::task(builder, problem, Task::Reference)?)?
        } else if Interface::of(problem).is_some_and(|one| one.style == Style::RoundTrip) {
            Kind::RoundTrip
        } else {
            return Ok(None);
        };
        Ok(Some(Reference { name, approach: approach.map(String::from), needs_proof, kind }))
    }

    /// A hash of its code.
    pub fn key(&self) -> u64 {
        match &self.kind {
            Kind::Program { runnable, .. } => runnable.key,
            Kind::RoundTrip => 0,
        }
    }

    /// Runs one process for up to so many `seconds`. That takes only the first input of a stdin problem.
    pub fn answers(&self, inputs: &[&[u8]], seconds: f64) -> Result<Answers> {
        let Kind::Program { runnable, scratch, is_leetcode } = &self.kind else {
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
        let input = inputs.join(&SEPARATOR);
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

fn prepare(builder: &Builder, problem: &Problem, name: &str) -> Result<Runnable> {
    if let Some(runnable) = foreign::prepare(builder, problem, name, Mode::Judged)? {
        return Ok(runnable);
    }
    let approach = problem.approach(name)?;
    let plain = || Ok(builder.submission(problem, &approach, Mode::Judged)?.build);
    Ok(Runnable::built(assuming(builder, problem, &approach).unwrap_or_else(plain)?))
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
