//! The course: exercises in `problems/_course`, each a problem that waits to be started.

mod lesson;
mod pages;
mod place;

pub use lesson::{Lesson, MissedLesson};
pub use pages::{Listed, Step, Task};
pub use place::CourseProgress;

use super::create::NewProblem;
use super::{template, Cases, OpenEnds, Settings, Workspace, STUB};
use crate::error::{failed, Action, Result};
use crate::files;
use crate::rust::source::Source;
use std::fs;
use std::path::PathBuf;

/// The folder in `problems` that is no problem.
pub const COURSE: &str = "_course";

const README: &str = "README.md";
const MODEL: &str = "reference.rs";

pub struct Exercise {
    folder: PathBuf,
    pub settings: Settings,
}

impl Exercise {
    pub fn task(&self) -> Result<Task> {
        Ok(Task::read(&self.text_of(README)?))
    }

    pub fn model(&self) -> Result<String> {
        self.text_of(MODEL)
    }

    pub(super) fn text_of(&self, file: &str) -> Result<String> {
        let text = files::read_text(&self.folder.join(file))?;
        Ok(String::from_utf8_lossy(&text).replace("\r\n", "\n"))
    }
}

impl Workspace {
    pub fn course_folder(&self) -> PathBuf {
        self.problem_folder(COURSE)
    }

    /// The steps of the course's page. A workspace with no course has none.
    pub fn steps(&self) -> Vec<Step> {
        let folder = self.course_folder();
        let page = files::read_text(&folder.join(README)).unwrap_or_default();
        let is_exercise = |name: &str| folder.join(name).join("main.rs").exists();
        pages::steps(&String::from_utf8_lossy(&page), is_exercise)
    }

    /// The names of the exercises, in order.
    pub fn exercises(&self) -> Vec<String> {
        let listed = self.steps().into_iter().flat_map(|step| step.exercises);
        listed.map(|exercise| exercise.name).collect()
    }

    /// The exercise with a name that [`validate_name`](super::validate_name) gave.
    pub fn exercise(&self, name: &str) -> Result<Option<Exercise>> {
        let folder = self.course_folder().join(name);
        let main = folder.join("main.rs");
        if !main.exists() {
            return Ok(None);
        }
        let settings = Settings::read(&Source::read(&self.root, &main)?)?;
        Ok(Some(Exercise { folder, settings }))
    }

    /// Copies an exercise into an ordinary problem, with a starter for its solution, and its task
    /// without the hints. Returns the number of its cases.
    pub fn start(&self, name: &str, exercise: &Exercise) -> Result<usize> {
        let Exercise { folder, settings } = exercise;
        let read = |file: &str| {
            let path = folder.join(file);
            fs::read(&path).map_err(failed(Action::Read, &path))
        };
        let is_leetcode = settings.kind.is_leetcode();
        let notes = template::exercise_notes(name, &exercise.task()?);
        let mut own_files =
            vec![("solution.rs".to_string(), read(STUB)?), (README.to_string(), notes.into())];
        for file in files::names_in(folder)? {
            if folder.join(&file).is_file() && file != README && file != lesson::LESSON {
                own_files.push((file.clone(), read(&file)?));
            }
        }
        let mut cases = Vec::new();
        for case in Cases::find(&folder.join("cases"))?.all {
            cases.push((Some(case.name.clone()), case.read()?));
        }
        let count = cases.len();
        self.create_from(
            name,
            &NewProblem {
                files: own_files,
                cases,
                open_ends: OpenEnds::new(),
                is_leetcode,
                is_program: false,
            },
        )?;
        self.record_opening(name)?;
        Ok(count)
    }

    /// How many of an exercise's cases its problem lacks, as when it was made by hand, or before an update.
    pub fn cases_lacking(&self, name: &str, exercise: &Exercise) -> Result<usize> {
        let inputs = |folder: PathBuf| -> Result<Vec<_>> {
            Cases::find(&folder)?.all.iter().map(|case| files::read_text(&case.input)).collect()
        };
        let own = inputs(self.cases_folder(name))?;
        let all = inputs(exercise.folder.join("cases"))?;
        Ok(all.iter().filter(|input| !own.contains(input)).count())
    }

    /// The model solution of the exercise of this name: the problem's own copy, if it has that.
    pub fn model(&self, name: &str) -> Option<PathBuf> {
        let [model, copy] = [self.course_folder().join(name), self.problem_folder(name)]
            .map(|folder| folder.join(MODEL));
        let text = fs::read(&model).ok()?;
        Some(if fs::read(&copy).ok() == Some(text) { copy } else { model })
    }
}
