//! Inputs from a problem's constraints.

use super::{Candidate, Class, Made, Source, SourceKind, Wanted};
use crate::constraints::{Constraints, Plan, Tier, MAX_LENGTH};
use crate::stress::{InputDoubt, StressResult};
use practice::local::message::Recipe;
use std::ops::RangeInclusive;

/// Cheap classes come first, so that a small failure is found before a large one.
const CLASSES: [(Tier, RangeInclusive<usize>); 7] = [
    (Tier::Corner(0), 4..=4),
    (Tier::Tiny, 1..=4),
    (Tier::Small, 5..=12),
    (Tier::Wide, 1..=12),
    (Tier::LARGEST, MAX_LENGTH..=MAX_LENGTH),
    (Tier::Large, 64..=37_500),
    (Tier::Medium, 13..=60),
];

pub struct PlanSource<'p>(Plan<'p>);

impl<'p> PlanSource<'p> {
    pub fn new(constraints: &'p Constraints) -> Self {
        PlanSource(Plan::new(constraints))
    }

    fn make(&self, tier: Tier, recipe: Recipe) -> Option<Candidate> {
        let plan = &self.0;
        let made = plan.make(tier, &recipe)?;
        // Rules may meet in a way that no plan foresees, and an invalid input would blame a right solution.
        if !plan.constraints.allows(&made.cases) {
            return None;
        }
        let text = plan.constraints.to_text(&made.cases).into();
        let recipe = Recipe { choices: made.choices, ..recipe };
        Some(Candidate {
            lists: Some(made.lists),
            dimensions: tier.is_largest().then(|| plan.dimensions(&made.cases)),
            ..Candidate::new(text, tier, recipe, plan.size_of(&made.cases))
        })
    }
}

impl Source for PlanSource<'_> {
    fn kind(&self) -> SourceKind<'_> {
        SourceKind::Plan(&self.0)
    }

    fn classes(&self, wanted: &Wanted) -> Vec<Class> {
        let mut classes = Class::all(wanted, &CLASSES);
        for class in &mut classes {
            // A plain reference is not written for the ends of ranges, nor for large inputs.
            class.must_be_answered = class.tier == Tier::Tiny;
            if class.tier.is_corner() {
                class.end_after(self.0.corner_count());
            }
        }
        classes
    }

    fn make_next(&self, class: &mut Class, _most: u64) -> StressResult<Made> {
        let (tier, recipe) = class.next_recipe();
        Ok(Made { recipes: 1, candidates: Vec::from_iter(self.make(tier, recipe)), fault: None })
    }

    fn remake(&self, tier: Tier, recipe: Recipe) -> StressResult<Option<Candidate>> {
        Ok(self.make(tier, recipe))
    }

    fn is_costly(&self) -> bool {
        false
    }

    fn enlarged(&self, small: &Candidate) -> Option<Candidate> {
        if small.recipe.size == MAX_LENGTH {
            return None;
        }
        let recipe = Recipe { size: MAX_LENGTH, choices: Vec::new(), ..small.recipe };
        self.make(small.tier, recipe).filter(|larger| larger.text.len() > 2 * small.text.len())
    }

    fn doubts(&self) -> Vec<InputDoubt> {
        let mut doubts = Vec::new();
        if !self.0.constraints.unread().is_empty() {
            doubts.push(InputDoubt::Unread);
        }
        if !self.0.unbounded_words().is_empty() {
            doubts.push(InputDoubt::Unbounded);
        }
        doubts
    }

    fn rules_out_overflow(&self) -> bool {
        self.0.constraints.rules_out_overflow()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const DEFAULT: Wanted = Wanted { seed: 1, runs: None, size: None };

    fn recipes(class: &mut Class, count: usize) -> Vec<Recipe> {
        (0..count).map(|_| class.next_recipe().1).collect()
    }

    #[test]
    fn a_class_is_the_same_however_far_the_others_have_got() {
        let [mut one, mut other] = [(); 2].map(|()| Class::all(&DEFAULT, &CLASSES));
        recipes(&mut other[0], 7);
        assert_eq!(recipes(&mut one[1], 50), recipes(&mut other[1], 50));
        let mut next_seed = Class::all(&Wanted { seed: 2, ..DEFAULT }, &CLASSES);
        assert_ne!(recipes(&mut one[2], 1), recipes(&mut next_seed[2], 1));
    }

    #[test]
    fn a_class_reaches_both_of_its_ends_and_no_further() {
        for (class, (_, range)) in Class::all(&DEFAULT, &CLASSES).iter_mut().zip(CLASSES) {
            let sizes: Vec<_> = recipes(class, 5000).iter().map(|recipe| recipe.size).collect();
            let most = *range.end();
            assert_eq!(sizes.iter().min(), Some(range.start()));
            assert!((most * 9 / 10..=most).contains(sizes.iter().max().unwrap()));
        }
    }
}
