//! The pattern behind every backtracking search.
//!
//! Grow a path of choices. Try each candidate for the next one; if it is valid, place it, search
//! on, and remove it again. An invalid candidate is dropped with everything that lies below it,
//! which is all that backtracking saves over brute force.
//!
//! `cargo judge trace` shows the tree of any search on this template.
//!
//! # Spelling a word
//!
//! Which path down this tree spells AIM?
//!
//! ```text
//!       A
//!     /   \
//!    N     I
//!   / \   / \
//!  T   D R   M
//! ```
//!
//! ```
//! use practice::backtrack::{Backtrack, Observer};
//!
//! struct Spell(&'static str);
//!
//! impl Backtrack for Spell {
//!     type Choice = char;
//!
//!     fn is_solution(&self, path: &[char]) -> bool {
//!         path.len() == self.0.len()
//!     }
//!     fn candidates(&self, path: &[char]) -> Vec<char> {
//!         match path.last() {
//!             None => vec!['A'],
//!             Some('A') => vec!['N', 'I'],
//!             Some('N') => vec!['T', 'D'],
//!             Some('I') => vec!['R', 'M'],
//!             _ => vec![],
//!         }
//!     }
//!     fn is_valid(&self, path: &[char], letter: char) -> bool {
//!         self.0[path.len()..].starts_with(letter)
//!     }
//! }
//!
//! assert_eq!(Spell("AIM").first(), Some(vec!['A', 'I', 'M']));
//!
//! struct Log(Vec<String>);
//!
//! impl Observer<char> for Log {
//!     fn place(&mut self, letter: char) {
//!         self.0.push(format!("take {letter}"));
//!     }
//!     fn reject(&mut self, letter: char) {
//!         self.0.push(format!("drop {letter}"));
//!     }
//! }
//!
//! // N is dropped, so T and D are never looked at.
//! let mut log = Log(Vec::new());
//! let _ = Spell("AIM").search(&mut log);
//! assert_eq!(log.0, ["take A", "drop N", "take I", "drop R", "take M"]);
//! ```
//!
//! # Subset sums
//!
//! Which of some positive numbers add up to a target? `place` and `remove` keep a running sum, so
//! that no step has to add up the whole path.
//!
//! ```
//! use practice::backtrack::Backtrack;
//!
//! struct SubsetSum {
//!     numbers: Vec<u32>,
//!     missing: u32,
//! }
//!
//! impl Backtrack for SubsetSum {
//!     type Choice = usize;
//!
//!     fn is_solution(&self, _: &[usize]) -> bool {
//!         self.missing == 0
//!     }
//!     fn candidates(&self, taken: &[usize]) -> Vec<usize> {
//!         // Only later numbers, so that each subset is met once.
//!         (taken.last().map_or(0, |last| last + 1)..self.numbers.len()).collect()
//!     }
//!     fn is_valid(&self, _: &[usize], index: usize) -> bool {
//!         self.numbers[index] <= self.missing
//!     }
//!     fn place(&mut self, index: usize) {
//!         self.missing -= self.numbers[index];
//!     }
//!     fn remove(&mut self, index: usize) {
//!         self.missing += self.numbers[index];
//!     }
//! }
//!
//! let mut ten = SubsetSum { numbers: vec![2, 3, 5, 7, 8], missing: 10 };
//! assert_eq!(ten.count(), 3);
//!
//! let mut subsets = Vec::new();
//! ten.for_each(|taken| subsets.push(taken.to_vec()));
//! assert_eq!(subsets, [vec![0, 1, 2], vec![0, 4], vec![1, 3]]);
//! ```
#![deny(unsafe_code)]

#[cfg(judge_trace)]
mod traced;

use std::ops::ControlFlow::{self, Break, Continue};

/// A problem that is solved one choice at a time. `path` holds the choices made so far.
pub trait Backtrack: Sized {
    #[cfg(not(judge_trace))]
    type Choice: Copy;
    /// `cargo judge trace` names each step by its choice.
    #[cfg(judge_trace)]
    type Choice: Copy + std::fmt::Debug;

    /// Whether `path` is complete. The search does not go below a solution.
    fn is_solution(&self, path: &[Self::Choice]) -> bool;

    /// What could come next.
    fn candidates(&self, path: &[Self::Choice]) -> Vec<Self::Choice>;

    /// Whether `choice` may follow `path`.
    fn is_valid(&self, path: &[Self::Choice], choice: Self::Choice) -> bool;

    /// Notes a choice in whatever state makes the questions above quick to answer.
    fn place(&mut self, _choice: Self::Choice) {}

    /// Undoes [`place`](Self::place).
    fn remove(&mut self, _choice: Self::Choice) {}

    /// Searches until `observer` breaks off, and leaves `self` as it was.
    fn search(&mut self, observer: &mut impl Observer<Self::Choice>) -> ControlFlow<()> {
        #[cfg(judge_trace)]
        let observer = &mut traced::Traced::new(observer);
        extend(self, &mut Vec::new(), observer)
    }

    fn count(&mut self) -> u64 {
        count(|counter| self.search(counter))
    }

    fn for_each(&mut self, mut visit: impl FnMut(&[Self::Choice])) {
        let _ = self.search(&mut Visit(|path: &[Self::Choice]| {
            visit(path);
            Continue(())
        }));
    }

    fn first(&mut self) -> Option<Vec<Self::Choice>> {
        let mut first = None;
        let _ = self.search(&mut Visit(|path: &[Self::Choice]| {
            first = Some(path.to_vec());
            Break(())
        }));
        first
    }
}

fn extend<P: Backtrack>(
    problem: &mut P,
    path: &mut Vec<P::Choice>,
    observer: &mut impl Observer<P::Choice>,
) -> ControlFlow<()> {
    if problem.is_solution(path) {
        return observer.solution(path);
    }
    for choice in problem.candidates(path) {
        if !problem.is_valid(path, choice) {
            observer.reject(choice);
            continue;
        }
        problem.place(choice);
        path.push(choice);
        observer.place(choice);

        let flow = extend(problem, path, observer);

        problem.remove(choice);
        path.pop();
        observer.remove(choice);
        flow?;
    }
    Continue(())
}

/// Watches a search. The methods that it leaves out are empty, and compile to nothing.
pub trait Observer<Choice> {
    fn place(&mut self, _choice: Choice) {}

    fn reject(&mut self, _choice: Choice) {}

    fn remove(&mut self, _choice: Choice) {}

    /// `Break` ends the search.
    fn solution(&mut self, _path: &[Choice]) -> ControlFlow<()> {
        Continue(())
    }
}

/// The observer that passes each solution to a closure.
pub struct Visit<F>(pub F);

impl<Choice, F: FnMut(&[Choice]) -> ControlFlow<()>> Observer<Choice> for Visit<F> {
    fn solution(&mut self, path: &[Choice]) -> ControlFlow<()> {
        self.0(path)
    }
}

/// The observer behind [`count`].
pub struct Counter(u64);

impl<Choice> Observer<Choice> for Counter {
    fn solution(&mut self, _: &[Choice]) -> ControlFlow<()> {
        self.0 += 1;
        Continue(())
    }
}

/// The number of solutions that any search reports to its observer.
pub fn count(search: impl FnOnce(&mut Counter) -> ControlFlow<()>) -> u64 {
    let mut counter = Counter(0);
    let _ = search(&mut counter);
    counter.0
}
