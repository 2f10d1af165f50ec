//! Running a solution with its steps recorded.

use super::helpers::Runnable;
use super::options::Options;
use super::tester::Tester;
use super::verdict::{Outcome, RunFailure, Verdict};
use crate::build::Builder;
use crate::bundle::Solution;
use crate::error::{Location, Result, UsageError};
use crate::files;
use crate::workspace::{Limits, Problem, Sample};
use practice::trace::live::{CHANGE, FOLDER, LEVELS, REPEAT};
use practice::trace::tree::{EventKind, SearchTree};

pub struct Traced {
    /// One for each thread that has steps.
    pub trees: Vec<SearchTree<String>>,
    /// Whether the steps are calls that were followed without marks.
    pub is_of_calls: bool,
    /// Without `found!`, nothing tells a dead end from an answer.
    pub marks_solutions: bool,
    /// `found!` was given this label twice.
    pub repeat: Option<String>,
    pub change: Option<Change>,
    /// This is the traced run's own, which has more time than the problem gives.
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
        self.trees.iter().map(|tree| tree.total().calls).sum()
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
    is_of_calls: bool,
    marks_solutions: bool,
}

impl<'t> Tracer<'t> {
    /// The solution must be known to compile, so that any error here is ours.
    pub fn new(builder: &'t Builder, problem: &'t Problem, options: &Options) -> Result<Self> {
        let approach = options.approach(problem)?;
        let solution = Solution::new(&approach);
        let functions = solution.unmarked_recursion();
        let marks = solution.called_macros();
        if let Some(first) = functions.first().filter(|_| functions.iter().all(|one| !one.is_plain))
        {
            return Err(UsageError::NotPlain(first.name.into()).into());
        }
        let build = || builder.traced(problem, &approach).map(Runnable::built);
        let tester = Tester::of(build, builder, problem, options)?;
        // A search on the template marks its own solutions.
        let marks_solutions =
            marks.contains(&"found") || functions.is_empty() && !marks.contains(&"step");
        Ok(Tracer { builder, tester, is_of_calls: !functions.is_empty(), marks_solutions })
    }

    /// Keeps so many `levels` of steps, and counts all.
    pub fn trace(&mut self, sample: Sample, levels: usize, limits: Limits) -> Result<Traced> {
        let scratch = self.builder.scratch.subfolder()?;
        self.tester.environment =
            vec![(FOLDER, scratch.folder.clone().into()), (LEVELS, levels.to_string().into())];
        self.tester.limits = limits;
        let outcome = self.tester.judge_as_written(sample)?;
        scratch.check_disk_space()?;
        let (mut trees, mut repeat, mut change) = (Vec::new(), None, None);
        for name in files::names_in(&scratch.folder)? {
            let text = String::from_utf8_lossy(&files::read_text(&scratch.folder.join(&name))?)
                .into_owned();
            if name.ends_with(REPEAT) {
                repeat = Some(text);
            } else if name.ends_with(CHANGE) {
                change = self.read_change(&text);
            } else {
                trees.extend(SearchTree::from_text(&text).filter(|tree| !tree.rows.is_empty()));
            }
        }
        let marks_solutions =
            self.marks_solutions || trees.iter().any(|tree| tree.total().solutions > 0);
        for event in trees.iter_mut().flat_map(|tree| &mut tree.events) {
            if event.is_step() && !marks_solutions {
                event.kind = EventKind::Step;
            }
        }
        Ok(Traced {
            trees,
            is_of_calls: self.is_of_calls,
            marks_solutions,
            repeat,
            change,
            outcome,
        })
    }

    fn read_change(&self, text: &str) -> Option<Change> {
        let [place, name, before, after] = text.split('\n').collect::<Vec<_>>()[..] else {
            return None;
        };
        let place = self.tester.solution.build.as_ref()?.first_place(place);
        Some(Change { place, name: name.into(), before: before.into(), after: after.into() })
    }
}
