//! How far a problem has got. It follows from the files, and from notes in the build cache.

use super::programs::is_reference;
use super::{Approach, Problem, ProblemKind, Snapshot, Workspace, STARTER};
use crate::error::{failed, Action, Result};
use crate::files::{self, hash};
use crate::rust::signature::methods;
use crate::rust::source::Source;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Accepted,
    Failing,
    /// It passes its cases, but `stress` has found a failure that is no case.
    InDoubt,
    /// The problem or its cases have changed since it was judged.
    Changed,
    NotJudged,
    NotStarted,
    /// The folder has no solution, as when an update adds a file to a problem that was removed.
    Leftover,
}

impl State {
    /// Whether there is a solution, and no verdict on it.
    pub fn awaits_a_verdict(self) -> bool {
        matches!(self, State::Changed | State::NotJudged)
    }

    /// Its word in the notes, which later releases must still read.
    fn name(self) -> &'static str {
        match self {
            State::Accepted => "Accepted",
            State::Failing => "Failing",
            State::InDoubt => "InDoubt",
            State::Changed => "Changed",
            State::NotJudged => "NotJudged",
            State::NotStarted => "NotStarted",
            State::Leftover => "Leftover",
        }
    }
}

impl Workspace {
    pub fn state(&self, name: &str) -> State {
        if self.is_leftover(name) {
            return State::Leftover;
        }
        let read = |path: PathBuf| fs::read_to_string(path).unwrap_or_default();
        let record = read(self.record(name));
        let (record, snapshot) = record.split_once('\n').unwrap_or_default();
        let (fingerprint, recorded) = record.split_once(' ').unwrap_or_default();
        let is_current = Snapshot::if_current(snapshot).is_some()
            && fingerprint == self.fingerprint(name).to_string();
        let is = |state: State| recorded == state.name();
        let is_template =
            is(State::NotStarted) && fingerprint == self.solution_hash(name).to_string();
        if is_current && is(State::Accepted) {
            Snapshot::if_current(&read(self.doubt(name)))
                .map_or(State::Accepted, |_| State::InDoubt)
        } else if is_template
            || Problem::load(self, name).is_ok_and(|problem| problem.is_untouched())
        {
            State::NotStarted
        } else if is_current && is(State::Failing) {
            State::Failing
        } else if !is_current && (is(State::Accepted) || is(State::Failing)) {
            State::Changed
        } else {
            State::NotJudged
        }
    }

    pub fn is_leftover(&self, name: &str) -> bool {
        self.problem_folder(name).join("solution.rs").symlink_metadata().is_err()
    }

    /// A hash of all the problem's own files that a verdict rests on.
    pub fn fingerprint(&self, name: &str) -> u64 {
        let folder = self.problem_folder(name);
        let sources = self
            .sources(name)
            .into_iter()
            .filter(|file| !file.starts_with(folder.join("approaches")));
        let texts: Vec<_> = sources.map(|file| files::read_text(&file).ok()).collect();
        hash((texts, self.stamp_of_cases(name)))
    }

    /// A hash of the sizes and times of a problem's cases. They may be large, so they are not read.
    pub fn stamp_of_cases(&self, name: &str) -> u64 {
        let folder = self.cases_folder(name);
        let stamp = |file: &String| {
            fs::metadata(folder.join(file)).map(|about| (about.len(), about.modified().ok())).ok()
        };
        let cases = files::files_below(&folder).unwrap_or_default();
        hash(cases.iter().map(stamp).collect::<Vec<_>>())
    }

    /// Notes the state that judging found the files of this fingerprint in, having `read` more.
    pub fn record_state(
        &self,
        name: &str,
        fingerprint: u64,
        read: &Snapshot,
        state: State,
    ) -> Result {
        write_note(
            &self.record(name),
            &format!("{fingerprint} {}\n{}", state.name(), read.to_line()),
        )
    }

    /// Notes a failure that no case shows. It stands until any of what was `read` changes.
    pub fn record_doubt(&self, name: &str, read: &Snapshot) -> Result {
        write_note(&self.doubt(name), &read.to_line())
    }

    /// Keeps an input that is no case in the cache, and gives the name of its file.
    pub fn keep_doubtful_input(&self, name: &str, input: &[u8]) -> Result<String> {
        let path = self.doubt(name).with_extension("in");
        write_note(&path, &String::from_utf8_lossy(input))?;
        Ok(self.relative(&path))
    }

    /// Notes that the solution is so far only the user's template, which nothing in it would show.
    pub fn record_template(&self, name: &str) -> Result {
        self.record_state(name, self.solution_hash(name), &Snapshot::default(), State::NotStarted)
    }

    pub fn last_edit(&self, name: &str) -> Option<SystemTime> {
        self.sources(name).iter().filter_map(|file| file.metadata().ok()?.modified().ok()).max()
    }

    fn solution_hash(&self, name: &str) -> u64 {
        hash(files::read_text(&self.problem_folder(name).join("solution.rs")).ok())
    }

    fn sources(&self, name: &str) -> Vec<PathBuf> {
        let folder = self.problem_folder(name);
        let all = files::files_below(&folder).unwrap_or_default();
        let is_source = |file: &&String| {
            file.ends_with(".rs") || file.ends_with(".py") || is_reference(file.as_ref())
        };
        all.iter().filter(is_source).map(|file| folder.join(file)).collect()
    }

    fn record(&self, name: &str) -> PathBuf {
        self.cache_folder(name).join("state")
    }

    fn doubt(&self, name: &str) -> PathBuf {
        self.cache_folder(name).join("doubt")
    }
}

pub(super) fn write_note(path: &Path, text: &str) -> Result {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(failed(Action::Create, folder))?;
    files::write(path, text.as_bytes())
}

impl Problem {
    /// Whether the solution is still the starter or a stub, comments and layout aside.
    fn is_untouched(&self) -> bool {
        let Ok(solution) = self.approach(Approach::SOLUTION) else { return false };
        let source = &*solution.tree.root().source;
        let code = |source: &Source| source.compact(source.all());
        match self.settings.kind {
            ProblemKind::LeetCode => {
                let all = methods(source);
                !all.is_empty() && all.iter().all(|method| method.is_unwritten(source))
            }
            ProblemKind::Stdin | ProblemKind::Interactive(_) => {
                let is =
                    |text: &str| Source::of("", text).is_ok_and(|it| code(&it) == code(source));
                is(STARTER) || self.starter().is_ok_and(|starter| is(&starter))
            }
        }
    }
}
