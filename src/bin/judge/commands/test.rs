//! `judge test`: a verdict for every case.

mod brief;
mod lesson;
mod problem;
mod watch;

use super::context::{builder, follow_path, resolve, sync_manifest, CommandContext};
use crate::build::Builder;
use crate::bundle::Solution;
use crate::error::{Error, Result, Status, UsageError};
use crate::judging::{diagnose, Code, Options, Outcome};
use crate::report::test::{self as text, Causes};
use crate::report::{self, course, print};
use crate::workspace::{Case, Problem, State, Workspace};
use brief::run_brief;
pub use lesson::missed_lesson;
pub use problem::{judge, Judged, Telling, TestRun};
pub use watch::{Watcher, INTERVAL};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let mut options = context.options()?;
    let case = context.args.value("--case")?;
    let watches = context.args.flag("--watch")?;
    let is_brief = context.args.flag("--brief")?;
    let given = if is_brief { context.names()? } else { Vec::from_iter(context.args.operand()?) };
    context.args.finish()?;
    let is_for_one =
        [&options.approach, &options.checker, &options.interactor, &options.validator, &case]
            .iter()
            .any(|option| option.is_some());
    if given.is_empty() && (is_for_one || options.command.is_some()) {
        return Err(UsageError::NoName.into());
    }
    let workspace = context.workspace;
    for name in &given {
        follow_path(&workspace, name, &mut options)?;
    }
    let mut names =
        given.iter().map(|name| resolve(&workspace, name)).collect::<Result<Vec<_>>>()?;
    if names.is_empty() {
        names = workspace.names()?;
        names.retain(|name| !workspace.is_leftover(name));
    }
    let plan =
        TestRun { names, is_of_all: given.is_empty(), options, case, telling: Telling::EveryCase };
    match (is_brief, watches) {
        (true, true) => Err(UsageError::Conflict("--brief", "--watch").into()),
        (true, false) => run_brief(&workspace, &plan),
        _ if plan.names.is_empty() && workspace.exercises().is_empty() => {
            Err(UsageError::NoProblems.into())
        }
        (false, true) => watch(&workspace, &plan),
        (false, false) => run_full(&builder(&workspace)?, &plan, &mut Vec::new()),
    }
}

fn watch(workspace: &Workspace, plan: &TestRun) -> Result<Status> {
    let mut watcher = Watcher::new(workspace, &plan.names);
    let mut failed = Vec::new();
    loop {
        let builder = builder(workspace)?;
        if let Err(error) = run_full(&builder, plan, &mut failed) {
            report::eprint(&report::error::whole(&error));
        }
        watcher.follow(plan.names.iter().flat_map(|name| builder.snapshot(name).reads()));
        drop(builder);
        print(text::watching())?;
        watcher.wait();
    }
}

/// `failed` holds the cases that failed last time, which go first.
fn run_full(builder: &Builder, plan: &TestRun, failed: &mut Vec<Case>) -> Result<Status> {
    let workspace = &builder.workspace;
    sync_manifest(workspace, &plan.names)?;
    let mut unstarted = 0;
    let mut rejected = Vec::new();
    let mut failures = Vec::new();
    let mut causes = Causes::default();
    for name in &plan.names {
        if plan.is_of_all && workspace.state(name) == State::NotStarted {
            unstarted += 1;
            continue;
        }
        match judge(builder, name, plan, failed, &mut print) {
            Ok(Judged { status: Status::Success, .. }) => continue,
            Ok(Judged { failure, .. }) => failures.extend(failure.map(|failure| (name, failure))),
            // One problem's trouble must not keep the others from being judged.
            Err(error) if error.status() == Status::Rejected || plan.names.len() > 1 => {
                print(&causes.unjudged(name, &error))?
            }
            Err(error @ Error::Library(_)) => {
                print(&causes.unjudged(name, &error))?;
                return Ok(error.status());
            }
            Err(error) => return Err(error),
        }
        rejected.push(name.as_str());
    }
    let judged = plan.names.len() - unstarted;
    if plan.is_of_all && (judged != 1 || unstarted > 0) {
        print(&text::total(judged, &rejected, unstarted))?;
    }
    if plan.is_of_all {
        print(&course::progress(workspace.course_progress(None)))?;
    } else if rejected.is_empty() && plan.is_whole() {
        tell_what_follows(builder, &plan.names[0])?;
    }
    // Only now, so that no verdict waits for it.
    for (name, (case, outcome)) in failures {
        explain(builder, name, &plan.options, &case, &outcome)?;
        failed.retain(|earlier| earlier.input != case.input);
        failed.insert(0, case);
    }
    Ok(if rejected.is_empty() { Status::Success } else { Status::Rejected })
}

/// Points from an accepted exercise to its lesson, its model solution, and the next exercise.
fn tell_what_follows(builder: &Builder, name: &str) -> Result {
    let workspace = &builder.workspace;
    let Some(model) = workspace.model(name) else { return Ok(()) };
    if let Some(missed) = missed_lesson(builder, name) {
        print(&course::remark(&missed))?;
    }
    let is_reference = Problem::load(workspace, name)?.reference_file() == Ok(Some(model.clone()));
    print(&course::model(name, &workspace.relative(&model), is_reference))?;
    print(&course::progress(workspace.course_progress(Some(name))))
}

/// Says how to trace a failed case. Then it tells of a check that trips on it.
pub fn explain(
    builder: &Builder,
    name: &str,
    options: &Options,
    case: &Case,
    outcome: &Outcome,
) -> Result {
    if !may_fail_a_check(outcome) || options.command.is_some() {
        return Ok(());
    }
    // The verdict stands even if this cannot be done.
    let Ok(problem) = Problem::load(&builder.workspace, name) else { return Ok(()) };
    if has_search(&problem, options) {
        print(&report::trace::hint(name, &case.name, options.approach.as_deref()))?;
    }
    print(&failed_check(builder, &problem, options, case, outcome))
}

/// Runs a failed case again with checks, and tells of one that trips.
pub fn failed_check(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    case: &Case,
    outcome: &Outcome,
) -> String {
    if options.is_debug || !may_fail_a_check(outcome) {
        return String::new();
    }
    match diagnose(builder, problem, options, outcome) {
        Ok(Some(check)) => text::failed_check(&problem.name, &case.name, &check),
        _ => String::new(),
    }
}

fn may_fail_a_check(outcome: &Outcome) -> bool {
    let code = outcome.verdict.at_face_value().code();
    matches!(code, Code::WrongAnswer | Code::RuntimeError | Code::TimeLimit)
}

/// Whether `trace` would have something to show.
pub fn has_search(problem: &Problem, options: &Options) -> bool {
    let approach = options.approach(problem);
    options.command.is_none()
        && approach.is_ok_and(|approach| Solution::new(&approach).has_search())
}
