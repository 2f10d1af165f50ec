//! `judge set`: how a problem's answers are compared.

use super::context::{load, CommandContext};
use crate::error::{Result, Status, UsageError};
use crate::report::{changes, print};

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
    problem.set(&calls)?;
    print(&changes::set(&problem.name, &calls))?;
    Ok(Status::Success)
}

/// The call on `PROBLEM` that a word stands for.
fn call(word: &str) -> Result<String> {
    let name = word.replace('-', "_");
    match word.strip_prefix("tolerance=") {
        Some(number) => Ok(format!(
            "tolerance({:e})",
            practice::cli::number("the tolerance", number, 0.0..=0.5)?
        )),
        None if SETTINGS.contains(&name.as_str()) => Ok(name + "()"),
        None => {
            let known = SETTINGS.map(String::from).into();
            Err(UsageError::Unknown { what: "setting", name: word.into(), known }.into())
        }
    }
}
