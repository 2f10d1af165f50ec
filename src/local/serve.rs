//! The far end of `cargo judge`'s calls to a problem's `main.rs`.

use super::message::{
    Check, Recipe, Reply, Task, DISCARDED, FAILED, REJECTED, REPLY_FILE, SEPARATOR, UNPARSED,
};
use super::{Generate, Problem, Rng, LEETCODE};
use crate::harness::{self, Output, Result, Scanner, Solve, MAX_STACK_MIB};
use crate::leetcode::{ends_the_cases, keep_floats_exact};
use crate::scan;
use std::io::{BufRead, Read, Write};
use std::num::{ParseFloatError, ParseIntError};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs, io, panic};

/// More choices than this would take too long to shrink one by one.
const MAX_CHOICES: usize = 20_000;

impl Problem {
    /// The `main` through which `cargo judge` calls the generator, the reference, the checker and
    /// the interactor.
    #[doc(hidden)]
    pub fn serve(self) -> ExitCode {
        harness::with_stack(MAX_STACK_MIB, move || match self.do_task() {
            Ok(Ok(())) => ExitCode::SUCCESS,
            Ok(Err(rejection)) => {
                eprintln!("{rejection}");
                let is_unparsed = rejection.is::<scan::Error>()
                    || rejection.is::<ParseIntError>()
                    || rejection.is::<ParseFloatError>();
                ExitCode::from(if is_unparsed { UNPARSED } else { REJECTED })
            }
            Err(failure) => {
                eprintln!("error: {failure}");
                ExitCode::from(FAILED)
            }
        })
    }

    /// The inner error is a rejection of the solution's answer.
    fn do_task(self) -> Result<Result> {
        const MISSING: &str = "the problem has no such part";
        let (task, files) = Task::from_arguments(env::args_os().skip(1)).ok_or(MISSING)?;
        match (task, &files[..]) {
            (Task::Generate, _) => generate(self.generate.ok_or(MISSING)?).map(Ok),
            (Task::Reference, _) if self.judge == LEETCODE => {
                leetcode(self.reference.ok_or(MISSING)?).map(Ok)
            }
            (Task::Reference, _) => harness::with_stdio(self.reference.ok_or(MISSING)?).map(Ok),
            (Task::Check, [input, answer, expected @ ..]) => {
                let expected = expected.first().map(|file| read(file)).transpose()?;
                Ok(self.check.ok_or(MISSING)?(&read(input)?, &read(answer)?, expected.as_deref()))
            }
            (Task::CheckMany, _) => check_many(self.check.ok_or(MISSING)?),
            (Task::Interact, [input, ..]) => {
                let interact = self.interact.ok_or(MISSING)?;
                let input = read(input)?;
                let mut verdict = Ok(());
                // The last reply is sent even if it comes with a rejection.
                harness::with_stdio(|solution, replies| {
                    verdict = interact(&input, solution, replies);
                    Ok(())
                })?;
                Ok(verdict)
            }
            _ => Err(MISSING.into()),
        }
    }
}

/// Answers each case of the input. For `cargo judge`, the results travel apart from all printing.
pub fn leetcode(solve: Solve) -> Result {
    if env::var_os(REPLY_FILE).is_none() {
        return harness::with_stdio(|input, output| solve_each(solve, input, output));
    }
    keep_floats_exact();
    let mut replies = replies()?;
    for case in inputs() {
        // Each reply is sent at once, so that the judge can tell which case ended the process.
        let case = case?;
        let reply =
            panic::catch_unwind(|| answer(solve, &case)).unwrap_or_else(|cause| {
                match cause.downcast_ref() {
                    Some(&DISCARDED) => Reply::Discarded,
                    _ => panic::resume_unwind(cause),
                }
            });
        send(&mut replies, reply)?;
    }
    Ok(())
}

fn answer(solve: Solve, case: &[u8]) -> Reply {
    let start = Instant::now();
    let mut input = Scanner::new(case);
    let mut results = Vec::new();
    let mut output = Output::new(&mut results);
    let solved = solve_each(solve, &mut input, &mut output).and_then(|()| Ok(output.flush()?));
    drop(output);
    // A solution returns values, so an error can only come from reading the case.
    match solved {
        Ok(()) => Reply::Results(String::from_utf8_lossy(&results).into(), start.elapsed()),
        Err(error) => Reply::BadCase(match error.downcast() {
            Ok(error) => *error,
            Err(other) => scan::Error { line: input.line_number(), message: other.to_string() },
        }),
    }
}

fn solve_each(solve: Solve, input: &mut Scanner, output: &mut Output) -> Result {
    solve(input, output)?;
    let mut last_line = None;
    while !ends_the_cases(&input.peek_line()?) {
        // A method without arguments stays on its line, and would be called for ever.
        if last_line == Some(input.line_number()) {
            let rest = input.line()?;
            return Err(input.error("no more input", rest.as_bytes()).into());
        }
        last_line = Some(input.line_number());
        solve(input, output)?;
    }
    Ok(())
}

fn generate(generate: Generate) -> Result {
    let mut replies = replies()?;
    for text in inputs() {
        let recipe = Recipe::from_text(&String::from_utf8(text?)?).ok_or("a bad recipe")?;
        let mut rng = Rng::recording(recipe.seed, recipe.choices);
        let input = generate(&mut rng, recipe.size);
        let choices =
            if rng.choices().len() > MAX_CHOICES { Vec::new() } else { rng.choices().into() };
        send(&mut replies, Reply::Generated { choices, input })?;
    }
    Ok(())
}

/// The inner error is the first rejection.
fn check_many(check: super::Check) -> Result<Result> {
    let mut replies = replies()?;
    for text in inputs() {
        let text = String::from_utf8(text?)?;
        let Check { input, answer, expected } = Check::from_text(&text).ok_or("a bad check")?;
        if let rejection @ Err(_) = check(input, answer, expected) {
            return Ok(rejection);
        }
        send(&mut replies, Reply::Results(String::new(), Duration::ZERO))?;
    }
    Ok(Ok(()))
}

fn inputs() -> impl Iterator<Item = io::Result<Vec<u8>>> {
    io::BufReader::new(io::stdin().chain(&[SEPARATOR][..])).split(SEPARATOR)
}

fn replies() -> Result<fs::File> {
    Ok(fs::File::create(env::var_os(REPLY_FILE).ok_or("nobody waits for a reply")?)?)
}

fn send(replies: &mut fs::File, reply: Reply) -> Result {
    let mut bytes = reply.to_text().into_bytes();
    bytes.push(SEPARATOR);
    Ok(replies.write_all(&bytes)?)
}

fn read(file: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(file)?).into())
}
