//! Compile errors whose cause is the judge's rules: the crates that it offers, and its edition.

use super::job::{Build, Job};
use super::{Builder, Dependency};
use crate::error::{CrateError, Error, Result};
use crate::judges::{self, Judge};

/// Cargo builds everything in this edition.
const CARGOS_EDITION: u16 = 2021;

impl Builder {
    /// Compiles a solution, and names the cause if the judge's rules are why that fails.
    pub(super) fn compile_solution(&self, job: Job) -> Result<Build> {
        let mut as_cargo_would = job.clone();
        let messages = match self.compile(job) {
            Err(Error::Compile(messages)) => messages,
            other => return other,
        };
        let settings = &as_cargo_would.problem.settings;
        let (judge, name) = (settings.judge, settings.judge_name.clone());
        if let Some(error) = missing_crates(judge, &self.dependencies()?.direct, &messages) {
            return Err(Error::Crate(name, error));
        }
        as_cargo_would.name += "-as-cargo";
        as_cargo_would.edition = CARGOS_EDITION;
        as_cargo_would.flags.push("--emit=metadata");
        if judge.edition != CARGOS_EDITION && self.compile(as_cargo_would).is_ok() {
            return Err(Error::Edition { messages, judge: name, edition: judge.edition });
        }
        Err(Error::Compile(messages))
    }
}

fn missing_crates(judge: &Judge, added: &[Dependency], messages: &str) -> Option<CrateError> {
    // These are the errors for an import, a path and an `extern crate` that lead nowhere.
    let codes = ["error[E0432]", "error[E0433]", "error[E0463]"];
    let errors = messages.lines().filter(|line| codes.iter().any(|code| line.starts_with(code)));
    // Of `a::b`, the compiler quotes the path up to the first name that it does not know.
    let quoted = errors.flat_map(|line| line.split('`').skip(1).step_by(2));
    let mut to_add = Vec::new();
    for library in quoted {
        let added = added.iter().find(|added| added.library == library);
        let elsewhere =
            judges::JUDGES.iter().flat_map(Judge::offers).find(|offer| offer.library() == library);
        let package = added.map(|added| &*added.package).or(elsewhere.map(|offer| offer.package()));
        let Some(package) = package else { continue };
        if !judge.allows(package) {
            return Some(CrateError::NotOffered(package.into()));
        }
        let arguments = judge.offer(package).map_or(package, |offer| offer.0).to_string();
        if added.is_none() && !to_add.contains(&arguments) {
            to_add.push(arguments);
        }
    }
    (!to_add.is_empty()).then_some(CrateError::NotAdded(to_add))
}
