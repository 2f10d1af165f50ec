//! From a bundle to a program, with bare `rustc` and a cache.

mod cache;
mod library;
mod rustc;

use crate::bundle::{self, local, Care, Library, Program, Solution, Target, Wanted, MARKED};
use crate::error::{Error, Place, Result};
use crate::judges;
use crate::workspace::{Draft, Form, Problem, Scratch, Workspace};
use cache::{hash, Slot};
use library::{Analysis, Crate, LISTING_USES};
use rustc::{Rustc, STDIN};
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

/// How a submission is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// As its judge builds it.
    Judged,
    /// With overflow checks and debug assertions too.
    Debug,
}

pub struct Build {
    pub path: PathBuf,
    pub warnings: String,
    program: Program,
    /// The text of a library that it links, if that is not the real files.
    library: Option<Arc<Program>>,
}

impl Build {
    /// A message from this program, with the files and lines that the user edits.
    pub fn locate(&self, message: &str) -> String {
        locate(&self.program, self.library.as_deref(), message)
    }

    /// The first of the user's lines that a message from this program names.
    pub fn first_place(&self, message: &str) -> Option<Place> {
        self.program.first_place(STDIN, message)
    }
}

fn locate(program: &Program, library: Option<&Program>, message: &str) -> String {
    let message = program.locate(STDIN, message);
    library.map_or(message.clone(), |library| library.locate(library::FILE, &message))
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
    crates: Mutex<HashMap<String, Result<Crate>>>,
}

/// One run of the compiler on a generated program.
struct Job<'j> {
    problem: &'j Problem,
    /// Tells the problem's builds apart.
    slot: String,
    program: Program,
    flags: Vec<&'j str>,
    edition: u16,
    crates: Vec<(&'static str, Crate)>,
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
    pub fn submission(&self, problem: &Problem, draft: &Draft, mode: Mode) -> Result<Submission> {
        let solution = Solution::new(draft);
        if !solution.uses_library() {
            return self.build_paste(problem, draft, mode, Library::Linked, "alone");
        }
        let targets = self.targets(problem, draft)?;
        let parts = &self.library()?.parts;
        let graph = &self.analysis()?.graph;
        let attempt = |care, slot| {
            let called: &[_] = if draft.form == Form::LeetCode { &[] } else { &["harness"] };
            let wanted = Wanted {
                users: &[&draft.tree],
                targets: Some(&targets),
                called,
                modules: &[],
                care,
            };
            let selection = bundle::select(parts, graph, &wanted);
            let module = bundle::as_module(parts, graph, &selection, &solution.own_macros())?;
            self.build_paste(problem, draft, mode, Library::Pasted(&module), slot)
        };
        match attempt(Care::Lean, "lean") {
            Err(Error::Compile(_)) => {}
            result => return result,
        }
        match attempt(Care::Exact, "exact") {
            Err(error @ Error::Compile(_)) => attempt(Care::Generous, "generous").or(Err(error)),
            result => result,
        }
    }

    fn build_paste(
        &self,
        problem: &Problem,
        draft: &Draft,
        mode: Mode,
        library: Library,
        slot: &str,
    ) -> Result<Submission> {
        let paste = Solution::new(draft).paste(library)?.text;
        let mut job = self.job(problem, draft, library, &format!("{slot}-{}", mode as u8))?;
        job.flags.extend(problem.settings.judge.flags);
        job.flags.extend(match mode {
            Mode::Judged => &["-Cstrip=debuginfo"][..],
            Mode::Debug => {
                &["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=line-tables-only"]
            }
        });
        Ok(Submission { paste, build: self.compile(job)? })
    }

    /// What the solution uses of the library.
    fn targets(&self, problem: &Problem, draft: &Draft) -> Result<Vec<Target>> {
        let mut job = self.job(problem, draft, Library::Marked, "uses")?;
        job.flags.extend(LISTING_USES.iter().chain(&["-O"]));
        job.crates.push((MARKED, self.analysis()?.marked.clone()));
        match self.compile(job) {
            Ok(build) => Ok(bundle::targets(&self.library()?.parts, &build.warnings)),
            Err(error @ Error::Compile(_)) => {
                // Without the marks, the messages are those that Cargo would give.
                let mut job = self.job(problem, draft, Library::Linked, "errors")?;
                job.flags.push("--emit=metadata");
                job.crates = vec![(
                    "practice",
                    self.whole_library("checked", &["--emit=metadata"], "rmeta")?,
                )];
                self.compile(job).and(Err(error))
            }
            Err(error) => Err(error),
        }
    }

    /// The solution with its marks turned on.
    pub fn traced(&self, problem: &Problem, draft: &Draft) -> Result<Build> {
        let flags = ["-Copt-level=1", "--cap-lints=allow", "--cfg=judge_trace"];
        let program = program(problem, draft, &Solution::traced(draft), Library::Linked)?;
        let crates = vec![("practice", self.whole_library("traced", &flags, "rlib")?)];
        let flags =
            [problem.settings.judge.flags, &["-Cstrip=debuginfo", "--cap-lints=allow"]].concat();
        let edition = problem.settings.judge.edition;
        self.compile(Job { problem, slot: slot(draft, "traced"), program, flags, edition, crates })
    }

    /// The generator, the reference, the checker and the interactor.
    pub fn helper(&self, problem: &Problem) -> Result<Build> {
        let draft = local::helper_needs_solution(&problem.main)
            .then(|| problem.draft(Draft::SOLUTION))
            .transpose()?;
        let program = local::helper(&problem.main, draft.as_ref().map(Solution::new).as_ref())?;
        let users: Vec<_> =
            [&problem.main].into_iter().chain(draft.as_ref().map(|draft| &draft.tree)).collect();
        let crates = vec![("practice", self.library_for(&users)?)];
        let flags = vec!["-O", "-Coverflow-checks=on", "-Cstrip=debuginfo", "--cap-lints=allow"];
        let edition =
            if draft.is_some() { problem.settings.judge.edition } else { judges::UNKNOWN.edition };
        self.compile(Job { problem, slot: "helper".into(), program, flags, edition, crates })
    }

    fn job<'j>(
        &self,
        problem: &'j Problem,
        draft: &Draft,
        library: Library,
        purpose: &str,
    ) -> Result<Job<'j>> {
        let mut crates = Vec::new();
        let program = program(problem, draft, &Solution::new(draft), library)?;
        if draft.form == Form::LeetCode {
            crates.push(("practice", self.library_for(&[&problem.main])?));
        }
        let edition = problem.settings.judge.edition;
        Ok(Job { problem, slot: slot(draft, purpose), program, flags: Vec::new(), edition, crates })
    }

    fn compile(
        &self,
        Job { problem, slot, program, flags, edition, crates }: Job,
    ) -> Result<Build> {
        let rustc = self.rustc()?;
        let edition = rustc.edition(edition);
        let linked: Vec<_> = crates.iter().map(|(name, library)| (name, library.key)).collect();
        let key = hash((&rustc.version, &edition, &flags, linked, &program.text));
        let slot = Slot { folder: self.workspace.cache.join(&problem.name), name: slot };
        let path = self.scratch.fresh(".exe");
        let made = slot.fetch(key, &path, &self.scratch, || {
            let mut arguments: Vec<OsString> =
                flags.iter().chain(&["-", "--crate-name=main", &edition]).map(Into::into).collect();
            for (name, library) in &crates {
                arguments.extend(["--extern".into(), joined(&format!("{name}="), &library.path)]);
            }
            let memory = slot.folder.join(format!("incremental-{}", slot.name));
            let incremental = [&arguments[..], &[joined("-Cincremental=", &memory)]].concat();
            match rustc.compile(&incremental, &program.text, &path) {
                // What it remembers may be damaged, or in use.
                Err(Error::Compiler(_)) => {
                    let _ = std::fs::remove_dir_all(memory);
                    rustc.compile(&arguments, &program.text, &path)
                }
                result => result,
            }
        });
        let library = crates.into_iter().find_map(|(_, library)| library.program);
        let located = |messages: &str| locate(&program, library.as_deref(), messages);
        match made {
            Ok(warnings) => Ok(Build { path, warnings: located(&warnings), program, library }),
            Err(Error::Compile(messages)) => Err(Error::Compile(located(&messages))),
            Err(error) => Err(error),
        }
    }
}

/// A solution as a whole program.
fn program(
    problem: &Problem,
    draft: &Draft,
    solution: &Solution,
    library: Library,
) -> Result<Program> {
    match draft.form {
        Form::LeetCode => local::driver(&problem.main, solution, library),
        Form::Function { .. } | Form::Program => solution.paste(library),
    }
}

fn slot(draft: &Draft, purpose: &str) -> String {
    format!("{purpose}-{:016x}", hash(&draft.tree.root().source.name))
}

fn joined(flag: &str, path: &std::path::Path) -> OsString {
    let mut joined = OsString::from(flag);
    joined.push(path);
    joined
}
