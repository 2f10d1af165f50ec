//! Where the learner is in the course.

use crate::error::Result;
use crate::workspace::progress::write_note;
use crate::workspace::{State, Workspace};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// Git writes all the files of a clone within this time, in an order that says nothing.
const CHECKOUT: Duration = Duration::from_secs(2);

/// How far the course has come.
pub struct CourseProgress {
    pub accepted: usize,
    /// The exercises that have a solution with no verdict.
    pub unjudged: usize,
    pub exercises: usize,
    /// The exercise to go on with.
    pub next: Option<String>,
}

impl Workspace {
    /// The course goes on from the exercise `current`, or else from the latest. So one that was
    /// skipped only comes up again after all the later ones.
    pub fn course_progress(&self, current: Option<&str>) -> Option<CourseProgress> {
        let mut names = self.exercises();
        let current = current.map(String::from).or_else(|| self.latest_exercise());
        let start = names.iter().position(|name| Some(name) == current.as_ref());
        names.rotate_left(start.unwrap_or(0));
        let mut progress =
            CourseProgress { accepted: 0, unjudged: 0, exercises: names.len(), next: None };
        for name in names {
            let state = self.state(&name);
            progress.unjudged += usize::from(state.awaits_a_verdict());
            if state == State::Accepted {
                progress.accepted += 1;
            } else if progress.next.is_none() {
                progress.next = Some(name);
            }
        }
        (progress.exercises > 0).then_some(progress)
    }

    /// The exercise that was opened or edited last. In a new clone, it is the furthest that is written.
    pub fn latest_exercise(&self) -> Option<String> {
        let mut names = self.exercises();
        names.retain(|name| self.problem_folder(name).exists());
        let is_known = names.iter().any(|name| self.last_opened(name).is_some());
        if !is_known {
            names.retain(|name| self.state(name) != State::NotStarted);
        }
        let slack = if is_known { Duration::ZERO } else { CHECKOUT };
        let visit = |name: &String| self.last_edit(name).max(self.last_opened(name));
        let latest = names.iter().filter_map(visit).max()?;
        names.into_iter().rfind(|name| visit(name).is_some_and(|time| time + slack >= latest))
    }

    pub fn record_opening(&self, name: &str) -> Result {
        write_note(&self.opening_note(name), "")
    }

    /// The cache only knows this until `cargo clean`.
    pub fn last_opened(&self, name: &str) -> Option<SystemTime> {
        self.opening_note(name).metadata().ok()?.modified().ok()
    }

    fn opening_note(&self, name: &str) -> PathBuf {
        self.cache_folder(name).join("opened")
    }
}
