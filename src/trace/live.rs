//! Where the marks go under `cargo judge trace`: to a tree for each thread, and that to a file.

use super::tree::{EventKind, Recorder};
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The environment variable that names the folder for the trees.
pub const FOLDER: &str = "JUDGE_TRACE";

const MAX_EVENTS: usize = 200;
const MAX_LABEL_LENGTH: usize = 80;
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
}

thread_local! {
    static RECORDING: RefCell<Recording> = {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        let thread = THREADS.fetch_add(1, Relaxed);
        RefCell::new(Recording { recorder: Recorder::new(MAX_EVENTS), marks: 0, searches: 0, thread })
    };
}

impl Recording {
    fn save(&self) {
        let Some(folder) = std::env::var_os(FOLDER) else { return };
        // Written whole, as the process may be killed at any moment.
        let draft = PathBuf::from(folder).join(format!(".{}", self.thread));
        if std::fs::write(&draft, self.recorder.tree.to_text()).is_ok() {
            let _ = std::fs::rename(&draft, draft.with_file_name(self.thread.to_string()));
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.save();
    }
}

/// Leaves its step when dropped.
pub struct StepGuard(());

impl Drop for StepGuard {
    fn drop(&mut self) {
        RECORDING.with_borrow_mut(|recording| {
            recording.recorder.leave();
            if recording.recorder.depth == 0 && recording.searches < SEARCHES_SAVED {
                recording.searches += 1;
                recording.save();
            }
        });
    }
}

pub fn mark(kind: EventKind, label: impl FnOnce() -> String) -> Option<StepGuard> {
    // The label is made outside the borrow, as it may call code that has marks of its own.
    let has_capacity = RECORDING.with_borrow(|recording| recording.recorder.has_capacity());
    let label = has_capacity.then(label).map(|label| one_line(&label));
    RECORDING.with_borrow_mut(|recording| {
        recording.recorder.note(kind, label);
        recording.marks += 1;
        if recording.marks % SAVE_EVERY == 0 || recording.marks.is_power_of_two() {
            recording.save();
        }
    });
    (kind == EventKind::Step).then(|| StepGuard(()))
}

fn one_line(label: &str) -> String {
    let mut line: String = label.chars().take(MAX_LABEL_LENGTH).collect();
    if line.len() < label.len() {
        line.push('…');
    }
    line.replace(char::is_control, " ")
}
