//! Which terms of the sum are computed, and how many terms each one stands for.
//!
//! A term is four sets: the columns and rows of the major color's two quarters. The board's eight
//! symmetries map terms to terms of equal value, moving these sets around. Each set has a *rank*
//! that no symmetry changes, and its *rivals* are the sets that can take the lead columns' place.
//!
//! | n | symmetry | what it does | so we keep |
//! |---|---|---|---|
//! | even | a flip | swaps the colors | white as the major color (of equal colors, one lead of each complementary pair) |
//! | even | the half turn, two transpositions | move any of the four sets to the lead | terms where no rival outranks the lead |
//! | odd | the two flips | mirror the even columns, or the even rows | one of each mirror pair |
//! | odd | a transposition | swaps even columns and even rows | terms where the rows do not outrank the lead |
//!
//! When t sets tie for the top rank, the term is met t times and counts 1/t each time.

use super::board::{Board, Lines};

/// Weights are this many times too large, so that a half, a third and a quarter are whole.
pub const SCALE: u64 = 12;

/// The choices for one of the four sets, in order of rank.
pub struct Family {
    /// All the lines that the sets are chosen from.
    pub lines: Lines,
    pub sets: Vec<Lines>,
    ranks: Vec<u32>,
    /// 2 where the set also stands for its twin, else 1.
    copies: Vec<u8>,
    is_rival: bool,
}

impl Family {
    fn new(board: Board, parity: usize, size: u32, is_rival: bool, skip_twins: bool) -> Self {
        let lines = board.lines(parity);
        let twin = |set| if board.n % 2 == 1 { board.mirror(set) } else { lines ^ set };
        // Larger sets first, so that the major color's set is kept rather than its complement.
        let order = |set: Lines| set.count_zeros() << super::MAX_N | set;
        let unflipped = |set| order(set).min(order(board.mirror(set)));
        let rank = |set| unflipped(set).min(unflipped(twin(set)));

        // Counting down within a mask goes through all its subsets.
        let subsets = std::iter::successors(Some(lines), |set| Some(set.checked_sub(1)? & lines));
        let is_skipped = |set| skip_twins && order(twin(set)) < order(set);
        let wanted = subsets.filter(|&set| set.count_ones() == size && !is_skipped(set));
        let mut ranked: Vec<_> = wanted.map(|set| (rank(set), set)).collect();
        ranked.sort_unstable();
        let (ranks, sets): (Vec<_>, Vec<_>) = ranked.into_iter().unzip();
        let stands_for = |&set| if skip_twins && twin(set) != set { 2 } else { 1 };
        let copies = sets.iter().map(stands_for).collect();
        Family { lines, sets, ranks, copies, is_rival }
    }

    /// The sets that may appear beside a lead of this rank.
    pub fn beside(&self, rank: u32) -> &[Lines] {
        &self.sets[..self.ranks.partition_point(|&own| !self.is_rival || own <= rank)]
    }

    /// 1 if this set ties with a lead of this rank, else 0.
    pub fn ties(&self, set: usize, rank: u32) -> usize {
        if self.is_rival && self.ranks[set] == rank {
            1
        } else {
            0
        }
    }

    /// The lines that each set leaves to the minor color.
    pub fn complements(&self, sets: &[Lines]) -> Vec<Lines> {
        sets.iter().map(|set| self.lines ^ set).collect()
    }
}

/// The terms with one major color and one number of queens on each quarter.
pub struct Split {
    pub board: Board,
    pub lead_columns: Family,
    pub lead_rows: Family,
    pub mate_columns: Family,
    pub mate_rows: Family,
}

impl Split {
    pub fn all(n: usize) -> Vec<Split> {
        assert!(n <= super::MAX_N, "the color split counts boards up to {}", super::MAX_N);
        let board = Board { n };
        let even = n % 2 == 0;
        let size = |parity| board.lines(parity).count_ones();
        let rows = |parity, queens| {
            let is_rival = even || parity == 0;
            let skip_twins = !even && parity == 0;
            Family::new(board, parity, queens, is_rival, skip_twins)
        };
        let mut splits = Vec::new();
        // White (0) puts the lead on even rows, black (1) on odd rows.
        for color in 0..=n % 2 {
            for on_lead in 0..=size(color) {
                // The even columns left by the lead must match the rows left by the mate.
                let on_mate = (on_lead + size(1 - color)).checked_sub(size(0));
                let Some(on_mate) = on_mate.filter(|on_mate| 2 * (on_lead + on_mate) >= n as u32)
                else {
                    continue;
                };
                splits.push(Split {
                    board,
                    lead_columns: Family::new(board, 0, on_lead, true, true),
                    lead_rows: rows(color, on_lead),
                    mate_columns: Family::new(board, 1, on_mate, even, false),
                    mate_rows: rows(1 - color, on_mate),
                });
            }
        }
        splits
    }

    pub fn rank(&self, lead: usize) -> u32 {
        self.lead_columns.ranks[lead]
    }

    /// The weight of each term of a lead: a line of `width` for each set of lead rows, with an
    /// entry for each set of mate rows. `mate_ties` is 1 for mate columns that tie with the lead.
    pub fn weights(&self, lead: usize, mate_ties: usize, width: usize) -> Vec<u8> {
        let rank = self.rank(lead);
        // How many of the four sets a symmetry can move to the lead.
        let places = if self.board.n % 2 == 0 { 4 } else { 2 };
        let whole = SCALE as u8 * places * self.lead_columns.copies[lead];
        let lines = [mate_ties, mate_ties + 1].map(|ties| {
            let mut line = vec![0; width];
            for (set, weight) in line[..self.mate_rows.beside(rank).len()].iter_mut().enumerate() {
                let times_met = 1 + ties + self.mate_rows.ties(set, rank);
                *weight = whole * self.mate_rows.copies[set] / times_met as u8;
            }
            line
        });
        let height = self.lead_rows.beside(rank).len();
        let mut weights = Vec::with_capacity(height * width);
        for set in 0..height {
            let copies = self.lead_rows.copies[set];
            let line = &lines[self.lead_rows.ties(set, rank)];
            weights.extend(line.iter().map(|weight| weight * copies));
        }
        weights
    }
}

#[cfg(test)]
mod tests;
