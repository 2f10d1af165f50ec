//! Running a solution with its steps recorded.

use crate::build::Builder;
use crate::bundle::Solution;
use crate::calls::Calls;
use crate::error::{Location, Result, UsageError};
use crate::judging::{Options, Outcome, Tester, Verdict};
use crate::programs::{RunFailure, Runnable};
use crate::workspace::{Limits, Problem, Sample};
use crate::{files, run};
use practice::trace::live::{CALLS, CHANGE, FOLDER, LEVELS, LOG, REPEAT};
use practice::trace::prints::STREAMS;
use practice::trace::tree::{EventKind, SearchTree};
use std::fs;

/// What a traced run is to record, beyond its counts.
#[derive(Clone, Copy)]
pub struct Detail {
    /// The number of levels of steps to keep.
    pub levels: usize,
    /// The number of first calls to log.
    pub calls: usize,
}

/// The steps of one thread.
pub struct ThreadTrace {
    pub tree: SearchTree<String>,
    /// The log, if the steps are calls that were followed without marks. A step's label is then
    /// the number of its call.
    pub calls: Option<Calls>,
}

pub struct Traced {
    pub searches: Vec<ThreadTrace>,
    /// Without `found!`, nothing tells a dead end from an answer.
    pub marks_solutions: bool,
    /// `found!` was given this label twice.
    pub repeat: Option<String>,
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
        self.searches.iter().map(|search| search.tree.total().calls).sum()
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
        let (mut searches, mut repeat, mut change) = (Vec::new(), None, None);
        for name in files::names_in(&scratch.folder)? {
            if name.ends_with(REPEAT) {
                repeat = read(&name);
            } else if name.ends_with(CHANGE) {
                change = read(&name).and_then(|text| self.read_change(&text));
            } else if !name.ends_with(LOG) {
                let tree = read(&name).and_then(|text| SearchTree::from_text(&text));
                let Some(tree) = tree.filter(|tree| !tree.rows.is_empty()) else { continue };
                let calls = read(&format!("{name}{LOG}")).map(|log| Calls::read(&log));
                searches.push(ThreadTrace { tree, calls });
            }
        }
        let has_solutions = searches.iter().any(|search| search.tree.total().solutions > 0);
        let marks_solutions = self.marks_solutions || has_solutions;
        for event in searches.iter_mut().flat_map(|search| &mut search.tree.events) {
            if event.is_step() && !marks_solutions {
                event.kind = EventKind::Step;
            }
        }
        Ok(Traced { searches, marks_solutions, repeat, change, outcome })
    }

    fn read_change(&self, text: &str) -> Option<Change> {
        let [place, name, before, after] = text.split('\n').collect::<Vec<_>>()[..] else {
            return None;
        };
        let place = self.tester.solution.build.as_ref()?.first_place(place);
        Some(Change { place, name: name.into(), before: before.into(), after: after.into() })
    }
}
