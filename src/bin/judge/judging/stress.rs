//! A solution against a reference or a checker, on generated inputs.

use super::helpers::{Runnable, HELPER_LIMITS};
use super::options::Options;
use super::shrink::simpler;
use super::tester::Tester;
use super::verdict::{Code, HelperFailure, Inconclusive, Outcome, Role, Verdict};
use crate::build::{Builder, Mode};
use crate::error::{Error, Result, UsageError};
use crate::run::{Cost, Request};
use crate::workspace::{Problem, ProblemKind, Sample};
use practice::local::message::{Recipe, Reply, Task};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(10);

/// An input on which the solution fails, and all the draws that made it.
pub struct Finding {
    recipe: Recipe,
    pub outcome: Outcome,
}

pub enum Attempt {
    Passed(Cost),
    Failed(Box<Finding>),
}

/// Why a run says nothing about the solution.
pub enum StressError {
    Error(Error),
    /// A helper failed. The input is given once there is one.
    Helper(HelperFailure, Option<Vec<u8>>),
    Unjudged(Box<Outcome>),
}

type StressResult<T> = std::result::Result<T, StressError>;

impl From<Error> for StressError {
    fn from(error: Error) -> Self {
        StressError::Error(error)
    }
}

pub struct Stress<'s> {
    tester: Tester<'s>,
    generator: Runnable,
    reference: Option<Runnable>,
}

impl<'s> Stress<'s> {
    /// `against` is an approach to take for the reference.
    pub fn new(
        builder: &Builder,
        problem: &'s Problem,
        options: &Options,
        against: Option<&str>,
    ) -> Result<Self> {
        if !problem.settings.has_generator {
            return Err(UsageError::NoGenerator(problem.name.clone()).into());
        }
        let reference = match against {
            Some(approach) => Some(Runnable::built(
                builder.submission(problem, &problem.approach(approach)?, Mode::Judged)?.build,
            )),
            None if problem.settings.has_reference => {
                Some(Runnable::task(builder, problem, Task::Reference)?)
            }
            None => None,
        };
        let is_interactive = matches!(problem.settings.kind, ProblemKind::Interactive(_))
            || options.interactor.is_some();
        if is_interactive && against.is_some() {
            return Err(UsageError::Conflict("--against", "an interactive problem").into());
        }
        let generator = Runnable::task(builder, problem, Task::Generate)?;
        Ok(Stress { tester: Tester::new(builder, problem, options)?, generator, reference })
    }

    pub fn checks_answers(&self) -> bool {
        self.reference.is_some() || self.tester.needs_no_expected()
    }

    pub fn attempt(&self, seed: u64, size: usize) -> StressResult<Attempt> {
        let (recipe, input) = self.generate(Recipe { seed, size, draws: Vec::new() })?;
        self.judge(recipe, input)
    }

    fn generate(&self, recipe: Recipe) -> StressResult<(Recipe, Vec<u8>)> {
        let request = recipe.to_text();
        let request = Request::new(&self.generator.command, request.as_bytes(), HELPER_LIMITS);
        match self.generator.run(&self.tester.scratch, request)? {
            // A generator that prints its input and returns nothing would test nothing.
            (run, Some(Reply::Generated { draws, input }))
                if !input.is_empty() || run.output.is_empty() =>
            {
                Ok((Recipe { draws, ..recipe }, crate::files::with_final_break(input.into())))
            }
            (run, _) => {
                Err(self.unjudged(self.generator.helper_failure(Role::Generator, &run), None))
            }
        }
    }

    fn expected(&self, reference: &Runnable, input: &[u8]) -> StressResult<Vec<u8>> {
        let (run, reply) = reference
            .run(&self.tester.scratch, Request::new(&reference.command, input, HELPER_LIMITS))?;
        let mut helper_failure = reference.helper_failure(Role::Reference, &run);
        match (&self.tester.problem.settings.kind, reply) {
            (ProblemKind::LeetCode, Some(Reply::Results(results))) => return Ok(results.into()),
            (ProblemKind::LeetCode, Some(Reply::BadCase(reason))) => {
                helper_failure.errors = reason.to_string()
            }
            (ProblemKind::Stdin | ProblemKind::Interactive(_), _) if run.ended_well() => {
                return Ok(run.output)
            }
            _ => {}
        }
        Err(self.unjudged(helper_failure, Some(input.into())))
    }

    fn unjudged(&self, helper_failure: HelperFailure, input: Option<Vec<u8>>) -> StressError {
        self.tester
            .scratch
            .check_disk_space()
            .map_or_else(StressError::Error, |()| StressError::Helper(helper_failure, input))
    }

    fn judge(&self, recipe: Recipe, input: Vec<u8>) -> StressResult<Attempt> {
        let expected = self
            .reference
            .as_ref()
            .map(|reference| self.expected(reference, &input))
            .transpose()?;
        let outcome = self.tester.judge(Sample { input, expected })?;
        match outcome.verdict.code() {
            Code::Accepted => Ok(Attempt::Passed(outcome.cost)),
            Code::Unjudged if outcome.verdict == Verdict::Unjudged(Inconclusive::NoExpected) => {
                Ok(Attempt::Passed(outcome.cost))
            }
            Code::Unjudged => Err(StressError::Unjudged(outcome.into())),
            _ => Ok(Attempt::Failed(Box::new(Finding { recipe, outcome }))),
        }
    }

    /// Takes any smaller input with the same verdict, until there is none or time is up.
    pub fn shrink(&self, mut best: Finding) -> Finding {
        let deadline = Instant::now() + SHRINK_TIME;
        let mut judged = HashSet::from([best.outcome.sample.input.clone()]);
        let mut position = 0;
        loop {
            // Carry on from the last edit that worked, and only then go back to the earlier ones.
            let edits = || simpler(&best.recipe).enumerate();
            let edits = edits().skip(position).chain(edits().take(position));
            let mut edits = edits.take_while(|_| Instant::now() < deadline);
            let smaller = edits.find_map(|(position, recipe)| {
                let (recipe, input) = self.generate(recipe).ok()?;
                let is_smaller = complexity(&recipe, &input)
                    < complexity(&best.recipe, &best.outcome.sample.input);
                if !is_smaller || !judged.insert(input.clone()) {
                    return None;
                }
                let Ok(Attempt::Failed(found)) = self.judge(recipe, input) else { return None };
                (found.outcome.verdict.code() == best.outcome.verdict.code())
                    .then_some((position, *found))
            });
            drop(edits);
            let Some(smaller) = smaller else { return best };
            (position, best) = smaller;
        }
    }
}

/// What shrinking makes smaller: the input's length first, and then its numbers.
fn complexity(recipe: &Recipe, input: &[u8]) -> (usize, u128) {
    let draws = recipe.draws.iter().map(|draw| draw.unsigned_abs());
    (input.len(), draws.fold(0, u128::saturating_add))
}
