//! This process's descendants, as Linux's `/proc` shows them. Elsewhere there are none to see.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct ProcessTree {
    /// Processes known to be no descendants, whose files need not be read again.
    unrelated: BTreeSet<u32>,
}

#[derive(Default)]
pub struct Snapshot {
    pub pids: Vec<u32>,
    /// Whether any thread is at work, or would be if the machine let it.
    pub is_awake: bool,
    /// Whether the interactor is pausing by its own choice, while the solution waits for it.
    pub interactor_is_pausing: bool,
    /// The time and the memory leave out an interactor and its descendants.
    pub cpu: Duration,
    pub resident_bytes: u64,
}

struct Process {
    pid: u32,
    parent: u32,
    /// The time includes that of collected children.
    cpu: Duration,
}

impl ProcessTree {
    pub fn sample(&mut self, interactor: Option<u32>) -> Snapshot {
        let pids = numbers_in("/proc");
        self.unrelated.retain(|pid| pids.contains(pid));
        let mut unknown: Vec<_> =
            pids.difference(&self.unrelated).filter_map(|&pid| process(pid)).collect();
        let own = std::process::id();
        let mut snapshot = Snapshot::default();
        let mut counted = Vec::new();
        while let Some(found) = unknown
            .iter()
            .position(|child| child.parent == own || snapshot.pids.contains(&child.parent))
        {
            let Process { pid, parent, cpu } = unknown.swap_remove(found);
            snapshot.pids.push(pid);
            snapshot.is_awake |= is_awake(pid);
            if Some(pid) != interactor && (parent == own || counted.contains(&parent)) {
                counted.push(pid);
                snapshot.cpu += cpu;
            }
        }
        let mut others = snapshot.pids.iter().filter(|pid| !counted.contains(pid));
        snapshot.interactor_is_pausing = !others.all(|&pid| is_blocked_by_another(pid))
            && counted.iter().all(|&pid| is_blocked_by_another(pid));
        // After a fork, pages are shared. The slower measure counts each of them once.
        let (file, field) =
            if counted.len() > 1 { ("smaps_rollup", "\nPss:") } else { ("status", "\nVmRSS:") };
        snapshot.resident_bytes = counted.iter().filter_map(|&pid| bytes(pid, file, field)).sum();
        // A process whose parent has just vanished may yet be handed to us.
        unknown.retain(|other| {
            other.pid != own && (other.parent <= 1 || self.unrelated.contains(&other.parent))
        });
        self.unrelated.extend(unknown.iter().map(|other| other.pid));
        snapshot
    }
}

/// Whether one of this process's threads, other than the first, is at work.
pub fn is_relaying() -> bool {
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
