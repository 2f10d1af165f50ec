//! From a bundle to a program, with bare `rustc` and a cache.

mod allocator;
mod cache;
pub mod cpp;
mod dependencies;
mod explain;
mod job;
mod library;
mod rustc;
mod trim;
mod version;

pub use cache::CacheEntry;
pub use cpp::Purpose;
pub use dependencies::Dependency;
pub use job::Build;
pub use version::{newer_items, NewerItem};

use crate::bundle::{self, local, Library, Marks, Program, Solution, Target, ANNOTATED};
use crate::error::{Error, Result};
use crate::files::{self, hash};
use crate::judges::{self, Judge};
use crate::parallel::both;
use crate::rust::source::Source;
use crate::workspace::{Approach, Form, Problem, Read, Reads, Scratch, Snapshot, Workspace};
use job::Job;
use library::{Crate, Flavor, LISTING_USES};
use practice::harness::MAX_STACK_MIB;
use rustc::Rustc;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::fs;
use std::sync::{Mutex, OnceLock};
use std::time::SystemTime;

/// The name of the library's crate.
const PRACTICE: &str = "practice";

/// How a submission is built.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Mode {
    /// It is built as its judge builds it.
    Judged,
    /// It has overflow checks and debug assertions too.
    Debug,
}

/// A build that is about to start, and takes seconds.
pub enum Notice {
    Library,
    Crates,
    /// A file of C++, and whether another is being built already.
    Cpp {
        file: String,
        is_beside_another: bool,
    },
}

pub struct Submission {
    pub paste: String,
    pub build: Build,
}

impl Submission {
    /// Refuses a paste that is too long. References are never submitted, so they have no length limit.
    pub fn fit_for(self, judge: &Judge) -> Result<Submission> {
        let bytes = self.paste.len();
        match judge.source_limit {
            Some(limit) if bytes > limit => Err(Error::TooLong { bytes, judge: judge.name, limit }),
            _ => Ok(self),
        }
    }
}

/// Builds for one state of the library. Each thing is loaded when it is first needed.
pub struct Builder {
    pub workspace: Workspace,
    pub scratch: Scratch,
    pub notify: fn(Notice),
    rustc: OnceLock<Result<Rustc>>,
    dependencies: dependencies::Cache,
    library: library::Cache,
    started: SystemTime,
    /// Each problem's builds so far rest on these.
    reads: Mutex<HashMap<String, Reads>>,
}

impl Builder {
    pub fn new(workspace: &Workspace, notify: fn(Notice)) -> Result<Builder> {
        Ok(Builder {
            workspace: workspace.clone(),
            scratch: Scratch::new(workspace)?,
            notify,
            rustc: OnceLock::new(),
            dependencies: dependencies::Cache::default(),
            library: library::Cache::default(),
            started: SystemTime::now(),
            reads: Mutex::default(),
        })
    }

    /// Notes that a problem's verdict rests on these.
    pub fn note(&self, problem: &Problem, reads: impl IntoIterator<Item = Read>) {
        let mut all = self.reads.lock().expect("no thread panics");
        all.entry(problem.name.clone()).or_default().extend(reads);
    }

    pub fn snapshot(&self, problem: &str) -> Snapshot {
        let reads = self.reads.lock().expect("no thread panics").get(problem).cloned();
        Snapshot::take(reads.unwrap_or_default(), self.started)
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
        self.note(problem, Read::sources(&problem.main).chain(Read::sources(&approach.tree)));
        let solution = Solution::new(approach);
        let build = || {
            let mut module = Program::default();
            if solution.uses_library() {
                module = self.library_module_with_head_start(problem, approach, mode)?;
            }
            let paste = self.paste(&solution, &module)?;
            let job = self.submission_job(problem, approach, &module, mode)?;
            Ok(Submission { paste, build: explain::compile_solution(self, job)? })
        };
        let submission = build();
        if let (Err(_), Some(Ok(library))) = (&submission, self.library.source.get()) {
            // The cure may lie anywhere in the library.
            self.note(problem, library.reads());
        }
        submission
    }

    /// The text to paste. `module` has the library items that the solution reaches.
    pub fn paste(&self, solution: &Solution, module: &Program) -> Result<String> {
        let mut paste = solution.paste(Library::Pasted(module))?.text;
        paste.extend(self.renamed_in(&paste)?.into_iter().map(Dependency::renaming));
        Ok(paste)
    }

    /// The dependencies that a program knows by a name of the user's own.
    fn renamed_in(&self, program: &str) -> Result<Vec<&Dependency>> {
        let is_named =
            |one: &Dependency| Source::of("", program).is_ok_and(|all| one.is_named_in(&all));
        let direct = dependencies::all(self)?.direct.iter();
        Ok(direct.filter(|one| one.library != one.real_name && is_named(one)).collect())
    }

    /// Most edits reach the same library items as before. So while this finds out what is reached, the
    /// submission is compiled with the last module. If that was right, its build is then in the cache.
    fn library_module_with_head_start(
        &self,
        problem: &Problem,
        approach: &Approach,
        mode: Mode,
    ) -> Result<Program> {
        let file = self.workspace.cache_folder(&problem.name).join(job_name(approach, "module"));
        let last = fs::read_to_string(&file).ok();
        let head_start = || {
            let mut guess = Program::default();
            guess.push(last.as_ref()?);
            job::compile(self, self.submission_job(problem, approach, &guess, mode).ok()?).ok()
        };
        let (_, module) = both(head_start, || self.library_module(problem, approach));
        let module = module?;
        if last.as_ref() != Some(&module.text) {
            files::write(&file, module.text.as_bytes())?;
        }
        Ok(module)
    }

    fn submission_job<'j>(
        &self,
        problem: &'j Problem,
        approach: &Approach,
        module: &Program,
        mode: Mode,
    ) -> Result<Job<'j>> {
        let padded = padded(module, approach);
        let mut job =
            self.job(problem, approach, Library::Pasted(&padded), &format!("{mode:?}"))?;
        for renamed in self.renamed_in(&job.program.text)? {
            if let Some((name, _)) = job.crates.iter_mut().find(|one| one.0 == renamed.library) {
                name.clone_from(&renamed.real_name);
                job.program.push(&renamed.renaming());
            }
        }
        if problem.settings.judge.counts_reserved {
            allocator::count_reserved_memory(self, &mut job)?;
        }
        job.flags.extend(problem.settings.judge.flags);
        job.flags.extend(match mode {
            Mode::Judged => &["-Cstrip=debuginfo"][..],
            Mode::Debug => {
                &["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=line-tables-only"]
            }
        });
        Ok(job)
    }

    /// The `mod practice` of a paste, with the items that the solution reaches.
    fn library_module(&self, problem: &Problem, approach: &Approach) -> Result<Program> {
        let targets = self.targets(problem, approach)?;
        let parts = &library::source(self)?.parts;
        let graph = &library::analysis(self)?.graph;
        let is_needed = bundle::select(parts, graph, approach, &targets);
        self.note(problem, library::source(self)?.reads_of(&is_needed));
        bundle::as_module(parts, graph, &is_needed, &Solution::new(approach))
    }

    /// Asks the compiler what the solution uses of the library.
    fn targets(&self, problem: &Problem, approach: &Approach) -> Result<Vec<Target>> {
        let mut job = self.job(problem, approach, Library::Annotated, "uses")?;
        job.flags.extend(LISTING_USES.iter().chain(&["-O"]));
        job.crates.push((ANNOTATED.into(), library::analysis(self)?.annotated.clone()));
        match job::compile(self, job) {
            Ok(build) => Ok(bundle::targets(&library::source(self)?.parts, &build.warnings)),
            Err(error @ Error::Compile(_)) => {
                // Without the annotations, the messages are those that Cargo would give.
                let mut job = self.job(problem, approach, Library::Linked, "errors")?;
                job.flags.push("--emit=metadata");
                job.crates.retain(|(name, _)| name != PRACTICE);
                job.crates.push((PRACTICE.into(), library::real(self, Flavor::Checked)?));
                explain::compile_solution(self, job).and(Err(error))
            }
            Err(error) => Err(error),
        }
    }

    /// The solution with its marks turned on, or else with a step for each recursive call.
    pub fn traced(&self, problem: &Problem, approach: &Approach) -> Result<Build> {
        self.with_marks(problem, approach, Marks::Completed, Flavor::Traced)
    }

    /// The solution with only its `assume!`s turned on.
    pub fn assuming(&self, problem: &Problem, approach: &Approach) -> Result<Build> {
        self.with_marks(problem, approach, Marks::Kept, Flavor::Local)
    }

    fn with_marks(
        &self,
        problem: &Problem,
        approach: &Approach,
        marks: Marks,
        flavor: Flavor,
    ) -> Result<Build> {
        let judge = problem.settings.judge;
        let program =
            program(problem, approach, &Solution::with_marks(approach, marks), Library::Linked)?;
        let mut crates = self.crates_for(&program, judge)?;
        crates.push((PRACTICE.into(), library::real(self, flavor)?));
        let flags = [judge.flags, &["-Cstrip=debuginfo", "--cap-lints=allow"]].concat();
        let name = job_name(approach, &format!("{flavor:?}"));
        explain::compile_solution(
            self,
            Job { problem, name, program, flags, edition: judge.edition, crates },
        )
    }

    /// The dependencies that a solution names.
    pub fn dependencies_of(&self, approach: &Approach) -> Result<Vec<&Dependency>> {
        let is_named = |one: &&Dependency| approach.tree.files().any(|file| one.is_named_in(file));
        Ok(dependencies::all(self)?.direct.iter().filter(is_named).collect())
    }

    /// The crates that a program names, as far as its judge allows them.
    fn crates_for(&self, program: &Program, judge: &Judge) -> Result<Vec<(String, Crate)>> {
        let source = OnceCell::new();
        let is_named = |one: &Dependency| {
            let source = source.get_or_init(|| Source::of("", &program.text));
            source.as_ref().is_ok_and(|source| one.is_named_in(source))
        };
        dependencies::link(self, |one| judge.allows(&one.package), is_named)
    }

    /// The generator, the reference, the checker and the interactor.
    pub fn helper(&self, problem: &Problem) -> Result<Build> {
        let approach = local::helper_needs_solution(&problem.main)
            .then(|| problem.approach(Approach::SOLUTION))
            .transpose()?;
        let program = local::helper(problem, approach.as_ref().map(Solution::new).as_ref())?;
        self.note(problem, library::source(self)?.reads());
        // What stays on this machine may use any crate.
        let mut crates = self.crates_for(&program, &judges::UNKNOWN)?;
        crates.push((PRACTICE.into(), library::real(self, Flavor::Local)?));
        let flags = vec!["-O", "-Coverflow-checks=on", "-Cstrip=debuginfo", "--cap-lints=allow"];
        let edition = if approach.is_some() {
            problem.settings.judge.edition
        } else {
            judges::UNKNOWN.edition
        };
        job::compile(self, Job { problem, name: "helper".into(), program, flags, edition, crates })
    }

    fn job<'j>(
        &self,
        problem: &'j Problem,
        approach: &Approach,
        library: Library,
        purpose: &str,
    ) -> Result<Job<'j>> {
        let program = program(problem, approach, &Solution::new(approach), library)?;
        let mut crates = self.crates_for(&program, problem.settings.judge)?;
        let mut flags = Vec::new();
        if approach.form == Form::LeetCode {
            // The site chooses the names.
            flags.push("-Anon_snake_case");
            crates.push((PRACTICE.into(), library::real(self, Flavor::Local)?));
        }
        let edition = problem.settings.judge.edition;
        Ok(Job { problem, name: job_name(approach, purpose), program, flags, edition, crates })
    }
}

/// Line numbers are compiled into panics. Blank lines before the library keep its numbers the same
/// while the solution grows, which spares it from being compiled again after each edit.
fn padded(module: &Program, approach: &Approach) -> Program {
    const PAGE: usize = 200;
    let lines: usize = approach.tree.files().map(|source| source.line_at(source.text.len())).sum();
    let mut padded = Program::default();
    padded.push(&"\n".repeat(PAGE - lines % PAGE));
    padded.append(module);
    padded
}

/// A solution as a whole program.
fn program(
    problem: &Problem,
    approach: &Approach,
    solution: &Solution,
    library: Library,
) -> Result<Program> {
    match approach.form {
        Form::LeetCode => local::driver(problem, solution, library),
        Form::Function { .. } | Form::Program => solution.paste(library),
    }
}

/// The stack that a program is linked with, on a system where the linker decides that.
fn stack_bytes(problem: &Problem) -> u64 {
    problem.settings.judge.stack.unwrap_or(MAX_STACK_MIB as u64) << 20
}

fn job_name(approach: &Approach, purpose: &str) -> String {
    format!("{purpose}-{:016x}", hash(&approach.tree.root().source.name))
}
