//! A size class: a sequence of recipes, which follows from the seed alone. So a seed repeats, and
//! a slow machine only gets less far in each class.

use super::printed::Printed;
use crate::constraints::Tier;
use practice::local::message::Recipe;
use practice::rng::Rng;
use std::ops::RangeInclusive;
use std::time::Duration;

/// What the command line asks for.
pub struct Wanted {
    pub seed: u64,
    pub runs: Option<u64>,
    pub size: Option<usize>,
}

impl Wanted {
    /// A search with a number of inputs has no limit on its time.
    pub fn count(&self) -> Option<u64> {
        /// Inputs of one size are mostly large ones.
        const AT_ONE_SIZE: u64 = 10;
        self.runs.or(self.size.map(|_| AT_ONE_SIZE))
    }
}

pub struct Class {
    /// Its position among the classes.
    pub index: usize,
    pub tier: Tier,
    /// Whether a reference that crashes on one of its inputs is of no use.
    pub must_be_answered: bool,
    sizes: RangeInclusive<usize>,
    rng: Rng,
    made: u64,
    /// The number of recipes, if they come to an end.
    count: Option<u64>,
    supply: Supply,
}

/// What is known of the inputs that are still to come.
enum Supply {
    /// They are drawn from a distribution, so each batch is like the last.
    Drawn,
    /// A program prints them, which may be slow, or have only one.
    Printed(Printed),
}

impl Class {
    /// A class for each row, or a single one if a size is wanted.
    pub(super) fn all(wanted: &Wanted, rows: &[(Tier, RangeInclusive<usize>)]) -> Vec<Class> {
        let rows = match wanted.size {
            Some(size) => vec![(Tier::LARGEST, size..=size)],
            None => rows.to_vec(),
        };
        let mut seeds = Rng::new(wanted.seed);
        let mut classes = Vec::new();
        for (index, (tier, sizes)) in rows.into_iter().enumerate() {
            let rng = Rng::new(seeds.range(0..=u64::MAX));
            let supply = Supply::Drawn;
            classes.push(Class {
                index,
                tier,
                must_be_answered: false,
                sizes,
                rng,
                made: 0,
                count: None,
                supply,
            });
        }
        classes
    }

    pub(super) fn of_a_program(self) -> Class {
        Class { supply: Supply::Printed(Printed::default()), ..self }
    }

    pub(super) fn next_recipe(&mut self) -> (Tier, Recipe) {
        // Each doubling of the size is as likely as any other.
        let (least, most) = (*self.sizes.start(), *self.sizes.end());
        let low = least << self.rng.range(0..=(most / least).ilog2());
        let size = self.rng.range(low..=most.min(2 * low));
        let recipe = Recipe { seed: self.rng.range(0..=u64::MAX), size, choices: Vec::new() };
        let tier = self.tier.at(self.made);
        self.made += 1;
        (tier, recipe)
    }

    /// Leaves all recipes after the next `count` untried.
    pub fn end_after(&mut self, count: u64) {
        self.count = Some(self.made + count);
    }

    pub fn has_more(&self) -> bool {
        let repeats_itself =
            matches!(&self.supply, Supply::Printed(printed) if printed.is_finished());
        !repeats_itself && self.count.map_or(true, |count| self.made < count)
    }

    /// Whether it is used up, after a batch with no input to try.
    pub fn ends_at_empty_batch(&self) -> bool {
        matches!(self.supply, Supply::Drawn) || !self.has_more()
    }

    /// The number of inputs that it tries even once its share is spent, unless they are very costly.
    pub fn fewest(&self) -> u64 {
        match self.supply {
            Supply::Drawn => 3,
            Supply::Printed(_) => 1,
        }
    }

    /// The most inputs to ask for in a batch of about so many `bytes`.
    pub fn batch_size(&self, bytes: usize) -> u64 {
        match &self.supply {
            Supply::Drawn => u64::MAX,
            Supply::Printed(printed) => printed.next_batch(bytes),
        }
    }

    /// Notes an input, and tells whether to try it.
    pub fn takes(&mut self, input: &[u8], is_new: bool) -> bool {
        let Supply::Printed(printed) = &mut self.supply else { return is_new };
        // A solution is not to blame for a program that prints nothing.
        let is_new = is_new && !input.is_empty();
        printed.note(input, is_new);
        is_new
    }

    /// What a turn of this `time` costs the budget. A program that hangs must not take the others' time.
    pub fn charge(&self, time: Duration, share: Duration) -> Duration {
        match self.supply {
            Supply::Drawn => time,
            Supply::Printed(_) => time.min(share),
        }
    }
}
