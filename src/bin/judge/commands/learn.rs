//! `judge learn`: the course as one loop. It has no judging of its own.

mod session;
mod verdict;

use super::context::{builder, sync_manifest, CommandContext};
use super::test::INTERVAL;
use crate::error::{Result, Status, UsageError};
use crate::workspace::{State, Workspace};
use practice::scan::NormalizingReader;
use session::Session;
use std::io::{BufRead, BufReader};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let given = context.args.operand()?;
    context.args.finish()?;
    let workspace = &context.workspace;
    if workspace.exercises().is_empty() {
        return Err(UsageError::NoCourse.into());
    }
    let given = given.map(|given| workspace.resolve_exercise(&given)).transpose()?;
    sync_manifest(workspace, &[])?;
    let name = match given {
        Some(name) => name,
        None => find_place(workspace)?,
    };
    let mut session = Session::open(workspace, &name)?;
    let lines = lines_of_stdin();
    loop {
        let line = lines.recv_timeout(INTERVAL);
        // A command is about the solution as it was last saved.
        session.judge_any_save()?;
        let goes_on = match line {
            Ok(line) => session.obey(&line)?,
            Err(RecvTimeoutError::Timeout) => {
                session.warm_up();
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
        };
        if !goes_on {
            return session.end();
        }
    }
}

/// The exercise that is open, or else the next one that is not accepted.
fn find_place(workspace: &Workspace) -> Result<String> {
    let latest = workspace.latest_exercise();
    if let Some(name) = &latest {
        if workspace.last_opened(name).is_some() && workspace.state(name) != State::Accepted {
            return Ok(name.clone());
        }
    }
    verdict::judge_the_unjudged(&builder(workspace)?)?;
    let next = workspace.course_progress(latest.as_deref()).and_then(|progress| progress.next);
    Ok(next.or(latest).ok_or(UsageError::NoCourse)?)
}

/// A thread waits for the lines, so that the loop can watch the files meanwhile.
fn lines_of_stdin() -> Receiver<String> {
    // With no room in the channel, an endless input is read no faster than it is obeyed.
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let stdin = BufReader::new(NormalizingReader::new(std::io::stdin()));
        for line in stdin.split(b'\n').map_while(std::result::Result::ok) {
            if sender.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                break;
            }
        }
    });
    receiver
}
