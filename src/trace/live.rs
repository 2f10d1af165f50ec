//! Where the marks go under `cargo judge trace`: to a tree for each thread, and that to a file.

use super::tree::{EventKind, Recorder};
use crate::backtrack::Observer;
use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The environment variable that names the folder for the trees.
pub const FOLDER: &str = "JUDGE_TRACE";

const MAX_EVENTS: usize = 200;
const MAX_LABEL_LENGTH: usize = 80;
/// A search that is stopped at its time limit leaves the tree of at most this many marks ago.
const SAVE_EVERY: u64 = 1 << 22;

struct Recording {
    recorder: Recorder<String>,
    marks: u64,
    thread: usize,
}

thread_local! {
    static RECORDING: RefCell<Recording> = {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        let thread = THREADS.fetch_add(1, Relaxed);
        RefCell::new(Recording { recorder: Recorder::new(MAX_EVENTS), marks: 0, thread })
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
pub struct Open(());

impl Drop for Open {
    fn drop(&mut self) {
        RECORDING.with_borrow_mut(|recording| recording.recorder.leave());
    }
}

pub fn mark(kind: EventKind, label: impl FnOnce() -> String) -> Option<Open> {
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
    (kind == EventKind::Step).then(|| Open(()))
}

fn one_line(label: &str) -> String {
    let mut line: String = label.chars().take(MAX_LABEL_LENGTH).collect();
    if line.len() < label.len() {
        line.push('…');
    }
    line.replace(char::is_control, " ")
}

/// Marks all that a search on the template does, and passes it on.
pub struct Traced<'o, O> {
    observer: &'o mut O,
    steps: Vec<Option<Open>>,
}

impl<'o, O> Traced<'o, O> {
    pub fn new(observer: &'o mut O) -> Self {
        Traced { observer, steps: vec![mark(EventKind::Step, || "start".into())] }
    }
}

impl<Choice: Debug, O: Observer<Choice>> Observer<Choice> for Traced<'_, O> {
    fn place(&mut self, choice: Choice) {
        self.steps.push(mark(EventKind::Step, || format!("{choice:?}")));
        self.observer.place(choice);
    }

    fn reject(&mut self, choice: Choice) {
        mark(EventKind::Pruned, || format!("{choice:?}"));
        self.observer.reject(choice);
    }

    fn remove(&mut self, choice: Choice) {
        self.steps.pop();
        self.observer.remove(choice);
    }

    fn solution(&mut self, path: &[Choice]) -> ControlFlow<()> {
        mark(EventKind::Solution, String::new);
        self.observer.solution(path)
    }
}
