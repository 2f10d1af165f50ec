//! Step 5: count the two colors of the board apart, and multiply.
//!
//! **Idea.** A diagonal has one color, so a queen on white and a queen on black can only clash on
//! a row or a column. Let W(R, C) be the number of safe ways to fill exactly the rows R and the
//! columns C on white squares, and B the same on black. Then
//!
//! ```text
//! Q(n) = Σ over R and C of  W(R, C) · B(not R, not C)
//! ```
//!
//! Each color splits again, into the *quarter* on even columns and the one on odd columns:
//!
//! ```text
//! a b a b    white is a and d, black is b and c.
//! c d c d    A quarter is a small queens board of its own, with about n/4 queens on it.
//! a b a b    The two quarters of a color share no row and no column, only diagonals.
//! c d c d
//! ```
//!
//! So we search quarters only (`board`), and W counts the pairs of an `a` placement and a
//! `d` placement with no diagonal in common. A `sheet` stores 256 placements as one bit vector for
//! each diagonal, and two or three ANDs test one placement against them all.
//!
//! Call the color with more queens *major* and the other *minor*. Choose the major color's even
//! columns (the *lead*) and its odd columns (the *mate*); the minor color has the rest.
//! `halves` lays out the placements of both, and `join`
//!
//! 1. tallies the minor color's safe pairs in a table, by the rows that they leave, and
//! 2. finds the major color's safe pairs, which are rarer, and adds up their table cells.
//!
//! `symmetry` cuts the work by eight. A `kernel` supplies the four vector operations.
//!
//! **Saves** building boards: one table cell stands for many, and pairs are tested 256 at a time.
//!
//! **Costs** five or six times more for each further row, and memory for the placements.
//!
//! The color split is published in `SergeyChere/colorsplit-nqueens` and `peterallenwebb/n-queens`.
//! `docs/counting.md` works a small board by hand, and has the credits and every number's bounds.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod halves;
mod join;
mod kernel;
pub mod parallel;
mod sheet;
mod symmetry;

use halves::Mate;
use join::{Join, Sum};
use kernel::{Kernel, Portable};
use symmetry::{Split, SCALE};

/// The largest board that [`count`] takes.
pub const MAX_N: usize = 24;

/// The number of ways to place `n` queens, on one thread, with the best kernel for this CPU.
///
/// # Panics
///
/// If `n` is over [`MAX_N`].
pub fn count(n: usize) -> u64 {
    best_sum(n).boards / SCALE
}

/// Like [`count`], with the kernel that every CPU can run.
pub fn count_portable(n: usize) -> u64 {
    sum(Portable, n, rounds(n)).boards / SCALE
}

/// How many times [`count`] tests one placement against a sheet. It takes as long as counting.
pub fn steps(n: usize) -> u64 {
    best_sum(n).steps
}

fn best_sum(n: usize) -> Sum {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::Avx2::detect() {
        return sum(kernel, n, rounds(n));
    }
    sum(Portable, n, rounds(n))
}

fn sum(kernel: impl Kernel, n: usize, rounds: usize) -> Sum {
    if n == 0 {
        // The empty board is one solution, and has no quarters.
        return Sum { boards: SCALE, steps: 0 };
    }
    let mut join = Join::new(kernel);
    for split in Split::all(n) {
        for round in 0..rounds {
            let mates: Vec<_> =
                mates_of(&split, round, rounds).map(|i| Mate::new(&split, i)).collect();
            for lead in 0..split.lead_columns.sets.len() {
                join.add(&split, lead, &mates);
            }
        }
    }
    join.sum
}

/// Above n = 20 the mates outgrow memory, so they take turns.
fn rounds(n: usize) -> usize {
    3usize.pow(n.saturating_sub(20) as u32)
}

fn mates_of(split: &Split, round: usize, rounds: usize) -> impl Iterator<Item = usize> {
    (round..split.mate_columns.sets.len()).step_by(rounds)
}
