//! Carries what a solution and its interactor say to each other, and keeps the end of it.

use super::message::{Dialogue, Speaker};
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::process::{Child, ChildStdin};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};

const BYTES_KEPT: usize = 1 << 20;

#[derive(Default)]
struct Log {
    turns: VecDeque<(Speaker, Vec<u8>)>,
    kept: usize,
    from_solution: u64,
    from_both: u64,
}

pub struct Relay {
    log: Arc<Mutex<Log>>,
    /// Ends with the solution's output, and then still holds the interactor's input open.
    to_interactor: Option<JoinHandle<ChildStdin>>,
}

impl Relay {
    /// Both children must have piped streams.
    pub fn between(solution: &mut Child, interactor: &mut Child) -> Relay {
        let log = Arc::new(Mutex::new(Log::default()));
        let carrier = |speaker, from: &mut Child, to: &mut Child| {
            let from = from.stdout.take().expect("it is piped");
            let to = to.stdin.take().expect("it is piped");
            let log = log.clone();
            move || carry(speaker, from, to, &log)
        };
        let to_solution = carrier(Speaker::Interactor, interactor, solution);
        thread::spawn(|| drop(to_solution()));
        let to_interactor = Some(thread::spawn(carrier(Speaker::Solution, solution, interactor)));
        Relay { log, to_interactor }
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no carrier panics")
    }

    pub fn bytes_from_solution(&self) -> u64 {
        self.log().from_solution
    }

    pub fn bytes_from_both(&self) -> u64 {
        self.log().from_both
    }

    /// Lets the interactor see the end of the solution's output, once it has had the rest.
    pub fn hang_up(&mut self) {
        self.to_interactor = None;
    }

    pub fn dialogue(&self) -> Dialogue {
        let mut turns: Vec<(Speaker, Vec<u8>)> = Vec::new();
        for (speaker, bytes) in &self.log().turns {
            match turns.last_mut() {
                Some((last, said)) if last == speaker => said.extend(bytes),
                _ => turns.push((*speaker, bytes.clone())),
            }
        }
        let mut dialogue = Dialogue::default();
        for (speaker, said) in turns {
            dialogue
                .0
                .extend(String::from_utf8_lossy(&said).lines().map(|line| (speaker, line.into())));
        }
        dialogue
    }
}

fn carry(
    speaker: Speaker,
    mut from: impl Read,
    mut to: ChildStdin,
    log: &Mutex<Log>,
) -> ChildStdin {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        log.lock().expect("no carrier panics").note(speaker, &buffer[..length]);
        // If the listener has gone, the speaker is still heard out, and so gets no broken pipe.
        let _ = to.write_all(&buffer[..length]);
    }
    to
}

impl Log {
    fn note(&mut self, speaker: Speaker, bytes: &[u8]) {
        self.from_both += bytes.len() as u64;
        if speaker == Speaker::Solution {
            self.from_solution += bytes.len() as u64;
        }
        self.turns.push_back((speaker, bytes.into()));
        self.kept += bytes.len();
        while self.kept > BYTES_KEPT {
            self.kept -= self.turns.pop_front().map_or(0, |(_, oldest)| oldest.len());
        }
    }
}
