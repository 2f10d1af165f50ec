//! What only the operating system knows about child processes. The benchmarks use it too.
#![allow(unsafe_code)]

use std::process::{Child, ExitStatus};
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

#[cfg(unix)]
mod platform {
    use super::*;
    use std::ffi::{c_int, c_long};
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
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    /// Collects a process that has ended, and gives its status too. -1 is any child.
    fn collect(pid: c_int, block: bool) -> (Children, c_int) {
        const NO_HANG: c_int = 1;
        let (mut status, mut usage) = (0, ResourceUsage::default());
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
    pub fn in_own_group(command: &mut std::process::Command) {
        command.process_group(0);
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
    use std::process::Command;

    pub fn wait(child: &mut Child, block: bool) -> Option<(ExitStatus, Option<Usage>)> {
        let status = if block { child.wait().ok() } else { child.try_wait().ok().flatten() };
        Some((status?, None))
    }

    pub fn wait_for_any() -> Children {
        Children::None
    }

    /// Ctrl-C reaches every process on a Windows console, which is what we want there.
    pub fn in_own_group(_: &mut Command) {}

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
