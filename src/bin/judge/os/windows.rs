//! Windows, where a job object holds a child and all its descendants.

mod api;

use super::tally::{Measurement, Tally};
use super::{RunState, Usage};
use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, io, thread};

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub const QUOTE_IN_QUOTES: &str = "''";

/// A stack's size is set when its program is linked. Only the part in use counts as memory.
pub fn stack_flag(bytes: u64) -> Option<String> {
    Some(match cfg!(target_env = "msvc") {
        true => format!("-Clink-arg=/STACK:{bytes}"),
        false => format!("-Clink-arg=-Wl,--stack,{bytes}"),
    })
}

/// The stack has its size already, from [`stack_flag`].
pub fn allow_stack(_bytes: u64) {}

/// A child in a job of its own. All of the job ends when this process does, however that happens.
pub struct Group {
    pub child: Child,
    job: OwnedHandle,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Group> {
        /// The child must be in the job before it can start another.
        const SUSPENDED: u32 = 4;
        let job = api::new_job()?;
        let mut child = command.creation_flags(SUSPENDED).spawn()?;
        if let Err(error) = api::resume_in_job(child.as_handle(), job.as_handle()) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Group { child, job })
    }

    /// How the child ended. Unless this `blocks`, one that still runs gives nothing.
    pub fn wait(&mut self, blocks: bool) -> Option<(ExitStatus, Usage)> {
        let status =
            if blocks { self.child.wait().ok()? } else { self.child.try_wait().ok()?? };
        let cpu = api::job_time(self.job.as_handle());
        Some((status, Usage { cpu, peak_bytes: api::peak_bytes(self.child.as_handle()) }))
    }

    pub fn kill(&mut self) {
        api::end_job(self.job.as_handle());
    }
}

pub struct Observer(Tally);

impl Observer {
    pub fn start() -> Observer {
        Observer(Tally::default())
    }

    pub fn sample(&mut self, solution: &Group, interactor: Option<&Group>) -> RunState {
        let members = |group: &Group| api::job_members(group.job.as_handle());
        let (own, others) = (members(solution), interactor.map_or(Vec::new(), members));
        let mut readings = api::processes();
        readings.retain(|Measurement { id, .. }| own.contains(id) || others.contains(id));
        let (own, others): (Vec<_>, Vec<_>) =
            readings.into_iter().partition(|reading| own.contains(&reading.id));
        self.0.add(&own, &others, Instant::now())
    }

    /// No process can leave its job.
    pub fn collect_orphans(&mut self) -> Usage {
        Usage::default()
    }
}

/// Windows keeps no sum over the processes that have ended.
pub fn total_cpu_time() -> Option<Duration> {
    None
}

pub fn own_file() -> PathBuf {
    env::current_exe().unwrap_or("judge".into())
}

/// Ctrl-C may reach every process on the console, as a job ends with its owner.
pub fn detach(_command: &mut Command) {}

/// Opens a file and locks it until all its copies are closed. If another has it locked, this either
/// `waits` or fails.
pub fn lock(path: &Path, waits: bool) -> io::Result<File> {
    const SHARING_VIOLATION: i32 = 32;
    loop {
        match File::options().append(true).create(true).share_mode(0).open(path) {
            Err(error) if waits && error.raw_os_error() == Some(SHARING_VIOLATION) => {
                thread::sleep(Duration::from_millis(10))
            }
            opened => return opened,
        }
    }
}

/// Does a few milliseconds of `work` that must not stop halfway, ignoring Ctrl-C.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    api::ignore_interrupts(true);
    let result = work();
    api::ignore_interrupts(false);
    result
}
