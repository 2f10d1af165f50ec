//! A command line, and the options that several commands share.

use crate::build::Builder;
use crate::error::{Result, UsageError};
use crate::judging::Options;
use crate::report::{self, changes};
use crate::workspace::{Problem, Workspace, MEGABYTES, SECONDS};
use practice::cli::Args;
use std::ffi::OsString;

pub struct CommandContext {
    pub workspace: Workspace,
    /// What is yet to be taken.
    pub args: Args,
    /// All that stood before any `--`, and what stood after it.
    pub words: Vec<OsString>,
    pub program: Option<Vec<OsString>>,
}

impl CommandContext {
    pub fn limits(&mut self) -> Result<Options> {
        let seconds = self.args.number("--time-limit", SECONDS)?;
        let megabytes = self.args.number("--memory-limit", MEGABYTES)?;
        Ok(Options { seconds, megabytes, ..Options::default() })
    }

    /// All the options of judging, but for what is judged.
    pub fn rules(&mut self) -> Result<Options> {
        let limits = self.limits()?;
        let is_debug = self.args.flag("--debug")?;
        let checker = self.args.value("--checker")?;
        let interactor = self.args.value("--interactor")?;
        let validator = self.args.value("--validator")?;
        if validator.is_some() && (checker.is_some() || interactor.is_some()) {
            return Err(UsageError::Conflict("--validator", "--checker or --interactor").into());
        }
        if [&checker, &interactor, &validator]
            .into_iter()
            .flatten()
            .any(|program| program.trim().is_empty())
        {
            return Err(UsageError::NoProgram.into());
        }
        Ok(Options { is_debug, checker, interactor, validator, ..limits })
    }

    pub fn options(&mut self) -> Result<Options> {
        let options = Options { command: self.program.clone(), ..self.rules()? };
        let approach = self.args.value("--approach")?;
        match &options.command {
            Some(_) if approach.is_some() => {
                Err(UsageError::Conflict("--approach", "`-- COMMAND`").into())
            }
            Some(_) if options.is_debug => {
                Err(UsageError::Conflict("--debug", "`-- COMMAND`").into())
            }
            _ => Ok(Options { approach, ..options }),
        }
    }

    /// The next operand. Call it once the options are taken.
    pub fn name(&mut self) -> Result<String> {
        Ok(self.args.operand()?.ok_or(UsageError::NoName)?)
    }

    /// All the operands that are left.
    pub fn names(&mut self) -> Result<Vec<String>> {
        Ok(std::iter::from_fn(|| self.args.operand().transpose())
            .collect::<std::result::Result<_, _>>()?)
    }

    /// The problem that the last operand names.
    pub fn only_problem(self) -> Result<Problem> {
        self.only_solution(&mut Options::default())
    }

    /// The same, where a path to an approach also chooses that.
    pub fn only_solution(mut self, options: &mut Options) -> Result<Problem> {
        let name = self.name()?;
        self.args.finish()?;
        follow_path(&self.workspace, &name, options)?;
        load(&self.workspace, &name)
    }
}

/// Chooses the approach that `given` is a path to, if it is one.
pub fn follow_path(workspace: &Workspace, given: &str, options: &mut Options) -> Result {
    let Some(approach) = workspace.approach_at(given) else { return Ok(()) };
    let is_other = |chosen: &String| chosen.trim_end_matches(".rs") != approach;
    if options.command.is_some() || options.approach.as_ref().is_some_and(is_other) {
        return Err(UsageError::Conflict("a path to an approach", "another solution").into());
    }
    options.approach = Some(approach);
    Ok(())
}

/// The full name of a problem, which is told if it is not what was given.
pub fn resolve(workspace: &Workspace, given: &str) -> Result<String> {
    let name = workspace.resolve(given)?;
    if !name.eq_ignore_ascii_case(given) {
        report::eprint(&changes::resolved(given, &name));
    }
    Ok(name)
}

pub fn load(workspace: &Workspace, given: &str) -> Result<Problem> {
    Problem::load(workspace, &resolve(workspace, given)?)
}

/// Keeps Cargo's targets in step with the problems, and tells of any change.
pub fn sync_manifest(workspace: &Workspace, changed: &[String]) -> Result {
    report::eprint(&changes::targets(&workspace.sync_manifest(changed)?));
    Ok(())
}

pub fn builder(workspace: &Workspace) -> Result<Builder> {
    Builder::new(workspace, report::building)
}
