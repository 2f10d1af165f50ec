//! Running a solution with its marks turned on.

use super::helpers::{failure, Runnable, HELPER_LIMITS};
use super::options::Options;
use super::tester::Tester;
use super::verdict::RunFailure;
use crate::build::Builder;
use crate::error::Result;
use crate::files;
use crate::run::OUTPUT_LIMIT;
use crate::workspace::{Problem, Sample};
use practice::local::message::Reply;
use practice::trace::{
    live,
    tree::{EventKind, SearchTree},
};

pub struct Traced {
    /// One for each thread that has marks.
    pub trees: Vec<SearchTree<String>>,
    /// Without `found!`, nothing tells a dead end from an answer.
    pub marks_solutions: bool,
    pub failure: Option<RunFailure>,
    /// Why a LeetCode case could not be read.
    pub bad_case: Option<practice::scan::Error>,
    pub errors: String,
}

pub fn trace(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    sample: &Sample,
) -> Result<Traced> {
    let approach = options.approach(problem)?;
    let build = || builder.traced(problem, &approach).map(Runnable::built);
    let mut tester = Tester::of(build, builder, problem, options)?;
    let folder = builder.scratch.subfolder()?;
    tester.environment.push((live::FOLDER, folder.folder.clone().into()));
    tester.limits = options.limits(HELPER_LIMITS);
    let (run, reply) = tester.run(sample, OUTPUT_LIMIT)?;
    folder.check_disk_space()?;
    let mut trees: Vec<SearchTree<String>> = Vec::new();
    for name in files::names_in(&folder.folder)? {
        trees.extend(SearchTree::from_text(&String::from_utf8_lossy(&files::read_text(
            &folder.folder.join(name),
        )?)));
    }
    let calls = |name: &str| {
        approach
            .tree
            .files()
            .any(|source| source.all().any(|token| source.matches_at(token, &[name, "!"])))
    };
    let marks_solutions =
        calls("found") || !calls("step") || trees.iter().any(|tree| tree.total().solutions > 0);
    for event in trees.iter_mut().flat_map(|tree| &mut tree.events) {
        if event.is_step() && !marks_solutions {
            event.kind = EventKind::Step;
        }
    }
    let bad_case = if let Some(Reply::BadCase(reason)) = reply { Some(reason) } else { None };
    Ok(Traced {
        trees,
        marks_solutions,
        failure: failure(&run, tester.limits, OUTPUT_LIMIT),
        bad_case,
        errors: tester.solution.locate(&run.errors),
    })
}
