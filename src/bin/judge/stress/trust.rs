//! A reference must pass the problem's cases before it may judge a solution.

use super::{Stress, StressResult};
use crate::error::{Error, ReferenceError, Result};
use crate::judging::{typography, Expected, Rejection, Verdict};
use crate::workspace::{Sample, STRESS_PREFIX};
use std::time::Duration;

/// The reference gets this many seconds for a case.
const SECONDS: f64 = 2.0;

impl Stress<'_> {
    /// Gives the least time that the reference has taken, which is mostly its start.
    pub(super) fn try_reference(&self, name: &str) -> StressResult<Duration> {
        let Some(reference) = &self.reference else { return Ok(Duration::ZERO) };
        let mut cases = Vec::new();
        for case in self.tester.problem.cases()?.all {
            // An earlier reference gave the answers to those that were saved. A case with two
            // answers proves nothing either.
            if !case.name.starts_with(STRESS_PREFIX) && self.tester.contradiction(&case)?.is_none()
            {
                cases.push((case.read()?, case.name));
            }
        }
        cases.sort_by_key(|(sample, _)| sample.input.len());

        let refusal = |fault| Err(Error::Reference(name.into(), fault).into());
        let mut times = Vec::new();
        for (sample, case) in cases {
            let mut answers = reference.answers(&[&sample.input], SECONDS)?;
            if let Some(failure) = answers.failure {
                return Err(failure.into());
            }
            match answers.expected.pop() {
                Some(Expected::Answer(answer)) if self.is_wrong(sample, &answer)? => {
                    return refusal(ReferenceError::Wrong { case, answer })
                }
                Some(Expected::Answer(_)) => times.push(answers.time),
                Some(Expected::Discarded) => return refusal(ReferenceError::Discards { case }),
                _ if times.is_empty() => return refusal(ReferenceError::TooSlow { case }),
                // A plain solution is not meant for large cases, and the rest are larger still.
                _ => break,
            }
        }
        Ok(times.into_iter().min().unwrap_or_default())
    }

    fn is_wrong(&self, sample: Sample, answer: &[u8]) -> Result<bool> {
        let rejects = |sample: &Sample| {
            Ok(match self.tester.assess(sample, answer)? {
                // With advice, the page gives ground to think that this answer is right too.
                Verdict::Wrong(Rejection::Differs(_, near)) => near.advice.is_none(),
                verdict => matches!(verdict, Verdict::Wrong(_)),
            })
        };
        if !rejects(&sample)? {
            return Ok(false);
        }
        // What a web page has done to an expected output is not the reference's fault.
        match sample.expected.as_deref().and_then(typography) {
            Some((_, plain)) => rejects(&Sample { expected: Some(plain), ..sample }),
            None => Ok(true),
        }
    }
}
