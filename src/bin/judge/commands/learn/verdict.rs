//! What `learn` says about a solution: its cases, then generated inputs, and then its lesson.

use crate::build::Builder;
use crate::commands::context::sync_manifest;
use crate::commands::stress::briefly;
use crate::commands::test::{failed_check, judge, missed_lesson, Judged, Telling, TestRun};
use crate::commands::trace::conclusion;
use crate::error::{Result, Status};
use crate::judging::Options;
use crate::parallel::{both, side_by_side};
use crate::report::test::Causes;
use crate::report::{course, learn as text, print};
use crate::workspace::{Problem, STRESS_PREFIX};

/// Judges an exercise. What is wrong with its files is a verdict too, and ends nothing.
pub fn give(builder: &Builder, name: &str) -> Result<Status> {
    print("\n")?;
    if builder.workspace.is_leftover(name) {
        let has_folder = builder.workspace.problem_folder(name).exists();
        return print(&text::no_solution(name, has_folder)).map(|()| Status::Error);
    }
    match judge_in_full(builder, name) {
        Ok(status) => Ok(status),
        Err(error) => print(&Causes::default().unjudged(name, &error)).map(|()| error.status()),
    }
}

fn judge_in_full(builder: &Builder, name: &str) -> Result<Status> {
    // The solution may have become a plain program, which Cargo builds from another file.
    sync_manifest(&builder.workspace, &[name.into()])?;
    let judged = judge_cases(builder, name, &mut print)?;
    if judged.status != Status::Success {
        return explain(builder, name, judged);
    }
    print(&text::cases_passed(judged.accepted, judged.cases))?;
    let problem = Problem::load(&builder.workspace, name)?;
    match briefly(builder, &problem, &Options::default(), |stress| stress.short_search()) {
        Ok((summary, None)) => print(&text::inputs_passed(name, summary.checked))?,
        Err(_) => print(&text::inputs_passed(name, 0))?,
        Ok((_, Some(finding))) if finding.is_in_doubt() => {
            return print(&text::input_in_doubt(name)).map(|()| Status::Rejected);
        }
        Ok((_, Some(finding))) => {
            let saved =
                problem.case_writer()?.save(&finding.outcome.sample, None, STRESS_PREFIX)?;
            print(&text::input_failed(&problem, &saved))?;
            return Ok(Status::Rejected);
        }
    }
    if let Some(missed) = missed_lesson(builder, name) {
        print(&course::remark(&missed))?;
    }
    Ok(Status::Success)
}

fn judge_cases(
    builder: &Builder,
    name: &str,
    tell: &mut dyn FnMut(&str) -> Result,
) -> Result<Judged> {
    let plan = TestRun {
        names: vec![name.into()],
        is_of_all: false,
        options: Options::default(),
        case: None,
        telling: Telling::FirstFailure,
    };
    judge(builder, name, &plan, &[], tell)
}

/// Adds what the checked build and the traced one show about a failure.
fn explain(builder: &Builder, name: &str, judged: Judged) -> Result<Status> {
    let failure = judged.failure.filter(|(_, outcome)| outcome.is_failure());
    if let Some((case, outcome)) = failure {
        let problem = Problem::load(&builder.workspace, name)?;
        let (check, conclusion) = both(
            || failed_check(builder, &problem, &Options::default(), &case, &outcome),
            || conclusion(builder, &problem, &outcome).unwrap_or_default(),
        );
        print(&(check + &conclusion))?;
    }
    Ok(judged.status)
}

/// Quietly judges the exercises that have no verdict.
pub fn judge_the_unjudged(builder: &Builder) -> Result {
    let workspace = &builder.workspace;
    let mut unjudged = workspace.exercises();
    unjudged.retain(|name| workspace.state(name).awaits_a_verdict());
    print(&text::catching_up(unjudged.len()))?;
    side_by_side(&unjudged, |name| judge_quietly(builder, name));
    Ok(())
}

/// Only notes the state. An exercise that cannot be judged says why once it is opened.
pub fn judge_quietly(builder: &Builder, name: &str) {
    let _ = judge_cases(builder, name, &mut |_| Ok(()));
}
