//! The exercise that is open in `learn`, and what each command does with it.

use super::verdict;
use crate::build::Builder;
use crate::commands::context::{builder, CommandContext};
use crate::commands::test::{missed_lesson, Watcher};
use crate::commands::trace;
use crate::error::{Result, Status, UsageError};
use crate::parallel::side_by_side;
use crate::report::{self, learn as text, print};
use crate::workspace::{State, Step, Task, Workspace};
use practice::cli::Args;

pub struct Session<'s> {
    workspace: &'s Workspace,
    name: String,
    task: Task,
    watcher: Watcher,
    hints_shown: usize,
    /// Whether the next line answers the question if the model should be shown.
    is_asking: bool,
    /// Whether this exercise has been built.
    is_warm: bool,
    /// The status of the last verdict.
    status: Status,
}

impl<'s> Session<'s> {
    /// Starts an exercise if that is needed, shows its task, and judges any solution that it has.
    pub fn open(workspace: &'s Workspace, name: &str) -> Result<Self> {
        Session::open_after(Status::Success, workspace, name)
    }

    fn open_after(status: Status, workspace: &'s Workspace, name: &str) -> Result<Self> {
        let exercise = workspace.exercise(name)?.ok_or(UsageError::NoCourse)?;
        let task = exercise.task()?;
        if !workspace.problem_folder(name).exists() {
            workspace.start(name, &exercise)?;
        }
        workspace.record_opening(name)?;
        let steps = workspace.steps();
        let begins_step = steps.iter().any(|step| begins(workspace, step, name));
        print(&text::opening(&steps, name, &task, begins_step))?;
        let lacking = workspace.cases_lacking(name, &exercise).unwrap_or(0);
        print(&text::lacking_cases(name, lacking))?;
        let watcher = Watcher::new(workspace, &[name.into()]);
        let name = name.to_string();
        let mut session = Session {
            workspace,
            name,
            task,
            watcher,
            hints_shown: 0,
            is_asking: false,
            is_warm: false,
            status,
        };
        if workspace.state(&session.name) != State::NotStarted {
            session.judge()?;
        }
        print(text::PROMPT)?;
        Ok(session)
    }

    /// Builds the starter while the learner reads the task, so that the first save finds the library built.
    pub fn warm_up(&mut self) {
        if self.is_warm {
            return;
        }
        self.is_warm = true;
        if let Ok(builder) = Builder::new(self.workspace, |_| {}) {
            verdict::judge_quietly(&builder, &self.name);
        }
    }

    pub fn judge_any_save(&mut self) -> Result {
        if !self.watcher.has_changed() {
            return Ok(());
        }
        // The prompt's line is still open.
        print("\n")?;
        self.judge()?;
        print(if self.is_asking { text::ASK_FOR_MODEL } else { text::PROMPT })
    }

    /// Judges again as long as the files change meanwhile, by a save or by a new case.
    fn judge(&mut self) -> Result {
        self.is_warm = true;
        loop {
            let builder = builder(self.workspace)?;
            self.status = verdict::give(&builder, &self.name)?;
            self.watcher.follow(builder.snapshot(&self.name).reads().into_iter());
            if !self.watcher.has_changed() {
                return Ok(());
            }
        }
    }

    /// Carries out one line, and tells whether the session goes on.
    pub fn obey(&mut self, line: &str) -> Result<bool> {
        let has_reader = report::echo(line)?;
        if !has_reader {
            return Ok(false);
        }
        let was_asking = std::mem::take(&mut self.is_asking);
        let has_passed = self.workspace.state(&self.name) == State::Accepted;
        match line.trim().to_lowercase().as_str() {
            "q" | "quit" => return Ok(false),
            "y" | "yes" if was_asking => self.show_model()?,
            "n" | "no" if was_asking => {}
            "h" | "hint" => self.show_hint()?,
            "t" | "tree" => self.show_tree(),
            "m" | "model" if has_passed => self.show_model()?,
            "m" | "model" => {
                self.is_asking = true;
                return print(text::ASK_FOR_MODEL).map(|()| true);
            }
            "n" | "next" => match self.next() {
                Some(next) => {
                    *self = Session::open_after(self.status, self.workspace, &next)?;
                    return Ok(true);
                }
                None => print(&text::end(self.workspace.course_progress(Some(&self.name))))?,
            },
            "l" | "list" => self.show_course()?,
            "" => {}
            other => print(&text::unknown(other))?,
        }
        print(text::PROMPT).map(|()| true)
    }

    pub fn end(self) -> Result<Status> {
        print("\n").map(|()| self.status)
    }

    /// After the last hint, they start over.
    fn show_hint(&mut self) -> Result {
        let hints = &self.task.hints;
        print(&text::hint(hints, self.hints_shown % hints.len().max(1)))?;
        self.hints_shown += 1;
        Ok(())
    }

    /// A solution that cannot be traced does not end the session.
    fn show_tree(&self) {
        let words = vec![self.name.clone().into()];
        let traced = Args::new(words.iter().cloned()).map_err(Into::into).and_then(|args| {
            trace::run(CommandContext {
                workspace: self.workspace.clone(),
                args,
                words,
                program: None,
            })
        });
        if let Err(error) = traced {
            report::eprint(&report::error::whole(&error));
        }
    }

    fn show_model(&self) -> Result {
        let exercise = self.workspace.exercise(&self.name)?.ok_or(UsageError::NoCourse)?;
        print(&text::model(&self.name, &exercise.model()?))
    }

    fn show_course(&self) -> Result {
        let workspace = self.workspace;
        let builder = builder(workspace)?;
        verdict::judge_the_unjudged(&builder)?;
        side_by_side(workspace.exercises(), |name| missed_lesson(&builder, &name));
        let standing = |name: &str| {
            let is_made = workspace.problem_folder(name).exists();
            let state = if is_made { workspace.state(name) } else { State::NotStarted };
            (state, workspace.missed_lesson(name))
        };
        print(&text::course(&workspace.steps(), &self.name, standing))
    }

    fn next(&self) -> Option<String> {
        let mut later =
            self.workspace.exercises().into_iter().skip_while(|name| *name != self.name);
        later.nth(1)
    }
}

/// Whether an exercise is the first of this step, or the first of it that the learner meets.
fn begins(workspace: &Workspace, step: &Step, name: &str) -> bool {
    let made = step.exercises.iter().filter(|other| workspace.problem_folder(&other.name).exists());
    step.position(name).is_some_and(|position| position == 0 || made.count() == 1)
}
