//! Where inputs come from. All that differs between the three sources is in this folder.

mod class;
mod function;
mod plan;
mod printed;
mod programs;

pub use class::{Class, Wanted};
#[cfg(test)]
pub use plan::PlanSource;

use super::{InputDoubt, StressResult};
use crate::build::Builder;
use crate::constraints::{Constraints, ListChoices, Plan, Size, Tier};
use crate::error::Result;
use crate::programs::GeneratorFault;
use crate::workspace::Problem;
use practice::local::message::Recipe;
use practice::rng::Rng;

pub trait Source {
    fn kind(&self) -> SourceKind<'_>;

    fn classes(&self, wanted: &Wanted) -> Vec<Class>;

    /// Makes the next inputs of a class: as many as are worth making at once, up to `most`.
    fn make_next(&self, class: &mut Class, most: u64) -> StressResult<Made>;

    /// The input of a recipe. There is none if its choices lead to a dead end, or if the source
    /// takes no choices.
    fn remake(&self, tier: Tier, recipe: Recipe) -> StressResult<Option<Candidate>>;

    /// Whether it takes choices, so that its inputs can be shrunk.
    fn can_shrink(&self) -> bool {
        true
    }

    /// Whether making an input starts a process.
    fn is_costly(&self) -> bool {
        true
    }

    /// An input from the same distribution, as large as it may be.
    fn enlarged(&self, _small: &Candidate) -> Option<Candidate> {
        None
    }

    /// How many times as large one input is as another.
    fn ratio(&self, large: &Candidate, small: &Candidate) -> f64 {
        large.size.value as f64 / small.size.value.max(1) as f64
    }

    /// Why any of its inputs may not be valid.
    fn doubts(&self) -> Vec<InputDoubt> {
        Vec::new()
    }

    /// Why an input on which the reference has crashed may not be valid.
    fn doubt_after_crash(&self) -> Option<InputDoubt> {
        None
    }

    /// Whether an input whose answer overflows is not valid.
    fn rules_out_overflow(&self) -> bool {
        false
    }

    /// The faults of the generators that could not be built.
    fn unbuilt(&self) -> Vec<GeneratorFault> {
        Vec::new()
    }

    /// The input to show at this attempt. It is small, unless a size is wanted.
    fn example(
        &self,
        wanted: &Wanted,
        attempt: usize,
        seeds: &mut Rng,
    ) -> StressResult<Option<Candidate>> {
        const SIZE: usize = 6;
        let size = wanted.size.unwrap_or(SIZE);
        let recipe = Recipe { seed: seeds.range(0..=u64::MAX), size, choices: Vec::new() };
        let tier =
            if wanted.size.is_some() { Tier::LARGEST.at(attempt as u64) } else { Tier::Small };
        self.remake(tier, recipe)
    }
}

/// What a report says a source is.
pub enum SourceKind<'k> {
    Plan(&'k Plan<'k>),
    Function,
    /// The number of generators.
    Programs(usize),
}

/// An input, and what is needed to make a simpler one.
#[derive(Clone)]
pub struct Candidate {
    pub text: Vec<u8>,
    pub tier: Tier,
    /// With these choices, its source makes it again.
    pub recipe: Recipe,
    /// Only a plan knows where its lists are among the choices.
    pub lists: Option<Vec<ListChoices>>,
    pub size: Size,
    /// All its lengths and sizes, such as `h = 2000, w = 2000`. Only a plan's largest inputs have them.
    pub dimensions: Option<String>,
    /// The program that has printed it, for the recipe's seed.
    pub generator: Option<String>,
}

impl Candidate {
    fn new(text: Vec<u8>, tier: Tier, recipe: Recipe, size: Size) -> Candidate {
        Candidate { text, tier, recipe, lists: None, size, dimensions: None, generator: None }
    }
}

/// What some recipes have given.
pub struct Made {
    pub recipes: u64,
    pub candidates: Vec<Candidate>,
    /// Why a generator has stopped after those.
    pub fault: Option<GeneratorFault>,
}

/// A plan, if there are `constraints`. Otherwise the generator in `main.rs`, or else the programs.
pub fn of<'s>(
    builder: &Builder,
    problem: &Problem,
    constraints: Option<&'s Constraints>,
) -> Result<Box<dyn Source + Send + 's>> {
    Ok(match constraints {
        Some(constraints) => Box::new(plan::PlanSource::new(constraints)),
        None if problem.settings.has_generator => {
            Box::new(function::FunctionSource::new(builder, problem)?)
        }
        None => Box::new(programs::ProgramSource::new(builder, problem)?),
    })
}

/// Up to `count` different inputs to show.
pub fn examples(source: &dyn Source, wanted: &Wanted, count: usize) -> StressResult<Vec<Vec<u8>>> {
    const TRIES_AN_INPUT: usize = 20;
    let mut seeds = Rng::new(wanted.seed);
    let mut inputs = Vec::new();
    for attempt in 0..count * TRIES_AN_INPUT {
        let Some(Candidate { text, .. }) = source.example(wanted, attempt, &mut seeds)? else {
            continue;
        };
        if !inputs.contains(&text) {
            inputs.push(text);
        }
        if inputs.len() == count {
            break;
        }
    }
    Ok(inputs)
}
