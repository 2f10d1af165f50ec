//! Proposes values. The rules decide what becomes of them.
//!
//! Values that are drawn evenly hardly ever tie, repeat or line up, and those are the inputs on which
//! programs go wrong. So each variable first draws the parameters of its distribution.

mod lists;
mod numbers;
mod tier;

pub use numbers::NumberContext;
pub use tier::{Preset, Tier};

use crate::constraints::generate::interval::Interval;
use crate::constraints::generate::limits::{width, MAX_LENGTH};
use crate::constraints::generate::slot::Slot;
use practice::rng::Rng;

/// Below the largest size, a list's inner lists have this many elements on average, or fewer.
const INNER_ELEMENTS: usize = 16;

/// How far numbers lie from zero, or letters from the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Magnitude {
    /// Within this distance.
    Near(i128),
    /// Each number of digits is equally likely.
    Any,
    /// Each value is equally likely.
    Even,
    /// At or next to the ends of the range.
    Ends,
    Highest,
}
const SPREADS: [i128; 8] = [1, 2, 3, 5, 10, 10, 30, 100];

/// The numbers of different values that a list may draw from.
const POOLS: [usize; 10] = [1, 2, 2, 3, 5, 10, 30, 1000, usize::MAX, usize::MAX];

/// How the values of a list follow each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Plain,
    /// All but one in so many are the commonest value.
    Dominant(u32),
    /// Runs of one value have about this length.
    Runs(u32),
    /// All are the commonest value, but for so many at the end.
    Tail(i128),
    /// They rise (1) or fall (-1).
    Trend(i128),
    /// Rows of a grid are walls, with a gap at alternate ends.
    Maze,
    /// Its parts are near copies of earlier ones.
    Echo,
}
use Pattern::*;

/// Each pattern, with how often it is drawn.
const PATTERNS: [(Pattern, usize); 12] = [
    (Plain, 7),
    (Dominant(4), 1),
    (Dominant(10), 1),
    (Dominant(100), 1),
    (Runs(3), 1),
    (Runs(10), 1),
    (Tail(1), 2),
    (Tail(3), 1),
    (Trend(1), 1),
    (Trend(-1), 1),
    (Maze, 1),
    (Echo, 2),
];

#[derive(Clone, Copy)]
pub struct Parameters {
    pub magnitude: Magnitude,
    pub pool: usize,
    pub pattern: Pattern,
    /// Whether lists inside lists are as long as they may be.
    is_long: bool,
    /// On a retry, draw outside the pool. Otherwise a list ends when no value of its pool fits.
    pub leaves_pool: bool,
}

pub struct Distribution {
    pub rng: Rng,
    seed: u64,
    pub tier: Tier,
    pub preset: Preset,
    /// The most elements of a list, unless it must have more.
    size: usize,
    /// The most bytes of one variable.
    bytes: usize,
    /// The parameters of all variables, if they share theirs.
    shared: Option<Parameters>,
    parameters: Parameters,
    /// The pools of numbers and of characters. Each starts with its commonest value.
    pools: [Vec<i128>; 2],
    /// The last value of each slot, by its id.
    last: Vec<Option<i128>>,
    /// The number of elements at the end of a part that ignore the pattern, after failed attempts.
    pub random_suffix: i128,
    pub calls_left: usize,
    /// Whether a bounded sum has as few terms as it may, which are then as large as they may be.
    pub is_one_part: bool,
}

impl Distribution {
    pub fn new(seed: u64, tier: Tier, size: usize, bytes: usize) -> Distribution {
        let mut rng = Rng::new(seed);
        let preset = tier.preset(seed);
        let parameters = Parameters::draw(&mut rng, tier);
        let mut shared = (rng.range(0..2) == 0).then_some(parameters);
        if let Some((magnitude, pattern)) = preset.values {
            let (pool, is_long, leaves_pool) = (usize::MAX, true, true);
            shared = Some(Parameters { magnitude, pool, pattern, is_long, leaves_pool });
        }
        Distribution {
            rng,
            seed,
            tier,
            preset,
            size,
            bytes,
            shared,
            parameters,
            pools: Default::default(),
            last: Vec::new(),
            random_suffix: 0,
            calls_left: 0,
            is_one_part: false,
        }
    }

    /// Each variable has its own random numbers, so that it keeps its parameters at another size.
    pub fn begin(&mut self, variable: usize) {
        self.rng = Rng::new(Rng::new(self.seed ^ (variable as u64 + 1) << 32).range(0..=u64::MAX));
        self.parameters = self.shared.unwrap_or(Parameters::draw(&mut self.rng, self.tier));
        if self.shared.is_none() && self.one_in(4) {
            self.pools = Default::default();
        }
    }

    /// Each further attempt at a part leaves more of its end to chance: none of it, a few elements,
    /// twice as many, and then all. Returns the `random_suffix` to restore after the attempt.
    pub fn loosen(&mut self, attempt: usize) -> i128 {
        const FEW: i128 = 3;
        let own = match attempt {
            0..=2 => 0,
            3..=4 => FEW,
            5 => 2 * FEW,
            _ => i128::MAX,
        };
        let outer = self.random_suffix;
        if own > outer {
            self.random_suffix = own;
        }
        outer
    }

    pub fn test_cases(&mut self, range: Interval) -> i128 {
        /// A small input has up to this many, as each costs far less than a process.
        const SOME: i128 = 20;
        match self.tier {
            Tier::Largest(_) if self.preset.has_fewest_parts => range.low,
            Tier::Largest(_) => range.high,
            Tier::Large => self.rng.range(1..=3),
            _ => self.rng.range(1..=SOME),
        }
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.range(0..count) == 0
    }

    /// The number of elements that a variable may have, inner ones included.
    pub fn budget(&self, slot: &Slot) -> usize {
        let most = (self.bytes / width(slot)).max(1);
        if self.tier.is_largest() {
            return most;
        }
        most.min(self.size.saturating_mul(INNER_ELEMENTS))
    }

    /// The length of a list, this deep in its variable.
    pub fn length(&mut self, range: Interval, depth: usize, budget: usize) -> i128 {
        let longest = range.nearest(self.size.min(budget) as i128);
        // An enlarged input has a small tier's distribution, and is as large as it may be.
        let is_enlarged = !self.tier.is_large() && self.size == MAX_LENGTH;
        let quarter = self.rng.range(0..4);
        if depth == 0 && self.tier == Tier::Large && quarter == 0 {
            return self.any_magnitude(Interval::new(range.low, longest), range.low);
        }
        let is_longest = match depth {
            0 => self.tier.is_large() || quarter == 0,
            _ => self.parameters.is_long || self.is_one_part,
        };
        if is_longest || is_enlarged {
            return longest;
        }
        self.rng.range(range.low..=longest)
    }

    /// One of `count` numbers that say how large an input is.
    pub fn size(&mut self, range: Interval, count: usize) -> i128 {
        let length = self.length(range, 0, MAX_LENGTH);
        if count == 1 || self.preset.values.is_some() {
            return length;
        }
        match self.rng.range(0..6) {
            0 if length > 100 => (length as f64).sqrt() as i128,
            1 if self.tier == Tier::Large => range.low,
            _ => length,
        }
    }

    /// The number of calls, of which the first method has this slot.
    pub fn calls(&mut self, slot: &Slot, range: Interval) -> i128 {
        // It takes a few calls to set up what one more can get wrong.
        range.nearest(self.size.saturating_mul(2).min(self.budget(slot)) as i128)
    }

    /// Each method, repeated by how often it is called. If none repeats, each has its own stretch of the calls.
    pub fn weights(&mut self, methods: usize) -> Vec<usize> {
        if self.one_in(5) {
            return (0..methods).collect();
        }
        (0..methods).flat_map(|method| vec![method; *self.rng.pick(&[2, 2, 4, 12])]).collect()
    }

    pub fn method(&mut self, weights: &[usize], turn: usize, count: usize) -> i128 {
        let is_in_stretches = weights.last().map(|last| last + 1) == Some(weights.len());
        let method =
            if is_in_stretches { turn * weights.len() / count } else { *self.rng.pick(weights) };
        method as i128
    }

    /// One of `count` things that are picked whole.
    pub fn index(&mut self, count: usize, attempt: usize) -> usize {
        match self.parameters.magnitude {
            Magnitude::Ends if attempt == 0 => self.rng.biased(0..count),
            _ => self.rng.range(0..count),
        }
    }
}

impl Parameters {
    fn draw(rng: &mut Rng, tier: Tier) -> Parameters {
        let near = Magnitude::Near(*rng.pick(&SPREADS));
        let magnitude = match tier {
            Tier::Corner(_) | Tier::Tiny | Tier::Small => near,
            Tier::Wide => *rng.pick(&[
                Magnitude::Any,
                Magnitude::Any,
                Magnitude::Ends,
                Magnitude::Ends,
                Magnitude::Even,
            ]),
            Tier::Medium => *rng.pick(&[near, near, near, Magnitude::Any]),
            Tier::Large | Tier::Largest(_) => *rng.pick(&[
                near,
                near,
                Magnitude::Any,
                Magnitude::Even,
                Magnitude::Even,
                Magnitude::Ends,
            ]),
        };
        let (is_long, leaves_pool) = (rng.range(0..2) == 0, rng.range(0..3) > 0);
        let parameters = Parameters {
            magnitude,
            pool: *rng.pick(&POOLS),
            pattern: weighted(rng, &PATTERNS),
            is_long,
            leaves_pool,
        };
        // There are so few of the tiniest inputs that it pays to try for all of them.
        let is_even = tier == Tier::Tiny && rng.range(0..3) > 0;
        if is_even {
            Parameters { pool: usize::MAX, pattern: Plain, ..parameters }
        } else {
            parameters
        }
    }
}

fn weighted<T: Copy>(rng: &mut Rng, rows: &[(T, usize)]) -> T {
    let mut ticket = rng.range(0..rows.iter().map(|(_, weight)| weight).sum::<usize>());
    for &(item, weight) in rows {
        if ticket < weight {
            return item;
        }
        ticket -= weight;
    }
    unreachable!("the ticket is below the sum of the weights")
}
