//! Timing whole processes, in turn, and checking what they print.

use crate::os;
use crate::process::scratch;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone)]
pub enum Input {
    Nothing,
    File(PathBuf),
    /// A file's contents, through a pipe.
    Pipe(PathBuf),
}

pub enum Answer {
    /// Among the words printed.
    Number(u64),
    /// All that is printed.
    File(PathBuf),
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

impl Contestant {
    fn run(&self) -> io::Result<Cost> {
        let stdin = match &self.input {
            Input::Nothing => Stdio::null(),
            Input::File(path) => File::open(path)?.into(),
            Input::Pipe(_) => Stdio::piped(),
        };
        let output = scratch("bench").join("output");
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(File::create(&output)?);
        let started = Instant::now();
        let mut group = os::Group::start(&mut command)?;
        if let (Input::Pipe(path), Some(mut pipe)) = (&self.input, group.child.stdin.take()) {
            io::copy(&mut File::open(path)?, &mut pipe)?;
        }
        let (status, usage) = group.wait(true).ok_or(io::ErrorKind::NotFound)?;
        let wall = started.elapsed().as_secs_f64();
        if !status.success() {
            return Err(io::Error::other(status.to_string()));
        }
        if !self.answer.matches(File::open(output)?)? {
            return Err(io::Error::other("wrong answer"));
        }
        let (cpu, bytes) = (usage.cpu.as_secs_f64(), usage.peak_bytes as f64);
        Ok(Cost { cpu, wall, megabytes: bytes / f64::from(1 << 20) })
    }
}

impl Answer {
    /// Holds little in memory, as a child's peak starts at this process's.
    fn matches(&self, output: File) -> io::Result<bool> {
        match self {
            Answer::Number(number) => {
                let text = io::read_to_string(output)?;
                Ok(text.split(|c: char| !c.is_ascii_digit()).any(|word| word == number.to_string()))
            }
            Answer::File(expected) => {
                let bytes = |file| BufReader::new(file).bytes().map(Result::ok);
                Ok(bytes(output).eq(bytes(File::open(expected)?)))
            }
        }
    }
}
