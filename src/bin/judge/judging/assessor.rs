//! Whether an answer is right, by a comparison or by a checker.

use super::{Code, Inconclusive, Rejection, Side, Verdict};
use crate::compare::{
    compare, equal_lines, Allowances, Difference, Incomparable, NearMiss, ResultKind, ValueComparer,
};
use crate::error::Result;
use crate::files;
use crate::leetcode::{read_answers, Interface};
use crate::programs::{Attempt, Checker, Convention};
use crate::run::MEGABYTE;
use crate::workspace::{Case, ComparisonMode, Problem, Sample};
use std::path::Path;
use std::time::Instant;

pub struct Assessor<'a> {
    pub(super) problem: &'a Problem,
    checker: Option<Checker>,
    result_kind: ResultKind,
    allowances: Allowances,
}

/// A first look at many answers. What does not pass here is no failure until it has been run alone.
pub struct Screened {
    /// The verdicts of the first attempts, which have all passed.
    pub passed: Vec<Code>,
    /// Whether the next one has not passed, as opposed to there being no time for it.
    pub has_suspect: bool,
}

impl<'a> Assessor<'a> {
    pub fn new(problem: &'a Problem, checker: Option<Checker>) -> Self {
        let interface = Interface::of(problem);
        let result_kind = ResultKind::of(interface.as_ref());
        let allowances = Allowances::of(problem, interface.as_ref());
        Assessor { problem, checker, result_kind, allowances }
    }

    /// The convention of the checker, if there is one.
    pub fn convention(&self) -> Option<Convention> {
        self.checker.as_ref().map(|checker| checker.convention)
    }

    pub fn assess(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        if self.problem.settings.kind.is_leetcode() {
            return self.assess_values(sample, answer);
        }
        if let Some(checker) = &self.checker {
            return Ok(checker.check(sample, answer)?.into());
        }
        let Some(expected) = &sample.expected else {
            return Ok(Verdict::Unjudged(Inconclusive::NoExpected));
        };
        let comparison = self.problem.settings.comparison;
        let with_near_miss = |difference| {
            let agreed = equal_lines(expected, answer);
            let is_accepted = |looser: ComparisonMode| {
                // Where order counts, the lines that agree need no further look.
                let from = if looser.any_order || looser.any_inner_order { 0 } else { agreed };
                compare(looser, &expected[from..], &answer[from..]) == Ok(None)
            };
            let size = answer.len().max(expected.len());
            (difference, self.allowances.near_miss(comparison, size, is_accepted))
        };
        let difference = compare(comparison, expected, answer);
        Ok(verdict_of(difference.map(|found| found.map(with_near_miss))))
    }

    fn assess_values(&self, sample: &Sample, answer: &[u8]) -> Result<Verdict> {
        // Reading a large value takes time, which most verdicts can do without.
        if self.checker.is_none() && answer.len() > 1 << 10 && answer.starts_with(b"[") {
            match &sample.expected {
                Some(expected) if expected == answer => return Ok(Verdict::Accepted),
                None => return Ok(Verdict::Unjudged(Inconclusive::NoExpected)),
                Some(_) => {}
            }
        }
        let Ok(actual) = read_answers(answer) else {
            return Ok(Verdict::Wrong(if answer.is_empty() {
                Rejection::NoResult
            } else {
                Rejection::NotAValue
            }));
        };
        let expected = sample.expected.as_deref().map(read_answers);
        if let Some(checker) = &self.checker {
            if actual.len() > 1 {
                return Ok(Verdict::Unjudged(Inconclusive::SeveralForChecker));
            }
            // A checker may keep something other than a value there, which it gets as it is.
            let bare = expected.and_then(|answers| {
                Some(answers.ok()?.iter().map(|answer| answer.to_text()).collect::<String>())
            });
            let expected = bare.map(String::into_bytes).or(sample.expected.clone());
            return Ok(checker
                .check(&Sample { input: sample.input.clone(), expected }, answer)?
                .into());
        }
        let comparer = ValueComparer {
            comparison: self.problem.settings.comparison,
            kind: self.result_kind,
            allowances: self.allowances,
            input: &sample.input,
        };
        Ok(match expected {
            None => Verdict::Unjudged(Inconclusive::NoExpected),
            Some(Err(reason)) => {
                Verdict::Unjudged(Inconclusive::Unreadable(Side::Expected, reason))
            }
            Some(Ok(expected)) => verdict_of(comparer.first_difference(&expected, &actual)),
        })
    }

    /// An interactor that writes a log may have left the verdict to a checker.
    pub(super) fn assess_log(&self, sample: &Sample, log: Vec<u8>) -> Result<Verdict> {
        if let Some(checker) = &self.checker {
            return Ok(checker.check(sample, &log)?.into());
        }
        let is_blank = log.iter().all(u8::is_ascii_whitespace);
        if is_blank || self.assess(sample, &log)? == Verdict::Accepted {
            return Ok(Verdict::Accepted);
        }
        Ok(Verdict::Unjudged(Inconclusive::UncheckedLog(log)))
    }

    /// Goes through attempts for about so many `seconds`, until one does not pass.
    pub fn screen(&self, attempts: &[Attempt], seconds: f64) -> Result<Screened> {
        let limit = self.problem.settings.output_limit.map_or(u64::MAX, |limit| limit * MEGABYTE);
        let fitting = attempts.iter().take_while(|one| one.answer.len() as u64 <= limit).count();
        let mut screened = match &self.checker {
            Some(checker) if checker.convention == Convention::Rust && fitting > 0 => {
                let (accepted, has_suspect) = checker.check_many(&attempts[..fitting], seconds)?;
                Screened { passed: vec![Code::Accepted; accepted], has_suspect }
            }
            _ => self.assess_each(&attempts[..fitting], seconds)?,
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

    fn accepts(&self, input: &[u8], expected: &[u8], answer: &[u8]) -> Result<bool> {
        let sample = || Sample { input: input.into(), expected: Some(expected.into()) };
        Ok(answer == expected || self.assess(&sample(), answer)? == Verdict::Accepted)
    }

    /// Whether two answers to one input accept each other.
    pub(super) fn can_both_be_right(&self, input: &[u8], one: &[u8], other: &[u8]) -> Result<bool> {
        Ok(self.accepts(input, one, other)? && self.accepts(input, other, one)?)
    }

    /// Whether an answer is right if the output in a `pasted` file ends after as many words.
    pub(super) fn may_be_pasted_output(
        &self,
        pasted: &Path,
        input: &[u8],
        answer: &[u8],
    ) -> Result<bool> {
        let pasted = String::from_utf8_lossy(&files::read_text(pasted)?).into_owned();
        let wanted = String::from_utf8_lossy(answer).split_whitespace().count();
        let (mut words, mut end) = (0, 0);
        for line in pasted.split_inclusive('\n') {
            words += line.split_whitespace().count();
            end += line.len();
            if words == wanted {
                return self.accepts(
                    input,
                    pasted[..end].trim_start_matches('\n').as_bytes(),
                    answer,
                );
            }
        }
        Ok(false)
    }

    /// The name of a file whose answer to the same input cannot be right if the case's own is.
    pub(super) fn other_answer(&self, case: &Case) -> Result<Option<String>> {
        for path in &case.other_answers {
            let Sample { input, expected: Some(own) } = case.read()? else { break };
            if !self.can_both_be_right(&input, &own, &files::read_text(path)?)? {
                return Ok(Some(self.problem.workspace.relative(path)));
            }
        }
        Ok(None)
    }
}

fn verdict_of(
    compared: std::result::Result<Option<(Difference, NearMiss)>, Incomparable>,
) -> Verdict {
    match compared {
        Ok(None) => Verdict::Accepted,
        Ok(Some((difference, near_miss))) => {
            Verdict::Wrong(Rejection::Differs(difference, near_miss))
        }
        Err(reason) => Verdict::Unjudged(Inconclusive::Incomparable(reason)),
    }
}
