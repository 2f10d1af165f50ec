//! What a seed gives, for every problem and layout of these tests.

use super::{layouts, read, recipe, PROBLEMS};
use crate::constraints::{Constraints, Plan, Tier};
use pretty_assertions::assert_eq;

const TIERS: [(Tier, usize); 6] = [
    (Tier::Tiny, 3),
    (Tier::Small, 8),
    (Tier::Wide, 8),
    (Tier::Medium, 30),
    (Tier::Large, 70),
    (Tier::Largest, 150),
];
const SEEDS: u64 = 24;

fn all_constraints() -> Vec<Constraints> {
    let problems =
        PROBLEMS.iter().map(|(parameters, lines, valid, _)| read(parameters, lines, valid));
    let layouts =
        layouts::LAYOUTS.iter().map(|(file, valid, _)| layouts::read(file, valid).unwrap());
    problems.chain(layouts).collect()
}

/// A change that moves these hashes also changes what every user's seed gives.
#[test]
fn a_seed_gives_the_inputs_that_it_always_has() {
    let mut hashes = [0xcbf2_9ce4_8422_2325_u64; TIERS.len()];
    for constraints in all_constraints() {
        let plan = Plan::new(&constraints);
        for (hash, (tier, size)) in hashes.iter_mut().zip(TIERS) {
            for made in (0..SEEDS).filter_map(|seed| plan.make(tier, &recipe(seed, size))) {
                // This is FNV-1a, which no version of Rust changes.
                for byte in constraints.to_text(&made.cases).bytes() {
                    *hash = (*hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
    }
    assert_eq!(hashes.map(|hash| format!("{hash:016x}")).join(" "), "5f3b874fd90bc410 652d6062e40da82c 662b8e97cbc9f488 03d8e2fb4a18b1bd b4c482f5d242e139 f81a86a6f56148be");
}
