//! A small second copy of this tool that stands between the judge and each run.
//!
//! It outlives the judge, so it can clear up after Ctrl-C or a kill. And a child's peak memory
//! starts at its parent's, which here is tiny, however large the cases that the judge holds.

use super::family::{self, Family};
use super::message::{Cost, Order, Report, Stop, ERRORS, INPUT, INTERACTOR_ERRORS, OUTPUT};
use super::relay::Relay;
use crate::os::{self, Children, Usage};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// The first argument that makes this tool a supervisor.
pub const FLAG: &str = "--supervise";

const CENSUS_INTERVAL: Duration = Duration::from_millis(10);
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
/// A run that has had no verdict after this many times its limit, and the slack, is starved.
const PATIENCE: u32 = 10;
const SLACK: Duration = Duration::from_secs(10);
/// An interactor that has slept for this long is waiting for more from the solution.
const INTERACTOR_IDLE: Duration = Duration::from_millis(100);
const ERRORS_KEPT: u64 = 16 << 20;

/// Carries out the order in `arguments`, and returns the report as text.
pub fn supervise(arguments: &[OsString]) -> io::Result<String> {
    let order = Order::from_arguments(arguments).ok_or(io::ErrorKind::InvalidInput)?;
    os::adopt_orphans();
    os::allow_stack(order.memory);
    let [stdout, stderr] = [log(&order.folder.join(OUTPUT))?, log(&order.folder.join(ERRORS))?];
    let mut talker = None;
    let mut streams = [File::open(order.folder.join(INPUT))?.into(), stdout.try_clone()?.into()];
    if !order.interactor.is_empty() {
        let errors = log(&order.folder.join(INTERACTOR_ERRORS))?;
        streams = [Stdio::piped(), Stdio::piped()];
        match Process::start(&order.interactor, [Stdio::piped(), Stdio::piped()], errors) {
            Ok(interactor) => talker = Some(interactor),
            Err(report) => return Ok(report.to_text()),
        }
    }
    let mut solution = match Process::start(&order.command, streams, stderr.try_clone()?) {
        Ok(solution) => solution,
        Err(report) => {
            talker.iter_mut().for_each(Process::stop);
            return Ok(report.to_text());
        }
    };
    let interactor =
        talker.map(|mut talker| (Relay::between(&mut solution.child, &mut talker.child), talker));
    let now = Instant::now();
    let sleep = Sleep {
        counted: now,
        was_asleep: false,
        bytes: 0,
        total: Duration::ZERO,
        current: Duration::ZERO,
    };
    let watch = Watch {
        order,
        solution,
        interactor,
        stdout,
        stderr,
        judge: lifeline(),
        family: Family::default(),
        started: now,
        sleep,
        peak: 0,
    };
    Ok(watch.finish()?.to_text())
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

struct Process {
    child: Child,
    ended: Option<(ExitStatus, Option<Usage>)>,
}

impl Process {
    fn start(
        words: &[OsString],
        [stdin, stdout]: [Stdio; 2],
        stderr: File,
    ) -> Result<Process, Report> {
        let mut command = Command::new(&words[0]);
        os::in_own_group(command.args(&words[1..]).stdin(stdin).stdout(stdout).stderr(stderr));
        let program = words[0].to_string_lossy().into();
        let child = command
            .spawn()
            .map_err(|error| Report::CannotRun { program, cause: error.to_string() })?;
        Ok(Process { child, ended: None })
    }

    /// How it ended, if it has.
    fn poll(&mut self) -> Option<ExitStatus> {
        self.ended = self.ended.or_else(|| os::wait(&mut self.child, false));
        self.ended.map(|(status, _)| status)
    }

    /// Kills it and its group.
    fn stop(&mut self) {
        let running = self.ended.is_none().then(|| self.child.id());
        os::kill_all(&mut self.child, running.as_slice());
        self.ended = self.ended.or_else(|| os::wait(&mut self.child, true));
    }
}

/// Time in which nothing wanted to run. Time spent waiting for a busy machine is not sleep.
struct Sleep {
    counted: Instant,
    was_asleep: bool,
    /// How much had been relayed by the last count.
    bytes: u64,
    total: Duration,
    /// Since anything was last awake.
    current: Duration,
}

impl Sleep {
    fn count(&mut self, is_awake: bool, bytes: u64) {
        let is_asleep = !is_awake && bytes == self.bytes;
        let slept =
            if is_asleep && self.was_asleep { self.counted.elapsed() } else { Duration::ZERO };
        self.total += slept;
        self.current = if is_asleep { self.current + slept } else { Duration::ZERO };
        *self = Sleep { counted: Instant::now(), was_asleep: is_asleep, bytes, ..*self };
    }
}

struct Watch {
    order: Order,
    solution: Process,
    interactor: Option<(Relay, Process)>,
    stdout: File,
    stderr: File,
    judge: Receiver<()>,
    family: Family,
    started: Instant,
    sleep: Sleep,
    peak: u64,
}

impl Watch {
    /// Waits for the run or stops it, and leaves no process behind.
    fn finish(mut self) -> io::Result<Report> {
        let mut stop = self.follow_solution();
        let elapsed = self.started.elapsed();
        self.solution.stop();
        let (status, usage) = self.solution.ended.ok_or(io::ErrorKind::NotFound)?;
        let ended_well = stop == Some(Stop::Ended) && status.success();
        let interactor = stop.and_then(|_| self.follow_interactor(ended_well));
        if !ended_well && interactor.is_some_and(|status| !status.success()) {
            stop = Some(Stop::CutOff);
        }
        if let Some((_, interactor)) = &mut self.interactor {
            interactor.stop();
        }
        let orphans = self.collect_orphans();
        let stop = stop.ok_or(io::ErrorKind::BrokenPipe)?;
        if let Some((relay, _)) = &self.interactor {
            fs::write(self.order.folder.join(OUTPUT), relay.dialogue().to_text())?;
        }
        let cost = usage.map_or(Cost { cpu: elapsed, peak_bytes: None }, |usage| Cost {
            cpu: usage.cpu + orphans.cpu,
            peak_bytes: Some(self.peak.max(usage.peak_bytes).max(orphans.peak_bytes)),
        });
        Ok(Report::Ran { stop, cost, exit: status.into(), interactor: interactor.map(Into::into) })
    }

    /// Waits a moment, the shorter the younger `since` is. `None` if the judge has gone.
    fn pause(&self, since: Instant) -> Option<()> {
        let pause = (since.elapsed() / 8).clamp(SHORTEST_PAUSE, CENSUS_INTERVAL / 2);
        (self.judge.recv_timeout(pause) != Err(RecvTimeoutError::Disconnected)).then_some(())
    }

    /// Counts sleep and memory if it is time to, and then gives the solution's CPU time.
    fn census(&mut self) -> Option<Duration> {
        if self.sleep.counted.elapsed() < CENSUS_INTERVAL {
            return None;
        }
        let interactor = self.interactor.as_ref();
        let census = self.family.census(interactor.map(|(_, interactor)| interactor.child.id()));
        let is_awake = census.is_awake || interactor.is_some() && family::is_relaying();
        self.sleep.count(is_awake, interactor.map_or(0, |(relay, _)| relay.bytes_from_both()));
        self.peak = self.peak.max(census.resident_bytes);
        Some(census.cpu)
    }

    fn follow_solution(&mut self) -> Option<Stop> {
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        let Order { time, memory, output, .. } = self.order;
        loop {
            self.pause(self.started)?;
            let has_ended = self.solution.poll().is_some();
            let mut written = size(&self.stdout);
            if let Some((relay, interactor)) = &mut self.interactor {
                written = relay.bytes_from_solution();
                if interactor.poll().is_some_and(|status| !status.success()) {
                    return Some(Stop::CutOff);
                }
            }
            if written > output {
                return Some(Stop::Output);
            } else if has_ended {
                return Some(Stop::Ended);
            }
            let Some(cpu) = self.census() else { continue };
            if size(&self.stderr) > ERRORS_KEPT {
                // The end matters most.
                let _ = self.stderr.set_len(0);
            }
            if self.peak > memory {
                return Some(Stop::Memory);
            } else if cpu + self.sleep.total > time {
                let is_mostly_asleep = self.sleep.was_asleep && self.sleep.total > time / 10;
                return Some(if is_mostly_asleep { Stop::Asleep } else { Stop::Time });
            } else if self.started.elapsed() > PATIENCE * time + SLACK {
                return Some(Stop::Starved);
            }
        }
    }

    /// How the interactor ends, now that the solution has. After a solution that failed, it does
    /// not get to see the end of its input: a rejection then is of what the solution really said.
    fn follow_interactor(&mut self, solution_ended_well: bool) -> Option<ExitStatus> {
        let since = Instant::now();
        self.sleep.current = Duration::ZERO;
        if solution_ended_well {
            self.interactor.as_mut()?.0.hang_up();
        }
        while since.elapsed() < SLACK
            && (solution_ended_well || self.sleep.current < INTERACTOR_IDLE)
        {
            if let Some(status) = self.interactor.as_mut()?.1.poll() {
                return Some(status);
            }
            self.pause(since)?;
            self.census();
        }
        None
    }

    /// Kills what the run has left behind, and tells what that used.
    fn collect_orphans(&mut self) -> Usage {
        let mut total = Usage::default();
        // Killing a parent hands us its children, so repeat. Give up on one that cannot be killed.
        let since = Instant::now();
        while since.elapsed() < SLACK {
            match os::wait_for_any() {
                Children::None => break,
                Children::OneEnded(more) => {
                    total.cpu += more.cpu;
                    total.peak_bytes = total.peak_bytes.max(more.peak_bytes);
                }
                Children::AllRunning => {
                    os::kill_all(&mut self.solution.child, &self.family.census(None).pids);
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
        total
    }
}
