//! A program that answers a prefix of the inputs that it is given.
//!
//! A runner serves the solution, the reference, their checked builds and the generators, in any
//! language. Whether many inputs share a process is its own affair, but a single input always has
//! a fresh one.

use super::{HelperFailure, Role, Runnable};
use crate::error::Result;
use crate::run::each::{self, Via};
use crate::run::{Request, Run, Stop};
use crate::workspace::Scratch;
use practice::local::message::{Reply, DISCARDED};
use std::time::Duration;

pub struct Runner<'r> {
    pub runnable: &'r Runnable,
    pub scratch: &'r Scratch,
    pub role: Role,
    pub feed: Feed,
    /// The limits of each run, but for its time.
    pub request: Request<'r>,
}

/// How a program takes its inputs.
#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    /// It reads any number of LeetCode's cases, and replies apart from its output.
    Driver,
    Plain(Via),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// The output, and the time that it took.
    Answer(Vec<u8>, Duration),
    /// The program has found that the input is not valid.
    Discarded,
}

pub struct Responses {
    /// The responses to the first inputs.
    pub prefix: Vec<Response>,
    pub end: BatchEnd,
    /// The CPU time of them all, with that of starting.
    pub time: Duration,
}

impl Responses {
    /// The response to the first input, or else why there is none.
    pub fn first(self) -> std::result::Result<Response, BatchEnd> {
        self.prefix.into_iter().next().ok_or(self.end)
    }
}

/// Why a runner has answered no more.
pub enum BatchEnd {
    /// It has answered all that it takes at once.
    Done,
    Time,
    /// It has passed the limit on memory or on output, though not surely on the next input.
    Space,
    /// It has failed on the next input.
    Failure(HelperFailure),
}

impl Runner<'_> {
    pub fn answers(&self, inputs: &[&[u8]], seconds: f64) -> Result<Responses> {
        // Named files serve one input.
        let inputs = if self.runnable.files.is_some() { &inputs[..1] } else { inputs };
        let is_plain = self.feed == Feed::Plain(Via::Stdin) && inputs.len() == 1;
        let own = &self.runnable.command;
        let command = match self.feed {
            Feed::Driver => own.clone(),
            Feed::Plain(_) if is_plain => own.clone(),
            Feed::Plain(via) if self.runnable.takes_batches => {
                [&own[..], &[via.flag().into()]].concat()
            }
            Feed::Plain(via) => each::command(via, own),
        };
        let mut request = Request { command: &command, ..self.request };
        request.limits.seconds = seconds;
        let memory_limit = request.memory_limit();
        let (run, replies) = self.runnable.run_many(self.scratch, request, inputs)?;

        let mut failure = self.runnable.helper_failure(self.role, &run);
        let mut prefix = Vec::new();
        for reply in replies {
            match reply {
                Reply::Results(answer, time) => prefix.push(Response::Answer(answer.into(), time)),
                Reply::Discarded => prefix.push(Response::Discarded),
                Reply::BadCase(reason) => {
                    failure.errors = reason.to_string();
                    break;
                }
                Reply::Generated { .. } => break,
            }
        }
        let (stop, time) = (run.stop, run.cost.cpu);
        // A brief peak only shows afterwards, whatever has ended the run.
        let has_peaked = run.cost.peak_bytes > Some(memory_limit);
        if is_plain {
            prefix.extend(plain_response(run));
        }
        let end = match stop {
            Stop::Memory | Stop::Output => BatchEnd::Space,
            Stop::Time if has_peaked => BatchEnd::Space,
            _ if prefix.len() == inputs.len() => BatchEnd::Done,
            Stop::Time | Stop::Asleep | Stop::Starved => BatchEnd::Time,
            Stop::Ended | Stop::Stack | Stop::CutOff => {
                self.scratch.check_disk_space()?;
                BatchEnd::Failure(failure)
            }
        };
        Ok(Responses { prefix, end, time })
    }
}

fn plain_response(run: Run) -> Option<Response> {
    if run.errors.contains(DISCARDED) {
        return Some(Response::Discarded);
    }
    let has_answered = run.ended_well() && run.missing_file.is_none();
    has_answered.then_some(Response::Answer(run.output, run.cost.cpu))
}
