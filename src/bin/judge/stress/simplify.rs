//! A finding to a simpler one with the same verdict.

use super::budget::{Effort, SHORTENING};
use super::confirm::{self, Confirmed};
use super::search::Search;
use super::{shrink, Candidate, Finding, Stress, StressResult, Wanted};
use crate::compare::Advice;
use crate::judging::{Code, Outcome};

pub fn simplify(stress: Stress, finding: Finding, effort: Effort) -> StressResult<Finding> {
    // A TLE that was shrunk to the edge of the limit would pass on a good day.
    if finding.outcome.verdict.code() == Code::TimeLimit || finding.needs_earlier_cases {
        Ok(finding)
    } else if stress.source.can_shrink() {
        shrunk(stress, finding, effort)
    } else {
        Ok(shortest(stress, finding))
    }
}

/// Takes the shrinker's input, once that is confirmed too.
fn shrunk(stress: Stress, finding: Finding, effort: Effort) -> StressResult<Finding> {
    // A true failure must not turn into one that a setting would accept.
    let is_near_miss = |outcome: &Outcome| outcome.verdict.advice() == Some(Advice::Settings);
    let fails_alike = |candidate: &Candidate| {
        let outcome = confirm::judge_if_valid(stress, candidate)?;
        let is_alike = outcome.verdict.code() == finding.outcome.verdict.code()
            && (is_near_miss(&finding.outcome) || !is_near_miss(&outcome));
        if !is_alike || confirm::has_no_answer_that_fits(stress, &candidate.text) {
            return None;
        }
        Some(outcome.sample.expected)
    };
    let first = (finding.candidate.clone(), finding.outcome.sample.expected.clone());
    let (simplest, expected) = shrink::shrink(stress.source, first, effort, &fails_alike);
    if simplest.text == finding.candidate.text {
        return Ok(finding);
    }
    Ok(match confirm::confirm(stress, &simplest, expected.as_deref())? {
        Confirmed::Failure(simpler) if simpler.doubt_count() <= finding.doubt_count() => *simpler,
        _ => finding,
    })
}

/// Searches on among shorter inputs. Whatever goes wrong now, the first failure stands.
fn shortest(stress: Stress, mut best: Finding) -> Finding {
    // The first seed's inputs have passed already.
    let wanted = Wanted { seed: best.candidate.recipe.seed, runs: None, size: None };
    let mut search = Search::new(stress, &wanted, SHORTENING);
    search.keep_shorter_than(best.candidate.text.len());
    while let Ok(Some(finding)) = search.next_finding(&|_| {}) {
        let is_as_sure = finding.outcome.verdict.code() != Code::TimeLimit
            && finding.doubt_count() <= best.doubt_count()
            && !finding.needs_earlier_cases;
        if is_as_sure {
            search.keep_shorter_than(finding.candidate.text.len());
            best = finding;
        }
    }
    best
}
