//! The course: exercises in `problems/_course`, each a problem that waits to be started.

use super::create::NewProblem;
use super::{Cases, OpenEnds, Settings, State, Workspace, STARTER, STUB};
use crate::error::{failed, Action, Result};
use crate::files;
use crate::rust::source::Source;
use std::fs;
use std::path::PathBuf;

/// The folder in `problems` that is no problem.
pub const COURSE: &str = "_course";

pub struct Exercise {
    folder: PathBuf,
    pub settings: Settings,
}

/// How far the course has come.
pub struct CourseProgress {
    pub accepted: usize,
    pub exercises: usize,
    /// The exercise to go on with, and whether it is a problem already.
    pub next: Option<(String, bool)>,
}

impl Workspace {
    pub fn course_folder(&self) -> PathBuf {
        self.problem_folder(COURSE)
    }

    /// The exercises, in the order in which the course's page links to their folders.
    pub fn exercises(&self) -> Vec<String> {
        let page = files::read_text(&self.course_folder().join("README.md")).unwrap_or_default();
        let mut names = Vec::new();
        for link in String::from_utf8_lossy(&page).split("](").skip(1) {
            let name = link.split(')').next().unwrap_or_default().to_string();
            let is_exercise =
                !name.contains('/') && self.course_folder().join(&name).join("main.rs").exists();
            if is_exercise && !names.contains(&name) {
                names.push(name);
            }
        }
        names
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

    /// Copies an exercise into an ordinary problem, with a starter for its solution. Returns the
    /// number of its cases.
    pub fn start(&self, name: &str, Exercise { folder, settings }: &Exercise) -> Result<usize> {
        let read = |file: &str| {
            let path = folder.join(file);
            fs::read(&path).map_err(failed(Action::Read, &path))
        };
        let is_leetcode = settings.kind.is_leetcode();
        let solution = if is_leetcode { read(STUB)? } else { STARTER.into() };
        let mut own_files = vec![("solution.rs".to_string(), solution)];
        for file in files::names_in(folder)? {
            if folder.join(&file).is_file() {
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
        Ok(count)
    }

    /// The model solution of the exercise of this name: the problem's own copy, if it has that.
    pub fn model(&self, name: &str) -> Option<PathBuf> {
        let [model, copy] = [self.course_folder().join(name), self.problem_folder(name)]
            .map(|folder| folder.join("reference.rs"));
        let text = fs::read(&model).ok()?;
        Some(if fs::read(&copy).ok() == Some(text) { copy } else { model })
    }

    /// The course goes on from the exercise `current`, or else from the one edited last. So one
    /// that was skipped only comes up again after all the later ones.
    pub fn course_progress(&self, current: Option<&str>) -> Option<CourseProgress> {
        let mut open = self.exercises();
        let exercises = open.len();
        if exercises == 0 {
            return None;
        }
        let last_edited = open.iter().rev().max_by_key(|name| self.last_edit(name));
        let current = current.or(last_edited.map(String::as_str));
        let start = open.iter().position(|name| Some(name.as_str()) == current);
        open.rotate_left(start.unwrap_or(0));
        open.retain(|name| self.state(name) != State::Accepted);
        let next = open.first().map(|name| (name.clone(), self.problem_folder(name).exists()));
        Some(CourseProgress { accepted: exercises - open.len(), exercises, next })
    }
}
