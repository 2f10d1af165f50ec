//! Which inputs are tried, in which order. That follows from the seed alone, so a seed repeats.
//!
//! A plan's inputs come in rounds, with a batch of each tier. A tier earns the same number of bytes
//! in each round, and spends them on inputs. So it gets thousands if they are cheap, and a few if not.

use crate::constraints::{Tier, MAX_LENGTH};
use practice::local::message::Recipe;
use practice::rng::Rng;

/// A default run makes this many inputs where one process takes many, and else the second number.
const MANY: u64 = 32_000;
const FEW: u64 = 600;
/// A problem's own generator takes a process too.
const OF_A_GENERATOR: u64 = 200;
/// Inputs of one size are mostly large ones.
const AT_ONE_SIZE: u64 = 10;
/// A problem's own generator is asked for sizes up to this.
const GENERATOR_MAX_SIZE: u64 = 100;

/// Each tier has its sizes, and the bytes that it earns in a round. Cheap ones come
/// first, so that a small failure is found before a large one.
const TIERS: [(Tier, usize, usize, i64); 6] = [
    (Tier::Tiny, 1, 4, 800_000),
    (Tier::Small, 5, 12, 800_000),
    (Tier::Wide, 1, 12, 800_000),
    (Tier::Largest, MAX_LENGTH, MAX_LENGTH, 800_000),
    (Tier::Large, 64, MAX_LENGTH / 8, 480_000),
    (Tier::Medium, 13, 60, 160_000),
];
/// A run has at least this many full batches, and none is longer than the second number.
const BATCHES: u64 = 40;
const MAX_BATCH: u64 = 800;
/// A tier's first inputs are tried whatever they cost. One has the fewest test cases, and one the most.
pub const BOTH_ENDS: u64 = 2;

/// What the command line asks for.
pub struct Wanted {
    pub seed: u64,
    pub runs: Option<u64>,
    pub size: Option<usize>,
}

pub struct Schedule {
    seeds: Rng,
    size: Option<usize>,
    is_planned: bool,
    pub runs: u64,
    pub made: u64,
    /// These are the number of the batch, and how many inputs it has so far.
    batch: usize,
    in_batch: u64,
    /// Each tier has these bytes left to spend.
    credit: [i64; TIERS.len()],
    made_by_tier: [u64; TIERS.len()],
}

impl Schedule {
    /// The inputs are from a plan if it `is_planned`, and else from a problem's own generator.
    pub fn new(wanted: &Wanted, is_planned: bool, is_batched: bool) -> Schedule {
        let usual = match wanted.size {
            Some(_) => AT_ONE_SIZE,
            None if is_planned && is_batched => MANY,
            None if is_planned => FEW,
            None => OF_A_GENERATOR,
        };
        let runs = wanted.runs.unwrap_or(usual);
        let seeds = Rng::new(wanted.seed);
        Schedule {
            seeds,
            size: wanted.size,
            is_planned,
            runs,
            made: 0,
            batch: 0,
            in_batch: 0,
            credit: Default::default(),
            made_by_tier: Default::default(),
        }
    }

    fn row(&self) -> usize {
        if !self.is_planned || self.size.is_some() {
            return 0;
        }
        self.batch % TIERS.len()
    }

    pub fn tier(&self) -> Tier {
        match self.size {
            Some(_) => Tier::Largest,
            None if self.is_planned => TIERS[self.row()].0,
            None => Tier::Tiny,
        }
    }

    /// The next input of the current batch. When there is none, the next batch begins.
    pub fn next(&mut self) -> Option<Recipe> {
        let is_tiered = self.is_planned && self.size.is_none();
        let full = if is_tiered { (self.runs / BATCHES).clamp(1, MAX_BATCH) } else { 1 };
        let row = self.row();
        let (_, smallest, largest, earnings) = TIERS[row];
        if self.in_batch == 0 {
            // What is not spent is not saved up, as a later batch would then be long.
            self.credit[row] = self.credit[row].min(0) + earnings;
        }
        let is_spent = is_tiered && self.credit[row] <= 0 && self.made_by_tier[row] >= BOTH_ENDS;
        if self.made == self.runs || self.in_batch == full || is_spent {
            self.batch += 1;
            self.in_batch = 0;
            return None;
        }
        let size = match self.size {
            Some(size) => size,
            None if !self.is_planned => {
                1 + self.made.min(self.made * GENERATOR_MAX_SIZE / self.runs) as usize
            }
            None => self.size_between(smallest, largest),
        };
        self.made += 1;
        self.in_batch += 1;
        self.made_by_tier[row] += 1;
        // A plan may rely on a tier's seeds to be even and odd in turn.
        let seed = self.seeds.range(0..=u64::MAX / 2) * 2 + (self.made_by_tier[row] + 1) % 2;
        Some(Recipe { seed, size, choices: Vec::new() })
    }

    /// Each doubling of the size is as likely as any other.
    fn size_between(&mut self, smallest: usize, largest: usize) -> usize {
        let low = smallest << self.seeds.range(0..=(largest / smallest).ilog2());
        self.seeds.range(low..=largest.min(2 * low))
    }

    pub fn charge(&mut self, bytes: usize) {
        self.credit[self.row()] -= bytes as i64;
    }
}
