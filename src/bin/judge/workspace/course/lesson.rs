//! An exercise's lesson: how many calls are enough on one case, for a search that has the idea.

use super::Exercise;
use crate::error::Result;
use crate::files::hash;
use crate::workspace::progress::write_note;
use crate::workspace::{Case, Cases, State, Workspace};
use std::fs;
use std::path::PathBuf;

/// It has the lines `case: NAME`, `calls: NUMBER` and `idea: SENTENCE`.
pub(super) const LESSON: &str = "lesson.txt";

pub struct Lesson {
    /// The course's own copy, so that an exercise that was started without this case has it too.
    pub case: Case,
    pub enough_calls: u64,
    pub idea: String,
}

/// An accepted solution whose search makes more calls than are enough.
pub struct MissedLesson {
    pub lesson: Lesson,
    pub calls: u64,
}

impl Exercise {
    fn lesson(&self) -> Option<Lesson> {
        let text = self.text_of(LESSON).ok()?;
        let field = |key: &str| text.lines().find_map(|line| line.strip_prefix(key)).map(str::trim);
        let name = field("case:")?;
        let cases = Cases::find(&self.folder.join("cases")).ok()?;
        Some(Lesson {
            case: cases.all.into_iter().find(|case| case.name == name)?,
            enough_calls: field("calls:")?.parse().ok()?,
            idea: field("idea:")?.into(),
        })
    }
}

impl Workspace {
    /// The lesson of an accepted exercise, if its calls are yet to be counted.
    pub fn uncounted_lesson(&self, name: &str) -> Option<Lesson> {
        let lesson = self.lesson_if_accepted(name)?;
        self.recorded_calls(name, &lesson).is_none().then_some(lesson)
    }

    pub fn missed_lesson(&self, name: &str) -> Option<MissedLesson> {
        let lesson = self.lesson_if_accepted(name)?;
        let calls = self.recorded_calls(name, &lesson)?;
        (calls > lesson.enough_calls).then_some(MissedLesson { lesson, calls })
    }

    /// Notes the calls that the files of this fingerprint make on the lesson's case.
    pub fn record_calls(
        &self,
        name: &str,
        fingerprint: u64,
        lesson: &Lesson,
        calls: u64,
    ) -> Result {
        let key = hash((fingerprint, &lesson.case.name));
        write_note(&self.calls_note(name), &format!("{key} {calls}"))
    }

    fn recorded_calls(&self, name: &str, lesson: &Lesson) -> Option<u64> {
        let key = hash((self.fingerprint(name), &lesson.case.name));
        let note = fs::read_to_string(self.calls_note(name)).ok()?;
        note.strip_prefix(&format!("{key} "))?.parse().ok()
    }

    fn lesson_if_accepted(&self, name: &str) -> Option<Lesson> {
        let lesson = self.exercise(name).ok()??.lesson()?;
        (self.state(name) == State::Accepted).then_some(lesson)
    }

    fn calls_note(&self, name: &str) -> PathBuf {
        self.cache_folder(name).join("calls")
    }
}
