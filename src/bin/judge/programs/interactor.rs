//! A program that talks to a solution, and judges what it hears.

use super::{kattis, testlib};
use super::{Convention, HelperFailure, Role, Ruling, Runnable, Undecided, HELPER_LIMITS};
use crate::build::Builder;
use crate::error::Result;
use crate::files;
use crate::run::{self, supervisor, Interaction, Partner, Request, Stop};
use crate::workspace::{Helper, Limits, Problem, Sample, Scratch};
use practice::local::message::Task;
use std::ffi::OsString;

/// A working interactor is still waiting for a silent solution after this long.
const SILENCE: Limits = Limits { seconds: 0.2, ..HELPER_LIMITS };

pub struct Interactor {
    runnable: Runnable,
    is_kattis: bool,
    scratch: Scratch,
}

impl Interactor {
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        (helper, convention): &(Helper, Convention),
    ) -> Result<Interactor> {
        Ok(Interactor {
            runnable: Runnable::helper(builder, problem, helper, Task::Interact)?,
            is_kattis: *convention == Convention::Kattis,
            scratch: builder.scratch.subfolder()?,
        })
    }

    /// Writes the files for a case, and gives the command that runs it on them.
    pub fn command(&self, sample: &Sample) -> Result<Vec<OsString>> {
        if self.is_kattis {
            return kattis::command(&self.scratch, &self.runnable.command, sample);
        }
        let files = testlib::files(&self.scratch, &sample.input, b"", sample.expected.as_deref())?;
        Ok([self.runnable.command.clone(), files].concat())
    }

    pub fn partner<'c>(&self, command: &'c [OsString]) -> Partner<'c> {
        let success = if self.is_kattis { kattis::ACCEPTED } else { 0 };
        Partner { command, home: self.runnable.home, success }
    }

    pub fn ruling(&self, sample: &Sample, interaction: &Interaction) -> Result<Ruling> {
        let errors = self.runnable.locate(&interaction.errors);
        let Some(exit) = &interaction.exit else {
            let failure = HelperFailure { role: Role::Interactor, failure: None, errors };
            return Ok(Ruling::Undecided(Undecided::Failure(failure)));
        };
        let ruling = if self.is_kattis {
            kattis::ruling(&self.scratch, exit, errors)
        } else {
            testlib::ruling(Role::Interactor, exit, errors)
        };
        match ruling {
            Ruling::Rejects(role, said) if self.rejects_silence(sample)? => {
                Ok(Ruling::Undecided(Undecided::RejectsUnseen(role, said)))
            }
            ruling => Ok(ruling),
        }
    }

    /// The log of its last run, which only testlib's convention has.
    pub fn log(&self) -> Result<Option<Vec<u8>>> {
        if self.is_kattis {
            return Ok(None);
        }
        files::read_text(&self.scratch.folder.join(testlib::ANSWER)).map(Some)
    }

    /// Whether it fails before a solution has said anything.
    fn rejects_silence(&self, sample: &Sample) -> Result<bool> {
        let silent = supervisor::silent_command();
        let command = self.command(sample)?;
        let request = Request {
            interactor: Some(self.partner(&command)),
            ..Request::new(&silent, b"", SILENCE)
        };
        Ok(run::run(&self.scratch, &request)?.stop == Stop::CutOff)
    }
}
