//! Where the steps and marks go under `cargo judge trace`: to counts and a log for each thread.

use super::debug::canonical;
use super::log::NoteKind;
use super::logger::{Detail, Logger, Values};
use super::prints::Prints;
use super::tree::{EventKind, Recorder};
use std::cell::RefCell;
use std::fmt::Debug;
use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The environment variable that names the folder for the files.
pub const FOLDER: &str = "JUDGE_TRACE";
/// The one that has the number of levels of steps to draw.
pub const LEVELS: &str = "JUDGE_TRACE_LEVELS";
/// The one that has the number of steps to log. With 0, they are only counted.
pub const CALLS: &str = "JUDGE_TRACE_CALLS";

/// A thread's file of counts has no ending. The one with this ending is its log.
pub const LOG: &str = ".log";
/// This one has the first difference that `same!` saw: its place, its name and both values, each on a line.
pub const CHANGE: &str = ".change";

/// A search that is stopped at its time limit leaves the counts of at most this many marks ago.
const SAVE_EVERY: u64 = 1 << 22;
/// Rust does not promise to drop the main thread's recording, so each of this many whole searches
/// is saved as it ends.
const SEARCHES_SAVED: u64 = 256;

struct Recording {
    recorder: Recorder<()>,
    marks: u64,
    searches: u64,
    thread: usize,
    /// There is none if steps are only counted.
    log: Option<Log>,
    /// These are what `same!` saw first in the open steps, until a value changes.
    constants: Option<Vec<Constant>>,
}

struct Log {
    logger: Logger<BufWriter<File>>,
    prints: Prints,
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
        let log = Log::new(thread);
        let constants = log.is_some().then(Vec::new);
        let recorder = Recorder::default();
        RefCell::new(Recording { recorder, marks: 0, searches: 0, thread, log, constants })
    };
}

/// A value's own `Debug` may call a function that is traced. That is no step of the search, so
/// `action` is then left out.
fn with_recording<R>(action: impl FnOnce(&mut Recording) -> R) -> Option<R> {
    RECORDING.with(|recording| Some(action(&mut *recording.try_borrow_mut().ok()?)))
}

fn number_in(variable: &str) -> Option<usize> {
    std::env::var(variable).ok()?.parse().ok()
}

impl Log {
    fn new(thread: usize) -> Option<Log> {
        let calls = number_in(CALLS).filter(|&calls| calls > 0)?;
        let detail = Detail { levels: number_in(LEVELS)?, calls };
        let path = PathBuf::from(std::env::var_os(FOLDER)?).join(format!("{thread}{LOG}"));
        let logger = Logger::new(BufWriter::new(File::create(path).ok()?), detail);
        Some(Log { logger, prints: Prints::open() })
    }

    /// The logger, once what has been printed so far is under the current step.
    fn after_prints(&mut self) -> &mut Logger<BufWriter<File>> {
        // The message of a panic is part of the verdict.
        if self.logger.is_listening() && !std::thread::panicking() {
            self.prints.take(|kind, line| self.logger.note(kind, line));
        }
        &mut self.logger
    }
}

impl Recording {
    fn save(&self) {
        self.write("", &self.recorder.tree.counts_to_text());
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

    fn count(&mut self, kind: EventKind) {
        self.recorder.note(kind, None);
        self.marks += 1;
        if self.marks % SAVE_EVERY == 0 || self.marks.is_power_of_two() {
            self.save();
        }
    }

    fn leave(&mut self, values: Option<Values>) {
        if let Some(log) = &mut self.log {
            log.after_prints().leave(values);
        }
        self.recorder.leave();
        if let Some(constants) = &mut self.constants {
            while constants.last().is_some_and(|last| last.depth > self.recorder.depth) {
                constants.pop();
            }
        }
        if self.recorder.depth == 0 && self.searches < SEARCHES_SAVED {
            self.searches += 1;
            self.save();
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.save();
    }
}

/// Leaves its step when dropped, unless [`leave`](Self::leave) has.
pub struct StepGuard {
    is_open: bool,
}

impl StepGuard {
    /// Ends a call, with its result and its mutable variables.
    pub fn leave(mut self, values: Values) {
        self.end(Some(values));
    }

    fn end(&mut self, values: Option<Values>) {
        if std::mem::take(&mut self.is_open) {
            with_recording(|recording| recording.leave(values));
        }
    }
}

impl Drop for StepGuard {
    fn drop(&mut self) {
        if self.is_open && std::thread::panicking() {
            self.end(None);
        }
        self.end(Some(&|_| {}));
    }
}

/// Whether what happens now is logged.
pub fn is_listening() -> bool {
    let listens = |log: &Log| log.logger.is_listening();
    with_recording(|recording| recording.log.as_ref().is_some_and(listens)) == Some(true)
}

/// Starts the step of a call.
pub fn enter(function: &str, values: Values) -> StepGuard {
    let entered = with_recording(|recording| {
        recording.count(EventKind::Step);
        if let Some(log) = &mut recording.log {
            log.after_prints().enter(function, values);
        }
    });
    StepGuard { is_open: entered.is_some() }
}

pub fn mark(kind: EventKind, label: impl FnOnce() -> String) -> Option<StepGuard> {
    // A label is made outside the borrow, as it may call code that has marks of its own.
    let label = if is_listening() { label() } else { String::new() };
    with_recording(|recording| {
        recording.count(kind);
        let Some(log) = &mut recording.log else { return };
        match kind {
            EventKind::Step | EventKind::DeadEnd => log.after_prints().enter_step(&label),
            EventKind::Pruned => log.after_prints().note(NoteKind::Pruned, &label),
            EventKind::Solution => log.after_prints().note(NoteKind::Found, &label),
        }
    })?;
    (kind == EventKind::Step).then(|| StepGuard { is_open: true })
}

pub fn same(place: &'static str, name: &'static str, value: &dyn Debug) {
    // Outside any step there is nothing that comes round.
    let is_watched =
        with_recording(|recording| recording.constants.is_some() && recording.recorder.depth > 0);
    if is_watched != Some(true) {
        return;
    }
    let text = format!("{value:?}").replace('\n', " ");
    with_recording(|recording| {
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
