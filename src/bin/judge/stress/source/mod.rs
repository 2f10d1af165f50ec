//! Where inputs come from: a function in `main.rs`, programs, or else a plan from the constraints.

pub mod class;
pub mod printed;

use super::{StressError, StressResult};
use crate::build::Builder;
use crate::constraints::{Constraints, ListChoices, Plan, Tier};
use crate::error::{Error, Result};
use crate::files::with_final_break;
use crate::programs::{GeneratorFault, GeneratorProgram, Role, Runnable, HELPER_LIMITS};
use crate::run::Request;
use crate::workspace::{Problem, Scratch};
use class::{Class, Origin, Wanted};
use practice::local::message::{Recipe, Reply, Task};
use practice::rng::Rng;

pub enum InputSource<'s> {
    Function(Box<Runnable>, Scratch),
    /// The generators that were built, and the errors of the others.
    Programs(Vec<GeneratorProgram>, Vec<Error>),
    Plan(Box<Plan<'s>>),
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
    /// Its size, and what that is the size of.
    pub size: (usize, String),
    /// All its lengths and sizes, such as `h = 2000, w = 2000`. Only a plan's largest inputs have them.
    pub dimensions: Option<String>,
    /// The program that has printed it, for the recipe's seed.
    pub generator: Option<String>,
}

impl<'s> InputSource<'s> {
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        constraints: Option<&'s Constraints>,
    ) -> Result<Self> {
        if let Some(constraints) = constraints {
            return Ok(InputSource::Plan(Plan::new(constraints).into()));
        }
        if problem.settings.has_generator {
            let function = Runnable::task(builder, problem, Task::Generate)?;
            return Ok(InputSource::Function(function.into(), builder.scratch.subfolder()?));
        }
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
        Ok(InputSource::Programs(generators, errors))
    }

    pub(super) fn classes(&self, wanted: &Wanted) -> Vec<Class> {
        let origin = match self {
            InputSource::Function(..) => Origin::Function,
            InputSource::Programs(generators, _) => Origin::Programs(generators.len()),
            InputSource::Plan(plan) => Origin::Plan { corners: plan.corner_count() },
        };
        Class::all(wanted, origin)
    }

    /// Whether its inputs come from programs, which take a seed and nothing more.
    pub fn is_programs(&self) -> bool {
        matches!(self, InputSource::Programs(..))
    }

    /// The faults of the generators that could not be built.
    pub(super) fn unbuilt(&self) -> Vec<GeneratorFault> {
        let InputSource::Programs(_, errors) = self else { return Vec::new() };
        errors.iter().cloned().map(GeneratorFault::Build).collect()
    }

    pub fn plan(&self) -> Option<&Plan<'s>> {
        let InputSource::Plan(plan) = self else { return None };
        Some(plan)
    }

    /// Up to `count` different inputs. They are small, unless a size is wanted.
    pub fn examples(&self, wanted: &Wanted, count: usize) -> StressResult<Vec<Vec<u8>>> {
        const SIZE: usize = 6;
        const TRIES_AN_INPUT: usize = 20;
        let mut seeds = Rng::new(wanted.seed);
        let mut classes = self.classes(wanted);
        let mut inputs = Vec::new();
        for attempt in 0..count * TRIES_AN_INPUT {
            let made = if self.is_programs() {
                let class = attempt % classes.len();
                match self.make_next(&mut classes[class], 1)? {
                    (_, Some(fault)) => return Err(StressError::Generator(fault)),
                    (mut made, None) => made.pop(),
                }
            } else {
                let size = wanted.size.unwrap_or(SIZE);
                let recipe = Recipe { seed: seeds.range(0..=u64::MAX), size, choices: Vec::new() };
                let tier = if wanted.size.is_some() {
                    Tier::LARGEST.at(attempt as u64)
                } else {
                    Tier::Small
                };
                self.make(tier, recipe)?
            };
            inputs.extend(made.map(|made| made.text).filter(|text| !inputs.contains(text)));
            if inputs.len() == count {
                break;
            }
        }
        Ok(inputs)
    }

    /// A plan has no input for choices that lead to a dead end, and a program takes no choices.
    pub fn make(&self, tier: Tier, recipe: Recipe) -> StressResult<Option<Candidate>> {
        Ok(match self {
            InputSource::Plan(plan) => from_plan(plan, tier, recipe),
            InputSource::Function(function, scratch) => {
                from_function(function, scratch, tier, vec![recipe])?.pop()
            }
            InputSource::Programs(..) => None,
        })
    }

    /// The number of recipes that are worth making at once. A generator then starts only once.
    pub(super) fn at_once(&self, tier: Tier) -> u64 {
        match (self, tier) {
            (InputSource::Function(..), Tier::Tiny) => 100,
            (InputSource::Programs(..), _) => u64::MAX,
            _ => 1,
        }
    }

    /// Makes the next inputs of a class. A program may fail after some of them.
    pub(super) fn make_next(
        &self,
        class: &mut Class,
        count: u64,
    ) -> StressResult<(Vec<Candidate>, Option<GeneratorFault>)> {
        let (tiers, recipes): (Vec<_>, Vec<_>) = (0..count).map(|_| class.next_recipe()).unzip();
        let tier = class.tier;
        Ok(match self {
            InputSource::Plan(plan) => {
                let both = tiers.into_iter().zip(recipes);
                (both.filter_map(|(tier, recipe)| from_plan(plan, tier, recipe)).collect(), None)
            }
            InputSource::Function(function, scratch) => {
                (from_function(function, scratch, tier, recipes)?, None)
            }
            InputSource::Programs(generators, _) => {
                from_program(&generators[class.index], tier, recipes)?
            }
        })
    }
}

fn from_program(
    generator: &GeneratorProgram,
    tier: Tier,
    mut recipes: Vec<Recipe>,
) -> Result<(Vec<Candidate>, Option<GeneratorFault>)> {
    /// A program may well read its seed as an `int`.
    const SEEDS: u64 = 1_000_000_007;
    for recipe in &mut recipes {
        recipe.seed %= SEEDS;
    }
    let seeds: Vec<_> = recipes.iter().map(|recipe| recipe.seed).collect();
    let (inputs, fault) = generator.inputs(&seeds)?;
    let mut candidates = Vec::new();
    for (recipe, text) in recipes.into_iter().zip(inputs) {
        let size = (text.len(), "bytes".into());
        let generator = Some(generator.name.clone());
        candidates.push(Candidate {
            text,
            tier,
            recipe,
            lists: None,
            size,
            dimensions: None,
            generator,
        });
    }
    Ok((candidates, fault))
}

fn from_plan(plan: &Plan, tier: Tier, recipe: Recipe) -> Option<Candidate> {
    // Rules may meet in a way that no plan foresees, and an invalid input would blame a right solution.
    let made = plan.make(tier, &recipe).filter(|made| plan.constraints.allows(&made.cases))?;
    Some(Candidate {
        text: plan.constraints.to_text(&made.cases).into(),
        tier,
        recipe: Recipe { choices: made.choices, ..recipe },
        lists: Some(made.lists),
        size: plan.size_of(&made.cases),
        dimensions: tier.is_largest().then(|| plan.dimensions(&made.cases)),
        generator: None,
    })
}

fn from_function(
    generator: &Runnable,
    scratch: &Scratch,
    tier: Tier,
    recipes: Vec<Recipe>,
) -> StressResult<Vec<Candidate>> {
    let texts: Vec<_> = recipes.iter().map(Recipe::to_text).collect();
    let inputs: Vec<_> = texts.iter().map(String::as_bytes).collect();
    let request = Request::new(&generator.command, &[], HELPER_LIMITS);
    let (run, replies) = generator.run_many(scratch, request, &inputs)?;
    let mut candidates = Vec::new();
    for (recipe, reply) in recipes.into_iter().zip(replies) {
        match reply {
            // A generator that prints its input and returns nothing would test nothing.
            Reply::Generated { choices, input } if !input.is_empty() || run.output.is_empty() => {
                candidates.push(Candidate {
                    text: with_final_break(input.into()),
                    tier,
                    size: (recipe.size, "size".into()),
                    recipe: Recipe { choices, ..recipe },
                    lists: None,
                    dimensions: None,
                    generator: None,
                })
            }
            _ => break,
        }
    }
    if candidates.len() < texts.len() {
        scratch.check_disk_space()?;
        return Err(StressError::Helper(generator.helper_failure(Role::Generator, &run), None));
    }
    Ok(candidates)
}
