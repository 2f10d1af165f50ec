//! `judge test --brief`, which `cargo test` runs.

use super::problem::{judge, Judged, TestRun};
use crate::build::Builder;
use crate::commands::context::{builder, sync_manifest};
use crate::error::{Result, Status};
use crate::parallel::side_by_side;
use crate::report::print;
use crate::report::test::{self as text, Brief};
use crate::workspace::{Cases, State, Workspace};

/// Judges problems side by side, and shows more than a line only for those that fail.
pub fn run_brief(workspace: &Workspace, plan: &TestRun) -> Result<Status> {
    sync_manifest(workspace, &plan.names)?;
    let builder = builder(workspace)?;
    let mut results = side_by_side(&plan.names, |name| {
        let result = judge_quietly(&builder, name, plan);
        let _ = print(&text::brief_line(name, &result));
        (name, result)
    });
    results.sort_by_key(|(name, _)| *name);
    print(&text::brief_total(&results))?;
    let has_failed = results.iter().any(|(_, result)| matches!(result, Brief::Failed { .. }));
    Ok(if has_failed { Status::Rejected } else { Status::Success })
}

fn judge_quietly(builder: &Builder, name: &str, plan: &TestRun) -> Brief {
    if builder.workspace.state(name) == State::NotStarted {
        return Brief::NotStarted;
    }
    let folder = builder.workspace.cases_folder(name);
    if Cases::find(&folder).is_ok_and(|cases| cases.all.is_empty() && cases.orphans.is_empty()) {
        return Brief::NoCases;
    }
    let mut report = String::new();
    let mut keep = |text: &str| {
        report += text;
        Ok(())
    };
    match judge(builder, name, plan, &[], &mut keep) {
        Ok(Judged { status: Status::Success, cases, accepted, .. }) => {
            Brief::Passed { cases, accepted }
        }
        judged => Brief::Failed { report, error: judged.err() },
    }
}
