//! `judge test`: a verdict for every case.

use super::bundle::keep_up;
use super::line::{builder, Line};
use super::watch::Watcher;
use crate::build::Builder;
use crate::error::{Misuse, Result, Status};
use crate::judging::{diagnose, Code, Options, Outcome, Trial};
use crate::report::{self, say, test as words};
use crate::workspace::{Case, Problem, Workspace};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

struct Plan {
    names: Vec<String>,
    options: Options,
    case: Option<String>,
}

/// What became of one problem.
struct Judged {
    status: Status,
    cases: usize,
    /// The first case that was not accepted.
    failure: Option<(Case, Outcome)>,
}

pub fn run(mut line: Line) -> Result<Status> {
    let options = line.options()?;
    let case = line.args.value("--case")?;
    let watches = line.args.flag("--watch")?;
    let is_brief = line.args.flag("--brief")?;
    let mut given = Vec::from_iter(line.args.operand()?);
    while let Some(name) = if is_brief { line.args.operand()? } else { None } {
        given.push(name);
    }
    line.args.finish()?;
    let is_for_one = [&options.approach, &options.checker, &options.interactor, &case]
        .iter()
        .any(|option| option.is_some());
    if given.is_empty() && (is_for_one || options.command.is_some()) {
        return Err(Misuse::NoName.into());
    }
    let workspace = line.workspace;
    let mut names =
        given.iter().map(|name| workspace.existing(name)).collect::<Result<Vec<_>>>()?;
    if names.is_empty() {
        names = workspace.names()?;
    }
    let plan = Plan { names, options, case };
    match (is_brief, watches) {
        (true, true) => Err(Misuse::Clash("--brief", "--watch").into()),
        (true, false) => in_brief(&workspace, &plan),
        _ if plan.names.is_empty() => Err(Misuse::NoProblems.into()),
        (false, true) => watch(&workspace, &plan),
        (false, false) => in_full(&workspace, &plan, &mut Vec::new()),
    }
}

fn watch(workspace: &Workspace, plan: &Plan) -> Result<Status> {
    let mut watcher = Watcher::new(workspace, &plan.names);
    let mut failed = Vec::new();
    loop {
        if let Err(error) = in_full(workspace, plan, &mut failed) {
            report::complain(&report::error::whole(&error));
        }
        say(words::watching())?;
        watcher.wait();
    }
}

/// `failed` holds the cases that failed last time, which go first.
fn in_full(workspace: &Workspace, plan: &Plan, failed: &mut Vec<Case>) -> Result<Status> {
    let builder = builder(workspace)?;
    let mut rejected = Vec::new();
    let mut failures = Vec::new();
    for name in &plan.names {
        match judge(&builder, name, plan, failed, &mut say) {
            Ok(Judged { status: Status::Fine, .. }) => continue,
            Ok(Judged { failure, .. }) => failures.extend(failure.map(|failure| (name, failure))),
            // One problem's trouble must not keep the others from being judged.
            Err(error) if error.status() == Status::Rejected || plan.names.len() > 1 => {
                say(&words::trouble(&error))?
            }
            Err(error) => return Err(error),
        }
        rejected.push(name.as_str());
    }
    if plan.names.len() > 1 {
        say(&words::total(plan.names.len(), &rejected))?;
    }
    // Only now, so that no verdict waits for it.
    for (name, (case, outcome)) in failures {
        explain(&builder, name, &plan.options, &case, &outcome)?;
        failed.retain(|earlier| earlier.input != case.input);
        failed.insert(0, case);
    }
    Ok(if rejected.is_empty() { Status::Fine } else { Status::Rejected })
}

/// Runs a failed case again with checks, and tells of one that trips.
pub fn explain(
    builder: &Builder,
    name: &str,
    options: &Options,
    case: &Case,
    outcome: &Outcome,
) -> Result {
    let may_trip =
        matches!(outcome.verdict.code(), Code::WrongAnswer | Code::RuntimeError | Code::TimeLimit);
    if !may_trip || options.is_debug || options.command.is_some() {
        return Ok(());
    }
    // The verdict stands even if this cannot be done.
    match Problem::load(&builder.workspace, name)
        .and_then(|problem| diagnose(builder, &problem, options, outcome))
    {
        Ok(Some(tripped)) => say(&words::tripped(name, &case.name, &tripped)),
        _ => Ok(()),
    }
}

/// Judges problems side by side, and shows more than a line only for those that fail.
fn in_brief(workspace: &Workspace, plan: &Plan) -> Result<Status> {
    let builder = builder(workspace)?;
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut reports = Vec::new();
        while let Some(name) = plan.names.get(next.fetch_add(1, Relaxed)) {
            let (status, cases, report) = judge_quietly(&builder, name, plan);
            let _ = say(&words::brief_line(name, status, cases));
            reports.push((name, status, cases, report));
        }
        reports
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let mut reports: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no worker panics")).collect()
    });
    reports.sort();
    let (passed, failed): (Vec<_>, Vec<_>) =
        reports.iter().partition(|(_, status, ..)| *status == Status::Fine);
    for (.., report) in &failed {
        say(&format!("\n{report}"))?;
    }
    let ignored = passed.iter().filter(|(_, _, cases, _)| *cases == 0).count();
    say(&words::brief_total(passed.len() - ignored, failed.len(), ignored))?;
    Ok(if failed.is_empty() { Status::Fine } else { Status::Rejected })
}

/// The status, the number of cases and the full report. A draft with no cases is left alone.
fn judge_quietly(builder: &Builder, name: &str, plan: &Plan) -> (Status, usize, String) {
    let folder = builder.workspace.cases_folder(name);
    if crate::workspace::Cases::find(&folder)
        .is_ok_and(|cases| cases.all.is_empty() && cases.orphans.is_empty())
    {
        return (Status::Fine, 0, String::new());
    }
    let mut report = String::new();
    let mut keep = |text: &str| {
        report += text;
        Ok(())
    };
    match judge(builder, name, plan, &[], &mut keep) {
        Ok(Judged { status, cases, .. }) => (status, cases, report),
        Err(error) => (error.status(), 0, report + &words::trouble(&error)),
    }
}

fn judge(
    builder: &Builder,
    name: &str,
    plan: &Plan,
    first: &[Case],
    tell: &mut dyn FnMut(&str) -> Result,
) -> Result<Judged> {
    let problem = Problem::load(&builder.workspace, name);
    let about = problem
        .as_ref()
        .ok()
        .map(|problem| (problem, plan.options.limits(problem.settings.limits)));
    tell(&words::heading(name, about))?;
    let problem = problem?;
    let mut cases = problem.cases()?;
    if let Some(case) = &plan.case {
        cases.keep_only(case)?;
    }
    cases.all.sort_by_key(|case| {
        first.iter().position(|first| first.input == case.input).unwrap_or(first.len())
    });
    tell(&keep_up(&problem, &plan.options)?)?;
    let trial = Trial::new(builder, &problem, &plan.options)?;

    let mut accepted = 0;
    let mut failure = None;
    for case in &cases.all {
        let outcome = trial.judge(case.read()?)?;
        tell(&words::row(&problem, &cases.all, case, &outcome, plan.case.is_some()))?;
        if outcome.verdict.code() == Code::Accepted {
            accepted += 1;
        } else if failure.is_none() {
            failure = Some((case.clone(), outcome));
        }
    }
    tell(&(words::left_over(&problem, &cases) + &words::summary(name, accepted, cases.all.len())))?;
    let is_accepted = accepted > 0 && failure.is_none() && cases.orphans.is_empty();
    Ok(Judged {
        status: if is_accepted { Status::Fine } else { Status::Rejected },
        cases: cases.all.len(),
        failure,
    })
}
