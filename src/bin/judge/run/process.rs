//! A child that leads a process group of its own.

use super::message::Report;
use crate::os::{self, Usage};
use std::ffi::OsString;
use std::fs::File;
use std::process::{Child, Command, ExitStatus, Stdio};

pub struct Process {
    pub child: Child,
    pub ended: Option<(ExitStatus, Option<Usage>)>,
}

impl Process {
    pub fn start(
        words: &[OsString],
        [stdin, stdout]: [Stdio; 2],
        stderr: File,
    ) -> Result<Process, Report> {
        let mut command = Command::new(&words[0]);
        os::in_own_group(command.args(&words[1..]).stdin(stdin).stdout(stdout).stderr(stderr));
        let program = words[0].to_string_lossy().into();
        let child = command
            .spawn()
            .map_err(|error| Report::CannotRun { program, cause: error.to_string() })?;
        Ok(Process { child, ended: None })
    }

    /// How it ended, if it has.
    pub fn poll(&mut self) -> Option<ExitStatus> {
        self.ended = self.ended.or_else(|| os::wait(&mut self.child, false));
        self.ended.map(|(status, _)| status)
    }

    /// Kills it and its group.
    pub fn stop(&mut self) {
        let running = self.ended.is_none().then(|| self.child.id());
        os::kill_all(&mut self.child, running.as_slice());
        self.ended = self.ended.or_else(|| os::wait(&mut self.child, true));
    }
}
