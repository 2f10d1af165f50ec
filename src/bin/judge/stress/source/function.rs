//! Inputs from a generator in `main.rs`.

use super::{Candidate, Class, Made, Source, SourceKind, Wanted};
use crate::build::Builder;
use crate::constraints::{Size, Tier};
use crate::error::Result;
use crate::files::with_final_break;
use crate::programs::{Role, Runnable, HELPER_LIMITS};
use crate::run::Request;
use crate::stress::{StressError, StressResult};
use crate::workspace::{Problem, Scratch};
use practice::local::message::{Recipe, Reply, Task};
use std::ops::RangeInclusive;

const CLASSES: [(Tier, RangeInclusive<usize>); 4] =
    [(Tier::Tiny, 1..=4), (Tier::Small, 5..=16), (Tier::Medium, 17..=63), (Tier::Medium, 64..=100)];

/// The number of small inputs that one run of the generator makes.
const AT_ONCE: u64 = 100;

pub struct FunctionSource {
    generator: Runnable,
    scratch: Scratch,
}

impl FunctionSource {
    pub fn new(builder: &Builder, problem: &Problem) -> Result<Self> {
        let generator = Runnable::task(builder, problem, Task::Generate)?;
        Ok(FunctionSource { generator, scratch: builder.scratch.subfolder()? })
    }

    fn make(&self, tier: Tier, recipes: Vec<Recipe>) -> StressResult<Vec<Candidate>> {
        let texts: Vec<_> = recipes.iter().map(Recipe::to_text).collect();
        let inputs: Vec<_> = texts.iter().map(String::as_bytes).collect();
        let request = Request::new(&self.generator.command, &[], HELPER_LIMITS);
        let (run, replies) = self.generator.run_many(&self.scratch, request, &inputs)?;
        let mut candidates = Vec::new();
        for (recipe, reply) in recipes.into_iter().zip(replies) {
            let Reply::Generated { choices, input } = reply else { break };
            // A generator that prints its input and returns nothing would test nothing.
            if input.is_empty() && !run.output.is_empty() {
                break;
            }
            let size = Size::new(recipe.size, "size");
            let text = with_final_break(input.into());
            candidates.push(Candidate::new(text, tier, Recipe { choices, ..recipe }, size));
        }
        if candidates.len() < texts.len() {
            self.scratch.check_disk_space()?;
            let failure = self.generator.helper_failure(Role::Generator, &run);
            return Err(StressError::Helper(failure, None));
        }
        Ok(candidates)
    }
}

impl Source for FunctionSource {
    fn kind(&self) -> SourceKind<'_> {
        SourceKind::Function
    }

    fn classes(&self, wanted: &Wanted) -> Vec<Class> {
        let mut classes = Class::all(wanted, &CLASSES);
        for class in &mut classes {
            class.must_be_answered = !class.tier.is_largest();
        }
        classes
    }

    fn make_next(&self, class: &mut Class, most: u64) -> StressResult<Made> {
        let count = if class.tier.is_largest() { 1 } else { most.min(AT_ONCE) };
        let recipes = (0..count).map(|_| class.next_recipe().1).collect();
        Ok(Made { recipes: count, candidates: self.make(class.tier, recipes)?, fault: None })
    }

    fn remake(&self, tier: Tier, recipe: Recipe) -> StressResult<Option<Candidate>> {
        Ok(self.make(tier, vec![recipe])?.pop())
    }

    /// A generator may well pick its own size below the one that it is given, so this goes by the text.
    fn ratio(&self, large: &Candidate, small: &Candidate) -> f64 {
        /// A shorter text is likely a single number, whose length says nothing.
        const SHORT: usize = 100;
        if large.text.len() > SHORT {
            return large.text.len() as f64 / small.text.len() as f64;
        }
        large.size.value as f64 / small.size.value.max(1) as f64
    }
}
