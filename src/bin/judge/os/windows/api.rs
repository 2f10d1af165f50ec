//! The calls of Windows that the standard library lacks, each behind a safe function.

use super::super::tally::{duration_of, Measurement};
use std::ffi::c_void;
use std::mem::{size_of, size_of_val};
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::time::Duration;
use std::{io, ptr};

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    /// The other basic limits, the counters of I/O and the limits on memory are all left at 0.
    basic: [usize; 4],
    classes: [u32; 2],
    counters: [u64; 6],
    memory: [usize; 4],
}

/// `SYSTEM_PROCESS_INFORMATION`. The records of its threads follow it.
#[repr(C)]
struct ProcessRecord {
    bytes_to_next: u32,
    threads: u32,
    reserved: [u64; 4],
    times: [u64; 2],
    name_and_priority: [usize; 3],
    id: usize,
    parent: usize,
    handles_and_session: [u32; 2],
    key_and_sizes: [usize; 5],
    resident_bytes: usize,
    other_sizes: [usize; 7],
    counters: [u64; 6],
}

/// `SYSTEM_THREAD_INFORMATION`.
#[repr(C)]
struct ThreadRecord {
    times: [u64; 3],
    wait_time: u32,
    start_and_ids: [usize; 3],
    priorities_and_switches: [u32; 3],
    state: u32,
    wait_reason: u32,
}

#[cfg(target_pointer_width = "64")]
const _: () = assert!(
    size_of::<JobLimits>() == 144
        && size_of::<ProcessRecord>() == 256
        && size_of::<ThreadRecord>() == 80
);

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: BorrowedHandle,
        class: i32,
        from: *const JobLimits,
        bytes: u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: BorrowedHandle,
        class: i32,
        to: *mut c_void,
        bytes: u32,
        used: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: BorrowedHandle, process: BorrowedHandle) -> i32;
    fn TerminateJobObject(job: BorrowedHandle, status: u32) -> i32;
    fn K32GetProcessMemoryInfo(process: BorrowedHandle, to: *mut c_void, bytes: u32) -> i32;
    fn SetConsoleCtrlHandler(handler: *const c_void, adds: i32) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: BorrowedHandle) -> i32;
    fn NtQuerySystemInformation(class: i32, to: *mut u64, bytes: u32, needed: *mut u32) -> i32;
}

fn checked(has_worked: bool) -> io::Result<()> {
    if !has_worked {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Windows counts time in steps of 100 ns.
fn duration(times: &[u64]) -> Duration {
    duration_of(times.iter().sum(), 10_000_000)
}

/// A job whose processes show no dialog when they crash, and end when it is closed.
pub fn new_job() -> io::Result<OwnedHandle> {
    const EXTENDED_LIMITS: i32 = 9;
    const DIE_ON_EXCEPTION: u32 = 0x400;
    const KILL_ON_CLOSE: u32 = 0x2000;
    // SAFETY: both arguments may be null.
    let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let limits = JobLimits { flags: DIE_ON_EXCEPTION | KILL_ON_CLOSE, ..JobLimits::default() };
    let (handle, bytes) = (job.as_handle(), size_of_val(&limits) as u32);
    // SAFETY: the pointer is to a live value of this size.
    checked(unsafe { SetInformationJobObject(handle, EXTENDED_LIMITS, &limits, bytes) } != 0)?;
    Ok(job)
}

pub fn resume_in_job(process: BorrowedHandle, job: BorrowedHandle) -> io::Result<()> {
    // SAFETY: both calls only take handles, which are open.
    checked(unsafe { AssignProcessToJobObject(job, process) != 0 && NtResumeProcess(process) >= 0 })
}

pub fn end_job(job: BorrowedHandle) {
    // SAFETY: the handle is open.
    unsafe { TerminateJobObject(job, 1) };
}

/// Fills `words` with one class of facts about a job, as far as they fit.
fn query_job(job: BorrowedHandle, class: i32, words: &mut [u64]) {
    let bytes = size_of_val(words) as u32;
    // SAFETY: the call writes no more than `bytes`, and any bits are a valid integer.
    unsafe {
        QueryInformationJobObject(job, class, words.as_mut_ptr().cast(), bytes, ptr::null_mut())
    };
}

/// The CPU time of all that have been in a job.
pub fn job_time(job: BorrowedHandle) -> Duration {
    const ACCOUNTING: i32 = 1;
    let mut words = [0; 6];
    query_job(job, ACCOUNTING, &mut words);
    duration(&words[..2])
}

pub fn job_members(job: BorrowedHandle) -> Vec<u32> {
    const PROCESS_IDS: i32 = 3;
    let mut words = [0; 1024];
    query_job(job, PROCESS_IDS, &mut words);
    // Two counts come first. An id has 32 bits, however wide its place in the list is.
    let halves = words[1..].iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
    halves.filter(|&id| id != 0).collect()
}

/// The largest working set that a process has had, or 0 if that is not known.
pub fn peak_bytes(process: BorrowedHandle) -> u64 {
    /// `PROCESS_MEMORY_COUNTERS`.
    #[repr(C)]
    #[derive(Default)]
    struct Counters {
        size_and_faults: [u32; 2],
        peak: usize,
        others: [usize; 7],
    }
    let mut counters = Counters::default();
    let bytes = size_of_val(&counters) as u32;
    // SAFETY: the pointer is to a live value of this size, which holds only integers.
    unsafe { K32GetProcessMemoryInfo(process, ptr::addr_of_mut!(counters).cast(), bytes) };
    counters.peak as u64
}

/// Every process on the machine. No other call tells a sleeping thread from one that waits its turn.
pub fn processes() -> Vec<Measurement> {
    const PROCESS_LIST: i32 = 5;
    /// A thread in these states is ready, running, on standby, or ready and deferred.
    const RUNNABLE: [u32; 4] = [1, 2, 3, 7];
    let mut needed = 1 << 20;
    let list = loop {
        let mut list = vec![0; needed as usize / size_of::<u64>()];
        let bytes = size_of_val(&list[..]) as u32;
        // SAFETY: the call writes no more than `bytes`, and one integer to `needed`.
        match unsafe {
            NtQuerySystemInformation(PROCESS_LIST, list.as_mut_ptr(), bytes, &mut needed)
        } {
            0.. => break list,
            _ if needed > bytes => needed *= 2,
            _ => return Vec::new(),
        }
    };
    let mut readings = Vec::new();
    let mut offset = 0;
    while let Some(process) = record::<ProcessRecord>(&list, offset) {
        let thread = |index| {
            record::<ThreadRecord>(
                &list,
                offset + size_of::<ProcessRecord>() + index * size_of::<ThreadRecord>(),
            )
        };
        let mut threads = (0..process.threads as usize).filter_map(thread);
        readings.push(Measurement {
            id: process.id as u32,
            cpu: duration(&process.times),
            resident_bytes: process.resident_bytes as u64,
            is_runnable: threads.any(|thread| RUNNABLE.contains(&thread.state)),
        });
        if process.bytes_to_next == 0 {
            break;
        }
        offset += process.bytes_to_next as usize;
    }
    readings
}

/// The record at a byte's `offset`, if the list has room for it there.
fn record<T>(list: &[u64], offset: usize) -> Option<T> {
    let is_inside = offset + size_of::<T>() <= size_of_val(list);
    // SAFETY: the bytes lie inside the list, and both records hold only integers.
    is_inside
        .then(|| unsafe { list.as_ptr().cast::<u8>().add(offset).cast::<T>().read_unaligned() })
}

pub fn ignore_interrupts(ignores: bool) {
    // SAFETY: with no handler, the call only sets a flag of this process.
    unsafe { SetConsoleCtrlHandler(ptr::null(), ignores.into()) };
}
