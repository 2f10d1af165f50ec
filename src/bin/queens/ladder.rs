//! The five approaches by name, and how far each can go.

use practice::backtrack::Observer;
use practice::queens::{bitmask, cells, color_split, rows, sets, Square};
use std::ops::ControlFlow;

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    Cells,
    Rows,
    Sets,
    Bitmask,
    ColorSplit,
}

use Approach::*;

impl Approach {
    pub const ALL: [Approach; 5] = [Cells, Rows, Sets, Bitmask, ColorSplit];

    pub fn name(self) -> &'static str {
        match self {
            Cells => "cells",
            Rows => "rows",
            Sets => "sets",
            Bitmask => "bitmask",
            ColorSplit => "color-split",
        }
    }

    /// A few minutes at most, but for color-split, which is as far as we can go.
    pub fn largest_to_count(self) -> usize {
        match self {
            Cells => 10,
            Rows | Sets => 14,
            Bitmask => 18,
            ColorSplit => color_split::MAX_N,
        }
    }

    /// A few seconds a run at most.
    pub fn largest_to_compare(self) -> usize {
        match self {
            Cells => 9,
            Rows | Sets => 13,
            Bitmask => 16,
            ColorSplit => 19,
        }
    }

    pub fn largest_to_trace(self, as_drawing: bool) -> Option<usize> {
        match self {
            ColorSplit => None,
            Cells => Some(if as_drawing { 5 } else { 6 }),
            _ => Some(if as_drawing { 6 } else { 8 }),
        }
    }

    /// On one thread, with nobody watching.
    pub fn count(self, n: usize) -> u64 {
        match self {
            Cells => cells::count(n),
            Rows => rows::count(n),
            Sets => sets::count(n),
            Bitmask => bitmask::count(n),
            ColorSplit => color_split::count(n),
        }
    }

    /// Does nothing for color-split, which is no search over squares.
    pub fn search(self, n: usize, observer: &mut impl Observer<Square>) {
        let _ = match self {
            Cells => cells::search(n, observer),
            Rows => rows::search(n, observer),
            Sets => sets::search(n, observer),
            Bitmask => bitmask::search(n, observer),
            ColorSplit => ControlFlow::Continue(()),
        };
    }

    /// The squares tried; for color-split, the tests of one placement against 256.
    pub fn steps(self, n: usize) -> u64 {
        if self == ColorSplit {
            return color_split::steps(n);
        }
        let mut tally = Tally::new(|_| {});
        self.search(n, &mut tally);
        tally.steps
    }
}

const REPORT_EVERY: u64 = 1 << 16;

/// Counts the squares tried and the solutions, and now and then passes on the first number.
pub struct Tally<F> {
    pub steps: u64,
    pub solutions: u64,
    report: F,
}

impl<F: FnMut(u64)> Tally<F> {
    pub fn new(report: F) -> Self {
        Tally { steps: 0, solutions: 0, report }
    }
}

impl<F: FnMut(u64)> Observer<Square> for Tally<F> {
    fn place(&mut self, _: Square) {
        self.steps += 1;
        if self.steps % REPORT_EVERY == 0 {
            (self.report)(self.steps);
        }
    }

    fn reject(&mut self, square: Square) {
        self.place(square);
    }

    fn solution(&mut self, _: &[Square]) -> ControlFlow<()> {
        self.solutions += 1;
        ControlFlow::Continue(())
    }
}
