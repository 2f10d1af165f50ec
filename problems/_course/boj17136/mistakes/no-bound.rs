// Wasteful: it goes on with a branch that cannot beat the best answer so far.

use practice::harness::{Output, Result, Scanner};

struct Search {
    board: [[u8; 10]; 10],
    stock: [u32; 6],
    best: Option<u32>,
}

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let mut search = Search { board: input.read()?, stock: [5; 6], best: None };
    search.cover(0, 0);
    match search.best {
        Some(papers) => output.line(papers),
        None => output.line(-1),
    }
}

impl Search {
    fn cover(&mut self, start: usize, used: u32) {
        let Some(square) = (start..100).find(|square| self.board[square / 10][square % 10] == 1)
        else {
            self.best = Some(self.best.map_or(used, |best| best.min(used)));
            return;
        };
        let (top, left) = (square / 10, square % 10);
        for side in (1..=5).rev() {
            if self.stock[side] == 0 || !self.fits(top, left, side) {
                continue;
            }
            self.stock[side] -= 1;
            self.paint(top, left, side, 0);
            self.cover(square + 1, used + 1);
            self.paint(top, left, side, 1);
            self.stock[side] += 1;
        }
    }

    fn fits(&self, top: usize, left: usize, side: usize) -> bool {
        if top + side > 10 || left + side > 10 {
            return false;
        }
        self.board[top..top + side].iter().all(|row| !row[left..left + side].contains(&0))
    }

    fn paint(&mut self, top: usize, left: usize, side: usize, value: u8) {
        for row in &mut self.board[top..top + side] {
            row[left..left + side].fill(value);
        }
    }
}
