//! Running a solution with its steps recorded.

mod explained;

pub use explained::Explained;

use crate::build::Builder;
use crate::bundle::Solution;
use crate::calls::Calls;
use crate::error::{Location, Result, UsageError};
use crate::judging::{Options, Outcome, Tester, Verdict};
use crate::programs::{RunFailure, Runnable};
use crate::workspace::{Limits, Problem, Sample};
use crate::{files, run};
use practice::trace::live::{CALLS, CHANGE, FOLDER, LEVELS, LOG};
pub use practice::trace::logger::Detail;
use practice::trace::prints::STREAMS;
use practice::trace::tree::SearchTree;
use std::fs;

/// The steps of one thread.
pub struct ThreadTrace {
    /// The counts at each depth.
    pub counts: SearchTree<()>,
    /// The first steps. There are none if steps were only counted.
    pub calls: Calls,
}

pub struct Traced {
    pub searches: Vec<ThreadTrace>,
    /// Whether `found!` or the template tells a dead end from a solution in every step.
    pub marks_solutions: bool,
    pub change: Option<Change>,
    /// The traced run's own, which has more time than the problem gives.
    pub outcome: Outcome,
}

/// A value that `same!` has seen change.
pub struct Change {
    pub place: Option<Location>,
    pub name: String,
    pub before: String,
    pub after: String,
}

impl Traced {
    pub fn calls(&self) -> u64 {
        self.searches.iter().map(|search| search.counts.total().calls).sum()
    }

    pub fn failure(&self) -> Option<&RunFailure> {
        let Verdict::Failed(failure) = &self.outcome.verdict else { return None };
        Some(failure)
    }
}

/// A solution that is built for tracing.
pub struct Tracer<'t> {
    builder: &'t Builder,
    tester: Tester<'t>,
    marks_solutions: bool,
}

impl<'t> Tracer<'t> {
    /// The solution must be known to compile, so that any error here is ours.
    pub fn new(builder: &'t Builder, problem: &'t Problem, options: &Options) -> Result<Self> {
        let approach = options.approach(problem)?;
        let solution = Solution::new(&approach);
        let functions = solution.unmarked_recursion();
        let marks = solution.called_macros();
        if let (Some(first), false) = (functions.first(), functions.iter().any(|one| one.is_plain))
        {
            return Err(UsageError::NotPlain(first.name.into()).into());
        }
        let build = || builder.traced(problem, &approach).map(Runnable::built);
        let tester = Tester::of(build, builder, problem, options)?;
        // A search on the template marks its own solutions.
        let marks_solutions =
            marks.contains(&"found") || functions.is_empty() && !marks.contains(&"step");
        Ok(Tracer { builder, tester, marks_solutions })
    }

    /// Only counts the steps.
    pub fn count(&mut self, sample: Sample, limits: Limits) -> Result<Traced> {
        self.trace(sample, Detail { levels: 0, calls: 0 }, limits)
    }

    pub fn trace(&mut self, sample: Sample, detail: Detail, limits: Limits) -> Result<Traced> {
        let scratch = self.builder.scratch.subfolder()?;
        self.tester.environment = vec![
            (FOLDER, scratch.folder.clone().into()),
            (LEVELS, detail.levels.to_string().into()),
            (CALLS, detail.calls.to_string().into()),
        ];
        let streams = run::stream_files(&self.tester.scratch).map(Into::into);
        self.tester.environment.extend(STREAMS.into_iter().zip(streams));
        self.tester.limits = limits;
        let outcome = self.tester.judge_as_written(sample)?;
        scratch.check_disk_space()?;
        let read = |name: &str| {
            let bytes = fs::read(scratch.folder.join(name)).ok()?;
            Some(String::from_utf8_lossy(&bytes).into_owned())
        };
        let (mut searches, mut change) = (Vec::new(), None);
        for name in files::names_in(&scratch.folder)? {
            if name.ends_with(CHANGE) {
                change = read(&name).and_then(|text| self.read_change(&text));
            } else if !name.ends_with(LOG) {
                let counts = read(&name).and_then(|text| SearchTree::from_counts(&text));
                let Some(counts) = counts.filter(|counts| !counts.rows.is_empty()) else {
                    continue;
                };
                let calls = Calls::read(&read(&format!("{name}{LOG}")).unwrap_or_default());
                searches.push(ThreadTrace { counts, calls });
            }
        }
        let has_solutions = searches.iter().any(|search| search.counts.total().solutions > 0);
        let marks_solutions = self.marks_solutions || has_solutions;
        Ok(Traced { searches, marks_solutions, change, outcome })
    }

    fn read_change(&self, text: &str) -> Option<Change> {
        let [place, name, before, after] = text.split('\n').collect::<Vec<_>>()[..] else {
            return None;
        };
        let place = self.tester.solution.build.as_ref()?.first_place(place);
        Some(Change { place, name: name.into(), before: before.into(), after: after.into() })
    }
}
