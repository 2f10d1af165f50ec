//! A solution on generated inputs, against a reference or a checker if there is one.
//!
//! An input goes from its `source` through a `turn`, which screens many at once. One that fails
//! there is only a suspect, until `confirm` has run it alone. `simplify` then makes it small.
//!
//! | file | job |
//! |---|---|
//! | `source/` | the inputs of each size class: from a plan, a function in `main.rs`, or programs |
//! | `programs`, `processes` | what a search asks of the programs, and the real ones that answer |
//! | `budget` | how time is shared |
//! | `search` | the one loop: the classes in turn, until an input fails or the time is gone |
//! | `turn`, `batch`, `stage` | one batch through any `assume!`s, the reference and the solution |
//! | `confirm` | a suspect input to a finding |
//! | `simplify`, `shrink` | a finding to a simpler one |
//! | `slowest`, `timing` | the slowest input, if there is no finding |
//! | `summary` | what the verdict rests on |

mod batch;
mod budget;
mod confirm;
mod processes;
mod programs;
mod search;
mod shrink;
mod simplify;
mod slowest;
pub mod source;
mod stage;
mod summary;
#[cfg(test)]
mod tests;
mod timing;
mod turn;

pub use confirm::{Finding, InputDoubt};
pub use processes::Processes;
pub use source::{Candidate, Source, SourceKind, Wanted};
pub use summary::{Largest, Summary, Unchecked};
pub use timing::Timing;

use crate::error::Error;
use crate::judging::Outcome;
use crate::programs::{GeneratorFault, HelperFailure};
use budget::{Effort, AFTER_A_PASS, BUDGET, GLANCE};
use programs::Programs;
use search::Search;

const FIXED_SEED: Wanted = Wanted { seed: 1, runs: None, size: None };

/// Why a run says nothing about the solution.
pub enum StressError {
    Error(Error),
    /// A helper failed. The input is given once there is one.
    Helper(HelperFailure, Option<Vec<u8>>),
    Generator(GeneratorFault),
    Unjudged(Box<Outcome>),
}

pub type StressResult<T> = std::result::Result<T, StressError>;

impl From<Error> for StressError {
    fn from(error: Error) -> Self {
        StressError::Error(error)
    }
}

/// Inputs, and the programs to run on them.
#[derive(Clone, Copy)]
pub struct Stress<'s> {
    pub source: &'s dyn Source,
    pub programs: &'s dyn Programs,
}

impl Stress<'_> {
    /// Looks for an input on which the solution fails. `progress` hears how many have passed.
    pub fn search(
        self,
        wanted: &Wanted,
        progress: &dyn Fn(u64),
    ) -> StressResult<(Summary, Option<Finding>)> {
        let mut search = Search::new(self, wanted, BUDGET);
        let mut doubtful_corner = None;
        while let Some(finding) = search.next_finding(progress)? {
            // Extreme values often leave a doubt, where an ordinary input would show a fault for sure.
            if finding.candidate.tier.is_corner() && finding.is_in_doubt() {
                doubtful_corner = Some(finding);
                search.skip_corners();
                continue;
            }
            let (summary, _) = search.finish();
            return Ok((summary, Some(timing::prefer_larger(self, finding)?)));
        }
        let (mut summary, slowest) = search.finish();
        let finding = timing::try_the_slowest(self, slowest, wanted, &mut summary)?;
        Ok((summary, finding.or(doubtful_corner)))
    }

    pub fn simplify(self, finding: Finding) -> StressResult<Finding> {
        simplify::simplify(self, finding, Effort::FOR_A_FAILURE)
    }

    /// A second's search, on the same inputs each time. Its finding is simplified.
    pub fn short_search(self) -> StressResult<(Summary, Option<Finding>)> {
        let mut search = Search::new(self, &FIXED_SEED, AFTER_A_PASS);
        let mut finding = search.next_finding(&|_| {})?;
        if let Some(found) = finding {
            finding = Some(self.simplify(timing::prefer_larger(self, found)?)?);
        }
        Ok((search.finish().0, finding))
    }

    /// A sure failure with the same verdict on a simpler input, if a brief search finds one.
    pub fn simpler_failure(self, known: &Outcome) -> Option<Outcome> {
        let input = &known.sample.input;
        let mut search = Search::new(self, &FIXED_SEED, GLANCE);
        search.skip_corners();
        search.keep_shorter_than(input.len() + 1);
        let finding = search.next_finding(&|_| {}).ok()??;
        let finding = simplify::simplify(self, finding, Effort::FOR_A_TRACE).ok()?;
        let text = &finding.candidate.text;
        let is_simpler = (text.len(), text) < (input.len(), input);
        let is_alike = finding.code() == known.verdict.code() && !finding.needs_earlier_cases;
        (is_simpler && is_alike).then_some(finding.outcome)
    }
}
