//! The symmetries against the plain sum, whose terms are tallied here from whole boards.

use super::{Board, Lines, Split, SCALE};
use crate::backtrack::Visit;
use crate::queens::{bitmask, Square};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// The rows and the columns of the queens on white squares.
type Term = (Lines, Lines);

fn plain_sum(n: usize) -> BTreeMap<Term, u64> {
    let mut terms = BTreeMap::new();
    let mut tally = Visit(|queens: &[Square]| {
        let white = queens.iter().filter(|queen| (queen.row + queen.column) % 2 == 0);
        let term = white.fold((0, 0), |(rows, columns), queen| {
            (rows | 1 << queen.row, columns | 1 << queen.column)
        });
        *terms.entry(term).or_default() += 1;
        ControlFlow::Continue(())
    });
    let _ = bitmask::search(n, &mut tally);
    terms
}

/// A term under each of the eight symmetries.
fn images(n: usize, (rows, columns): Term) -> Vec<Term> {
    let board = Board { n };
    // A flip of an even board swaps the colors.
    let swap = if n % 2 == 0 { (1 << n) - 1 } else { 0 };
    let flipped = [
        (rows, columns),
        (board.mirror(rows) ^ swap, columns ^ swap),
        (rows ^ swap, board.mirror(columns) ^ swap),
        (board.mirror(rows), board.mirror(columns)),
    ];
    flipped.into_iter().flat_map(|(rows, columns)| [(rows, columns), (columns, rows)]).collect()
}

/// Every term that the counter computes, with its weight.
fn weighted_terms(n: usize) -> Vec<(Term, u64)> {
    let mut terms = Vec::new();
    for split in Split::all(n) {
        let Split { lead_columns, lead_rows, mate_columns, mate_rows, .. } = &split;
        let swap = if lead_rows.lines == lead_columns.lines { 0 } else { (1 << n) - 1 };
        for (lead, even_columns) in lead_columns.sets.iter().enumerate() {
            let rank = split.rank(lead);
            let cells = mate_rows.beside(rank);
            for (mate, odd_columns) in mate_columns.beside(rank).iter().enumerate() {
                let weights = split.weights(lead, mate_columns.ties(mate, rank), cells.len());
                let rows = lead_rows
                    .beside(rank)
                    .iter()
                    .flat_map(|line| cells.iter().map(move |cell| line | cell));
                let term = |rows: Lines| (rows ^ swap, (even_columns | odd_columns) ^ swap);
                terms.extend(rows.map(term).zip(weights.into_iter().map(u64::from)));
            }
        }
    }
    terms
}

#[test]
fn each_symmetry_maps_terms_to_equal_terms() {
    for n in 4..=10 {
        let terms = plain_sum(n);
        for (&term, boards) in &terms {
            for (symmetry, image) in images(n, term).iter().enumerate() {
                assert_eq!(terms.get(image), Some(boards), "n = {n}, symmetry {symmetry}");
            }
        }
    }
}

#[test]
fn the_weights_in_each_orbit_add_up_to_its_size() {
    for n in 1..=10 {
        let mut weights = BTreeMap::<Term, u64>::new();
        for (term, weight) in weighted_terms(n) {
            *weights.entry(images(n, term).into_iter().min().unwrap()).or_default() += weight;
        }
        // Even and odd lines must pair off, or white and black could not both be placed.
        let surplus =
            |set: Lines| (set & 0x5555).count_ones() as i32 - (set & 0xaaaa).count_ones() as i32;
        let balanced: Vec<Lines> =
            (0..1 << n).filter(|&set| surplus(set) == n as i32 % 2).collect();
        let mut sizes = BTreeMap::<Term, u64>::new();
        for &rows in &balanced {
            for &columns in
                balanced.iter().filter(|columns| columns.count_ones() == rows.count_ones())
            {
                *sizes.entry(images(n, (rows, columns)).into_iter().min().unwrap()).or_default() +=
                    SCALE;
            }
        }
        assert!(weights == sizes, "n = {n}");
    }
}

#[test]
fn the_weighted_sum_is_the_plain_sum() {
    for n in 1..=10 {
        let plain = plain_sum(n);
        let weighted = weighted_terms(n)
            .into_iter()
            .map(|(term, weight)| weight * plain.get(&term).unwrap_or(&0));
        assert_eq!(weighted.sum::<u64>(), SCALE * plain.values().sum::<u64>(), "n = {n}");
    }
}

#[test]
fn the_largest_boards_stay_within_the_documented_bounds() {
    for split in [23, 24].into_iter().flat_map(Split::all) {
        let minor_queens = (split.mate_columns.lines ^ split.mate_columns.sets[0]).count_ones();
        let other_minor_queens =
            (split.lead_columns.lines ^ split.lead_columns.sets[0]).count_ones();
        assert!(minor_queens.max(other_minor_queens) <= 6);
        assert!(split.lead_rows.sets.len().max(split.mate_rows.sets.len()) <= 924);
        let last = split.lead_columns.sets.len() - 1;
        assert!(split.weights(last, 0, 924).into_iter().all(|weight| weight <= 96));
    }
}
