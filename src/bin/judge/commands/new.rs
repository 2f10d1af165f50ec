//! `judge new`.

use super::Line;
use crate::error::{Import, Misuse, Result, Status};
use crate::import::{self, page};
use crate::judges::{self, LEETCODE, UNKNOWN};
use crate::judging::read_expected;
use crate::report::{self, changes, say};
use crate::workspace::{fit_name, Description, Limits};

pub fn run(mut line: Line) -> Result<Status> {
    let from = line.args.value("--from")?;
    let signature = line.args.value("--leetcode")?;
    let judge = line.args.value("--judge")?;
    let limits = line.limits()?.limits(Limits::USUAL);
    let name = fit_name(&line.name()?)?;
    line.args.finish()?;
    // Before a paste is asked for, which would then be lost.
    line.workspace.check_free(&name)?;
    if from.is_some() && signature.is_some() {
        return Err(Misuse::Clash("--from", "--leetcode").into());
    }
    if from.as_deref() == Some("-") {
        report::ask_for_paste();
    }
    let text = from.as_deref().map(import::read).transpose()?;
    let (mut description, reading) = match (text.as_deref(), signature) {
        (_, Some(signature)) => {
            page::from_signature(&signature).map(|(made, reading)| (made, Some(reading)))?
        }
        (Some(text), _) if !import::is_stdin_solution(text) => {
            page::from_paste(text).map(|(made, reading)| (made, Some(reading)))?
        }
        (solution, _) => (import::blank(UNKNOWN.name, solution), None),
    };
    description.limits = limits;
    set_judge(&mut description, &name, judge)?;
    line.workspace.create(&name, &description)?;

    let outputs = (1..)
        .zip(&description.samples)
        .filter_map(|(number, sample)| Some((number, sample.expected.as_ref()?)));
    let unreadable: Vec<_> = outputs
        .filter(|(_, text)| read_expected(text).is_err())
        .map(|(number, _)| number)
        .collect();
    say(&changes::made(&name, &description, reading.as_ref(), &unreadable))?;
    Ok(Status::Fine)
}

/// From `--judge`, which may be a link, or else from the name's prefix.
fn set_judge(description: &mut Description, name: &str, given: Option<String>) -> Result {
    description.link = given.clone().filter(|given| import::is_plain_link(given));
    let judge = match (&given, &description.link) {
        (_, Some(link)) => judges::by_link(link),
        (Some(given), None) => judges::by_name(given),
        (None, None) => judges::by_problem(name).filter(|_| description.driver.is_none()),
    };
    match (judge, description.driver.is_some()) {
        (Some(judge), false) if *judge == LEETCODE => return Err(Import::NoStub.into()),
        (Some(judge), true) if *judge != LEETCODE => {
            return Err(Misuse::Clash("this --judge", "a LeetCode stub").into())
        }
        (Some(judge), _) => description.judge = judge.name.into(),
        (None, false) if description.link.is_none() => {
            description.judge = given.unwrap_or(UNKNOWN.name.into())
        }
        (None, _) => {}
    }
    Ok(())
}
