//! Whether an accepted exercise has the idea of its step.

use super::has_search;
use crate::build::Builder;
use crate::error::Result;
use crate::judging::Options;
use crate::programs::HELPER_LIMITS;
use crate::tracer::Tracer;
use crate::workspace::{Lesson, MissedLesson, Problem};

/// Counts the calls on the lesson's case, unless they are known.
pub fn missed_lesson(builder: &Builder, name: &str) -> Option<MissedLesson> {
    let workspace = &builder.workspace;
    if let Some(lesson) = workspace.uncounted_lesson(name) {
        let fingerprint = workspace.fingerprint(name);
        // A search that cannot be counted gets no remark.
        let calls = count_calls(builder, name, &lesson).unwrap_or(0);
        workspace.record_calls(name, fingerprint, &lesson, calls).ok()?;
    }
    workspace.missed_lesson(name)
}

fn count_calls(builder: &Builder, name: &str, lesson: &Lesson) -> Result<u64> {
    let problem = Problem::load(&builder.workspace, name)?;
    let options = Options::default();
    if !has_search(&problem, &options) {
        return Ok(0);
    }
    let mut tracer = Tracer::new(builder, &problem, &options)?;
    let traced = tracer.count(lesson.case.read()?, HELPER_LIMITS)?;
    Ok(if traced.outcome.is_failure() { 0 } else { traced.calls() })
}
