//! The kinds of input that a search tries, and the largest inputs that it tries first.

use super::{Magnitude, Pattern};
use crate::constraints::generate::limits::Aspect;
use practice::rng::Rng;

/// Inputs of one tier cost about the same, for a reference too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tier {
    /// The corner of this number.
    Corner(u64),
    Tiny,
    Small,
    /// Its lists are short, but its numbers have any magnitude.
    Wide,
    Medium,
    Large,
    /// Without a preset, the seed draws one.
    Largest(Option<Preset>),
}

/// What to do where an input cannot be the largest in every way at once, and what to fill it with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    /// Whether a bounded sum has one huge term, as opposed to the most terms.
    pub has_fewest_parts: bool,
    pub aspect: Aspect,
    /// The values of every variable. Without them, each variable draws its own.
    pub values: Option<(Magnitude, Pattern)>,
}

/// The inputs that most often make a solution slow.
const PRESETS: [(bool, Aspect, Magnitude, Pattern); 6] = [
    // Nearly all values differ.
    (true, Aspect::Square, Magnitude::Even, Pattern::Plain),
    // All are equal, but for the last of each list.
    (false, Aspect::Tall, Magnitude::Even, Pattern::Tail(1)),
    (true, Aspect::Wide, Magnitude::Even, Pattern::Trend(1)),
    (true, Aspect::Square, Magnitude::Even, Pattern::Tail(1)),
    (true, Aspect::Tall, Magnitude::Even, Pattern::Trend(-1)),
    (true, Aspect::Square, Magnitude::Highest, Pattern::Plain),
];

impl Tier {
    pub const LARGEST: Tier = Tier::Largest(None);

    /// The tier of the input at this position in a sequence of such inputs.
    pub fn at(self, position: u64) -> Tier {
        match self {
            Tier::Corner(_) => Tier::Corner(position),
            Tier::Largest(_) => {
                let row = PRESETS.get(position as usize);
                Tier::Largest(row.map(|&(has_fewest_parts, aspect, magnitude, pattern)| Preset {
                    has_fewest_parts,
                    aspect,
                    values: Some((magnitude, pattern)),
                }))
            }
            _ => self,
        }
    }

    pub fn is_corner(self) -> bool {
        matches!(self, Tier::Corner(_))
    }

    pub fn is_largest(self) -> bool {
        matches!(self, Tier::Largest(_))
    }

    pub fn is_large(self) -> bool {
        self == Tier::Large || self.is_largest()
    }

    pub(super) fn preset(self, seed: u64) -> Preset {
        if let Tier::Largest(Some(preset)) = self {
            return preset;
        }
        let mut rng = Rng::new(!seed);
        Preset {
            has_fewest_parts: self.is_largest() && rng.range(0..2) == 0,
            aspect: *rng.pick(&[Aspect::Tall, Aspect::Tall, Aspect::Square, Aspect::Wide]),
            values: None,
        }
    }
}
