//! Pairing off equal texts in any order, by a hash table.
//!
//! The table is our own, as std's is generic, and so ten times as slow in this unoptimised build.

use std::borrow::Cow;

/// The positions of the items that have no partner.
#[derive(Debug, Default, PartialEq)]
pub struct LeftOver {
    pub missing: Vec<usize>,
    pub extra: Vec<usize>,
}

impl LeftOver {
    pub fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty()
    }
}

/// A set of texts, by open addressing.
pub struct Table<'t> {
    texts: &'t [Cow<'t, str>],
    /// A slot is 0, or else one more than the first position of a text.
    slots: Vec<u32>,
    /// For each text, the first position of one that equals it.
    firsts: Vec<usize>,
}

impl<'t> Table<'t> {
    pub fn new(texts: &'t [Cow<'t, str>]) -> Self {
        let slots = vec![0; (2 * texts.len()).next_power_of_two()];
        let mut table = Table { texts, slots, firsts: Vec::with_capacity(texts.len()) };
        for text in texts {
            let slot = table.slot_of(text);
            let slot = &mut table.slots[slot];
            if *slot == 0 {
                *slot = table.firsts.len() as u32 + 1;
            }
            table.firsts.push(*slot as usize - 1);
        }
        table
    }

    /// The first position of a text.
    pub fn find(&self, text: &str) -> Option<usize> {
        (self.slots[self.slot_of(text)] as usize).checked_sub(1)
    }

    /// Gives each of the table's texts a partner among the `given` ones, as far as they go.
    pub fn pair_off(&self, given: &[Cow<str>]) -> LeftOver {
        let unpaired = &mut vec![0_u32; self.texts.len()][..];
        for &first in &self.firsts {
            unpaired[first] += 1;
        }
        let mut left_over = LeftOver::default();
        for (position, text) in given.iter().enumerate() {
            match self.find(text) {
                Some(first) if unpaired[first] > 0 => unpaired[first] -= 1,
                _ => left_over.extra.push(position),
            }
        }
        for (position, &first) in self.firsts.iter().enumerate() {
            if unpaired[first] > 0 {
                unpaired[first] -= 1;
                left_over.missing.push(position);
            }
        }
        left_over
    }

    /// The slot that has this text, or else the empty one where it belongs.
    fn slot_of(&self, text: &str) -> usize {
        let slots = self.slots.as_slice();
        let mask = slots.len() - 1;
        let mut slot = hash(text.as_bytes()) as usize & mask;
        while slots[slot] != 0 && *self.texts[slots[slot] as usize - 1] != *text {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// FNV-1a, with its high bits folded into the low ones that choose a slot.
fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        bytes = rest;
    }
    hash ^ (hash >> 32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use practice::rng::Rng;

    #[test]
    fn what_is_left_over_is_the_difference_of_the_counts() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let mut texts = || -> Vec<Cow<str>> {
                (0..rng.range(0..9)).map(|_| "ab".repeat(rng.range(0..6)).into()).collect()
            };
            let (wanted, given) = (texts(), texts());
            let LeftOver { missing, extra } = Table::new(&wanted).pair_off(&given);
            for text in wanted.iter().chain(&given) {
                let count = |all: &[Cow<str>]| all.iter().filter(|other| *other == text).count();
                let among = |all: &[Cow<str>], left: &[usize]| {
                    left.iter().filter(|&&position| all[position] == *text).count()
                };
                assert_eq!(among(&wanted, &missing), count(&wanted).saturating_sub(count(&given)));
                assert_eq!(among(&given, &extra), count(&given).saturating_sub(count(&wanted)));
            }
        }
    }
}
