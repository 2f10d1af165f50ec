//! What an input would like to be, as far as its rules allow.
//!
//! Values that are drawn evenly hardly ever tie, repeat or line up, and those are the inputs on which
//! programs go wrong. So each input first draws its parameters, and so does each variable in it.

mod lists;
mod numbers;

pub use numbers::Spot;

use crate::constraints::generate::interval::Interval;
use crate::constraints::generate::slot::Slot;
use practice::rng::Rng;
use std::collections::HashMap;

/// No argument gets many more elements than this, inner ones included.
pub const MAX_LENGTH: usize = 300_000;
/// Below the largest size, a list's inner lists have this many elements on average, or fewer.
const INNER_ELEMENTS: usize = 16;

/// Inputs of one tier cost about the same, for a reference too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    Tiny,
    Small,
    /// Its lists are short, but its numbers have any magnitude.
    Wide,
    Medium,
    Large,
    Largest,
}

/// How far numbers lie from zero, or letters from the first.
#[derive(Clone, Copy, PartialEq)]
pub enum Magnitude {
    Near(i128),
    Any,
    Even,
    Ends,
}
const SPREADS: [i128; 8] = [1, 2, 3, 5, 10, 10, 30, 100];

/// A list draws from this many values.
const POOLS: [usize; 10] = [1, 2, 2, 3, 5, 10, 30, 1000, usize::MAX, usize::MAX];

/// How the values of a list follow each other.
#[derive(Clone, Copy, PartialEq)]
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
const PATTERNS: [Pattern; 20] = [
    Plain,
    Plain,
    Plain,
    Plain,
    Plain,
    Plain,
    Plain,
    Dominant(4),
    Dominant(10),
    Dominant(100),
    Runs(3),
    Runs(10),
    Tail(1),
    Tail(1),
    Tail(3),
    Trend(1),
    Trend(-1),
    Maze,
    Echo,
    Echo,
];

#[derive(Clone, Copy)]
pub struct Parameters {
    pub magnitude: Magnitude,
    pub pool: usize,
    pub pattern: Pattern,
    /// Whether lists inside lists are as long as they may be.
    is_long: bool,
    /// Whether it leaves its pool when that has no value that fits, as opposed to ending its list.
    pub insists: bool,
}

pub struct Distribution {
    pub rng: Rng,
    seed: u64,
    pub tier: Tier,
    /// No list is longer than this, unless it must be.
    pub size: usize,
    /// If the input has these, all its variables share them.
    shared: Option<Parameters>,
    pub parameters: Parameters,
    /// The first pool is of numbers, and the second of characters. Each starts with its commonest value.
    pub pools: [Vec<i128>; 2],
    /// This has the last value of each slot, by its id.
    pub last: HashMap<usize, i128>,
    /// A part that has often failed to fit lets this many elements at its end leave their parameters.
    pub loose_end: i128,
    pub calls_left: usize,
    /// Whether a bounded sum has as few terms as it may, which are then as large as they may be.
    pub is_one_part: bool,
}

impl Distribution {
    pub fn new(seed: u64, tier: Tier, size: usize) -> Distribution {
        let mut rng = Rng::new(seed);
        let parameters = Parameters::draw(&mut rng, tier);
        let shared = (rng.range(0..2) == 0).then_some(parameters);
        let (pools, last) = Default::default();
        Distribution {
            rng,
            seed,
            tier,
            size,
            shared,
            parameters,
            pools,
            last,
            loose_end: 0,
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
    /// twice as many, and then all. Returns the `loose_end` to restore after the attempt.
    pub fn loosen(&mut self, attempt: usize) -> i128 {
        const FEW: i128 = 3;
        let own = match attempt {
            0..=2 => 0,
            3..=4 => FEW,
            5 => 2 * FEW,
            _ => i128::MAX,
        };
        let outer = self.loose_end;
        self.loose_end = outer.max(own);
        outer
    }

    pub fn test_cases(&mut self, range: Interval) -> i128 {
        /// A small input has up to this many, as each costs far less than a process.
        const SOME: i128 = 20;
        match self.tier {
            _ if self.wants_fewest() => range.low,
            Tier::Largest => range.high,
            Tier::Large => self.rng.range(1..=3),
            _ => self.rng.range(1..=SOME),
        }
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.range(0..count) == 0
    }

    /// The number of elements that a variable may have, inner ones included.
    pub fn budget(&self) -> usize {
        self.size.saturating_mul(INNER_ELEMENTS).min(MAX_LENGTH)
    }

    /// The length of a list, this deep in its variable.
    pub fn length(&mut self, slot: &Slot, range: Interval, depth: usize, budget: usize) -> i128 {
        let longest = range.nearest(self.size.min(budget) as i128);
        let lengths = Interval::new(range.low, longest);
        // A few long rows and many short ones may both be allowed, where many long ones are not.
        let rows =
            slot.element(0).filter(|row| row.kind.is_list()).map_or(1, |row| row.bounds.high);
        let competes = depth == 0
            && longest.saturating_mul(rows) > budget as i128
            && rows > INNER_ELEMENTS as i128;
        match (self.tier, self.rng.range(0..4)) {
            (Tier::Large | Tier::Largest, 0) if competes => lengths.nearest(1),
            (Tier::Large | Tier::Largest, 1) if competes => {
                lengths.nearest((budget as f64).sqrt() as i128)
            }
            (Tier::Large, 2) if depth == 0 => self.any_magnitude(lengths, range.low),
            (Tier::Large | Tier::Largest, _) | (_, 0) if depth == 0 => longest,
            _ if depth > 0 && (self.parameters.is_long || self.is_one_part) => longest,
            // This is a small input's distribution, which is now tried as large as it may be.
            (Tier::Tiny | Tier::Small | Tier::Wide | Tier::Medium, _)
                if self.size == MAX_LENGTH =>
            {
                longest
            }
            _ => self.rng.range(range.low..=longest),
        }
    }

    /// Under a bound on a sum, one huge part is as hard as the most parts. A tier's seeds are even and
    /// odd in turn, so a run tries both.
    pub fn wants_fewest(&self) -> bool {
        self.tier == Tier::Largest && self.seed % 2 == 0
    }

    /// One of `count` numbers that say how large an input is. Several may share a bound, as on their product.
    pub fn size(&mut self, slot: &Slot, range: Interval, count: usize) -> i128 {
        let length = self.length(slot, range, 0, self.budget());
        match self.rng.range(0..6) {
            0 if count > 1 && length > 100 => (length as f64).sqrt() as i128,
            1 if count > 1 && self.tier == Tier::Large => range.low,
            _ => length,
        }
    }

    pub fn calls(&mut self, range: Interval) -> i128 {
        // It takes a few calls to set up what one more can get wrong.
        range.nearest(self.size.saturating_mul(2).min(MAX_LENGTH) as i128)
    }

    /// How often each method is called. None at all means that each has its own stretch of the calls.
    pub fn weights(&mut self, methods: usize) -> Vec<usize> {
        match self.one_in(5) {
            true => (0..methods).collect(),
            false => (0..methods)
                .flat_map(|method| vec![method; *self.rng.pick(&[2, 2, 4, 12])])
                .collect(),
        }
    }

    pub fn method(&mut self, weights: &[usize], turn: usize, count: usize) -> i128 {
        let is_in_stretches = weights.last().map(|last| last + 1) == Some(weights.len());
        (if is_in_stretches { turn * weights.len() / count } else { *self.rng.pick(weights) })
            as i128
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
            Tier::Tiny | Tier::Small => near,
            Tier::Wide => *rng.pick(&[
                Magnitude::Any,
                Magnitude::Any,
                Magnitude::Ends,
                Magnitude::Ends,
                Magnitude::Even,
            ]),
            Tier::Medium => *rng.pick(&[near, near, near, Magnitude::Any]),
            Tier::Large | Tier::Largest => *rng.pick(&[
                near,
                near,
                Magnitude::Any,
                Magnitude::Even,
                Magnitude::Even,
                Magnitude::Ends,
            ]),
        };
        let (is_long, insists) = (rng.range(0..2) == 0, rng.range(0..3) > 0);
        let parameters = Parameters {
            magnitude,
            pool: *rng.pick(&POOLS),
            pattern: *rng.pick(&PATTERNS),
            is_long,
            insists,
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
