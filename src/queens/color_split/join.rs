//! All the terms of one lead and one mate: a table of the minor color, probed by the major color.
//!
//! The table has a line for each set of lead rows and a cell for each set of mate rows. It holds
//! the number of ways in which the minor color fills the rows and columns that are left.

use super::board::{members, Quarter};
use super::halves::{Lead, MajorSheet, Mate};
use super::kernel::{Bits, Kernel, BYTE, BYTES, WORD};
use super::sheet::{Lookup, LANES};
use super::symmetry::Split;

/// Each placement adds at most `BYTE` to a byte of the tally, so this many cannot overflow it.
const LONGEST_RUN: usize = u8::MAX as usize / BYTE;

#[derive(Clone, Copy, Default)]
pub struct Sum {
    /// Weighted, so `SCALE` times too large.
    pub boards: u64,
    pub steps: u64,
}

/// A running sum, and the memory that it works in.
pub struct Join<K> {
    pub sum: Sum,
    kernel: K,
    /// The lead's sheet of the moment.
    lookup: Lookup,
    table: Vec<u32>,
    /// A bit for each of the mate's major placements that is worth testing.
    chosen: Vec<u64>,
    safe: [Bits; WORD],
}

impl<K: Kernel> Join<K> {
    pub fn new(kernel: K) -> Self {
        Join {
            sum: Sum::default(),
            kernel,
            lookup: Lookup::EMPTY,
            table: Vec::new(),
            chosen: Vec::new(),
            safe: [Bits::default(); WORD],
        }
    }

    /// Adds the terms of the lead of this `number` with each of `mates`, which come in order.
    pub fn add(&mut self, split: &Split, number: usize, mates: &[Mate]) {
        let kernel = self.kernel;
        let lead = Lead::new(split, number);
        let rank = split.rank(number);
        let columns = &split.mate_columns;
        let weights = [0, 1].map(|ties| split.weights(number, ties, lead.width));
        let end = columns.beside(rank).len();
        for mate in mates.iter().take_while(|mate| mate.number < end) {
            let weights = &weights[columns.ties(mate.number, rank)];
            kernel.run(
                #[inline(always)]
                || self.tally(&lead, &mate.minor, weights),
            );
            for major in &lead.major {
                kernel.run(
                    #[inline(always)]
                    || self.sieve(major, mate, lead.cells),
                );
                kernel.run(
                    #[inline(always)]
                    || self.probe(major, &mate.major),
                );
            }
        }
    }

    /// Fills the table with the minor color's safe pairs, times their weights.
    #[inline(always)]
    fn tally(&mut self, lead: &Lead, mate: &Quarter, weights: &[u8]) {
        let Join { kernel, ref mut lookup, ref mut table, .. } = *self;
        table.clear();
        table.resize(lead.lines * lead.width, 0);
        for minor in &lead.minor {
            lookup.fill(kernel, &minor.sheet, mate);
            for (set, line) in table.chunks_exact_mut(lead.width).enumerate() {
                for run in mate.placements[mate.span(set..set + 1)].chunks(LONGEST_RUN) {
                    let mut sums = Bits::default();
                    for placement in run {
                        // One lookup for each pair of queens.
                        let safe = match mate.queens {
                            0..=4 => lookup.safe::<2>(kernel, placement),
                            _ => lookup.safe::<3>(kernel, placement),
                        };
                        sums = kernel.add_ones(sums, safe);
                    }
                    kernel.add_bytes(&mut line[minor.first_cell..][..BYTES], sums);
                }
            }
        }
        for (cell, &weight) in table.iter_mut().zip(weights) {
            *cell *= u32::from(weight);
        }
        self.sum.steps += (lead.minor.len() * mate.span(0..lead.lines).len()) as u64;
    }

    /// Turns to a major sheet, and chooses the mate's placements that have a cell in the table and
    /// avoid the sheet's shared diagonals.
    #[inline(always)]
    fn sieve(&mut self, major: &MajorSheet, mate: &Mate, cells: usize) {
        self.lookup.fill(self.kernel, &major.sheet, &mate.major);
        let count = mate.major.span(0..cells).len();
        self.chosen.clear();
        for sieve in &mate.sieves[..count.div_ceil(LANES)] {
            self.chosen.extend_from_slice(&sieve.avoiding(self.kernel, major.shared).0);
        }
        self.chosen.truncate(count.div_ceil(WORD));
        if let Some(last) = self.chosen.last_mut() {
            *last &= u64::MAX >> (count.next_multiple_of(WORD) - count);
        }
        self.sum.steps += self.chosen.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
    }

    /// Adds up the cell of every safe pair of the sheet and a chosen placement.
    #[inline(always)]
    fn probe(&mut self, major: &MajorSheet, mate: &Quarter) {
        let Join { kernel, ref lookup, ref mut safe, .. } = *self;
        let table = &self.table[..];
        let mut boards = 0;
        for (placements, &chosen) in mate.placements.chunks_exact(WORD).zip(&self.chosen) {
            // Test first and collect afterwards, so that no branch waits for a test.
            let hits = match mate.queens {
                0..=4 => lookup.test::<2>(kernel, placements, chosen, safe),
                5..=6 => lookup.test::<3>(kernel, placements, chosen, safe),
                7..=8 => lookup.test::<4>(kernel, placements, chosen, safe),
                _ => lookup.test::<6>(kernel, placements, chosen, safe),
            };
            for word in 0..LANES / WORD {
                // Each pass takes one lane from every placement that has any left.
                let mut hits = hits.0[word];
                while hits != 0 {
                    for i in members(std::mem::take(&mut hits)) {
                        let lanes = &mut safe[i].0[word];
                        let line = major.lines[WORD * word + lanes.trailing_zeros() as usize];
                        let cell = (line + u32::from(placements[i].rows)) as usize;
                        boards += u64::from(table[cell]);
                        *lanes &= *lanes - 1;
                        // Without a branch, which would often be mispredicted.
                        hits |= u64::from(*lanes != 0) << i;
                    }
                }
            }
        }
        self.sum.boards += boards;
    }
}
