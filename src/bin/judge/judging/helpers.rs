//! The generator, the reference, the checker and the interactor, as commands.

use super::verdict::{HelperFailure, Role, RunFailure};
use crate::build::{Build, Builder};
use crate::error::{failed, Action, Result};
use crate::run::{self, Request, Run, Stop};
use crate::workspace::{Helper, Limits, NamedFiles, Problem, Scratch};
use practice::local::message::{Reply, Task, REPLY_FILE, SEPARATOR};
use std::ffi::OsString;
use std::path::Path;

/// Helpers may be slow, but not endless.
pub const HELPER_LIMITS: Limits = Limits { seconds: 30.0, megabytes: 4096 };

/// Something to run, with its build if it is ours.
pub struct Runnable {
    pub command: Vec<OsString>,
    pub build: Option<Build>,
    /// Only a solution may have files in place of the standard streams.
    pub files: Option<NamedFiles>,
}

impl Runnable {
    pub fn built(build: Build) -> Runnable {
        Runnable { command: vec![build.path.clone().into()], build: Some(build), files: None }
    }

    /// Another program. Where it will run in a folder of its own, its files get whole paths.
    pub fn other(words: &[OsString], problem: &Problem) -> Runnable {
        let here = std::env::current_dir().ok().filter(|_| problem.settings.files.is_some());
        let file = |word: &OsString| Some(here.as_ref()?.join(word)).filter(|path| path.is_file());
        let command = words.iter().map(|word| file(word).map_or(word.clone(), Into::into));
        Runnable { command: command.collect(), build: None, files: None }
    }

    /// The same, with the files that the problem's judge gives to a solution.
    pub fn solving(self, problem: &Problem) -> Runnable {
        Runnable { files: problem.settings.files.clone(), ..self }
    }

    pub fn task(builder: &Builder, problem: &Problem, task: Task) -> Result<Runnable> {
        let mut runnable = Runnable::built(builder.helper(problem)?);
        runnable.command.push(task.to_argument());
        Ok(runnable)
    }

    pub fn helper(
        builder: &Builder,
        problem: &Problem,
        helper: &Helper,
        task: Task,
    ) -> Result<Runnable> {
        let command = match helper {
            Helper::Rust => return Runnable::task(builder, problem, task),
            Helper::Setting(text) => command(text, &[&problem.folder(), &problem.workspace.root]),
            Helper::Option(text) => command(text, &[Path::new(".")]),
        };
        Ok(Runnable { command, build: None, files: None })
    }

    /// Rewrites its stderr to name the files and lines that the user edits.
    pub fn locate(&self, errors: &str) -> String {
        self.build.as_ref().map_or(errors.into(), |build| build.locate(errors))
    }

    /// Runs it, and collects its last reply if it ends well.
    pub fn run(&self, scratch: &Scratch, request: Request) -> Result<(Run, Option<Reply>)> {
        let (run, mut replies) = self.run_for_replies(scratch, request)?;
        let reply = replies.pop().filter(|_| run.ended_well());
        Ok((run, reply))
    }

    /// Runs it, and collects what it has replied apart from its output, however it ends.
    pub fn run_for_replies(
        &self,
        scratch: &Scratch,
        request: Request,
    ) -> Result<(Run, Vec<Reply>)> {
        let file = scratch.folder.join("reply");
        let _ = std::fs::remove_file(&file);
        let environment = [request.environment, &[(REPLY_FILE, file.as_os_str())]].concat();
        let files = self.files.as_ref();
        let run = run::run(scratch, &Request { environment: &environment, files, ..request })?;
        if !file.exists() {
            return Ok((run, Vec::new()));
        }
        let bytes = std::fs::read(&file).map_err(failed(Action::Read, &file))?;
        let read = |reply: &[u8]| {
            Reply::from_text(std::str::from_utf8(reply.strip_suffix(&[SEPARATOR])?).ok()?)
        };
        Ok((run, bytes.split_inclusive(|&byte| byte == SEPARATOR).map_while(read).collect()))
    }

    pub fn helper_failure(&self, role: Role, run: &Run) -> HelperFailure {
        let failure = failure(run, HELPER_LIMITS, run::OUTPUT_LIMIT);
        HelperFailure { role, failure, errors: self.locate(&run.errors) }
    }
}

/// The words of a command, which no shell sees. Any that names a file in one of `folders` is that
/// file, and so is the whole text if it does, blanks and all.
fn command(text: &str, folders: &[&Path]) -> Vec<OsString> {
    let file =
        |word: &str| folders.iter().map(|folder| folder.join(word)).find(|path| path.is_file());
    match file(text) {
        Some(whole) => vec![whole.into()],
        None => {
            text.split_whitespace().map(|word| file(word).map_or(word.into(), Into::into)).collect()
        }
    }
}

pub fn failure(run: &Run, limits: Limits, output_limit: u64) -> Option<RunFailure> {
    match run.stop {
        Stop::Time => Some(RunFailure::Time(limits)),
        Stop::Asleep => Some(RunFailure::Asleep(limits)),
        Stop::Memory => Some(RunFailure::Memory(limits)),
        Stop::Stack => Some(RunFailure::StackOverflow),
        Stop::Output => Some(RunFailure::Output { limit: output_limit }),
        Stop::Starved => Some(RunFailure::Starved),
        Stop::Ended if !run.exit.is_success() => Some(RunFailure::Crash(run.exit.clone())),
        Stop::Ended | Stop::CutOff => None,
    }
}
