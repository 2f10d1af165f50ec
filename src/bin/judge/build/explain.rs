//! Compile errors whose cause the compiler does not name: the crates that a judge offers, its edition,
//! and a recursion that wants to capture its state.

use super::job::{Build, Job};
use super::{dependencies, job};
use super::{Builder, Dependency};
use crate::error::{CrateError, Error, Result};
use crate::judges::{self, Judge};
use crate::rust::source::Source;

/// Cargo builds everything in this edition.
const CARGOS_EDITION: u16 = 2021;

/// Compiles a solution, and names the cause of a failure if it is one of those.
pub fn compile_solution(builder: &Builder, job: Job) -> Result<Build> {
    let mut as_cargo_would = job.clone();
    let messages = match job::compile(builder, job) {
        Err(Error::Compile(messages)) => messages,
        other => return other,
    };
    let settings = &as_cargo_would.problem.settings;
    let (judge, name) = (settings.judge, settings.judge_name.clone());
    if let Some(error) = missing_crates(judge, &dependencies::all(builder)?.direct, &messages) {
        return Err(Error::Crate(name, error));
    }
    if messages.contains("error[E0434]")
        || calls_its_own_closure(&as_cargo_would.program.text, &messages)
    {
        return Err(Error::Capture(messages));
    }
    as_cargo_would.name += "-as-cargo";
    as_cargo_would.edition = CARGOS_EDITION;
    if judge.edition != CARGOS_EDITION && job::compile(builder, as_cargo_would).is_ok() {
        return Err(Error::Edition { messages, judge: name, edition: judge.edition });
    }
    Err(Error::Compile(messages))
}

/// Whether a function that the compiler cannot find is a closure, and is called inside that.
fn calls_its_own_closure(program: &str, messages: &str) -> bool {
    let Ok(source) = Source::of("", program) else { return false };
    let unknown = messages.lines().filter(|line| line.starts_with("error[E0425]"));
    let names: Vec<_> = unknown.filter_map(|line| line.split('`').nth(1)).collect();
    source.all().any(|token| {
        let name = source.text(token);
        let is_closure =
            source.text(token + 1) == "=" && matches!(source.text(token + 2), "|" | "||" | "move");
        if !names.contains(&name) || !is_closure {
            return false;
        }
        let end = source.outermost(token..source.all().end).find(|&end| source.text(end) == ";");
        (token + 1..end.unwrap_or(token)).any(|inner| source.matches_at(inner, &[name, "("]))
    })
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
