//! A LeetCode problem's cases in one process, as the site runs them. A `static` that keeps its value
//! from one case to the next only shows there.

use super::{Inconclusive, Outcome, Rejection, Tester, Verdict};
use crate::error::Result;
use crate::programs::failure;
use crate::run::{Request, Run, OUTPUT_LIMIT};
use crate::workspace::{Limits, Sample};
use practice::local::message::{Reply, SEPARATOR};

impl Tester<'_> {
    /// Whether one process can take many cases.
    pub fn has_driver(&self) -> bool {
        self.problem.settings.kind.is_leetcode() && self.solution.build.is_some()
    }

    /// Runs samples that have each passed `alone`. Gives the index and the outcome of one that fails.
    pub(super) fn judge_together(
        &self,
        samples: &[Sample],
        alone: &[Outcome],
    ) -> Result<Option<(usize, Outcome)>> {
        // The first case must come after another too.
        let order: Vec<_> = (0..samples.len()).chain([0]).collect();
        let seconds: f64 = order.iter().map(|&case| alone[case].cost.cpu.as_secs_f64()).sum();
        let limits = Limits { seconds: self.limits.seconds + 2.0 * seconds, ..self.limits };
        let inputs: Vec<_> = order.iter().map(|&case| &samples[case].input[..]).collect();
        let (run, replies) = self.run_together(&inputs, limits)?;

        let mut replies = replies.into_iter();
        for case in order {
            let sample = &samples[case];
            let (verdict, answer) = match replies.next() {
                Some(Reply::Results(answer, _)) if answer.as_bytes() == alone[case].answer => {
                    continue
                }
                // Another answer may be right as well.
                Some(Reply::Results(answer, _)) => {
                    (self.assess(sample, answer.as_bytes())?, answer)
                }
                _ => {
                    let failure = failure(&run, limits, OUTPUT_LIMIT).map(Verdict::Failed);
                    (failure.unwrap_or(Verdict::Wrong(Rejection::NoResult)), String::new())
                }
            };
            if verdict.code().passes() || verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
                continue;
            }
            let outcome = Outcome {
                verdict,
                cost: run.cost,
                sample: sample.clone(),
                answer: answer.into(),
                printed: run.output,
                errors: self.solution.locate(&run.errors),
                dialogue: None,
                pitfall: None,
            };
            return Ok(Some((case, outcome)));
        }
        Ok(None)
    }

    /// Each input that was done with has a reply.
    fn run_together(&self, inputs: &[&[u8]], limits: Limits) -> Result<(Run, Vec<Reply>)> {
        let input = inputs.join(&SEPARATOR);
        // What a solution prints is never judged, and each case has had its own limit on that.
        let output_limit = OUTPUT_LIMIT * inputs.len() as u64;
        let request = Request::new(&self.solution.command, &input, limits);
        self.solution.run_for_replies(&self.scratch, Request { output_limit, ..request })
    }
}
