//! `judge test --brief`, which `cargo test` runs.

use super::problem::{judge, Judged, Plan};
use crate::build::Builder;
use crate::commands::context::builder;
use crate::error::{Result, Status};
use crate::report::{print, test as text};
use crate::workspace::{Cases, Workspace};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Judges problems side by side, and shows more than a line only for those that fail.
pub fn run_brief(workspace: &Workspace, plan: &Plan) -> Result<Status> {
    let builder = builder(workspace)?;
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut reports = Vec::new();
        while let Some(name) = plan.names.get(next.fetch_add(1, Relaxed)) {
            let (status, cases, report) = judge_quietly(&builder, name, plan);
            let _ = print(&text::brief_line(name, status, cases));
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
        reports.iter().partition(|(_, status, ..)| *status == Status::Success);
    for (.., report) in &failed {
        print(&format!("\n{report}"))?;
    }
    let ignored = passed.iter().filter(|(_, _, cases, _)| *cases == 0).count();
    print(&text::brief_total(passed.len() - ignored, failed.len(), ignored))?;
    Ok(if failed.is_empty() { Status::Success } else { Status::Rejected })
}

/// The status, the number of cases and the full report. A draft with no cases is left alone.
fn judge_quietly(builder: &Builder, name: &str, plan: &Plan) -> (Status, usize, String) {
    let folder = builder.workspace.cases_folder(name);
    if Cases::find(&folder).is_ok_and(|cases| cases.all.is_empty() && cases.orphans.is_empty()) {
        return (Status::Success, 0, String::new());
    }
    let mut report = String::new();
    let mut keep = |text: &str| {
        report += text;
        Ok(())
    };
    match judge(builder, name, plan, &[], &mut keep) {
        Ok(Judged { status, cases, .. }) => (status, cases, report),
        Err(error) => (error.status(), 0, report + &text::unjudged(&error)),
    }
}
