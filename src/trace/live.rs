//! Where the marks go under `cargo judge trace`: to a tree for each thread, and that to a file.

use super::debug::canonical;
use super::logger::Logger;
use super::prints::Prints;
use super::tree::{EventKind, Recorder};
use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::Debug;
use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The environment variable that names the folder for the trees.
pub const FOLDER: &str = "JUDGE_TRACE";
/// The one that has the number of levels of steps to keep. With 0, they are only counted.
pub const LEVELS: &str = "JUDGE_TRACE_LEVELS";
/// The one that has the number of calls to log.
pub const CALLS: &str = "JUDGE_TRACE_CALLS";

/// A thread's file with this ending is its log of calls.
pub const LOG: &str = ".log";
/// This one has the first label that `found!` was given twice.
pub const REPEAT: &str = ".repeat";
/// This one has the first difference that `same!` saw: its place, its name and both values, each on a line.
pub const CHANGE: &str = ".change";

const MAX_EVENTS: usize = 200;
const MAX_LABEL_LENGTH: usize = 80;
/// This many solutions are looked at for one that repeats.
const MAX_SOLUTIONS: usize = 1_000_000;
/// A search that is stopped at its time limit leaves the tree of at most this many marks ago.
const SAVE_EVERY: u64 = 1 << 22;
/// Rust does not promise to drop the main thread's recording, so each of this many whole searches
/// is saved as it ends.
const SEARCHES_SAVED: u64 = 256;

struct Recording {
    recorder: Recorder<String>,
    marks: u64,
    searches: u64,
    thread: usize,
    levels: usize,
    prints: Prints,
    /// These are the labels of the solutions, until one repeats.
    solutions: Option<HashSet<String>>,
    /// These are what `same!` saw first in the open steps, until a value changes.
    constants: Option<Vec<Constant>>,
}

struct Constant {
    depth: usize,
    place: &'static str,
    name: &'static str,
    text: String,
}

thread_local! {
    static RECORDING: RefCell<Recording> = {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        let thread = THREADS.fetch_add(1, Relaxed);
        let levels = number_in(LEVELS).unwrap_or(usize::MAX);
        RefCell::new(Recording {
            recorder: Recorder::new(MAX_EVENTS),
            marks: 0,
            searches: 0,
            thread,
            levels,
            prints: Prints::open(),
            solutions: (levels > 0).then(HashSet::new),
            constants: (levels > 0).then(Vec::new),
        })
    };
}

fn number_in(variable: &str) -> Option<usize> {
    std::env::var(variable).ok()?.parse().ok()
}

/// The current thread's logger, unless calls are only counted.
pub fn new_logger() -> Option<Logger<BufWriter<File>>> {
    let calls = number_in(CALLS).filter(|&calls| calls > 0)?;
    let thread = RECORDING.with_borrow(|recording| recording.thread);
    let path = PathBuf::from(std::env::var_os(FOLDER)?).join(format!("{thread}{LOG}"));
    Some(Logger::new(BufWriter::new(File::create(path).ok()?), calls))
}

impl Recording {
    fn save(&self) {
        self.write("", &self.recorder.tree.to_text());
    }

    fn write(&self, ending: &str, text: &str) {
        let Some(folder) = std::env::var_os(FOLDER) else { return };
        // Written whole, as the process may be killed at any moment.
        let draft = PathBuf::from(folder).join(format!(".{}", self.thread));
        if std::fs::write(&draft, text).is_ok() {
            let _ =
                std::fs::rename(&draft, draft.with_file_name(format!("{}{ending}", self.thread)));
        }
    }

    fn keeps(&self, kind: EventKind) -> bool {
        let level = self.recorder.depth + usize::from(kind == EventKind::Step);
        self.recorder.has_capacity() && level.max(1) <= self.levels
    }

    fn note(&mut self, kind: EventKind, label: Option<String>) {
        if label.is_some() {
            self.note_prints();
        }
        self.recorder.note(kind, label);
        self.marks += 1;
        if self.marks % SAVE_EVERY == 0 || self.marks.is_power_of_two() {
            self.save();
        }
    }

    /// Puts what has been printed since the last event under the current step.
    fn note_prints(&mut self) {
        for line in self.prints.take() {
            if self.recorder.depth > 0 && self.recorder.has_capacity() {
                self.recorder.note(EventKind::Print, Some(one_line(&line)));
            }
        }
    }

    fn look_for_repeat(&mut self, label: &str) {
        let Some(solutions) = &mut self.solutions else { return };
        let is_repeat = !label.is_empty() && !solutions.insert(label.into());
        if is_repeat || solutions.len() == MAX_SOLUTIONS {
            self.solutions = None;
        }
        if is_repeat {
            self.write(REPEAT, label);
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.save();
    }
}

/// Leaves its step when dropped.
pub struct StepGuard {
    is_kept: bool,
}

impl Drop for StepGuard {
    fn drop(&mut self) {
        RECORDING.with_borrow_mut(|recording| {
            // The message of a panic is part of the verdict.
            if self.is_kept && !std::thread::panicking() {
                recording.note_prints();
            }
            recording.recorder.leave();
            if let Some(constants) = &mut recording.constants {
                while constants.last().is_some_and(|last| last.depth > recording.recorder.depth) {
                    constants.pop();
                }
            }
            if recording.recorder.depth == 0 && recording.searches < SEARCHES_SAVED {
                recording.searches += 1;
                recording.save();
            }
        });
    }
}

/// Whether a step that starts now is drawn.
pub fn keeps_step() -> bool {
    RECORDING.with_borrow(|recording| recording.keeps(EventKind::Step))
}

/// Starts a step. A label is always made outside the borrow, as it may call code that has marks of its own.
pub fn step(label: impl FnOnce() -> String) -> StepGuard {
    let label = keeps_step().then(label);
    let is_kept = label.is_some();
    RECORDING.with_borrow_mut(|recording| recording.note(EventKind::Step, label));
    StepGuard { is_kept }
}

pub fn mark(kind: EventKind, label: impl FnOnce() -> String) -> Option<StepGuard> {
    if kind == EventKind::Step {
        return Some(step(|| one_line(&label())));
    }
    let (is_kept, may_repeat) = RECORDING.with_borrow(|recording| {
        (recording.keeps(kind), kind == EventKind::Solution && recording.solutions.is_some())
    });
    let label = if is_kept || may_repeat { label() } else { String::new() };
    RECORDING.with_borrow_mut(|recording| {
        if may_repeat {
            recording.look_for_repeat(&label);
        }
        recording.note(kind, is_kept.then(|| one_line(&label)));
    });
    None
}

pub fn same(place: &'static str, name: &'static str, value: &dyn Debug) {
    // Outside any step there is nothing that comes round.
    if RECORDING
        .with_borrow(|recording| recording.constants.is_none() || recording.recorder.depth == 0)
    {
        return;
    }
    let text = format!("{value:?}").replace('\n', " ");
    RECORDING.with_borrow_mut(|recording| {
        let depth = recording.recorder.depth;
        let Some(constants) = &mut recording.constants else { return };
        let mut in_this_step =
            constants.iter().rev().take_while(|constant| constant.depth == depth);
        let Some(first) =
            in_this_step.find(|constant| (constant.place, constant.name) == (place, name))
        else {
            return constants.push(Constant { depth, place, name, text });
        };
        if first.text != text && canonical(&first.text) != canonical(&text) {
            let change = format!("{place}\n{}\n{}\n{text}", name.replace('\n', " "), first.text);
            recording.write(CHANGE, &change);
            recording.constants = None;
        }
    });
}

fn one_line(label: &str) -> String {
    let mut line: String = label.chars().take(MAX_LABEL_LENGTH).collect();
    if line.len() < label.len() {
        line.push('…');
    }
    line.replace(char::is_control, " ")
}
