//! The only place that records and replays a choice. The idea is from David MacIver's minithesis.

/// Where a list is among an input's choices.
#[derive(Clone)]
pub struct ListChoices {
    /// The position of its length.
    pub length: usize,
    /// The start of each element, and the end of the last. A number that is a size has none.
    pub bounds: Vec<usize>,
}

#[derive(Default)]
pub struct Choices {
    replay: std::vec::IntoIter<i128>,
    made: Vec<i128>,
    lists: Vec<ListChoices>,
}

/// A state to go back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    made: usize,
    lists: usize,
}

impl Choices {
    pub fn replaying(earlier: Vec<i128>) -> Choices {
        Choices { replay: earlier.into_iter(), ..Choices::default() }
    }

    /// The next of the earlier choices while they last, and after that a new proposal.
    pub fn proposal(&mut self, propose: impl FnOnce() -> i128) -> i128 {
        match self.replay.next() {
            Some(earlier) => earlier,
            None => propose(),
        }
    }

    /// Records what was made of a proposal.
    pub fn record(&mut self, choice: i128) {
        self.made.push(choice);
    }

    /// Corrects an earlier choice to what came of it, as when a list has ended early.
    pub fn amend(&mut self, position: usize, choice: i128) {
        self.made[position] = choice;
    }

    /// The position that the next choice will have.
    pub fn position(&self) -> usize {
        self.made.len()
    }

    pub fn note_list(&mut self, length: usize, bounds: Vec<usize>) {
        self.lists.push(ListChoices { length, bounds });
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { made: self.made.len(), lists: self.lists.len() }
    }

    /// Forgets the choices of an attempt that has failed. A replay goes on from where it is.
    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        self.made.truncate(checkpoint.made);
        self.lists.truncate(checkpoint.lists);
    }

    pub fn finish(self) -> (Vec<i128>, Vec<ListChoices>) {
        (self.made, self.lists)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn earlier_choices_come_first_and_a_failed_attempt_leaves_none() {
        let mut choices = Choices::replaying(vec![1, 2]);
        let start = choices.checkpoint();
        let first = choices.proposal(|| 7);
        choices.record(first);
        choices.rewind(start);
        for _ in 0..2 {
            let next = choices.proposal(|| 7);
            choices.record(next);
        }
        assert_eq!((first, choices.finish().0), (1, vec![2, 7]));
    }
}
