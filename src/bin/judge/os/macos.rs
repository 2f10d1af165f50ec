//! A run as macOS's `libproc` shows it. The calls and layouts follow those of the `libc` crate.

use super::tally::{duration_of, Measurement, Tally};
use super::{Group, RunState, Usage};
use std::ffi::{c_char, c_int, c_void};
use std::mem::{size_of, size_of_val};
use std::path::PathBuf;
use std::ptr;
use std::time::Instant;

pub(super) type Microseconds = c_int;
/// The peak is given in bytes.
pub(super) const PEAK_UNIT: u64 = 1;

/// C's `proc_taskinfo`.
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
    fn sysctlbyname(
        name: *const c_char,
        value: *mut u64,
        bytes: *mut usize,
        new_value: *mut c_void,
        new_bytes: usize,
    ) -> c_int;
}

pub fn own_file() -> PathBuf {
    std::env::current_exe().unwrap_or("judge".into())
}

pub struct Observer(Tally);

impl Observer {
    pub fn start() -> Observer {
        Observer(Tally::default())
    }

    pub fn sample(&mut self, solution: &Group, interactor: Option<&Group>) -> RunState {
        self.0.add(&readings(solution), &interactor.map_or(Vec::new(), readings), Instant::now())
    }

    /// A process that has left its group cannot be found again.
    pub fn collect_orphans(&mut self) -> Usage {
        Usage::default()
    }
}

fn readings(group: &Group) -> Vec<Measurement> {
    let mut pids = [0; 1024];
    // SAFETY: the call writes no more than the given number of bytes, which the array has.
    unsafe {
        proc_listpgrppids(group.child.id() as c_int, pids.as_mut_ptr(), size_of_val(&pids) as c_int)
    };
    pids.into_iter().filter(|&pid| pid > 0).filter_map(reading).collect()
}

fn reading(pid: c_int) -> Option<Measurement> {
    const TASK_INFO: c_int = 4;
    const BYTES: c_int = size_of::<TaskInfo>() as c_int;
    let mut info = TaskInfo::default();
    // SAFETY: the pointer is to a live value of the layout that the call writes.
    let written = unsafe { proc_pidinfo(pid, TASK_INFO, 0, &mut info, BYTES) };
    (written == BYTES).then(|| Measurement {
        id: pid as u32,
        cpu: duration_of(info.times.iter().sum(), ticks_per_second()),
        resident_bytes: info.resident_bytes,
        is_runnable: info.runnable_threads > 0,
    })
}

/// The rate of the kernel's clock. Under Rosetta, `mach_timebase_info` gives an Intel machine's
/// instead, which is about 42 times as high. The remedy is psutil's.
fn ticks_per_second() -> u64 {
    let name = b"hw.tbfrequency\0";
    let mut rate = 0;
    let mut bytes = size_of_val(&rate);
    // SAFETY: the name ends in NUL, and the call writes no more than `bytes` to `rate`.
    unsafe { sysctlbyname(name.as_ptr().cast(), &mut rate, &mut bytes, ptr::null_mut(), 0) };
    rate
}
