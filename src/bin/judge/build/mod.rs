//! From a bundle to a program, with bare `rustc` and a cache.

mod cache;
mod job;
mod library;
mod rustc;

pub use job::Build;

use crate::bundle::{self, local, Care, Library, Program, Solution, Target, Wanted, MARKED};
use crate::error::{Error, Result};
use crate::judges;
use crate::workspace::{Approach, Form, Problem, Scratch, Workspace};
use cache::hash;
use job::Job;
use library::{Analysis, Crate, LISTING_USES};
use rustc::Rustc;
use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

/// How a submission is built.
#[derive(Clone, Copy, Debug)]
pub enum Mode {
    /// As its judge builds it.
    Judged,
    /// With overflow checks and debug assertions too.
    Debug,
}

pub struct Submission {
    pub paste: String,
    pub build: Build,
}

/// Builds for one state of the library. Each thing is loaded when it is first needed.
pub struct Builder {
    pub workspace: Workspace,
    pub scratch: Scratch,
    /// Hears when the library is about to be compiled, which takes seconds.
    on_compile: fn(),
    rustc: OnceLock<Result<Rustc>>,
    library: OnceLock<Result<library::Library>>,
    analysis: OnceLock<Result<Analysis>>,
    crates: Mutex<HashMap<&'static str, Result<Crate>>>,
}

impl Builder {
    pub fn new(workspace: &Workspace, on_compile: fn()) -> Result<Builder> {
        let scratch = Scratch::new(workspace)?;
        let (rustc, library, analysis, crates) = Default::default();
        Ok(Builder {
            workspace: workspace.clone(),
            scratch,
            on_compile,
            rustc,
            library,
            analysis,
            crates,
        })
    }

    fn rustc(&self) -> Result<&Rustc> {
        self.rustc.get_or_init(Rustc::find).as_ref().map_err(Clone::clone)
    }

    /// The text to paste, and that text as a program.
    pub fn submission(
        &self,
        problem: &Problem,
        approach: &Approach,
        mode: Mode,
    ) -> Result<Submission> {
        if !Solution::new(approach).uses_library() {
            return self.build_paste(problem, approach, mode, None, "alone");
        }
        let attempt = |targets: &[Target], care| {
            self.build_with_library(problem, approach, mode, targets, care)
        };
        let job = self.listing(problem, approach)?;
        let parts = &self.library()?.parts;
        // Most edits leave what a solution uses as it was. So build on that guess, while it is checked.
        let guess = self.slot(&job).last_notes().map(|warnings| bundle::targets(parts, &warnings));
        let (targets, guessed) = std::thread::scope(|scope| {
            let check = scope.spawn(|| self.targets(job, approach));
            let guessed = guess.as_deref().map(|guess| attempt(guess, Care::Lean));
            (check.join().expect("the check does not panic"), guessed)
        });
        let targets = targets?;
        let guessed = guessed.filter(|_| guess.as_ref() == Some(&targets));
        match guessed.unwrap_or_else(|| attempt(&targets, Care::Lean)) {
            Err(Error::Compile(_)) => {}
            result => return result,
        }
        match attempt(&targets, Care::Exact) {
            Err(error @ Error::Compile(_)) => attempt(&targets, Care::Generous).or(Err(error)),
            result => result,
        }
    }

    fn build_with_library(
        &self,
        problem: &Problem,
        approach: &Approach,
        mode: Mode,
        targets: &[Target],
        care: Care,
    ) -> Result<Submission> {
        let parts = &self.library()?.parts;
        let graph = &self.analysis()?.graph;
        let called: &[_] =
            if matches!(approach.form, Form::Function { .. }) { &["harness"] } else { &[] };
        let wanted = Wanted { user: &approach.tree, targets, called, care };
        let selection = bundle::select(parts, graph, &wanted);
        let module =
            bundle::as_module(parts, graph, &selection, &Solution::new(approach).own_macros())?;
        self.build_paste(problem, approach, mode, Some(&module), &format!("{care:?}"))
    }

    fn build_paste(
        &self,
        problem: &Problem,
        approach: &Approach,
        mode: Mode,
        module: Option<&Program>,
        slot: &str,
    ) -> Result<Submission> {
        let paste =
            Solution::new(approach).paste(module.map_or(Library::Linked, Library::Pasted))?.text;
        // Line numbers are compiled into panics. Blank lines keep the library's the same while the
        // solution grows, and so spare it from being compiled again.
        const PAGE: usize = 200;
        let lines: usize =
            approach.tree.files().map(|source| source.line_at(source.text.len())).sum();
        let mut padded = Program::default();
        padded.push(&"\n".repeat(PAGE - lines % PAGE));
        padded.append(module.unwrap_or(&Program::default()));
        let mut job =
            self.job(problem, approach, Library::Pasted(&padded), &format!("{slot}-{mode:?}"))?;
        job.flags.extend(problem.settings.judge.flags);
        job.flags.extend(match mode {
            Mode::Judged => &["-Cstrip=debuginfo"][..],
            Mode::Debug => {
                &["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=line-tables-only"]
            }
        });
        Ok(Submission { paste, build: self.compile(job)? })
    }

    /// The job whose warnings list what the solution uses of the library.
    fn listing<'j>(&self, problem: &'j Problem, approach: &Approach) -> Result<Job<'j>> {
        let mut job = self.job(problem, approach, Library::Marked, "uses")?;
        job.flags.extend(LISTING_USES.iter().chain(&["-O"]));
        job.crates.push((MARKED, self.analysis()?.marked.clone()));
        Ok(job)
    }

    fn targets(&self, job: Job, approach: &Approach) -> Result<Vec<Target>> {
        let problem = job.problem;
        match self.compile(job) {
            Ok(build) => Ok(bundle::targets(&self.library()?.parts, &build.warnings)),
            Err(error @ Error::Compile(_)) => {
                // Without the marks, the messages are those that Cargo would give.
                let mut job = self.job(problem, approach, Library::Linked, "errors")?;
                job.flags.push("--emit=metadata");
                job.crates = vec![(
                    "practice",
                    self.real_library("checked", &["--emit=metadata"], "rmeta")?,
                )];
                self.compile(job).and(Err(error))
            }
            Err(error) => Err(error),
        }
    }

    /// The solution with its marks turned on.
    pub fn traced(&self, problem: &Problem, approach: &Approach) -> Result<Build> {
        let flags = ["-Copt-level=1", "--cap-lints=allow", "--cfg=judge_trace"];
        let program = program(problem, approach, &Solution::traced(approach), Library::Linked)?;
        let crates = vec![("practice", self.real_library("traced", &flags, "rlib")?)];
        let flags =
            [problem.settings.judge.flags, &["-Cstrip=debuginfo", "--cap-lints=allow"]].concat();
        let edition = problem.settings.judge.edition;
        self.compile(Job {
            problem,
            slot: slot(approach, "traced"),
            program,
            flags,
            edition,
            crates,
        })
    }

    /// The generator, the reference, the checker and the interactor.
    pub fn helper(&self, problem: &Problem) -> Result<Build> {
        let approach = local::helper_needs_solution(&problem.main)
            .then(|| problem.approach(Approach::SOLUTION))
            .transpose()?;
        let program = local::helper(&problem.main, approach.as_ref().map(Solution::new).as_ref())?;
        let crates = vec![("practice", self.local_library(false)?)];
        let flags = vec!["-O", "-Coverflow-checks=on", "-Cstrip=debuginfo", "--cap-lints=allow"];
        let edition = if approach.is_some() {
            problem.settings.judge.edition
        } else {
            judges::UNKNOWN.edition
        };
        self.compile(Job { problem, slot: "helper".into(), program, flags, edition, crates })
    }

    fn job<'j>(
        &self,
        problem: &'j Problem,
        approach: &Approach,
        library: Library,
        purpose: &str,
    ) -> Result<Job<'j>> {
        let mut crates = Vec::new();
        let program = program(problem, approach, &Solution::new(approach), library)?;
        if approach.form == Form::LeetCode {
            crates.push(("practice", self.local_library(false)?));
        }
        let edition = problem.settings.judge.edition;
        Ok(Job {
            problem,
            slot: slot(approach, purpose),
            program,
            flags: Vec::new(),
            edition,
            crates,
        })
    }
}

/// A solution as a whole program.
fn program(
    problem: &Problem,
    approach: &Approach,
    solution: &Solution,
    library: Library,
) -> Result<Program> {
    match approach.form {
        Form::LeetCode => local::driver(&problem.main, solution, library),
        Form::Function { .. } | Form::Program => solution.paste(library),
    }
}

fn slot(approach: &Approach, purpose: &str) -> String {
    format!("{purpose}-{:016x}", hash(&approach.tree.root().source.name))
}
