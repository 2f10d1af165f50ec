//! Where inputs come from: a problem's own generator, or else a plan from its constraints.

use super::{StressError, StressResult};
use crate::build::Builder;
use crate::constraints::{Constraints, ListChoices, Plan, Tier};
use crate::error::Result;
use crate::files::with_final_break;
use crate::judging::{Role, Runnable, HELPER_LIMITS};
use crate::run::Request;
use crate::workspace::{Problem, Scratch};
use practice::local::message::{Recipe, Reply, Task, SEPARATOR};

pub enum Source<'s> {
    Function(Box<Runnable>, Scratch),
    Plan(Plan<'s>),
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
    /// This is its size, and what that is the size of.
    pub size: (usize, String),
}

impl<'s> Source<'s> {
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        constraints: Option<&'s Constraints>,
    ) -> Result<Self> {
        Ok(match constraints {
            Some(constraints) => Source::Plan(Plan::new(constraints)),
            None => Source::Function(
                Runnable::task(builder, problem, Task::Generate)?.into(),
                builder.scratch.subfolder()?,
            ),
        })
    }

    pub fn plan(&self) -> Option<&Plan<'s>> {
        let Source::Plan(plan) = self else { return None };
        Some(plan)
    }

    /// A plan has no input for choices that lead to a dead end.
    pub fn make(&self, tier: Tier, recipe: Recipe) -> StressResult<Option<Candidate>> {
        Ok(self.make_all(tier, vec![recipe])?.pop())
    }

    /// The number of recipes that are worth making at once. A generator then starts only once.
    pub fn at_once(&self, tier: Tier) -> u64 {
        match (self, tier) {
            (Source::Function(..), Tier::Tiny) => 100,
            _ => 1,
        }
    }

    pub fn make_all(&self, tier: Tier, recipes: Vec<Recipe>) -> StressResult<Vec<Candidate>> {
        match self {
            Source::Plan(plan) => {
                Ok(recipes.into_iter().filter_map(|recipe| from_plan(plan, tier, recipe)).collect())
            }
            Source::Function(generator, scratch) => {
                from_function(generator, scratch, tier, recipes)
            }
        }
    }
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
    })
}

fn from_function(
    generator: &Runnable,
    scratch: &Scratch,
    tier: Tier,
    recipes: Vec<Recipe>,
) -> StressResult<Vec<Candidate>> {
    let texts: Vec<_> = recipes.iter().map(|recipe| recipe.to_text().into_bytes()).collect();
    let input = texts.join(&SEPARATOR);
    let request = Request::new(&generator.command, &input, HELPER_LIMITS);
    let (run, replies) = generator.run_for_replies(scratch, request)?;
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
