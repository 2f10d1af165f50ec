//! What a search has tried, and so what its verdict rests on.

use super::source::Candidate;
use super::Timing;
use crate::constraints::Size;
use crate::judging::FailedCheck;
use crate::programs::{GeneratorFault, HelperFailure};

#[derive(Default)]
pub struct Summary {
    /// The inputs that were asked of the source, and how many of those repeated an earlier one.
    pub made: u64,
    pub repeated: u64,
    /// The inputs that were not valid, by an `assume!`, a misfit or an overflow.
    pub discarded: u64,
    /// The inputs on which the solution has passed.
    pub passed: u64,
    /// Those of them whose answers were checked.
    pub checked: u64,
    /// The longest of them at the largest size, or at the one asked for.
    pub largest: Option<Largest>,
    /// Those of them that were too much for the reference.
    pub too_slow: Unchecked,
    /// Those of them on which the reference has failed.
    pub failed: Unchecked,
    /// Those of them that were too large for the arrays of a reference in C++.
    pub overrun: Unchecked,
    /// The reference's first failure, with its input.
    pub first_failure: Option<(HelperFailure, Vec<u8>)>,
    /// An input that the reference has answered differently after others than alone.
    pub stateful_on: Option<Vec<u8>>,
    /// Why some generators have printed no input, or no more.
    pub generator_faults: Vec<GeneratorFault>,
    pub slowest: Option<Timing>,
    /// A check that only a debug build makes, and an input that fails it.
    pub failed_check: Option<(FailedCheck, Vec<u8>)>,
}

pub struct Largest {
    pub bytes: usize,
    /// Such as `h = 2000, w = 2000`. It is empty if they are not known.
    pub dimensions: String,
}

/// Answers that went unchecked for one reason.
#[derive(Default)]
pub struct Unchecked {
    pub count: u64,
    /// The least size among their inputs.
    pub from: Option<Size>,
}

impl Unchecked {
    pub fn add(&mut self, Candidate { size, .. }: &Candidate) {
        self.count += 1;
        if self.from.as_ref().map_or(true, |least| size < least) {
            self.from = Some(size.clone());
        }
    }
}

impl Summary {
    pub fn note_size(&mut self, Candidate { text, tier, dimensions, .. }: &Candidate) {
        let is_longer = self.largest.as_ref().map_or(true, |largest| largest.bytes < text.len());
        if tier.is_largest() && is_longer {
            self.largest = Some(Largest {
                bytes: text.len(),
                dimensions: dimensions.clone().unwrap_or_default(),
            });
        }
    }

    /// Whether so few of the inputs were valid that a pass says little.
    pub fn is_mostly_discarded(&self) -> bool {
        self.discarded > 9 * self.passed
    }
}
