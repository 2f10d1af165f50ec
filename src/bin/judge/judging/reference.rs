//! A solution that gives the expected answers to inputs that have none.

use super::foreign;
use super::runner::{End, Feed, Response, Responses, Runner};
use super::verdict::HelperFailure;
use super::{Runnable, HELPER_LIMITS};
use crate::build::{Build, Builder, Mode};
use crate::bundle::Solution;
use crate::error::{Error, ProgramError, Result, Status};
use crate::files::with_final_break;
use crate::leetcode::{Interface, Style};
use crate::run::each::Via;
use crate::run::Request;
use crate::workspace::{Approach, Problem, Scratch, REFERENCE};
use practice::local::message::Task;
use std::time::Duration;

pub struct Reference {
    /// What messages call it.
    pub name: String,
    /// The approach that it is, if it may be one.
    pub(super) approach: Option<String>,
    /// Whether it was only found in the problem's folder, so that nobody has vouched for it.
    pub needs_proof: bool,
    kind: Kind,
}

enum Kind {
    Program {
        runnable: Box<Runnable>,
        scratch: Scratch,
        feed: Feed,
    },
    /// What is encoded and then decoded must be what it was.
    RoundTrip,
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
        let own =
            if problem.settings.has_reference { "in main.rs" } else { "that is the input itself" };
        let name = foreign::shown_name(problem, approach.unwrap_or(own));
        let program = |runnable: Runnable| -> Result<Kind> {
            let is_leetcode = problem.settings.kind.is_leetcode();
            Ok(Kind::Program {
                runnable: runnable.into(),
                scratch: builder.scratch.subfolder()?,
                feed: if is_leetcode { Feed::Driver } else { Feed::Plain(Via::Stdin) },
            })
        };
        let kind = if let Some(approach) = approach {
            match prepare(builder, problem, approach) {
                Err(error) if needs_proof && error.status() == Status::Rejected => {
                    return Err(Error::Reference(name, ProgramError::Build(error.into())))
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

    pub fn answers(&self, inputs: &[&[u8]], seconds: f64) -> Result<Responses> {
        let Kind::Program { runnable, scratch, feed } = &self.kind else {
            let same = |input: &&[u8]| Response::Answer(without_name(input).into(), Duration::ZERO);
            return Ok(Responses {
                prefix: inputs.iter().map(same).collect(),
                end: End::Done,
                time: Duration::ZERO,
            });
        };
        let request = Request::new(&[], &[], HELPER_LIMITS);
        let mut responses =
            Runner { runnable, scratch, feed: *feed, request }.answers(inputs, seconds)?;
        // An answer must still equal itself once it is a case's expected output.
        for response in &mut responses.prefix {
            if let Response::Answer(answer, _) = response {
                *answer = with_final_break(std::mem::take(answer));
            }
        }
        Ok(responses)
    }

    /// Its response in a fresh process, or else why it gave none.
    pub fn alone(&self, input: &[u8], seconds: f64) -> Result<std::result::Result<Response, End>> {
        Ok(self.answers(&[input], seconds)?.first())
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
pub(super) fn assuming(
    builder: &Builder,
    problem: &Problem,
    approach: &Approach,
) -> Option<Result<Build>> {
    Solution::new(approach)
        .called_macros()
        .contains(&"assume")
        .then(|| builder.assuming(problem, approach))
}

/// What the cases have shown of a reference that is not wrong on any.
#[derive(Default)]
pub struct Trial {
    /// The least time that it has taken, which is mostly its start.
    pub start_up: Duration,
    /// Whether it needed proof, and has matched no stored answer.
    pub is_unproven: bool,
    /// A crash, with its input.
    pub failure: Option<(HelperFailure, Vec<u8>)>,
}
