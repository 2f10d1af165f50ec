//! A solution that gives the expected answers to inputs that have none.

use super::{foreign, python};
use super::{BatchEnd, Feed, Response, Responses, Role, Runnable, Runner, HELPER_LIMITS};
use crate::build::{cpp, Build, Builder, Mode, Purpose};
use crate::bundle::Solution;
use crate::error::{Error, ProgramError, Result, Status};
use crate::files::{self, with_final_break};
use crate::leetcode::{Interface, Style};
use crate::run::each::Via;
use crate::run::Request;
use crate::workspace::{is_imported, Approach, Language, Problem, Read, Reads, Scratch, REFERENCE};
use practice::local::message::Task;
use std::ffi::OsStr;
use std::time::Duration;

pub struct Reference {
    /// What messages call it.
    pub name: String,
    /// The approach that it is, if it may be one.
    pub approach: Option<String>,
    pub provenance: Provenance,
    pub language: Language,
    kind: Implementation,
}

/// How a reference has come to be one.
#[derive(Clone, Copy, PartialEq)]
pub enum Provenance {
    /// `--against` names it, or it is the input itself.
    Vouched,
    /// It is in the problem's folder, or in its `main.rs`.
    Own,
    Imported,
}

enum Implementation {
    Program {
        runnable: Box<Runnable>,
        scratch: Scratch,
        feed: Feed,
    },
    /// What is encoded and then decoded must be what it was.
    RoundTrip,
}

impl Implementation {
    fn program(builder: &Builder, problem: &Problem, runnable: Runnable) -> Result<Implementation> {
        let is_leetcode = problem.settings.kind.is_leetcode();
        Ok(Implementation::Program {
            runnable: runnable.into(),
            scratch: builder.scratch.subfolder()?,
            feed: if is_leetcode { Feed::Driver } else { Feed::Plain(Via::Stdin) },
        })
    }
}

impl Reference {
    /// The approach or the file that `against` names, or else the problem's own reference.
    pub fn new(
        builder: &Builder,
        problem: &Problem,
        against: Option<&str>,
    ) -> Result<Option<Reference>> {
        let own_file = if against.is_none() { problem.reference_file()? } else { None };
        let approach = if own_file.is_some() { Some(REFERENCE) } else { against };
        let provenance = match &own_file {
            Some(file) if is_imported(file) => Provenance::Imported,
            Some(_) => Provenance::Own,
            None if against.is_none() && problem.settings.has_reference => Provenance::Own,
            None => Provenance::Vouched,
        };
        let file = approach.map(|name| problem.program_file(name)).transpose()?.flatten();
        let language = file.as_deref().and_then(Language::of).unwrap_or(Language::Rust);
        let own =
            if problem.settings.has_reference { "in main.rs" } else { "that is the input itself" };
        let name = foreign::shown_name(problem, approach.unwrap_or(own));
        let program = |runnable| Implementation::program(builder, problem, runnable);
        let kind = if let Some(approach) = approach {
            match prepare(builder, problem, approach) {
                Err(error) if own_file.is_some() && error.status() == Status::Rejected => {
                    return Err(Error::Reference(name, ProgramError::Build(error.into())))
                }
                runnable => program(runnable?.solving(problem))?,
            }
        } else if problem.settings.has_reference {
            program(Runnable::task(builder, problem, Task::Reference)?)?
        } else if Interface::of(problem).is_some_and(|one| one.style == Style::RoundTrip) {
            Implementation::RoundTrip
        } else {
            return Ok(None);
        };
        Ok(Some(Reference {
            name,
            approach: approach.map(String::from),
            provenance,
            language,
            kind,
        }))
    }

    /// The same in a build that traps an index outside an array, if it is in C++.
    pub fn with_bounds(&self, builder: &Builder, problem: &Problem) -> Option<Reference> {
        if self.language != Language::Cpp {
            return None;
        }
        let file = problem.program_file(self.approach.as_ref()?).ok()??;
        let (built, _) = cpp::build(builder, problem, &file, Purpose::Bounds).ok()?;
        let kind = Implementation::program(
            builder,
            problem,
            Runnable::other(&[built.into()], &[]).solving(problem),
        )
        .ok()?;
        Some(Reference { name: self.name.clone(), approach: None, kind, ..*self })
    }

    /// A hash of its code.
    pub fn key(&self) -> u64 {
        match &self.kind {
            Implementation::Program { runnable, .. } => runnable.key,
            Implementation::RoundTrip => 0,
        }
    }

    pub fn answers(&self, inputs: &[&[u8]], seconds: f64) -> Result<Responses> {
        self.run(inputs, seconds, &[])
    }

    /// Answers one input, and adds the modules that a program in Python has imported to `reads`.
    pub fn answer_noting(
        &self,
        input: &[u8],
        seconds: f64,
        reads: &mut Reads,
    ) -> Result<Responses> {
        let Implementation::Program { scratch, .. } = &self.kind else {
            return self.answers(&[input], seconds);
        };
        let list = scratch.write("modules", b"")?;
        let responses = self.run(&[input], seconds, &[(python::MODULE_LIST, list.as_os_str())])?;
        let modules = files::read_text(&list)?;
        reads.extend(String::from_utf8_lossy(&modules).lines().map(|file| Read::File(file.into())));
        Ok(responses)
    }

    fn run(
        &self,
        inputs: &[&[u8]],
        seconds: f64,
        environment: &[(&str, &OsStr)],
    ) -> Result<Responses> {
        let Implementation::Program { runnable, scratch, feed } = &self.kind else {
            let same = |input: &&[u8]| Response::Answer(without_name(input).into(), Duration::ZERO);
            return Ok(Responses {
                prefix: inputs.iter().map(same).collect(),
                end: BatchEnd::Done,
                time: Duration::ZERO,
            });
        };
        let request = Request { environment, ..Request::new(&[], &[], HELPER_LIMITS) };
        let mut responses =
            Runner { runnable, scratch, role: Role::Reference, feed: *feed, request }
                .answers(inputs, seconds)?;
        // An answer must still equal itself once it is a case's expected output.
        for response in &mut responses.prefix {
            if let Response::Answer(answer, _) = response {
                *answer = with_final_break(std::mem::take(answer));
            }
        }
        Ok(responses)
    }

    /// Its response in a fresh process, or else why it gave none.
    pub fn alone(
        &self,
        input: &[u8],
        seconds: f64,
    ) -> Result<std::result::Result<Response, BatchEnd>> {
        Ok(self.answers(&[input], seconds)?.first())
    }
}

fn prepare(builder: &Builder, problem: &Problem, name: &str) -> Result<Runnable> {
    if let Some(runnable) = foreign::prepare(builder, problem, name, Mode::Judged)? {
        return Ok(runnable);
    }
    let approach = problem.approach(name)?;
    let plain = || Ok(builder.submission(problem, &approach, Mode::Judged)?.build);
    Ok(Runnable::built(assuming(builder, problem, &approach).unwrap_or_else(plain)?))
}

/// The value in `name = value`.
fn without_name(input: &[u8]) -> &[u8] {
    let name = input
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"_ ".contains(byte))
        .count();
    input[name..].strip_prefix(b"=").unwrap_or(input)
}

/// A build in which `assume!` works, if the approach has any. A paste has lost them.
pub fn assuming(
    builder: &Builder,
    problem: &Problem,
    approach: &Approach,
) -> Option<Result<Build>> {
    Solution::new(approach)
        .called_macros()
        .contains(&"assume")
        .then(|| builder.assuming(problem, approach))
}
