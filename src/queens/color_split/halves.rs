//! The even and the odd columns, each shared out between the colors and laid out for a join.

use super::board::{Diagonals, Placement, Quarter};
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
        major.placements.reserve_exact(63);
        major.placements.resize(taken.len().next_multiple_of(64), Placement::default());
        let (columns, rows) =
            (mate_columns.lines ^ columns, lead_rows.complements(&lead_rows.sets));
        let (minor, _) = Quarter::new(*board, columns, lead_rows.lines, &rows);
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
    /// `cells`, rounded up to a multiple of 32.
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

/// Minor placements with a byte of lanes for each of 32 cells, so that counting the ones in each
/// byte tallies them. Cells with more than eight placements go on in further sheets.
pub struct MinorSheet {
    pub sheet: Sheet,
    pub first_cell: usize,
}

impl Lead {
    pub fn new(split: &Split, number: usize) -> Self {
        let Split { board, lead_columns, lead_rows, mate_rows, .. } = split;
        let (columns, rank) = (lead_columns.sets[number], split.rank(number));
        let (lines, cells) = (lead_rows.beside(rank), mate_rows.beside(rank));
        let major = Quarter::new(*board, columns, lead_rows.lines, lines);
        let (columns, rows) = (lead_columns.lines ^ columns, mate_rows.complements(cells));
        let minor = Quarter::new(*board, columns, mate_rows.lines, &rows);
        let (lines, cells) = (lines.len(), cells.len());
        let width = cells.next_multiple_of(32);
        let (major, minor) = (major_sheets(major, width), minor_sheets(minor, cells));
        Lead { major, minor, lines, cells, width }
    }
}

fn major_sheets((quarter, taken): (Quarter, Vec<Diagonals>), width: usize) -> Vec<MajorSheet> {
    // In Gray-code order of the longest diagonals, neighbours have the most of them in common.
    let mut order = Vec::with_capacity(taken.len());
    for (index, &taken) in (0..).zip(&taken) {
        let mut code = (taken as u16).reverse_bits();
        for shift in [1, 2, 4, 8] {
            code ^= code >> shift;
        }
        order.push(u64::from(code) << 32 | index);
    }
    if order.len() > LANES {
        order.sort_unstable();
    }
    let mut sheets = Vec::with_capacity(order.len().div_ceil(LANES));
    for keys in order.chunks(LANES) {
        let (mut lanes, mut lines, mut shared) = ([VACANT; LANES], [0; LANES + 1], !0);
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

fn minor_sheets((quarter, taken): (Quarter, Vec<Diagonals>), cells: usize) -> Vec<MinorSheet> {
    let mut sheets = Vec::with_capacity(cells.div_ceil(16));
    for first_cell in (0..cells).step_by(32) {
        let mut layers = Vec::new();
        for cell in first_cell..cells.min(first_cell + 32) {
            for (slot, &taken) in taken[quarter.span(cell..cell + 1)].iter().enumerate() {
                if slot == 8 * layers.len() {
                    layers.push([VACANT; LANES]);
                }
                layers[slot / 8][cell % 32 * 8 + slot % 8] = taken;
            }
        }
        for lanes in &layers {
            sheets.push(MinorSheet { sheet: Sheet::new(lanes), first_cell });
        }
    }
    sheets
}
