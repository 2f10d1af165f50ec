//! Which inputs are tried. Each size class is a sequence of recipes, which follows from the
//! seed alone. So a seed repeats, and a slow machine only gets less far in each class.

use crate::constraints::{Tier, MAX_LENGTH};
use practice::local::message::Recipe;
use practice::rng::Rng;

/// The classes of a plan, each with its least and largest size. Cheap ones come first, so that a
/// small failure is found before a large one.
const OF_A_PLAN: [(Tier, usize, usize); 7] = [
    (Tier::Corner(0), 4, 4),
    (Tier::Tiny, 1, 4),
    (Tier::Small, 5, 12),
    (Tier::Wide, 1, 12),
    (Tier::LARGEST, MAX_LENGTH, MAX_LENGTH),
    (Tier::Large, 64, 37_500),
    (Tier::Medium, 13, 60),
];

/// The same for a generator in `main.rs`. Its inputs are all ones that a reference must take.
const OF_A_FUNCTION: [(Tier, usize, usize); 4] =
    [(Tier::Tiny, 1, 4), (Tier::Tiny, 5, 16), (Tier::Tiny, 17, 63), (Tier::Tiny, 64, 100)];

/// A program is a class of its own, and takes no size. A plain reference may fail on its inputs.
const OF_A_PROGRAM: (Tier, usize, usize) = (Tier::Medium, 1, 1);

/// What makes the inputs.
#[derive(Clone, Copy)]
pub enum Origin {
    Plan {
        corners: u64,
    },
    Function,
    /// The number of generators that are programs.
    Programs(usize),
}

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
    /// Its position among the classes, and so that of its program.
    pub index: usize,
    pub tier: Tier,
    least: usize,
    most: usize,
    rng: Rng,
    made: u64,
    /// The number of recipes, if they come to an end.
    count: Option<u64>,
}

impl Class {
    pub fn all(wanted: &Wanted, origin: Origin) -> Vec<Class> {
        let rows = match (origin, wanted.size) {
            (Origin::Programs(count), _) => vec![OF_A_PROGRAM; count],
            (_, Some(size)) => vec![(Tier::LARGEST, size, size)],
            (Origin::Plan { .. }, None) => OF_A_PLAN.into(),
            (Origin::Function, None) => OF_A_FUNCTION.into(),
        };
        let mut seeds = Rng::new(wanted.seed);
        let mut classes = Vec::new();
        for (index, (tier, least, most)) in rows.into_iter().enumerate() {
            let rng = Rng::new(seeds.range(0..=u64::MAX));
            let count = match (tier, origin) {
                (Tier::Corner(_), Origin::Plan { corners }) => Some(corners),
                _ => None,
            };
            classes.push(Class { index, tier, least, most, rng, made: 0, count });
        }
        classes
    }

    pub fn is_corners(&self) -> bool {
        matches!(self.tier, Tier::Corner(_))
    }

    pub fn has_more(&self) -> bool {
        self.count.map_or(true, |count| self.made < count)
    }

    /// Leaves the rest of its recipes untried.
    pub fn end(&mut self) {
        self.count = Some(self.made);
    }

    pub fn next_recipe(&mut self) -> (Tier, Recipe) {
        // Each doubling of the size is as likely as any other.
        let low = self.least << self.rng.range(0..=(self.most / self.least).ilog2());
        let size = self.rng.range(low..=self.most.min(2 * low));
        let recipe = Recipe { seed: self.rng.range(0..=u64::MAX), size, choices: Vec::new() };
        let tier = self.tier.at(self.made);
        self.made += 1;
        (tier, recipe)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const DEFAULT: Wanted = Wanted { seed: 1, runs: None, size: None };

    const PLAN: Origin = Origin::Plan { corners: 24 };

    fn recipes(class: &mut Class, count: usize) -> Vec<Recipe> {
        (0..count).map(|_| class.next_recipe().1).collect()
    }

    #[test]
    fn a_class_is_the_same_however_far_the_others_have_got() {
        let [mut one, mut other] = [(); 2].map(|()| Class::all(&DEFAULT, PLAN));
        recipes(&mut other[0], 7);
        assert_eq!(recipes(&mut one[1], 50), recipes(&mut other[1], 50));
        let mut next_seed = Class::all(&Wanted { seed: 2, ..DEFAULT }, PLAN);
        assert_ne!(recipes(&mut one[2], 1), recipes(&mut next_seed[2], 1));
    }

    #[test]
    fn a_class_reaches_both_of_its_ends_and_no_further() {
        for (class, (_, least, most)) in Class::all(&DEFAULT, PLAN).iter_mut().zip(OF_A_PLAN) {
            let sizes: Vec<_> = recipes(class, 5000).iter().map(|recipe| recipe.size).collect();
            assert_eq!(sizes.iter().min(), Some(&least));
            assert!((most * 9 / 10..=most).contains(sizes.iter().max().unwrap()));
        }
    }
}
