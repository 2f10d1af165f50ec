//! From one input to a verdict.

use crate::compile::{compile, Build, Purpose};
use crate::files::Scratch;
use crate::problem::{Limits, Problem};
use crate::run::{self, Run, Stop, MEGABYTE, OUTPUT_LIMIT};
use crate::{bundle, compare, screen, Failure};
use practice::leetcode::Value;
use std::ffi::OsString;

/// The generator, the reference and the checker may be slow, but not endless.
const HELPER_LIMITS: Limits = Limits { seconds: 30.0, megabytes: 4096 };

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    /// It ran, but nothing says whether its answer is right.
    Unjudged,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "??"][self as usize]
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Time and memory.
    pub cost: String,
    /// Indented lines that explain a failure.
    pub details: String,
}

/// What the command line changes about judging.
pub struct Options {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    /// A program to judge in place of the bundle.
    pub command: Option<Vec<OsString>>,
}

impl Options {
    pub fn limits(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }
}

/// A problem's programs, built and ready for inputs.
pub struct Trial<'a> {
    problem: &'a Problem,
    limits: Limits,
    command: Vec<OsString>,
    solution: Option<Build>,
    helper: Option<Build>,
    scratch: Scratch,
}

impl<'a> Trial<'a> {
    pub fn new(
        problem: &'a Problem,
        options: &Options,
        with_helper: bool,
    ) -> Result<Self, Failure> {
        let (command, solution) = match &options.command {
            Some(command) => (command.clone(), None),
            None => {
                let build = compile(
                    problem,
                    Purpose::Run,
                    bundle::runnable(problem).map_err(Failure::in_source)?,
                )?;
                (vec![build.path.clone().into()], Some(build))
            }
        };
        let helper = with_helper
            .then(|| {
                compile(
                    problem,
                    Purpose::Help,
                    bundle::helper(problem).map_err(Failure::in_source)?,
                )
            })
            .transpose()?;
        Ok(Trial {
            problem,
            limits: options.limits(problem.limits),
            command,
            solution,
            helper,
            scratch: Scratch::new(&problem.root)?,
        })
    }

    pub fn judge(&self, input: &[u8], expected: Option<&[u8]>) -> Result<Outcome, String> {
        let output_limit = OUTPUT_LIMIT.max(2 * expected.map_or(0, <[u8]>::len) as u64);
        let run = run::run(&self.scratch, &self.command, input, self.limits, output_limit)?;
        let (verdict, reason) = match mishap(&run, self.limits, output_limit) {
            Some((verdict, reason)) => (verdict, format!("    {reason}\n")),
            None => self.assess(input, expected, &run.output).unwrap_or_else(|reason| {
                let reason: String = reason.lines().map(|line| format!("    {line}\n")).collect();
                (Verdict::Unjudged, reason + &screen::head("actual", &run.output))
            }),
        };
        let memory = run.peak_bytes.map_or("memory not measurable here".into(), |bytes| {
            format!("{:6.1} MB", bytes as f64 / MEGABYTE as f64)
        });
        let mut details = String::new();
        if verdict != Verdict::Accepted {
            let errors =
                self.solution.as_ref().map(|build| build.locate(&run.errors)).unwrap_or(run.errors);
            details = screen::head("input", input) + &reason + &stderr(&errors);
        }
        Ok(Outcome { verdict, cost: format!("{:6.3} s  {memory}", run.cpu.as_secs_f64()), details })
    }

    /// Judges the answer of a run that ended well. An error says why that cannot be done.
    fn assess(
        &self,
        input: &[u8],
        expected: Option<&[u8]>,
        answer: &[u8],
    ) -> Result<(Verdict, String), String> {
        let answer = if self.problem.is_leetcode() { leetcode_result(answer) } else { answer };
        let objection = if self.problem.has_checker {
            let mut arguments = vec!["check".into()];
            for (name, contents) in
                [("case", Some(input)), ("answer", Some(answer)), ("expected", expected)]
            {
                arguments.extend(
                    contents
                        .map(|contents| self.scratch.write(name, contents))
                        .transpose()?
                        .map(OsString::from),
                );
            }
            let check =
                self.call_helper("checker", arguments, b"", practice::local::REJECTED.into())?;
            (check.code != 0).then(|| screen::head("the checker says", &check.output))
        } else {
            let expected =
                expected.ok_or("there is no .out file and no checker to judge this by")?;
            compare::compare(self.problem, expected, answer)?.as_ref().map(screen::difference)
        };
        let Some(objection) = objection else { return Ok((Verdict::Accepted, String::new())) };
        let expected =
            expected.map_or(String::new(), |expected| screen::head("expected", expected));
        Ok((Verdict::WrongAnswer, objection + &expected + &screen::head("actual", answer)))
    }

    /// The output of the problem's generator or reference.
    pub fn ask(&self, part: &str, input: &[u8]) -> Result<Vec<u8>, String> {
        Ok(self.call_helper(part, vec![part.into()], input, 0)?.output)
    }

    fn call_helper(
        &self,
        part: &str,
        mut arguments: Vec<OsString>,
        input: &[u8],
        allowed_code: i32,
    ) -> Result<Run, String> {
        let helper = self.helper.as_ref().expect("the helper is built for all that need it");
        arguments.insert(0, helper.path.clone().into());
        let run = run::run(&self.scratch, &arguments, input, HELPER_LIMITS, OUTPUT_LIMIT)?;
        match mishap(&run, HELPER_LIMITS, OUTPUT_LIMIT) {
            Some((_, reason)) if run.stop != Stop::Ended || run.code != allowed_code => {
                Err(format!("the {part} {reason}\n{}", stderr(&helper.locate(&run.errors)))
                    .trim_end()
                    .into())
            }
            _ => Ok(run),
        }
    }
}

/// LeetCode ignores what a solution prints. Here its result comes after that, on the last line.
fn leetcode_result(output: &[u8]) -> &[u8] {
    match output.split(|&byte| byte == b'\n').rfind(|line| !line.is_empty()) {
        Some(last) if Value::from_text(output).is_err() => last,
        _ => output,
    }
}

fn mishap(run: &Run, limits: Limits, output_limit: u64) -> Option<(Verdict, String)> {
    Some(match run.stop {
        Stop::Time => {
            (Verdict::TimeLimit, format!("ran or slept for more than {} s", limits.seconds))
        }
        Stop::Memory => (Verdict::MemoryLimit, format!("needed more than {} MB", limits.megabytes)),
        Stop::Output => {
            (Verdict::OutputLimit, format!("wrote more than {} MB", output_limit / MEGABYTE))
        }
        Stop::Ended if run.code != 0 => {
            (Verdict::RuntimeError, format!("ended with {}", run.status))
        }
        Stop::Ended => return None,
    })
}

fn stderr(errors: &str) -> String {
    let advice = "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n";
    screen::tail("stderr", &errors.replace(advice, ""))
}
