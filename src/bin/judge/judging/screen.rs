//! A first look at many answers at once. What does not pass here is no finding until it is run alone.

use super::tester::Convention;
use super::{Code, Inconclusive, Tester, Verdict};
use crate::error::Result;
use crate::programs::{Feed, Runner, HELPER_LIMITS};
use crate::run::each::Via;
use crate::run::{Request, Stop, MEGABYTE};
use crate::workspace::{Limits, ProblemKind, Sample};
use practice::local::message::{Check, Task, SEPARATOR};
use std::time::Instant;

/// A solution's answer to an input.
pub struct Attempt<'a> {
    pub input: &'a [u8],
    pub expected: Option<&'a [u8]>,
    pub answer: &'a [u8],
}

pub struct Screened {
    /// The verdicts of the first attempts, which have all passed.
    pub passed: Vec<Code>,
    /// Whether the next one has not passed, as opposed to there being no time for it.
    pub has_suspect: bool,
}

impl Tester<'_> {
    /// There is none where each input needs a whole verdict of its own, as with an interactor.
    pub fn runner(&self) -> Option<Runner<'_>> {
        let feed = match self.problem.settings.kind {
            _ if self.interactor.is_some() => return None,
            ProblemKind::LeetCode if !self.has_driver() => return None,
            ProblemKind::LeetCode => Feed::Driver,
            ProblemKind::Stdin | ProblemKind::Interactive(_) => Feed::Plain(Via::Stdin),
        };
        let stack = self.problem.settings.stack(self.limits);
        let request = Request { stack, ..Request::new(&[], &[], self.limits) };
        Some(Runner { runnable: &self.solution, scratch: &self.scratch, feed, request })
    }

    /// Goes through attempts for about so many `seconds`, until one does not pass.
    pub fn screen(&self, attempts: &[Attempt], seconds: f64) -> Result<Screened> {
        let limit = self.problem.settings.output_limit.map_or(u64::MAX, |limit| limit * MEGABYTE);
        let fitting = attempts.iter().take_while(|one| one.answer.len() as u64 <= limit).count();
        let mut screened = if self.convention == Convention::Rust && fitting > 0 {
            self.check_together(&attempts[..fitting], seconds)?
        } else {
            self.assess_each(&attempts[..fitting], seconds)?
        };
        screened.has_suspect |= screened.passed.len() == fitting && fitting < attempts.len();
        Ok(screened)
    }

    fn assess_each(&self, attempts: &[Attempt], seconds: f64) -> Result<Screened> {
        let start = Instant::now();
        let mut passed = Vec::new();
        for &Attempt { input, expected, answer } in attempts {
            let sample = || Sample { input: input.into(), expected: expected.map(Vec::from) };
            passed.push(match expected {
                Some(expected) if expected == answer && self.checker.is_none() => Code::Accepted,
                _ => match self.assess(&sample(), answer)? {
                    Verdict::Accepted => Code::Accepted,
                    Verdict::Unjudged(Inconclusive::NoExpected) => Code::WithinLimits,
                    _ => return Ok(Screened { passed, has_suspect: true }),
                },
            });
            if start.elapsed().as_secs_f64() > seconds {
                break;
            }
        }
        Ok(Screened { passed, has_suspect: false })
    }

    /// A checker in `main.rs` takes all attempts in one process.
    fn check_together(&self, attempts: &[Attempt], seconds: f64) -> Result<Screened> {
        let checker = self.checker.as_ref().expect("the convention is that of a checker");
        let mut texts = Vec::new();
        for &Attempt { input, expected, answer } in attempts {
            let [input, answer] = [input, answer].map(String::from_utf8_lossy);
            let expected = expected.map(String::from_utf8_lossy);
            texts.push(
                Check { input: &input, answer: &answer, expected: expected.as_deref() }.to_text(),
            );
        }
        let input = texts.iter().map(String::as_bytes).collect::<Vec<_>>().join(&SEPARATOR);
        let command = [checker.command[0].clone(), Task::CheckMany.to_argument()];
        let request = Request::new(&command, &input, Limits { seconds, ..HELPER_LIMITS });
        let (run, replies) = checker.run_for_replies(&self.scratch, request)?;
        let has_suspect = replies.len() < attempts.len() && run.stop != Stop::Time;
        Ok(Screened { passed: vec![Code::Accepted; replies.len()], has_suspect })
    }
}
