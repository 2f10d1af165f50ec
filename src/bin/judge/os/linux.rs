//! A run as Linux's `/proc` shows it: all the descendants of this process.

use super::unix::{collect, kill_now};
use super::{Group, RunState, Usage};
use std::collections::BTreeSet;
use std::ffi::{c_int, c_long};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

pub(super) type Microseconds = c_long;
/// The peak is given in KiB.
pub(super) const PEAK_UNIT: u64 = 1024;

/// A process that cannot be killed in this time is given up on.
const PATIENCE: Duration = Duration::from_secs(10);

/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
}

/// This stays the running file, even if Cargo has replaced it meanwhile.
pub fn own_file() -> PathBuf {
    "/proc/self/exe".into()
}

pub struct Observer {
    /// Processes known to be no descendants, whose files need not be read again.
    unrelated: BTreeSet<u32>,
}

struct Process {
    pid: u32,
    parent: u32,
    /// The time includes that of collected children.
    cpu: Duration,
}

impl Observer {
    /// Makes orphaned descendants our children from now on, so that none can slip away.
    pub fn start() -> Observer {
        const SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes integers, and touches no memory of ours.
        unsafe { prctl(SET_CHILD_SUBREAPER, 1 as c_long, 0 as c_long, 0 as c_long, 0 as c_long) };
        Observer { unrelated: BTreeSet::new() }
    }

    /// All that does not descend from the interactor counts as the solution's.
    pub fn sample(&mut self, _solution: &Group, interactor: Option<&Group>) -> RunState {
        let (mut own, mut others) = (Vec::new(), Vec::new());
        let mut cpu = Duration::ZERO;
        for process in self.descendants() {
            let is_interactor = interactor.is_some_and(|group| group.child.id() == process.pid);
            if is_interactor || others.contains(&process.parent) {
                others.push(process.pid);
            } else {
                own.push(process.pid);
                cpu += process.cpu;
            }
        }
        // The interactor may pause by its own choice, while the solution waits for it.
        let is_pausing = !others.iter().all(|&pid| is_blocked_by_another(pid))
            && own.iter().all(|&pid| is_blocked_by_another(pid));
        let is_awake = own.iter().chain(&others).any(|&pid| is_awake(pid))
            || interactor.is_some() && (is_pausing || is_relaying());
        // After a fork, pages are shared. The slower measure counts each of them once.
        let (file, field) =
            if own.len() > 1 { ("smaps_rollup", "\nPss:") } else { ("status", "\nVmRSS:") };
        let resident_bytes = own.iter().filter_map(|&pid| bytes(pid, file, field)).sum();
        RunState { cpu, resident_bytes, is_awake }
    }

    /// Kills what the run has left behind, and tells what that used.
    pub fn collect_orphans(&mut self) -> Usage {
        let mut total = Usage::default();
        // Killing a parent hands us its children, so this goes on until we have none.
        let since = Instant::now();
        while since.elapsed() < PATIENCE {
            match collect(-1, false) {
                Err(_) => break,
                Ok(Some((_, more))) => {
                    total.cpu += more.cpu;
                    total.peak_bytes = total.peak_bytes.max(more.peak_bytes);
                }
                Ok(None) => {
                    self.descendants().iter().for_each(|process| kill_now(process.pid as c_int));
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
        total
    }

    /// Each comes after its parent.
    fn descendants(&mut self) -> Vec<Process> {
        let pids = numbers_in("/proc");
        self.unrelated.retain(|pid| pids.contains(pid));
        let mut unknown: Vec<_> =
            pids.difference(&self.unrelated).filter_map(|&pid| process(pid)).collect();
        let own = std::process::id();
        let mut found: Vec<Process> = Vec::new();
        while let Some(next) = unknown.iter().position(|child| {
            child.parent == own || found.iter().any(|parent| parent.pid == child.parent)
        }) {
            found.push(unknown.swap_remove(next));
        }
        // A process whose parent has just vanished may yet be handed to us.
        unknown.retain(|other| {
            other.pid != own && (other.parent <= 1 || self.unrelated.contains(&other.parent))
        });
        self.unrelated.extend(unknown.iter().map(|other| other.pid));
        found
    }
}

/// Whether one of this process's threads, other than the first, is at work.
fn is_relaying() -> bool {
    let own = std::process::id();
    numbers_in("/proc/self/task")
        .into_iter()
        .any(|thread| thread != own && is_thread_awake(own, thread))
}

fn numbers_in(folder: &str) -> BTreeSet<u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// The fields of a `stat` file from the state on. The name before them may hold anything.
fn stat(path: &str) -> Option<Vec<String>> {
    let stat = fs::read(path).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    Some(stat.rsplit_once(") ")?.1.split(' ').take(15).map(String::from).collect())
}

fn process(pid: u32) -> Option<Process> {
    let fields = stat(&format!("/proc/{pid}/stat"))?;
    let ticks = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok()).sum();
    Some(Process { pid, parent: fields[1].parse().ok()?, cpu: TICK * ticks })
}

fn is_awake(pid: u32) -> bool {
    numbers_in(&format!("/proc/{pid}/task")).into_iter().any(|thread| is_thread_awake(pid, thread))
}

/// Whether a process waits for a pipe or a child, as opposed to a timer.
fn is_blocked_by_another(pid: u32) -> bool {
    numbers_in(&format!("/proc/{pid}/task")).into_iter().any(|thread| {
        let function =
            fs::read_to_string(format!("/proc/{pid}/task/{thread}/wchan")).unwrap_or_default();
        function.contains("pipe") || function == "do_wait"
    })
}

/// A thread is awake if it runs, waits for its turn, or waits for the disk.
fn is_thread_awake(pid: u32, thread: u32) -> bool {
    stat(&format!("/proc/{pid}/task/{thread}/stat"))
        .is_some_and(|fields| matches!(&*fields[0], "R" | "D"))
}

fn bytes(pid: u32, file: &str, field: &str) -> Option<u64> {
    let text = fs::read(format!("/proc/{pid}/{file}")).ok()?;
    let text = String::from_utf8_lossy(&text);
    let kilobytes: u64 = text.split_once(field)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}
