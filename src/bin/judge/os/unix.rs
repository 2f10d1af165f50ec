//! What Linux and macOS have in common.

use super::Usage;
use std::ffi::{c_int, c_long, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub const END_OF_INPUT: &str = "Ctrl-D";
pub const QUOTE_IN_QUOTES: &str = r"'\''";

/// The stack needs no flag, as [`allow_stack`] sets it.
pub fn stack_flag(_bytes: u64) -> Option<String> {
    None
}

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    microseconds: super::system::Microseconds,
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    times: [TimeValue; 2],
    peak_resident: c_long,
    /// Thirteen more counters follow, and some C libraries reserve more.
    rest: [c_long; 32],
}

impl ResourceUsage {
    fn cpu(&self) -> Duration {
        let time = |time: &TimeValue| {
            Duration::from_secs(time.seconds as u64)
                + Duration::from_micros(time.microseconds as u64)
        };
        self.times.iter().map(time).sum()
    }
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUsage) -> c_int;
    fn getrusage(who: c_int, usage: *mut ResourceUsage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(number: c_int, handler: usize) -> usize;
    fn flock(descriptor: c_int, operation: c_int) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [c_ulong; 2]) -> c_int;
}

/// A child that leads a process group of its own.
pub struct Group {
    pub child: Child,
    ended: Option<(ExitStatus, Usage)>,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Group> {
        detach(command);
        Ok(Group { child: command.spawn()?, ended: None })
    }

    /// How the child ended. Unless this `blocks`, one that still runs gives nothing.
    pub fn wait(&mut self, blocks: bool) -> Option<(ExitStatus, Usage)> {
        self.ended = self.ended.or_else(|| collect(self.child.id() as c_int, blocks).ok()?);
        self.ended
    }

    pub fn kill(&mut self) {
        let leader = self.child.id() as c_int;
        kill_now(-leader);
        // It may have left its group. Once it is collected, its number may be another's.
        if self.ended.is_none() {
            kill_now(leader);
        }
    }
}

/// Collects a child if it has ended. The number -1 is any child, and it is an error to have none.
pub(super) fn collect(pid: c_int, blocks: bool) -> io::Result<Option<(ExitStatus, Usage)>> {
    const NO_HANG: c_int = 1;
    let mut status = 0;
    let mut usage = ResourceUsage::default();
    // SAFETY: both pointers are to live values that are at least as large as C's types, and hold
    // only integers.
    let found = unsafe { wait4(pid, &mut status, if blocks { 0 } else { NO_HANG }, &mut usage) };
    if found < 0 {
        return Err(io::Error::last_os_error());
    }
    let cpu = usage.cpu();
    let peak_bytes = usage.peak_resident as u64 * super::system::PEAK_UNIT;
    Ok((found > 0).then_some((ExitStatus::from_raw(status), Usage { cpu, peak_bytes })))
}

/// The CPU time of this process so far, with that of all its descendants that have ended.
pub fn total_cpu_time() -> Option<Duration> {
    const SELF: c_int = 0;
    const CHILDREN: c_int = -1;
    let mut total = Duration::ZERO;
    for who in [SELF, CHILDREN] {
        let mut usage = ResourceUsage::default();
        // SAFETY: the pointer is to a live value that is at least as large as C's type.
        if unsafe { getrusage(who, &mut usage) } != 0 {
            return None;
        }
        total += usage.cpu();
    }
    Some(total)
}

/// A negative number stands for a whole group.
pub(super) fn kill_now(pid: c_int) {
    const KILL: c_int = 9;
    // SAFETY: `kill` takes integers, and touches no memory of ours.
    unsafe { kill(pid, KILL) };
}

/// Keeps Ctrl-C at the terminal from reaching the process.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Opens a file and locks it until all its copies are closed. If another has it locked, this either
/// `waits` or fails.
pub fn lock(path: &Path, waits: bool) -> io::Result<File> {
    const EXCLUSIVE: c_int = 2;
    const NO_BLOCK: c_int = 4;
    let file = File::create(path)?;
    let operation = if waits { EXCLUSIVE } else { EXCLUSIVE | NO_BLOCK };
    // SAFETY: `flock` takes integers, and touches no memory of ours.
    match unsafe { flock(file.as_raw_fd(), operation) } {
        0 => Ok(file),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Does a few milliseconds of `work` that must not stop halfway, ignoring Ctrl-C and its like.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    const IGNORE: usize = 1;
    /// HUP, INT, QUIT, TERM and XFSZ. Without the last, too large a file is a plain error.
    const SIGNALS: [c_int; 5] = [1, 2, 3, 15, 25];
    // SAFETY: the only handlers passed are `SIG_IGN` and those that `signal` itself returned.
    let set = |number, handler| unsafe { signal(number, handler) };
    let handlers = SIGNALS.map(|number| set(number, IGNORE));
    let result = work();
    for (number, handler) in SIGNALS.into_iter().zip(handlers) {
        set(number, handler);
    }
    result
}

/// Lets the main thread of each later child grow this large, as judges do, if we may.
pub fn allow_stack(bytes: u64) {
    const STACK: c_int = 3;
    // There is room here for C libraries whose limits are wider than a `long`.
    let mut limits = [[0; 2]; 2];
    // SAFETY: both pointers are to live integers, at least as many as C's `rlimit` has.
    unsafe {
        if cfg!(target_pointer_width = "64") && getrlimit(STACK, limits.as_mut_ptr()) == 0 {
            let [_, hard] = limits[0];
            setrlimit(STACK, &[hard.min(bytes as c_ulong), hard]);
        }
    }
}
