//! Any program of a problem, as a command.

use super::{foreign, json_input};
use super::{HelperFailure, Role, RunFailure};
use crate::build::{Build, Builder};
use crate::error::{failed, Action, Result};
use crate::files;
use crate::run::{self, Home, Request, Run, Stop};
use crate::workspace::{Helper, Language, Limits, NamedFiles, Problem, Read, Scratch};
use practice::local::message::{Reply, Task, REPLY_FILE, SEPARATOR};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Helpers may be slow, but not endless.
pub const HELPER_LIMITS: Limits = Limits { seconds: 30.0, megabytes: 4096 };

/// Something to run, with its build if it is ours.
pub struct Runnable {
    pub command: Vec<OsString>,
    pub home: Home,
    pub build: Option<Build>,
    /// Only a solution may have files in place of the standard streams.
    pub files: Option<NamedFiles>,
    /// It takes the values of these names as JSON, if it does not read LeetCode's notation.
    pub json_names: Option<Vec<String>>,
    /// Whether it takes the flags of [`run::each`] itself, and then stays one process.
    pub takes_batches: bool,
    /// A hash of its code, as far as we know that.
    pub key: u64,
}

impl Runnable {
    pub fn built(build: Build) -> Runnable {
        Runnable {
            command: vec![build.path.clone().into()],
            home: Home::Scratch,
            key: build.key,
            build: Some(build),
            files: None,
            json_names: None,
            takes_batches: false,
        }
    }

    /// Another program. Any word that names a file in one of `folders` gets that file's whole path.
    pub fn other(words: &[OsString], folders: &[PathBuf]) -> Runnable {
        let mut command = words.to_vec();
        let mut names_its_file = words.len() == 1;
        for (index, word) in command.iter_mut().enumerate() {
            // The file of `/usr/bin/java` tells nothing about where `Main` is.
            let is_installed = index == 0 && Path::new(word).is_absolute();
            if let (Some(file), false) = (files::find(&word, folders), is_installed) {
                *word = file.into();
                names_its_file = true;
            }
        }
        let home = if names_its_file { Home::Scratch } else { Home::Current };
        Runnable {
            command,
            home,
            build: None,
            files: None,
            json_names: None,
            takes_batches: false,
            key: 0,
        }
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

    /// A checker, an interactor or a validator. A function in `main.rs` does it as this `task`.
    pub fn helper(
        builder: &Builder,
        problem: &Problem,
        helper: &Helper,
        task: Task,
    ) -> Result<Runnable> {
        let (text, folders) = match helper {
            Helper::Rust => return Runnable::task(builder, problem, task),
            Helper::Setting(text) => (text, vec![problem.folder(), problem.workspace.root.clone()]),
            Helper::Option(text) => (text, vec![files::current_folder()?]),
        };
        // No shell sees a command. The whole text may name a file, blanks and all.
        let words: Vec<OsString> = match files::find(text, &folders) {
            Some(_) => vec![text.into()],
            None => text.split_whitespace().map(Into::into).collect(),
        };
        let files = words.iter().filter_map(|word| files::find(word, &folders));
        builder.note(problem, files.map(Read::File));
        let mut runnable = Runnable::other(&words, &folders);
        let (program, arguments) = runnable.command.split_first().expect("no command is blank");
        if let Some(file) =
            files::find(program, &folders).filter(|file| Language::of(file).is_some())
        {
            let arguments = arguments.to_vec();
            runnable = foreign::helper(builder, problem, &file)?;
            runnable.command.extend(arguments);
        }
        Ok(runnable)
    }

    /// Rewrites its stderr to name the files and lines that the user edits.
    pub fn locate(&self, errors: &str) -> String {
        self.build.as_ref().map_or(errors.into(), |build| build.locate(errors))
    }

    /// Runs it, and collects its last reply if it ends well.
    pub fn run(&self, scratch: &Scratch, request: Request) -> Result<(Run, Option<Reply>)> {
        let (run, mut replies) = self.run_for_replies(scratch, request)?;
        let reply = if run.ended_well() { replies.pop() } else { None };
        Ok((run, reply))
    }

    /// Runs it once on many inputs, which take the place of the request's. It replies to each in turn.
    pub fn run_many(
        &self,
        scratch: &Scratch,
        request: Request,
        inputs: &[&[u8]],
    ) -> Result<(Run, Vec<Reply>)> {
        self.run_for_replies(scratch, Request { input: &inputs.join(&SEPARATOR), ..request })
    }

    /// Runs it, and collects what it has replied apart from its output, however it ends.
    fn run_for_replies(&self, scratch: &Scratch, request: Request) -> Result<(Run, Vec<Reply>)> {
        let file = scratch.folder.join("reply");
        let _ = std::fs::remove_file(&file);
        let environment = [request.environment, &[(REPLY_FILE, file.as_os_str())]].concat();
        let files = self.files.as_ref();
        let json = self.json_names.as_ref().map(|names| json_input::to_json(names, request.input));
        let input = json.as_deref().unwrap_or(request.input);
        let run = run::run(
            scratch,
            &Request { input, environment: &environment, files, home: self.home, ..request },
        )?;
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
