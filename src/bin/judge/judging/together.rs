//! A LeetCode problem's cases in one process, as the site runs them. A `static` that keeps its value
//! from one case to the next only shows there.

use super::helpers::failure;
use super::tester::Tester;
use super::verdict::{Code, Outcome, Verdict};
use crate::error::Result;
use crate::run::{Request, Run, OUTPUT_LIMIT};
use crate::workspace::ProblemKind;
use practice::local::message::{Reply, MORE_CASES};
use std::time::Duration;

/// A slower case is left out, so that no verdict takes twice as long.
const QUICK: Duration = Duration::from_millis(50);

impl Tester<'_> {
    /// Takes the outcome of each case alone. If all have passed, but one fails after others, this
    /// gives its index and its new outcome.
    pub fn judge_together(&self, alone: &[Outcome]) -> Result<Option<(usize, Outcome)>> {
        let has_driver =
            self.problem.settings.kind == ProblemKind::LeetCode && self.solution.build.is_some();
        if !has_driver || !alone.iter().all(|outcome| outcome.verdict.code().passes()) {
            return Ok(None);
        }
        // A large case has not kept its answer.
        let is_light = |case: &Outcome| case.cost.cpu < QUICK && !case.answer.is_empty();
        let mut order: Vec<_> = (0..alone.len()).filter(|&case| is_light(&alone[case])).collect();
        let Some(&first) = order.first() else { return Ok(None) };
        // The first case must come after another too.
        order.push(first);
        let cases: Vec<_> = order.iter().map(|&case| &alone[case]).collect();
        let answers: Vec<_> = cases.iter().flat_map(|case| case.answer.clone()).collect();
        if self.run_together(&cases)?.1 == answers {
            return Ok(None);
        }
        // Other answers may be right as well, so each is judged.
        for last in 1..cases.len() {
            let outcome = self.judge_last(&cases[..=last])?;
            if matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError) {
                return Ok(Some((order[last], outcome)));
            }
        }
        Ok(None)
    }

    fn judge_last(&self, cases: &[&Outcome]) -> Result<Outcome> {
        let (last, earlier) = cases.split_last().expect("there is a case");
        let (run, results) = self.run_together(cases)?;
        let is_break = |byte: &u8| *byte == b'\n';
        let earlier_lines =
            earlier.iter().flat_map(|case| &case.answer).filter(|byte| is_break(byte));
        let lines = results.split_inclusive(is_break).skip(earlier_lines.count());
        let answer: Vec<u8> = lines.flatten().copied().collect();
        let verdict = match failure(&run, self.limits, OUTPUT_LIMIT) {
            Some(failure) => Verdict::Failed(failure),
            None => self.assess(&last.sample, &answer)?,
        };
        Ok(Outcome {
            verdict,
            cost: run.cost,
            sample: last.sample.clone(),
            answer,
            printed: run.output,
            errors: self.solution.locate(&run.errors),
            dialogue: None,
        })
    }

    /// The run, and the results of all its cases.
    fn run_together(&self, cases: &[&Outcome]) -> Result<(Run, Vec<u8>)> {
        let more = self.scratch.subfolder()?;
        for (number, case) in cases.iter().enumerate().skip(1) {
            more.write(&number.to_string(), &case.sample.input)?;
        }
        let environment = &[(MORE_CASES, more.folder.as_os_str())];
        let request = Request::new(&self.solution.command, &cases[0].sample.input, self.limits);
        Ok(match self.solution.run(&self.scratch, Request { environment, ..request })? {
            (run, Some(Reply::Results(results))) => (run, results.into()),
            (run, _) => (run, Vec::new()),
        })
    }
}
