//! A small second copy of this tool that stands between the judge and each run.
//!
//! It outlives the judge, so it can clear up after Ctrl-C or a kill. And a child's peak memory
//! starts at its parent's, which here is tiny, however large the cases that the judge holds.

use super::family::Family;
use super::os::{self, Children};
use super::{Stop, ERRORS, INPUT, OUTPUT};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// The first argument that makes this tool a supervisor.
pub const FLAG: &str = "--supervise";

const CENSUS_INTERVAL: Duration = Duration::from_millis(10);
/// A program whose CPU time stands still for this long is asleep, not waiting for its turn.
const ASLEEP: Duration = Duration::from_millis(100);
const ERRORS_KEPT: u64 = 16 << 20;

/// Takes a folder, three limits and a command. Returns the report that [`super::run`] reads.
pub fn supervise(arguments: &[OsString]) -> Result<String, String> {
    let [folder, microseconds, memory, output, program, arguments @ ..] = arguments else {
        return Err(format!("{FLAG} is for the judge's own use"));
    };
    let number = |word: &OsString| {
        word.to_str().and_then(|word| word.parse().ok()).ok_or("a limit is not a number")
    };
    let folder = Path::new(folder);
    let open = || {
        Ok((
            File::open(folder.join(INPUT))?,
            log(&folder.join(OUTPUT))?,
            log(&folder.join(ERRORS))?,
        ))
    };
    let (input, stdout, stderr) =
        open().map_err(|error: io::Error| format!("cannot prepare a run: {error}"))?;
    let watch = Watch {
        time: Duration::from_micros(number(microseconds)?),
        memory: number(memory)?,
        output: number(output)?,
        stdout,
        stderr,
        judge: lifeline(),
    };

    os::adopt_orphans();
    let mut command = Command::new(program);
    os::in_own_group(command.args(arguments).stdin(input).env("RUST_BACKTRACE", "0"));
    let mut start =
        || command.stdout(watch.stdout.try_clone()?).stderr(watch.stderr.try_clone()?).spawn();
    let child = start().map_err(|error| format!("cannot run {program:?}: {error}"))?;
    watch.follow(child).ok_or_else(|| {
        let _ = fs::remove_dir_all(folder);
        "the judge has gone".into()
    })
}

fn log(path: &Path) -> io::Result<File> {
    File::create(path)?;
    File::options().append(true).open(path)
}

/// Disconnects when the judge ends, however it does, as that closes our standard input.
fn lifeline() -> Receiver<()> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        drop(sender);
    });
    receiver
}

struct Watch {
    time: Duration,
    memory: u64,
    output: u64,
    stdout: File,
    stderr: File,
    judge: Receiver<()>,
}

impl Watch {
    /// Waits for the child or stops it, and leaves no process behind. `None` if the judge has gone.
    fn follow(&self, mut child: Child) -> Option<String> {
        let started = Instant::now();
        let mut family = Family::default();
        let (mut counted, mut progressed) = (started, started);
        let (mut cpu, mut slept, mut peak) = (Duration::ZERO, Duration::ZERO, 0);
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        let mut ended = None;
        let stop = loop {
            let pause =
                (started.elapsed() / 8).clamp(Duration::from_micros(200), CENSUS_INTERVAL / 2);
            if self.judge.recv_timeout(pause) == Err(RecvTimeoutError::Disconnected) {
                break None;
            }
            ended = os::wait(&mut child, false);
            if size(&self.stdout) > self.output {
                break Some(Stop::Output);
            } else if ended.is_some() {
                break Some(Stop::Ended);
            } else if counted.elapsed() < CENSUS_INTERVAL {
                continue;
            }
            if size(&self.stderr) > ERRORS_KEPT {
                // Only the end is ever shown.
                let _ = self.stderr.set_len(0);
            }
            let census = family.census();
            (counted, peak) = (Instant::now(), peak.max(census.resident_bytes));
            let asleep =
                Some(progressed.elapsed()).filter(|&still| still >= ASLEEP).unwrap_or_default();
            let spent = census.cpu + slept + asleep;
            if census.cpu != cpu {
                (cpu, progressed, slept) = (census.cpu, counted, slept + asleep);
            }
            if peak > self.memory {
                break Some(Stop::Memory);
            } else if spent > self.time
                || started.elapsed() > 3 * self.time + Duration::from_secs(1)
            {
                break Some(Stop::Time);
            }
        };
        let elapsed = started.elapsed();

        let running = ended.is_none().then(|| child.id());
        os::kill_all(&mut child, running.as_slice());
        let (status, mut usage) = ended.or_else(|| os::wait(&mut child, true))?;
        // Killing a parent hands us its children, so repeat. Give up on one that cannot be killed.
        let deadline = Instant::now() + Duration::from_secs(5);
        while let Some(total) = usage.as_mut().filter(|_| Instant::now() < deadline) {
            match os::wait_for_any() {
                Children::None => break,
                Children::OneEnded(more) => {
                    (total.cpu, peak) = (total.cpu + more.cpu, peak.max(more.peak_bytes))
                }
                Children::AllRunning => {
                    os::kill_all(&mut child, &family.census().pids);
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
        let (cpu, peak) =
            usage.map_or((elapsed, 0), |usage| (usage.cpu, peak.max(usage.peak_bytes)));
        Some(format!(
            "{} {} {peak} {} {status}",
            stop? as usize,
            cpu.as_micros(),
            status.code().unwrap_or(-1)
        ))
    }
}
