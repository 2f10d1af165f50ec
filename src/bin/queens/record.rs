//! A real search, recorded as a tree.

use crate::ladder::Approach;
use practice::backtrack::Observer;
use practice::queens::Square;
use practice::trace::tree::{EventKind, Recorder, SearchTree};
use std::ops::ControlFlow;

/// A step's label is its board, and a solution's is that board or its mirror image. A pruned
/// branch's is the board with the rejected square last.
pub type Boards = SearchTree<Vec<Square>>;

/// The position of the empty board.
pub const ROOT: usize = 0;

pub fn record(n: usize, approach: Approach) -> Boards {
    let mut watcher = Watcher { recorder: Recorder::default(), queens: Vec::new() };
    watcher.recorder.note(EventKind::Step, Some(Vec::new()));
    approach.search(n, &mut watcher);
    watcher.recorder.leave();
    watcher.recorder.tree
}

/// The squares that were tried after a step, and rejected.
pub fn rejected(tree: &Boards, step: usize) -> impl Iterator<Item = Square> + '_ {
    let events = tree.children(step).map(|child| &tree.events[child]);
    events
        .filter(|event| event.kind == EventKind::Pruned)
        .flat_map(|event| event.label.last().copied())
}

struct Watcher {
    recorder: Recorder<Vec<Square>>,
    queens: Vec<Square>,
}

impl Observer<Square> for Watcher {
    fn place(&mut self, square: Square) {
        self.queens.push(square);
        self.recorder.note(EventKind::Step, Some(self.queens.clone()));
    }

    fn reject(&mut self, square: Square) {
        self.recorder.note(EventKind::Pruned, Some([&self.queens[..], &[square]].concat()));
    }

    fn remove(&mut self, _: Square) {
        self.queens.pop();
        self.recorder.leave();
    }

    fn solution(&mut self, queens: &[Square]) -> ControlFlow<()> {
        self.recorder.note(EventKind::Solution, Some(queens.to_vec()));
        ControlFlow::Continue(())
    }
}
