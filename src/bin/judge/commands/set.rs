//! `judge set`: how a problem's answers are compared.

use super::context::{load, CommandContext};
use crate::compare::needs_inner_order;
use crate::error::{Result, Status, UsageError};
use crate::leetcode::Interface;
use crate::report::{changes, print};
use crate::workspace::{Problem, TOLERANCES};

const SETTINGS: [&str; 7] = [
    "any_order",
    "any_inner_order",
    "tokens",
    "ignore_case",
    "lines",
    "tolerance=T",
    "interactive",
];

pub fn run(mut context: CommandContext) -> Result<Status> {
    let name = context.name()?;
    let mut words = context.names()?;
    if words.is_empty() {
        words.push(String::new());
    }
    let calls = words.iter().map(|word| call(word)).collect::<Result<Vec<_>>>()?;
    let problem = load(&context.workspace, &name)?;
    if calls.iter().any(|call| call == "any_inner_order()") {
        check_inner_order(&problem)?;
    }
    problem.set(&calls)?;
    print(&changes::set(&problem.name, &calls))?;
    Ok(Status::Success)
}

/// Refuses to free an order that tells two expected elements apart.
fn check_inner_order(problem: &Problem) -> Result {
    let interface = Interface::of(problem);
    for case in problem.cases()?.all {
        let expected = case.read()?.expected.unwrap_or_default();
        if needs_inner_order(interface.as_ref(), &expected) {
            return Err(UsageError::OrderIsTheAnswer { case: case.name }.into());
        }
    }
    Ok(())
}

/// The call on `PROBLEM` that a word stands for.
fn call(word: &str) -> Result<String> {
    let name = word.replace('-', "_");
    match word.strip_prefix("tolerance=") {
        Some(number) => match number.parse::<f64>() {
            Ok(tolerance) if TOLERANCES.contains(&tolerance) => {
                Ok(format!("tolerance({:e})", tolerance.abs()))
            }
            _ => Err(UsageError::InvalidTolerance(number.into()).into()),
        },
        None if SETTINGS.contains(&name.as_str()) => Ok(name + "()"),
        None => {
            let known = SETTINGS.map(String::from).into();
            Err(UsageError::Unknown { what: "setting", name: word.into(), known }.into())
        }
    }
}
