//! Where inputs come from: a problem's own generator, or else its constraints.

use super::super::helpers::{Runnable, HELPER_LIMITS};
use super::super::verdict::Role;
use super::{draws, Plan, StressError, StressResult};
use crate::constraints::{cuts, Generator, Input, Pattern, Stage};
use crate::files::with_final_break;
use crate::run::Request;
use crate::workspace::Scratch;
use practice::local::message::{Recipe, Reply};
use practice::rng::Rng;

const GENERATOR_RUNS: u64 = 200;
/// Inputs of one size are mostly large ones.
const RUNS_AT_ONE_SIZE: u64 = 10;
const GENERATOR_MAX_SIZE: u64 = 100;
/// Small cases are cheap where one process takes many.
const BATCHED_RUNS: u64 = 4000;

/// Each stage has its share of the runs in tenths, and the length that its lists grow to.
const STAGES: [(Stage, u64, u64); 4] =
    [(Stage::Small, 3, 10), (Stage::NearExample, 2, 0), (Stage::Ends, 2, 6), (Stage::Mixed, 3, 24)];
const PATTERNS: [Pattern; 5] =
    [Pattern::Random, Pattern::Equal, Pattern::Rising, Pattern::Falling, Pattern::Extremes];

pub enum Source<'s> {
    Program(Box<Runnable>, Scratch),
    Constraints(Generator<'s>),
}

/// What to make. A problem's own generator knows no stages.
#[derive(Clone, Copy)]
pub struct InputSpec {
    pub seed: u64,
    pub stage: Stage,
    pub size: usize,
}

/// An input, and what is needed to make it simpler.
#[derive(Clone)]
pub struct Candidate {
    pub text: Vec<u8>,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Draws(Recipe),
    Values(Input),
    /// Several cases, which run in one process.
    Cases(Vec<Vec<u8>>),
}

impl Candidate {
    pub fn of_cases(cases: Vec<Vec<u8>>) -> Candidate {
        Candidate { text: cases.concat(), origin: Origin::Cases(cases) }
    }

    /// A generator may make a larger input of fewer draws, so shrinking must see that this is lower.
    pub fn complexity(&self) -> Option<(usize, u128)> {
        let Origin::Draws(recipe) = &self.origin else { return None };
        Some((
            self.text.len(),
            recipe.draws.iter().map(|draw| draw.unsigned_abs()).fold(0, u128::saturating_add),
        ))
    }
}

impl Source<'_> {
    /// All the inputs to try, in order, and their number.
    pub fn specs(&self, plan: &Plan, is_batched: bool) -> (u64, impl Iterator<Item = InputSpec>) {
        let usual = match (plan.size, is_batched) {
            (Some(_), _) => RUNS_AT_ONE_SIZE,
            (None, true) => BATCHED_RUNS,
            (None, false) => GENERATOR_RUNS,
        };
        let runs = plan.runs.unwrap_or(usual);
        let (size, is_program) = (plan.size, matches!(self, Source::Program(..)));
        let largest = |run: u64| Stage::Largest(PATTERNS[run as usize % PATTERNS.len()]);
        let stage_of = move |mut run: u64| {
            match size {
                Some(size) => return (largest(run), size),
                None if is_program => {
                    return (Stage::Small, 1 + run.min(run * GENERATOR_MAX_SIZE / runs) as usize)
                }
                None => {}
            }
            for (stage, tenths, longest) in STAGES {
                let count = (runs * tenths).div_ceil(10);
                if run < count {
                    return (stage, (1 + run * longest / count) as usize);
                }
                run -= count;
            }
            (largest(run), usize::MAX)
        };
        let staged = STAGES.iter().map(|(_, tenths, _)| (runs * tenths).div_ceil(10)).sum::<u64>();
        let count =
            if is_program || size.is_some() { runs } else { staged + PATTERNS.len() as u64 };
        let mut seeds = Rng::new(plan.seed);
        let spec = move |run| {
            let (stage, size) = stage_of(run);
            InputSpec { seed: seeds.range(0..=u64::MAX), stage, size }
        };
        (count, (0..count).map(spec))
    }

    /// There is no input if the constraints are too tight for the generator to meet this time.
    pub fn make(
        &self,
        InputSpec { seed, stage, size }: InputSpec,
    ) -> StressResult<Option<Candidate>> {
        match self {
            Source::Program(..) => {
                self.run_program(Recipe { seed, size, draws: Vec::new() }).map(Some)
            }
            Source::Constraints(generator) => {
                Ok(generator.generate(seed, stage, size).map(|input| of_values(generator, input)))
            }
        }
    }

    /// The size of an input, and what that is the size of.
    pub fn size_of(&self, candidate: &Candidate, spec: InputSpec) -> (usize, String) {
        match (self, &candidate.origin) {
            (Source::Constraints(generator), Origin::Values(input)) => generator.size_of(input),
            _ => (spec.size, "size".into()),
        }
    }

    /// Ways to simplify an input, the boldest first. [`Source::realize`] makes the input of one.
    pub fn simpler<'s>(
        &'s self,
        candidate: &'s Candidate,
    ) -> Box<dyn Iterator<Item = Origin> + 's> {
        match (self, &candidate.origin) {
            (Source::Constraints(generator), Origin::Values(input)) => {
                Box::new(generator.simpler(input).map(Origin::Values))
            }
            (_, Origin::Draws(recipe)) => Box::new(draws::simpler(recipe).map(Origin::Draws)),
            (_, Origin::Cases(cases)) => {
                let without = |cut: std::ops::Range<usize>| {
                    Origin::Cases([&cases[..cut.start], &cases[cut.end..]].concat())
                };
                Box::new(cuts(cases.len()).skip(1).map(without))
            }
            (Source::Program(..), Origin::Values(_)) => Box::new(std::iter::empty()),
        }
    }

    pub fn realize(&self, origin: Origin) -> Option<Candidate> {
        match (self, origin) {
            (Source::Constraints(generator), Origin::Values(input)) => {
                Some(of_values(generator, input))
            }
            (_, Origin::Draws(recipe)) => self.run_program(recipe).ok(),
            (_, Origin::Cases(cases)) => Some(Candidate::of_cases(cases)),
            (Source::Program(..), Origin::Values(_)) => None,
        }
    }

    fn run_program(&self, recipe: Recipe) -> StressResult<Candidate> {
        let Source::Program(generator, scratch) = self else {
            unreachable!("only a program has recipes")
        };
        let request = recipe.to_text();
        match generator
            .run(scratch, Request::new(&generator.command, request.as_bytes(), HELPER_LIMITS))?
        {
            // A generator that prints its input and returns nothing would test nothing.
            (run, Some(Reply::Generated { draws, input }))
                if !input.is_empty() || run.output.is_empty() =>
            {
                Ok(Candidate {
                    text: with_final_break(input.into()),
                    origin: Origin::Draws(Recipe { draws, ..recipe }),
                })
            }
            (run, _) => {
                scratch.check_disk_space()?;
                Err(StressError::Helper(generator.helper_failure(Role::Generator, &run), None))
            }
        }
    }
}

fn of_values(generator: &Generator, input: Input) -> Candidate {
    Candidate { text: generator.constraints.to_text(&input).into(), origin: Origin::Values(input) }
}
