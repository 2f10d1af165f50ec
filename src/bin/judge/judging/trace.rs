//! Running a solution with its marks turned on.

use super::helpers::{mishap, Runnable, HELPER_LIMITS};
use super::options::Options;
use super::trial::Trial;
use super::verdict::Mishap;
use crate::build::Builder;
use crate::error::Result;
use crate::files;
use crate::run::OUTPUT_LIMIT;
use crate::workspace::{Problem, Sample};
use practice::local::message::Reply;
use practice::trace::{live, tree::Tree};

pub struct Traced {
    /// One for each thread that has marks.
    pub trees: Vec<Tree<String>>,
    pub mishap: Option<Mishap>,
    /// Why a LeetCode case could not be read.
    pub bad_case: Option<String>,
    pub errors: String,
}

pub fn trace(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    sample: &Sample,
) -> Result<Traced> {
    let build = || builder.traced(problem, &options.draft(problem)?).map(Runnable::built);
    let mut trial = Trial::of(build, builder, problem, options)?;
    let folder = builder.scratch.subfolder()?;
    trial.environment.push((live::FOLDER, folder.folder.clone().into()));
    trial.limits = options.limits(HELPER_LIMITS);
    let (run, reply) = trial.run(sample, OUTPUT_LIMIT)?;
    folder.check_room()?;
    let mut trees = Vec::new();
    for name in files::names_in(&folder.folder)? {
        trees.extend(Tree::from_text(&String::from_utf8_lossy(&files::read_text(
            &folder.folder.join(name),
        )?)));
    }
    let bad_case = if let Some(Reply::BadCase(reason)) = reply { Some(reason) } else { None };
    Ok(Traced {
        trees,
        mishap: mishap(&run, trial.limits, OUTPUT_LIMIT),
        bad_case,
        errors: trial.solution.locate(&run.errors),
    })
}
