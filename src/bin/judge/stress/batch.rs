//! The inputs of one class that are made, and not yet done with.

use super::source::Class;
use super::stage::Stage;
use super::Candidate;
use std::collections::VecDeque;

/// Each input goes through the three queues in turn.
#[derive(Default)]
pub struct Batch {
    pub unvalidated: Stage,
    pub unanswered: Stage,
    pub ready: VecDeque<(Candidate, Expected)>,
    /// The number of inputs of this class that are done with.
    pub done: u64,
    pub must_be_answered: bool,
}

/// What the reference has made of an input.
pub enum Expected {
    Answer(Vec<u8>),
    NoReference,
    TooSlow,
    Failed,
    /// It has read or written outside an array.
    Overrun,
}

impl Expected {
    pub fn answer(&self) -> Option<&[u8]> {
        let Expected::Answer(answer) = self else { return None };
        Some(answer)
    }
}

impl Batch {
    pub fn new(class: &Class) -> Batch {
        Batch { must_be_answered: class.must_be_answered, ..Batch::default() }
    }

    pub fn extend(&mut self, candidates: Vec<Candidate>) {
        self.unvalidated.waiting.extend(candidates);
    }

    /// Has the reference asked again for the inputs that are ready.
    pub fn forget_answers(&mut self) {
        while let Some((candidate, _)) = self.ready.pop_back() {
            self.unanswered.waiting.push_front(candidate);
        }
    }

    pub fn clear(&mut self) {
        self.unvalidated.waiting.clear();
        self.unanswered.waiting.clear();
        self.ready.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.unvalidated.waiting.is_empty()
            && self.unanswered.waiting.is_empty()
            && self.ready.is_empty()
    }
}
