//! `judge stress`: the solution against a reference or a checker, on generated inputs.

use crate::cases::{with_final_break, Cases};
use crate::problem::Problem;
use crate::shrink::Recipe;
use crate::trial::{Options, Outcome, Trial, Verdict};
use crate::{say, screen, Failure};
use practice::rng::Rng;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const LARGEST_SIZE: u64 = 100;
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// A generated input, and all the draws that made it.
struct Sample {
    recipe: Recipe,
    input: Vec<u8>,
}

struct Finding {
    sample: Sample,
    expected: Option<Vec<u8>>,
    outcome: Outcome,
}

struct Stress<'a> {
    problem: &'a Problem,
    trial: Trial<'a>,
}

/// True if the solution passed every run.
pub fn stress(problem: &Problem, options: &Options, seed: u64, runs: u64) -> Result<bool, Failure> {
    let name = &problem.name;
    if !problem.has_generator || !(problem.has_reference || problem.has_checker) {
        let missing =
            if problem.has_generator { "a reference or a checker" } else { "a generator" };
        return Err(
            format!("{name} needs {missing} for stress; see problems/{name}/main.rs").into()
        );
    }
    let stress = Stress { problem, trial: Trial::new(problem, options, true)? };
    say(&format!("{name}: {runs} runs with seed {seed}\n"))?;
    let mut seeds = Rng::new(seed);
    for run in 0..runs {
        let size = 1 + run.min(run * LARGEST_SIZE / runs) as usize;
        let sample =
            stress.generate(Recipe { seed: seeds.range(0..=u64::MAX), size, draws: Vec::new() })?;
        let Some(found) = stress.attempt(sample)? else { continue };
        say(&format!(
            "  {} on run {}, of size {size}; looking for a smaller input\n",
            found.outcome.verdict.code(),
            run + 1
        ))?;
        let Finding { sample, expected, outcome } = stress.shrink(found);
        say(&format!("  {} {}\n{}", outcome.verdict.code(), outcome.cost, outcome.details))?;
        let saved = Cases::find(&problem.root, name)?.save(&sample.input, expected.as_deref())?;
        say(&format!(
            "  {saved} To repeat: cargo judge stress {name} --seed {seed} --runs {runs}\n"
        ))?;
        return Ok(false);
    }
    say(&format!("  all {runs} accepted\n"))?;
    Ok(true)
}

impl Stress<'_> {
    fn generate(&self, recipe: Recipe) -> Result<Sample, String> {
        let draws: Vec<_> = recipe.draws.iter().map(i128::to_string).collect();
        let request =
            format!("{} {} {} {}\n", recipe.seed, recipe.size, draws.len(), draws.join(" "));
        let reply =
            String::from_utf8_lossy(&self.trial.ask("generator", request.as_bytes())?).into_owned();
        let parts = reply.strip_prefix("draws ").and_then(|reply| reply.split_once('\n'));
        let (draws, input) = parts.ok_or("the generator must return its input, not print it")?;
        let draws = draws.split_whitespace().filter_map(|draw| draw.parse().ok()).collect();
        Ok(Sample { recipe: Recipe { draws, ..recipe }, input: with_final_break(input.into()) })
    }

    /// Judges a sample. An error is the fault of the reference or the checker, not of the solution.
    fn attempt(&self, sample: Sample) -> Result<Option<Finding>, String> {
        let with_input =
            |error| format!("{error}\n{}", screen::head("input", &sample.input).trim_end());
        let ask = || self.trial.ask("reference", &sample.input).map_err(with_input);
        let expected = self.problem.has_reference.then(ask).transpose()?;
        let outcome = self.trial.judge(&sample.input, expected.as_deref())?;
        match outcome.verdict {
            Verdict::Accepted => Ok(None),
            Verdict::Unjudged => {
                Err(format!("an answer could not be judged\n{}", outcome.details.trim_end()))
            }
            _ => Ok(Some(Finding { sample, expected, outcome })),
        }
    }

    /// Takes any smaller input with the same verdict, until there is none or time is up.
    fn shrink(&self, mut best: Finding) -> Finding {
        let deadline = Instant::now() + SHRINK_TIME;
        let bulk = |Sample { recipe, input }: &Sample| {
            (
                input.len(),
                recipe
                    .draws
                    .iter()
                    .fold(0u128, |sum, draw| sum.saturating_add(draw.unsigned_abs())),
            )
        };
        let mut judged = HashSet::from([best.sample.input.clone()]);
        let mut position = 0;
        loop {
            // Carry on from the last edit that worked, and only then go back to the earlier ones.
            let edits = || best.sample.recipe.simpler().enumerate();
            let edits = edits().skip(position).chain(edits().take(position));
            let smaller =
                edits.take_while(|_| Instant::now() < deadline).find_map(|(position, recipe)| {
                    let sample = self
                        .generate(recipe)
                        .ok()
                        .filter(|sample| bulk(sample) < bulk(&best.sample))?;
                    let found = judged
                        .insert(sample.input.clone())
                        .then(|| self.attempt(sample))?
                        .ok()??;
                    (found.outcome.verdict == best.outcome.verdict).then_some((position, found))
                });
            let Some(smaller) = smaller else { return best };
            (position, best) = smaller;
        }
    }
}
