//! Inputs from generators that are programs. Each takes a seed and nothing more, and is a class of its own.

use super::{Candidate, Class, Made, Source, SourceKind, Wanted};
use crate::build::Builder;
use crate::constraints::{Size, Tier};
use crate::error::{Error, Result};
use crate::programs::{GeneratorFault, GeneratorProgram};
use crate::stress::{InputDoubt, StressError, StressResult};
use crate::workspace::Problem;
use practice::local::message::Recipe;
use practice::rng::Rng;

/// A program may well read its seed as an `int`.
const SEEDS: u64 = 1_000_000_007;

pub struct ProgramSource {
    generators: Vec<GeneratorProgram>,
    /// The errors of those that could not be built.
    errors: Vec<Error>,
}

impl ProgramSource {
    pub fn new(builder: &Builder, problem: &Problem) -> Result<Self> {
        let (mut generators, mut errors) = (Vec::new(), Vec::new());
        for built in GeneratorProgram::build_all(builder, problem, &problem.generator_files()?) {
            match built {
                Ok(generator) => generators.push(generator),
                Err(error) => errors.push(error),
            }
        }
        if generators.is_empty() && !errors.is_empty() {
            return Err(errors.remove(0));
        }
        Ok(ProgramSource { generators, errors })
    }
}

impl Source for ProgramSource {
    fn kind(&self) -> SourceKind<'_> {
        SourceKind::Programs(self.generators.len())
    }

    fn classes(&self, wanted: &Wanted) -> Vec<Class> {
        let rows = vec![(Tier::Medium, 1..=1); self.generators.len()];
        Class::all(wanted, &rows).into_iter().map(Class::of_a_program).collect()
    }

    fn make_next(&self, class: &mut Class, most: u64) -> StressResult<Made> {
        let generator = &self.generators[class.index];
        let seeds: Vec<_> = (0..most).map(|_| class.next_recipe().1.seed % SEEDS).collect();
        let (inputs, fault) = generator.inputs(&seeds)?;
        let mut candidates = Vec::new();
        for (seed, text) in seeds.into_iter().zip(inputs) {
            let size = Size::new(text.len(), "bytes");
            let recipe = Recipe { seed, size: 1, choices: Vec::new() };
            let generator = Some(generator.name.clone());
            candidates
                .push(Candidate { generator, ..Candidate::new(text, class.tier, recipe, size) });
        }
        Ok(Made { recipes: most, candidates, fault })
    }

    fn remake(&self, _: Tier, _: Recipe) -> StressResult<Option<Candidate>> {
        Ok(None)
    }

    fn can_shrink(&self) -> bool {
        false
    }

    fn doubt_after_crash(&self) -> Option<InputDoubt> {
        Some(InputDoubt::ReferenceCrashes)
    }

    fn unbuilt(&self) -> Vec<GeneratorFault> {
        self.errors.iter().cloned().map(GeneratorFault::Build).collect()
    }

    /// The generators take turns, with the seeds that a search would give them.
    fn example(
        &self,
        wanted: &Wanted,
        attempt: usize,
        _: &mut Rng,
    ) -> StressResult<Option<Candidate>> {
        let count = self.generators.len();
        let mut class = self.classes(wanted).swap_remove(attempt % count);
        for _ in 0..attempt / count {
            class.next_recipe();
        }
        let mut made = self.make_next(&mut class, 1)?;
        match made.fault {
            Some(fault) => Err(StressError::Generator(fault)),
            None => Ok(made.candidates.pop()),
        }
    }
}
