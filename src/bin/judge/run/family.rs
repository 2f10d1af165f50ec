//! This process's descendants, as Linux's `/proc` shows them. Elsewhere there are none to see.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

#[derive(Default)]
pub struct Family {
    /// Processes known to be no descendants, whose files need not be read again.
    strangers: HashSet<u32>,
}

#[derive(Default)]
pub struct Census {
    pub pids: Vec<u32>,
    pub cpu: Duration,
    pub resident_bytes: u64,
}

impl Family {
    pub fn census(&mut self) -> Census {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids: HashSet<u32> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        self.strangers.retain(|pid| pids.contains(pid));
        let mut unknown: Vec<_> = pids
            .difference(&self.strangers)
            .filter_map(|&pid| Some((pid, parent_and_ticks(pid)?)))
            .collect();
        let mut census = Census::default();
        let own = std::process::id();
        while let Some(found) = unknown
            .iter()
            .position(|(_, (parent, _))| *parent == own || census.pids.contains(parent))
        {
            let (pid, (_, ticks)) = unknown.swap_remove(found);
            census.pids.push(pid);
            census.cpu += Duration::from_millis(10 * ticks);
            census.resident_bytes += resident_bytes(pid).unwrap_or(0);
        }
        // A process whose parent has just vanished may yet be handed to us.
        let is_settled = |parent: &u32| *parent <= 1 || self.strangers.contains(parent);
        let settled: Vec<_> = unknown
            .iter()
            .filter(|(pid, (parent, _))| *pid != own && is_settled(parent))
            .map(|&(pid, _)| pid)
            .collect();
        self.strangers.extend(settled);
        census
    }
}

/// Ticks are hundredths of a second of CPU time, with those of collected children.
fn parent_and_ticks(pid: u32) -> Option<(u32, u64)> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The process's name comes before these fields, and may hold anything.
    let stat = String::from_utf8_lossy(&stat);
    let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let ticks = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u64>().ok()).sum();
    Some((fields[1].parse().ok()?, ticks))
}

fn resident_bytes(pid: u32) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let kilobytes = String::from_utf8_lossy(&status)
        .split_once("\nVmRSS:")?
        .1
        .split_whitespace()
        .next()?
        .parse::<u64>();
    Some(kilobytes.ok()? * 1024)
}
