//! Holding a run to its limits.

use super::message::{Cost, Report, RunSpec, Stop, ERRORS, OUTPUT};
use super::relay::Relay;
use crate::os::{Group, Observer};
use std::fs::{self, File};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
/// A run that has had no verdict after this many times its limit, and the slack, is starved.
const WALL_TIME_FACTOR: u32 = 10;
const SLACK: Duration = Duration::from_secs(10);
/// An interactor that has slept for this long is waiting for more from the solution.
const INTERACTOR_IDLE: Duration = Duration::from_millis(100);
const ERRORS_KEPT: u64 = 16 << 20;

/// Disconnects when the judge ends, however it does, as that closes our standard input.
fn lifeline() -> Receiver<()> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        drop(sender);
    });
    receiver
}

/// Time in which nothing wanted to run. Time spent waiting for a busy machine is not sleep.
struct IdleClock {
    counted: Instant,
    was_asleep: bool,
    /// How much had been relayed by the last count.
    bytes: u64,
    total: Duration,
    /// The time since anything was last awake.
    current: Duration,
}

impl IdleClock {
    fn count(&mut self, is_awake: bool, bytes: u64) {
        let is_asleep = !is_awake && bytes == self.bytes;
        let slept =
            if is_asleep && self.was_asleep { self.counted.elapsed() } else { Duration::ZERO };
        self.total += slept;
        self.current = if is_asleep { self.current + slept } else { Duration::ZERO };
        *self = IdleClock { counted: Instant::now(), was_asleep: is_asleep, bytes, ..*self };
    }
}

pub struct Monitor {
    spec: RunSpec,
    solution: Group,
    interactor: Option<(Relay, Group)>,
    stdout: File,
    stderr: File,
    judge: Receiver<()>,
    observer: Observer,
    started: Instant,
    sleep: IdleClock,
    /// The most that any sample has shown.
    cpu: Duration,
    peak: u64,
}

impl Monitor {
    pub fn new(
        spec: RunSpec,
        mut solution: Group,
        interactor: Option<Group>,
        observer: Observer,
        [stdout, stderr]: [File; 2],
    ) -> Monitor {
        let connect = |mut interactor: Group| {
            (Relay::between(&mut solution.child, &mut interactor.child), interactor)
        };
        let interactor = interactor.map(connect);
        let started = Instant::now();
        let sleep = IdleClock {
            counted: started,
            was_asleep: false,
            bytes: 0,
            total: Duration::ZERO,
            current: Duration::ZERO,
        };
        Monitor {
            spec,
            solution,
            interactor,
            stdout,
            stderr,
            judge: lifeline(),
            observer,
            started,
            sleep,
            cpu: Duration::ZERO,
            peak: 0,
        }
    }

    /// Waits for the run or stops it, and leaves no process behind.
    pub fn finish(mut self) -> io::Result<Report> {
        let mut stop = self.follow_solution();
        self.solution.kill();
        let (status, usage) = self.solution.wait(true).ok_or(io::ErrorKind::NotFound)?;
        let ended_well = stop == Some(Stop::Ended) && status.success();
        let interactor = stop.and_then(|_| self.follow_interactor(ended_well));
        if !ended_well && interactor.is_some_and(|status| status.code() != Some(self.spec.success))
        {
            stop = Some(Stop::CutOff);
        }
        if let Some((_, interactor)) = &mut self.interactor {
            interactor.kill();
            interactor.wait(true);
        }
        let orphans = self.observer.collect_orphans();
        let stop = stop.ok_or(io::ErrorKind::BrokenPipe)?;
        if let Some((relay, _)) = &self.interactor {
            fs::write(self.spec.folder.join(OUTPUT), relay.dialogue().to_text())?;
        }
        let peak = self.peak.max(usage.peak_bytes).max(orphans.peak_bytes);
        let cpu = self.cpu.max(usage.cpu + orphans.cpu);
        let cost = Cost { cpu, peak_bytes: (peak > 0).then_some(peak) };
        Ok(Report::Ran { stop, cost, exit: status.into(), interactor: interactor.map(Into::into) })
    }

    /// Waits a moment, the shorter the younger `since` is. `None` if the judge has gone.
    fn pause(&self, since: Instant) -> Option<()> {
        let pause = (since.elapsed() / 8).clamp(SHORTEST_PAUSE, SAMPLE_INTERVAL / 2);
        (self.judge.recv_timeout(pause) != Err(RecvTimeoutError::Disconnected)).then_some(())
    }

    /// Counts sleep and memory if it is time to, and then gives the solution's CPU time.
    fn sample(&mut self) -> Option<Duration> {
        if self.sleep.counted.elapsed() < SAMPLE_INTERVAL {
            return None;
        }
        let interactor = self.interactor.as_ref();
        let sample = self.observer.sample(&self.solution, interactor.map(|(_, group)| group));
        self.sleep
            .count(sample.is_awake, interactor.map_or(0, |(relay, _)| relay.bytes_from_both()));
        self.cpu = self.cpu.max(sample.cpu);
        self.peak = self.peak.max(sample.resident_bytes);
        Some(sample.cpu)
    }

    fn follow_solution(&mut self) -> Option<Stop> {
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        let RunSpec { time, memory, output, success, .. } = self.spec;
        loop {
            self.pause(self.started)?;
            let has_ended = self.solution.wait(false).is_some();
            let answer = fs::metadata(&self.spec.answer).map_or(0, |metadata| metadata.len());
            let mut written = size(&self.stdout).max(answer);
            if let Some((relay, interactor)) = &mut self.interactor {
                written = relay.bytes_from_solution();
                if interactor.wait(false).is_some_and(|(status, _)| status.code() != Some(success))
                {
                    return Some(Stop::CutOff);
                }
            }
            if written > output {
                return Some(Stop::Output);
            } else if has_ended {
                return Some(Stop::Ended);
            }
            let Some(cpu) = self.sample() else { continue };
            if size(&self.stderr) > ERRORS_KEPT {
                // The end matters most. Our own handle may only append, so the file is opened again.
                let _ = File::create(self.spec.folder.join(ERRORS));
            }
            if self.peak > memory {
                return Some(Stop::Memory);
            } else if cpu + self.sleep.total > time {
                let is_mostly_asleep = self.sleep.was_asleep && self.sleep.total > time / 10;
                return Some(if is_mostly_asleep { Stop::Asleep } else { Stop::Time });
            } else if self.started.elapsed() > WALL_TIME_FACTOR * time + SLACK {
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
            if let Some((status, _)) = self.interactor.as_mut()?.1.wait(false) {
                return Some(status);
            }
            self.pause(since)?;
            self.sample();
        }
        None
    }
}
