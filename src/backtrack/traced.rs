//! Shows a search on the template to `cargo judge trace`.

use super::Observer;
use crate::trace::live::{mark, StepGuard};
use crate::trace::tree::EventKind;
use std::fmt::Debug;
use std::ops::ControlFlow;

/// Marks all that a search on the template does, and passes it on.
pub struct Traced<'o, O> {
    observer: &'o mut O,
    steps: Vec<Option<StepGuard>>,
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
