//! Timing whole processes, in turn, and checking what they print.

use crate::os;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

pub enum Input {
    Nothing,
    File(PathBuf),
    /// A file through a pipe, so many times over.
    Repeated(PathBuf, usize),
}

#[derive(Clone)]
pub enum Answer {
    /// Among the words printed.
    Number(u64),
    /// Of all that is printed.
    Digest(u64),
}

pub struct Contestant {
    pub command: Vec<String>,
    pub input: Input,
    pub answer: Answer,
}

/// Medians for the times, and the most for memory.
#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: f64,
    pub wall: f64,
    /// Not a number where it cannot be measured.
    pub megabytes: f64,
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Runs each contestant once a round, so that a drift in the machine's speed touches all alike.
pub fn interleave(contestants: &[Contestant], rounds: usize) -> Result<Vec<Cost>, String> {
    let mut runs = vec![Vec::new(); contestants.len()];
    for _ in 0..rounds {
        for (contestant, runs) in contestants.iter().zip(&mut runs) {
            runs.push(
                contestant
                    .run()
                    .map_err(|error| format!("{}: {error}", contestant.command.join(" ")))?,
            );
        }
    }
    let summary = |runs: &Vec<Cost>| Cost {
        cpu: median(runs.iter().map(|run| run.cpu).collect()),
        wall: median(runs.iter().map(|run| run.wall).collect()),
        megabytes: runs.iter().map(|run| run.megabytes).fold(f64::NAN, f64::max),
    };
    Ok(runs.iter().map(summary).collect())
}

/// Carries on a checksum that does not depend on how the bytes are cut up.
pub fn digest(so_far: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(so_far, |digest, &byte| digest.wrapping_mul(33).wrapping_add(byte.into()))
}

impl Contestant {
    fn run(&self) -> io::Result<Cost> {
        let stdin = match &self.input {
            Input::Nothing => Stdio::null(),
            Input::File(path) => File::open(path)?.into(),
            Input::Repeated(..) => Stdio::piped(),
        };
        let started = Instant::now();
        let mut child = Command::new(&self.command[0])
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(Stdio::piped())
            .spawn()?;
        if let (Input::Repeated(path, times), Some(mut pipe)) = (&self.input, child.stdin.take()) {
            for _ in 0..*times {
                io::copy(&mut File::open(path)?, &mut pipe)?;
            }
        }
        let is_right = self.answer.matches(child.stdout.take().expect("it is piped"))?;
        let (status, usage) = os::wait(&mut child, true).ok_or(io::ErrorKind::NotFound)?;
        let wall = started.elapsed().as_secs_f64();
        if !status.success() || !is_right {
            return Err(io::Error::other(if status.success() {
                "wrong answer".into()
            } else {
                status.to_string()
            }));
        }
        let (cpu, bytes) = usage
            .map_or((wall, f64::NAN), |usage| (usage.cpu.as_secs_f64(), usage.peak_bytes as f64));
        Ok(Cost { cpu, wall, megabytes: bytes / f64::from(1 << 20) })
    }
}

impl Answer {
    fn matches(&self, mut output: impl Read) -> io::Result<bool> {
        match *self {
            Answer::Number(number) => Ok(io::read_to_string(output)?
                .split(|c: char| !c.is_ascii_digit())
                .any(|word| word == number.to_string())),
            Answer::Digest(expected) => {
                let (mut found, mut buffer) = (0, [0; 1 << 16]);
                while let length @ 1.. = output.read(&mut buffer)? {
                    found = digest(found, &buffer[..length]);
                }
                Ok(found == expected)
            }
        }
    }
}
