//! A run as macOS's `libproc` shows it. The calls and layouts follow those of the `libc` crate.

use super::tally::{Reading, Tally};
use super::{Group, Snapshot, Usage};
use std::ffi::c_int;
use std::mem::{size_of, size_of_val};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(super) type Microseconds = c_int;
/// The peak is given in bytes.
pub(super) const PEAK_UNIT: u64 = 1;

/// This is C's `proc_taskinfo`.
#[repr(C)]
#[derive(Default)]
struct TaskInfo {
    virtual_bytes: u64,
    resident_bytes: u64,
    /// The user's and the system's time are in ticks of the machine's own clock.
    times: [u64; 2],
    live_threads_times: [u64; 2],
    counters: [i32; 10],
    runnable_threads: i32,
    priority: i32,
}

const _: () = assert!(size_of::<TaskInfo>() == 96);

extern "C" {
    fn proc_listpgrppids(group: c_int, pids: *mut c_int, bytes: c_int) -> c_int;
    fn proc_pidinfo(
        pid: c_int,
        flavor: c_int,
        argument: u64,
        info: *mut TaskInfo,
        bytes: c_int,
    ) -> c_int;
    fn mach_timebase_info(nanoseconds_per_tick: *mut [u32; 2]) -> c_int;
}

pub fn own_file() -> PathBuf {
    std::env::current_exe().unwrap_or("judge".into())
}

pub struct Observer(Tally);

impl Observer {
    pub fn start() -> Observer {
        Observer(Tally::default())
    }

    pub fn sample(&mut self, solution: &Group, interactor: Option<&Group>) -> Snapshot {
        self.0.add(&readings(solution), &interactor.map_or(Vec::new(), readings), Instant::now())
    }

    /// A process that has left its group cannot be found again.
    pub fn collect_orphans(&mut self) -> Usage {
        Usage::default()
    }
}

fn readings(group: &Group) -> Vec<Reading> {
    let mut pids = [0; 1024];
    // SAFETY: the call writes no more than the given number of bytes, which the array has.
    unsafe {
        proc_listpgrppids(group.child.id() as c_int, pids.as_mut_ptr(), size_of_val(&pids) as c_int)
    };
    pids.into_iter().filter(|&pid| pid > 0).filter_map(reading).collect()
}

fn reading(pid: c_int) -> Option<Reading> {
    const TASK_INFO: c_int = 4;
    const BYTES: c_int = size_of::<TaskInfo>() as c_int;
    let mut info = TaskInfo::default();
    let mut fraction = [1, 1];
    // SAFETY: both pointers are to live values of the layouts that the calls write.
    let written = unsafe {
        mach_timebase_info(&mut fraction);
        proc_pidinfo(pid, TASK_INFO, 0, &mut info, BYTES)
    };
    let [numerator, denominator] = fraction.map(u64::from);
    (written == BYTES).then(|| Reading {
        id: pid as u32,
        cpu: Duration::from_nanos(info.times.iter().sum::<u64>() * numerator / denominator.max(1)),
        resident_bytes: info.resident_bytes,
        is_runnable: info.runnable_threads > 0,
    })
}
