//! One short file for each command, which joins the other modules.

mod add;
mod bundle;
mod compare;
mod context;
mod learn;
mod list;
mod listen;
mod new;
mod redo;
mod remove;
mod set;
mod stress;
mod test;
mod trace;

use crate::error::{Error, Result, Status, UsageError};
use crate::report::{self, print};
use crate::run::each::{self, Via};
use crate::run::supervisor;
use crate::workspace::Workspace;
use context::CommandContext;
use practice::cli::Args;
use practice::harness::MAX_STACK_MIB;
use std::ffi::OsString;

type Command = fn(CommandContext) -> Result<Status>;

/// Each command has its name, its function, and whether it takes `-- COMMAND`.
const COMMANDS: [(&str, Command, bool); 13] = [
    ("learn", learn::run, false),
    ("new", new::run, false),
    ("add", add::run, false),
    ("listen", listen::run, false),
    ("remove", remove::run, false),
    ("redo", redo::run, false),
    ("set", set::run, false),
    ("list", list::run, false),
    ("test", test::run, true),
    ("stress", stress::run, true),
    ("compare", compare::run, false),
    ("trace", trace::run, false),
    ("bundle", bundle::run, false),
];

pub fn dispatch(words: Vec<OsString>) -> Result<Status> {
    match words.split_first() {
        Some((flag, spec)) if flag == supervisor::FLAG => {
            let report = supervisor::supervise(spec)
                .map_err(|error| Error::Supervisor(error.to_string()))?;
            print(&report)?;
        }
        Some((flag, program)) if flag == Via::Stdin.flag() => serve(Via::Stdin, program)?,
        Some((flag, program)) if flag == Via::Argument.flag() => serve(Via::Argument, program)?,
        Some((flag, _)) if flag == supervisor::SILENT_FLAG => supervisor::stay_silent(),
        _ => {
            // A case may hold a tree that is as deep as a solution's stack allows.
            let thread = std::thread::Builder::new()
                .stack_size(MAX_STACK_MIB << 20)
                .spawn(|| for_user(words));
            let thread = thread.map_err(|error| Error::Supervisor(error.to_string()))?;
            return thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    }
    Ok(Status::Success)
}

fn serve(via: Via, program: &[OsString]) -> Result {
    each::serve(via, program).map_err(|error| Error::Supervisor(error.to_string()))
}

fn for_user(mut words: Vec<OsString>) -> Result<Status> {
    let dashes = words.iter().position(|word| word == "--");
    let program = dashes.map(|dashes| words.drain(dashes..).skip(1).collect::<Vec<_>>());
    let mut args = Args::new(words.iter().cloned())?;
    if let Some(text) = args.about(concat!("judge ", env!("CARGO_PKG_VERSION")), report::HELP) {
        return print(&text).map(|()| Status::Success);
    }
    let name = args.command(&COMMANDS.map(|(name, ..)| name))?;
    let (name, command, takes_program) =
        COMMANDS.into_iter().find(|command| command.0 == name).expect("it is one of them");
    match &program {
        Some(_) if !takes_program => Err(UsageError::Conflict("`-- COMMAND`", name).into()),
        Some(program) if program.is_empty() => Err(UsageError::NoCommand.into()),
        _ => command(CommandContext { workspace: Workspace::find()?, args, words, program }),
    }
}
