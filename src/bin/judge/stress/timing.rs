//! The slowest input, and how a solution's time grows towards it.

use super::confirm::{confirm, judge, Confirmed};
use super::slowest::{Slowest, MEASURABLE};
use super::{Candidate, Finding, Stress, StressResult, Summary, Wanted};
use crate::constraints::{Size, Tier};
use crate::judging::{Code, Outcome};
use crate::run::Cost;
use crate::workspace::Sample;
use practice::local::message::Recipe;

pub struct Timing {
    /// The cost of its own process.
    pub cost: Cost,
    pub sample: Sample,
    pub size: Size,
    /// The part of the time limit that it has taken.
    pub share: f64,
    /// The time grows as the size to this power, if that could be measured.
    pub exponent: Option<f64>,
}

impl Timing {
    /// Whether it is quadratic or worse, at a size that is there to rule that out.
    pub fn is_alarming(&self) -> bool {
        self.exponent.is_some_and(|exponent| exponent >= 1.7) && self.size.value >= 10_000
    }
}

/// After a TLE, prefers a larger input, which times out reliably.
pub fn prefer_larger(stress: Stress, finding: Finding) -> StressResult<Finding> {
    let is_slow = |finding: &Finding| finding.outcome.verdict.code() == Code::TimeLimit;
    if !is_slow(&finding) || finding.candidate.tier != Tier::Large {
        return Ok(finding);
    }
    let Some(larger) = stress.source.enlarged(&finding.candidate) else { return Ok(finding) };
    Ok(match confirm(stress, &larger, None)? {
        Confirmed::Failure(clearer) if is_slow(&clearer) => *clearer,
        _ => finding,
    })
}

/// Times the slowest input alone, for the `summary`. What is slow at a small size may be far too slow
/// at the largest, so that is tried too, unless a size is wanted.
pub fn try_the_slowest(
    stress: Stress,
    slowest: Slowest,
    wanted: &Wanted,
    summary: &mut Summary,
) -> StressResult<Option<Finding>> {
    let mut larger = None;
    if let (Some(steepest), None) = (slowest.worth_enlarging(), wanted.size) {
        larger = stress.source.enlarged(steepest);
    }
    let mut inputs =
        Vec::from_iter(slowest.overall.map(|(_, candidate, expected)| (candidate, expected)));
    inputs.extend(larger.map(|larger| (larger, None)));
    let mut passed = Vec::new();
    for (candidate, expected) in inputs {
        match confirm(stress, &candidate, expected.as_deref())? {
            Confirmed::Failure(finding) => return Ok(Some(*finding)),
            Confirmed::Pass(outcome) | Confirmed::Unchecked(outcome) => {
                passed.push((candidate, *outcome))
            }
            Confirmed::Discard => {}
        }
    }
    if let Some((candidate, outcome)) = passed.into_iter().max_by_key(|(_, one)| one.cost.cpu) {
        let exponent = growth(stress, &candidate, &outcome)?;
        let share = outcome.cost.cpu.as_secs_f64() / stress.programs.time_limit();
        let Outcome { cost, sample, .. } = outcome;
        summary.slowest = Some(Timing { cost, sample, size: candidate.size, share, exponent });
    }
    Ok(None)
}

/// Compares the time of an input with that of a smaller one from the same distribution.
fn growth(stress: Stress, candidate: &Candidate, outcome: &Outcome) -> StressResult<Option<f64>> {
    let whole = outcome.cost.cpu;
    if whole < 2 * MEASURABLE {
        return Ok(None);
    }
    for divisor in [4, 2] {
        let size = (candidate.size.value / divisor).max(1);
        let recipe = Recipe { size, choices: Vec::new(), ..candidate.recipe };
        let Some(smaller) = stress.source.remake(candidate.tier, recipe)? else { continue };
        let ratio = stress.source.ratio(candidate, &smaller);
        // The quicker of two runs has less noise in it.
        let time = || judge(stress, &smaller.text, None).map(|run| run.cost.cpu);
        let part = time()?.min(time()?);
        if part >= MEASURABLE && ratio >= 1.5 {
            return Ok(Some((whole.as_secs_f64() / part.as_secs_f64()).ln() / ratio.ln()));
        }
    }
    Ok(None)
}
