//! What a seed gives, for every problem and layout of these tests.

use super::{layouts, read, recipe, PROBLEMS};
use crate::constraints::{Constraints, Plan, Tier};
use practice::local::message::Recipe;
use pretty_assertions::assert_eq;

const TIERS: [(Tier, usize); 7] = [
    (Tier::Corner(0), 4),
    (Tier::Tiny, 3),
    (Tier::Small, 8),
    (Tier::Wide, 8),
    (Tier::Medium, 30),
    (Tier::Large, 70),
    (Tier::LARGEST, 150),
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
            for made in (0..SEEDS).filter_map(|seed| plan.make(tier.at(seed), &recipe(seed, size)))
            {
                // This is FNV-1a, which no version of Rust changes.
                for byte in constraints.to_text(&made.cases).bytes() {
                    *hash = (*hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
    }
    assert_eq!(hashes.map(|hash| format!("{hash:016x}")).join(" "), "2febfa8579a2f4be ddb714ac78efc76c 1e2e3677047acc96 e183d8e30bf67e5d a346357a24f8ba6d a46262e8bef07394 521499a4b9a7e9c7");
}

#[test]
fn every_input_obeys_the_checker_and_its_choices_replay_exactly() {
    let (mut rejected, mut changed) = (Vec::new(), Vec::new());
    for constraints in all_constraints() {
        let plan = Plan::new(&constraints);
        for (tier, size) in TIERS {
            for seed in 0..SEEDS {
                let Some(made) = plan.make(tier.at(seed), &recipe(seed, size)) else { continue };
                let text = constraints.to_text(&made.cases);
                if !constraints.allows(&made.cases) {
                    rejected.push(text.clone());
                }
                // With another seed, nothing but the choices can lead to the same input.
                let replay = Recipe { choices: made.choices, ..recipe(!seed, size) };
                if plan.make(tier, &replay).map(|again| again.cases) != Some(made.cases) {
                    changed.push(text);
                }
            }
        }
    }
    assert_eq!(rejected.len(), 0, "the first is {:?}", rejected.first());
    assert_eq!(
        changed.len(),
        0,
        "the shortest is {:?}",
        changed.iter().min_by_key(|text| text.len())
    );
}
