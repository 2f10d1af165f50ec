//! `judge new`.

use super::context::{sync_manifest, CommandContext};
use crate::compare::needs_inner_order;
use crate::constraints;
use crate::error::{ImportError, Result, Status, UsageError};
use crate::import::page::{self, PageSummary};
use crate::import::{self, fit, stdin_page, stub, testcase_ac};
use crate::judges::{self, Judge, LEETCODE, UNKNOWN};
use crate::judging::Options;
use crate::leetcode::AnswerOrder;
use crate::report::{self, changes, imported, print};
use crate::workspace::Setting;
use crate::workspace::{validate_name, Description, Exercise, Problem, Workspace};
use std::path::Path;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let from = context.args.value("--from")?;
    let signature = context.args.value("--leetcode")?;
    let judge = context.args.value("--judge")?;
    let limits = context.limits()?;
    if let Some(approach) = context.args.value("--approach")? {
        if from.is_some() || signature.is_some() || judge.is_some() {
            return Err(UsageError::Conflict("--approach", "the options for a new problem").into());
        }
        let problem = context.only_problem()?;
        problem.add_approach(&approach, stub::fresh_start(&problem)?.as_bytes())?;
        print(&changes::made_approach(&problem.name, &approach))?;
        return Ok(Status::Success);
    }
    let name = validate_name(&context.name()?)?;
    context.args.finish()?;
    sync_manifest(&context.workspace, &[])?;
    // Before a paste is asked for, which would then be lost.
    if context.workspace.problem_folder(&name).is_dir() {
        return Err(UsageError::ProblemExists(name).into());
    }
    context.workspace.check_free(&name)?;
    if from.is_none() && signature.is_none() {
        if let Some(exercise) = context.workspace.exercise(&name)? {
            return start(&context.workspace, &name, &exercise, judge.as_deref(), &limits);
        }
    }
    if from.is_some() && signature.is_some() {
        return Err(UsageError::Conflict("--from", "--leetcode").into());
    }
    if from.as_deref() == Some("-") {
        report::ask_for_paste();
    }
    let (mut description, mut summary, remarks) = match (from, signature) {
        (_, Some(signature)) => {
            let (description, summary) = page::from_signature(&signature)?;
            (description, Some(summary), String::new())
        }
        (Some(path), _) => read(&path, &name, judge.as_deref())?,
        (None, _) => (import::blank(UNKNOWN.name, None), None, String::new()),
    };
    description.limits = limits.limits(description.limits);
    set_judge(&mut description, &name, judge)?;
    if let Some(summary) = &mut summary {
        keep_needed_order(&mut description, summary);
    }
    let page = description.statement.as_ref().zip(summary.as_ref());
    let file = page.and_then(|(page, summary)| {
        constraints::page::file(page, &summary.interface, &description.samples)
    });
    let (text, constraints) = file.unzip();
    description.constraints = text;
    context.workspace.create(&name, &description)?;

    let mut misfits = Vec::new();
    if let Some(PageSummary { interface, .. }) = &summary {
        for (number, sample) in (1..).zip(&description.samples) {
            let fits =
                fit::check_input(interface, sample).and(fit::check_output(interface, sample));
            misfits.extend(fits.err().map(|misfit| (number, misfit)));
        }
    }
    let made = changes::made(&name, &description, summary.as_ref(), &misfits, constraints.as_ref());
    print(&(made + &remarks + &changes::next_steps(&name, &description)))?;
    Ok(Status::Success)
}

/// Describes whatever is at `path`. Only a LeetCode page has a summary. Any other may get remarks.
fn read(
    path: &str,
    name: &str,
    judge: Option<&str>,
) -> Result<(Description, Option<PageSummary>, String)> {
    if path != "-" && Path::new(path).is_dir() {
        let (description, gaps) = testcase_ac::read(path.as_ref(), name)?;
        let remarks = imported::contents(&description) + &imported::gaps(name, &gaps);
        return Ok((description, None, remarks));
    }
    let text = import::read(path)?;
    if import::is_stdin_solution(&text) {
        return Ok((import::blank(UNKNOWN.name, Some(&text)), None, String::new()));
    }
    let judge = judge.and_then(judge_given).or(judges::by_problem(name));
    let is_stdin = stdin_page::has_limits(&text) || judge.is_some_and(|judge| *judge != LEETCODE);
    if is_stdin && !matches!(stub::find(&text), Ok(Some(_))) {
        let (description, examples) = stdin_page::read(&text, judge.unwrap_or(&UNKNOWN))?;
        let mut remarks = imported::contents(&description)
            + &imported::freedoms(&description.settings)
            + &changes::left_out(&examples);
        if !stdin_page::has_limits(&text) {
            remarks += &imported::no_limits(name);
        }
        return Ok((description, None, remarks));
    }
    let (description, summary) = page::from_paste(&text, name)?;
    Ok((description, Some(summary), String::new()))
}

/// The judge that `--judge` names, by a link or by its name.
fn judge_given(given: &str) -> Option<&'static Judge> {
    judges::by_link(given).or(judges::by_name(given))
}

/// Makes a problem of an exercise. The options may change its limits, but not its judge.
fn start(
    workspace: &Workspace,
    name: &str,
    exercise: &Exercise,
    judge: Option<&str>,
    options: &Options,
) -> Result<Status> {
    let settings = &exercise.settings;
    if judge.is_some_and(|given| judge_given(given) != Some(settings.judge)) {
        return Err(UsageError::Conflict("this --judge", "the exercise of that name").into());
    }
    let cases = workspace.start(name, exercise)?;
    let limits = options.limits(settings.limits);
    if limits != settings.limits {
        Problem::load(workspace, name)?.set(&[limits.to_setting()])?;
    }
    print(&report::course::started(name, &settings.judge_name, limits, cases))?;
    Ok(Status::Success)
}

/// The examples may show that the order within the lists is the answer, whatever the page seems to say.
fn keep_needed_order(description: &mut Description, summary: &mut PageSummary) {
    let mut outputs = description.samples.iter().flat_map(|sample| &sample.expected);
    if outputs.any(|expected| needs_inner_order(Some(&summary.interface), expected)) {
        description.settings.retain(|setting| *setting != Setting::AnyInnerOrder);
        summary.order = match summary.order {
            AnswerOrder::Both => AnswerOrder::Any,
            AnswerOrder::Inner => AnswerOrder::Unclear,
            other => other,
        };
    }
}

/// Takes the judge from `--judge`, which may be a link, or else from its own link or the name's prefix.
fn set_judge(description: &mut Description, name: &str, given: Option<String>) -> Result {
    let link = given.clone().filter(|given| import::is_plain_link(given));
    description.link = link.clone().or(description.link.take());
    let judge = match (&given, &link) {
        (_, Some(link)) => judges::by_link(link),
        (Some(given), None) => judges::by_name(given),
        (None, None) if description.driver.is_some() => None,
        (None, None) => {
            description.link.as_deref().and_then(judges::by_link).or(judges::by_problem(name))
        }
    };
    match (judge, description.driver.is_some()) {
        (Some(judge), false) if *judge == LEETCODE => return Err(ImportError::NoStub.into()),
        (Some(judge), true) if *judge != LEETCODE => {
            return Err(UsageError::Conflict("this --judge", "a LeetCode stub").into())
        }
        (Some(judge), _) => description.judge = judge.name.into(),
        (None, false) if link.is_none() => description.judge = given.unwrap_or(UNKNOWN.name.into()),
        (None, _) => {}
    }
    Ok(())
}
