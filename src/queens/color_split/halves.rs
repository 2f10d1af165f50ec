//! The even and the odd columns, each shared out between the colors and laid out for a join.

use super::board::{Diagonals, Placement, Quarter};
use super::kernel::{BYTE, BYTES, WORD};
use super::sheet::{Sheet, LANES, VACANT};
use super::symmetry::Split;

/// The odd columns. Their placements are tested one at a time.
pub struct Mate {
    pub number: usize,
    pub major: Quarter,
    /// The major placements again, to pick out those that avoid some diagonals.
    pub sieves: Vec<Sheet>,
    pub minor: Quarter,
}

impl Mate {
    pub fn new(split: &Split, number: usize) -> Self {
        let Split { board, lead_rows, mate_columns, mate_rows, .. } = split;
        let columns = mate_columns.sets[number];
        let (mut major, taken) = Quarter::new(*board, columns, mate_rows.lines, &mate_rows.sets);
        // Whole words of placements spare the inner loop a bounds check.
        major.placements.reserve_exact(WORD - 1);
        major.placements.resize(taken.len().next_multiple_of(WORD), Placement::default());
        let other_columns = mate_columns.lines ^ columns;
        let other_rows = lead_rows.complements(&lead_rows.sets);
        let (minor, _) = Quarter::new(*board, other_columns, lead_rows.lines, &other_rows);
        Mate { number, major, sieves: taken.chunks(LANES).map(Sheet::new).collect(), minor }
    }
}

/// The even columns. Their placements lie in sheets.
pub struct Lead {
    pub major: Vec<MajorSheet>,
    pub minor: Vec<MinorSheet>,
    /// The table's lines: the sets of lead rows that may appear beside this lead.
    pub lines: usize,
    /// The cells in a line: the sets of mate rows that may.
    pub cells: usize,
    /// `cells`, rounded up to a multiple of `BYTES`.
    pub width: usize,
}

/// Major placements that are alike.
pub struct MajorSheet {
    pub sheet: Sheet,
    /// The diagonals that every lane takes. A mate's placement on one of them needs no test.
    pub shared: Diagonals,
    /// Where each lane's line of the table starts. The spare entry saves a bounds check.
    pub lines: [u32; LANES + 1],
}

/// Minor placements with a byte of lanes for each of `BYTES` cells, so that counting the ones in each
/// byte tallies them. Cells with more than eight placements go on in further sheets.
pub struct MinorSheet {
    pub sheet: Sheet,
    pub first_cell: usize,
}

impl Lead {
    pub fn new(split: &Split, number: usize) -> Self {
        let Split { board, lead_columns, lead_rows, mate_rows, .. } = split;
        let columns = lead_columns.sets[number];
        let rank = split.rank(number);
        let lines = lead_rows.beside(rank);
        let cells = mate_rows.beside(rank);
        let width = cells.len().next_multiple_of(BYTES);
        let major = Quarter::new(*board, columns, lead_rows.lines, lines);
        let other_columns = lead_columns.lines ^ columns;
        let other_rows = mate_rows.complements(cells);
        let minor = Quarter::new(*board, other_columns, mate_rows.lines, &other_rows);
        Lead {
            major: major_sheets(major, width),
            minor: minor_sheets(minor, cells.len()),
            lines: lines.len(),
            cells: cells.len(),
            width,
        }
    }
}

fn major_sheets((quarter, taken): (Quarter, Vec<Diagonals>), width: usize) -> Vec<MajorSheet> {
    // Each key is a placement's rank above its index, so that plain integers are sorted.
    let key = |(index, &taken)| u64::from(likeness_rank(taken)) << u32::BITS | index;
    let mut order: Vec<u64> = (0..).zip(&taken).map(key).collect();
    if order.len() > LANES {
        order.sort_unstable();
    }
    let mut sheets = Vec::with_capacity(order.len().div_ceil(LANES));
    for keys in order.chunks(LANES) {
        let mut lanes = [VACANT; LANES];
        let mut lines = [0; LANES + 1];
        let mut shared = Diagonals::MAX;
        for (lane, &key) in keys.iter().enumerate() {
            let index = key as u32 as usize;
            lanes[lane] = taken[index];
            lines[lane] = width as u32 * u32::from(quarter.placements[index].rows);
            shared &= taken[index];
        }
        sheets.push(MajorSheet { sheet: Sheet::new(&lanes), shared, lines });
    }
    sheets
}

/// The place of the 16 longest diagonals in Gray-code order, where neighbours have most in common.
fn likeness_rank(taken: Diagonals) -> u16 {
    let mut rank = (taken as u16).reverse_bits();
    for shift in [1, 2, 4, 8] {
        rank ^= rank >> shift;
    }
    rank
}

fn minor_sheets((quarter, taken): (Quarter, Vec<Diagonals>), cells: usize) -> Vec<MinorSheet> {
    let mut sheets = Vec::with_capacity(2 * cells.div_ceil(BYTES));
    for first_cell in (0..cells).step_by(BYTES) {
        let mut layers = Vec::new();
        for cell in first_cell..cells.min(first_cell + BYTES) {
            for (slot, &taken) in taken[quarter.span(cell..cell + 1)].iter().enumerate() {
                if slot == BYTE * layers.len() {
                    layers.push([VACANT; LANES]);
                }
                let lane = cell % BYTES * BYTE + slot % BYTE;
                layers[slot / BYTE][lane] = taken;
            }
        }
        for lanes in &layers {
            sheets.push(MinorSheet { sheet: Sheet::new(lanes), first_cell });
        }
    }
    sheets
}
