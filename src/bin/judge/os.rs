//! What only the operating system knows about processes. The benchmarks use it too.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

/// What a process used, together with the children that it waited for.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

#[cfg_attr(not(unix), allow(dead_code))]
pub enum Children {
    None,
    AllRunning,
    OneEnded(Usage),
}

pub use platform::*;

/// A command for a second copy of this tool, even if Cargo has replaced its file meanwhile.
pub fn self_command() -> Command {
    let running = Path::new("/proc/self/exe");
    let path = if running.exists() { Ok(running.into()) } else { std::env::current_exe() };
    let mut command = Command::new(path.unwrap_or("judge".into()));
    in_own_group(&mut command);
    command
}

/// Does a few milliseconds of `work` that must not stop halfway, ignoring Ctrl-C and its like.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    extern "C" {
        fn signal(number: std::ffi::c_int, handler: usize) -> usize;
    }
    const IGNORE: usize = 1;
    // These are HUP, INT, QUIT, TERM and XFSZ. Without the last, too large a file is a plain error.
    let signals: &[_] = if cfg!(unix) { &[1, 2, 3, 15, 25] } else { &[2, 15] };
    // SAFETY: the only handlers passed are `SIG_IGN` and those that `signal` itself returned.
    let set = |number, handler| unsafe { signal(number, handler) };
    let handlers: Vec<_> = signals.iter().map(|&number| set(number, IGNORE)).collect();
    let result = work();
    for (&number, handler) in signals.iter().zip(handlers) {
        set(number, handler);
    }
    result
}

#[cfg(unix)]
mod platform {
    use super::*;
    use std::ffi::{c_int, c_long, c_ulong};
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    #[repr(C)]
    #[derive(Default)]
    struct TimeValue {
        seconds: c_long,
        #[cfg(target_vendor = "apple")]
        microseconds: c_int,
        #[cfg(not(target_vendor = "apple"))]
        microseconds: c_long,
    }

    #[repr(C)]
    #[derive(Default)]
    struct ResourceUsage {
        times: [TimeValue; 2],
        peak_resident: c_long,
        /// Thirteen more counters, and room for what some C libraries reserve.
        rest: [c_long; 32],
    }

    extern "C" {
        fn wait4(
            pid: c_int,
            status: *mut c_int,
            options: c_int,
            usage: *mut ResourceUsage,
        ) -> c_int;
        fn kill(pid: c_int, signal: c_int) -> c_int;
        fn flock(descriptor: c_int, operation: c_int) -> c_int;
        fn getrlimit(resource: c_int, limits: *mut [c_ulong; 2]) -> c_int;
        fn setrlimit(resource: c_int, limits: *const [c_ulong; 2]) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    /// Collects a process that has ended, and gives its status too. -1 is any child.
    fn collect(pid: c_int, block: bool) -> (Children, c_int) {
        const NO_HANG: c_int = 1;
        let mut status = 0;
        let mut usage = ResourceUsage::default();
        // SAFETY: both pointers are to live values that are at least as large as C's types, and
        // hold only integers.
        let found = unsafe { wait4(pid, &mut status, if block { 0 } else { NO_HANG }, &mut usage) };
        let time = |time: &TimeValue| {
            Duration::from_secs(time.seconds as u64)
                + Duration::from_micros(time.microseconds as u64)
        };
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let usage = Usage {
            cpu: usage.times.iter().map(time).sum(),
            peak_bytes: usage.peak_resident as u64 * unit,
        };
        match found {
            0 => (Children::AllRunning, status),
            1.. => (Children::OneEnded(usage), status),
            _ => (Children::None, status),
        }
    }

    /// How the child ended. Without `block`, one that still runs gives `None`.
    pub fn wait(child: &mut Child, block: bool) -> Option<(ExitStatus, Option<Usage>)> {
        let (Children::OneEnded(usage), status) = collect(child.id() as c_int, block) else {
            return None;
        };
        Some((ExitStatus::from_raw(status), Some(usage)))
    }

    pub fn wait_for_any() -> Children {
        collect(-1, false).0
    }

    /// Starts the process as the leader of a group, which Ctrl-C at the terminal does not reach.
    pub fn in_own_group(command: &mut Command) {
        command.process_group(0);
    }

    /// Opens a file and locks it until all its copies are closed. If another has it locked, this
    /// either `waits` or fails.
    pub fn lock(path: &Path, waits: bool) -> io::Result<File> {
        const EXCLUSIVE: c_int = 2;
        const NO_BLOCK: c_int = 4;
        let file = File::create(path)?;
        let operation = if waits { EXCLUSIVE } else { EXCLUSIVE | NO_BLOCK };
        // SAFETY: `flock` takes integers, and touches no memory of ours.
        match unsafe { flock(std::os::fd::AsRawFd::as_raw_fd(&file), operation) } {
            0 => Ok(file),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// Lets the main thread of each later child grow this large, as judges do, if we may.
    pub fn allow_stack(bytes: u64) {
        const STACK: c_int = 3;
        // With room for C libraries whose limits are wider than a `long`.
        let mut limits = [[0; 2]; 2];
        // SAFETY: both pointers are to live integers, at least as many as C's `rlimit` has.
        unsafe {
            if cfg!(target_pointer_width = "64") && getrlimit(STACK, limits.as_mut_ptr()) == 0 {
                let [soft, hard] = limits[0];
                setrlimit(STACK, &[soft.max(bytes as c_ulong).min(hard), hard]);
            }
        }
    }

    /// Makes orphaned descendants our children, so that none can slip away. Only Linux can.
    pub fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        // SAFETY: PR_SET_CHILD_SUBREAPER (36) takes integers, and touches no memory of ours.
        unsafe {
            prctl(36, 1 as c_long, 0 as c_long, 0 as c_long, 0 as c_long);
        }
    }

    /// Kills a child that leads a group, that group, and `others`.
    pub fn kill_all(leader: &mut Child, others: &[u32]) {
        const KILL: c_int = 9;
        let others =
            others.iter().filter_map(|&pid| c_int::try_from(pid).ok()).filter(|&pid| pid > 1);
        for pid in others.chain([-(leader.id() as c_int)]) {
            // SAFETY: `kill` takes integers, and touches no memory of ours.
            unsafe { kill(pid, KILL) };
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use super::*;

    pub fn wait(child: &mut Child, block: bool) -> Option<(ExitStatus, Option<Usage>)> {
        let status = if block { child.wait().ok() } else { child.try_wait().ok().flatten() };
        Some((status?, None))
    }

    pub fn wait_for_any() -> Children {
        Children::None
    }

    /// Ctrl-C reaches every process on a Windows console, which is what we want there.
    pub fn in_own_group(_: &mut Command) {}

    pub fn lock(path: &Path, waits: bool) -> io::Result<File> {
        use std::os::windows::fs::OpenOptionsExt;
        const SHARING_VIOLATION: i32 = 32;
        loop {
            match File::options().append(true).create(true).share_mode(0).open(path) {
                Err(error) if waits && error.raw_os_error() == Some(SHARING_VIOLATION) => {
                    std::thread::sleep(Duration::from_millis(10))
                }
                opened => return opened,
            }
        }
    }

    /// On Windows a stack's size is set when its program is linked.
    pub fn allow_stack(_bytes: u64) {}

    pub fn adopt_orphans() {}

    pub fn kill_all(leader: &mut Child, _others: &[u32]) {
        if matches!(leader.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &leader.id().to_string()])
                .output();
            let _ = leader.kill();
        }
    }
}
