//! The one budget of a search: CPU time, shared among the size classes.
//!
//! It only cuts work short. Which inputs there are follows from the seed alone.

use crate::os;
use std::time::{Duration, Instant};

/// The CPU time of a default search, with all the programs that it runs.
pub const BUDGET: Duration = Duration::from_secs(5);

/// The time that a search for a shorter input gets, where an input cannot be shrunk.
pub const SHORTENING: Duration = Duration::from_secs(BUDGET.as_secs() * 2 / 5);

/// The time of the search that follows a pass in `learn`.
pub const AFTER_A_PASS: Duration = Duration::from_secs(1);

/// The time in which `trace` looks for a simpler input than its case.
pub const GLANCE: Duration = Duration::from_millis(600);

/// The run with overflow checks only leads to a warning, so it gets one part in so many of a turn.
pub const CHECKS_PART: u32 = 8;

/// How far an input is shrunk. The runs decide, so that a seed shrinks alike on a busy machine,
/// and the time only stops programs that are very slow.
#[derive(Clone, Copy)]
pub struct Effort {
    pub runs: usize,
    pub time: Duration,
}

impl Effort {
    pub const FOR_A_FAILURE: Effort = Effort { runs: 1500, time: BUDGET.saturating_mul(2) };
    pub const FOR_A_TRACE: Effort = Effort { runs: 150, time: GLANCE };
    pub const FOR_A_WARNING: Effort = Effort { runs: 60, time: BUDGET };
}

/// A solution may sleep, so a search also ends after this many times its budget on the wall clock.
const WALL_TIME_FACTOR: u32 = 10;

/// Measures CPU time, which a busy machine does not add to.
pub struct Stopwatch {
    cpu: Option<Duration>,
    wall: Instant,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch { cpu: os::total_cpu_time(), wall: Instant::now() }
    }

    pub fn elapsed(&self) -> Duration {
        match (self.cpu, os::total_cpu_time()) {
            (Some(start), Some(now)) => (now - start).max(self.wall.elapsed() / WALL_TIME_FACTOR),
            _ => self.wall.elapsed(),
        }
    }
}

/// Equal shares of a total. What a closed class has left over goes to the others.
pub struct Shares {
    total: Duration,
    spent: Vec<Duration>,
    is_open: Vec<bool>,
    /// The class whose turn it is.
    next: usize,
}

impl Shares {
    pub fn new(total: Duration, classes: usize) -> Shares {
        Shares {
            total,
            spent: vec![Duration::ZERO; classes],
            is_open: vec![true; classes],
            next: 0,
        }
    }

    /// How long one program may run before the next has its turn: half of a share, as there are
    /// mostly two.
    pub fn turn(&self) -> Duration {
        self.equal_share() / 2
    }

    pub fn equal_share(&self) -> Duration {
        self.total / self.spent.len() as u32
    }

    pub fn charge(&mut self, class: usize, time: Duration) {
        self.spent[class] += time;
    }

    /// Notes that a class has run out of inputs.
    pub fn close(&mut self, class: usize) {
        self.is_open[class] = false;
    }

    pub fn is_open(&self, class: usize) -> bool {
        self.is_open[class]
    }

    pub fn has_time_left(&self, class: usize) -> bool {
        self.spent[class] < self.equal_share()
    }

    /// Whether a class may go on beyond its share, for the sake of its first few inputs.
    pub fn can_overspend(&self, class: usize) -> bool {
        self.spent[class] < self.total / 2
    }

    /// The next class in turn that has some of its share left, unless all the time is gone.
    pub fn next(&mut self) -> Option<usize> {
        let classes = self.spent.len();
        if self.spent.iter().sum::<Duration>() >= self.total {
            return None;
        }
        let (open, closed): (Vec<_>, Vec<_>) = (0..classes).partition(|&class| self.is_open[class]);
        let left = self.total - closed.iter().map(|&class| self.spent[class]).sum();
        let share = left.checked_div(open.len() as u32)?;
        let mut in_turn = (self.next..self.next + classes).map(|class| class % classes);
        let class = in_turn.find(|&class| self.is_open[class] && self.spent[class] < share)?;
        self.next = class + 1;
        Some(class)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What each class has got of 600 ms, if its turns take so long. The first closes after one.
    fn shares_for(milliseconds: [u64; 3]) -> Vec<u128> {
        let mut shares = Shares::new(Duration::from_millis(600), 3);
        while let Some(class) = shares.next() {
            shares.charge(class, Duration::from_millis(milliseconds[class]));
            shares.close(0);
        }
        shares.spent.iter().map(Duration::as_millis).collect()
    }

    #[test]
    fn cheap_and_costly_classes_share_what_a_closed_one_leaves() {
        assert_eq!(shares_for([20, 10, 145]), [20, 290, 290]);
    }

    #[test]
    fn a_class_that_overspends_gets_no_other_turn() {
        assert_eq!(shares_for([0, 500, 25]), [0, 500, 100]);
    }

    #[test]
    fn a_search_ends_once_every_class_is_closed() {
        let mut shares = Shares::new(BUDGET, 1);
        assert_eq!(shares.next(), Some(0));
        shares.close(0);
        assert_eq!(shares.next(), None);
    }
}
