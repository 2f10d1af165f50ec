//! Inputs that differ a little from an example. They reach what chance would not, such as a string
//! that is almost an address.

use super::input::{Datum, Input};
use super::Generator;
use practice::rng::Rng;

const MAX_CHANGES: usize = 3;

impl Generator<'_> {
    /// An example with a few numbers or characters changed, if that is still valid.
    pub(super) fn nudged_example(&self, rng: &mut Rng) -> Option<Input> {
        let examples = &self.constraints.examples;
        let mut input = examples.get(rng.range(0..examples.len().max(1)))?.clone();
        for _ in 0..rng.range(1..=MAX_CHANGES) {
            nudge(&mut input.values, rng);
        }
        self.admits(&input).then_some(input)
    }
}

/// Changes one number at or below `parts` by 1, or makes it equal to another in its list.
fn nudge(parts: &mut [Datum], rng: &mut Rng) {
    if parts.is_empty() {
        return;
    }
    let other = rng.pick(parts).number();
    match &mut parts[rng.range(0..parts.len())] {
        Datum::List(elements) => nudge(elements, rng),
        Datum::Number(number) => {
            let (below, above) = (number.saturating_sub(1), number.saturating_add(1));
            *number = *rng.pick(&[below, above, other.unwrap_or(above)]);
        }
        Datum::Unset => {}
    }
}
