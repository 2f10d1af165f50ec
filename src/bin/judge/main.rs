//! The practice tool: from an empty problem to a trusted submission, offline.

#[path = "../common/args.rs"]
mod args;
mod bundle;
mod cases;
mod compare;
mod compile;
mod files;
mod new;
mod problem;
mod run;
mod screen;
mod shrink;
mod stress;
mod test;
mod trial;

use args::Args;
use compile::{compile, Purpose};
use problem::{Limits, Problem};
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;
use trial::Options;

/// Why a command could not do its work.
enum Failure {
    /// The user's code does not compile: exit status 1. These are the compiler's messages.
    Compile(String),
    /// Anything else: exit status 2.
    Misuse(String),
}

impl Failure {
    /// A fault that we find in the user's code before the compiler sees it.
    fn in_source(message: String) -> Failure {
        Failure::Compile(format!("error: {message}\n"))
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::Misuse(message)
    }
}

fn main() -> ExitCode {
    let (status, message) = match dispatch(std::env::args_os().skip(1).collect()) {
        Ok(accepted) => return ExitCode::from(u8::from(!accepted)),
        Err(Failure::Compile(messages)) => (1, messages),
        Err(Failure::Misuse(message)) => (2, format!("error: {message}\n")),
    };
    let _ = std::io::stderr().write_all(message.as_bytes());
    ExitCode::from(status)
}

/// Prints at once. Once the reader has gone it prints nothing, and the exit status still tells.
fn say(text: &str) -> Result<(), Failure> {
    practice::harness::with_stdout(|output| output.print(text))
        .map_err(|error| error.to_string().into())
}

/// False if a verdict was not "accepted".
fn dispatch(mut words: Vec<OsString>) -> Result<bool, Failure> {
    if words.first().is_some_and(|word| word == run::supervisor::FLAG) {
        return say(&run::supervisor::supervise(&words[1..])?).map(|()| true);
    }
    let program = words
        .iter()
        .position(|word| word == "--")
        .map(|dashes| words.drain(dashes..).skip(1).collect::<Vec<_>>());
    let mut args = Args::new(words.into_iter())?;
    if let Some(text) = args.about("judge", include_str!("help.txt")) {
        return say(&text).map(|()| true);
    }
    let command = args.command(&["new", "list", "test", "stress", "bundle"])?;
    let root = problem::find_root()?;
    match (command.as_str(), program) {
        ("test" | "stress", program) => return judge(&root, command == "stress", args, program),
        (_, Some(_)) => return Err("only test and stress take `-- COMMAND`".to_string().into()),
        ("new", _) => {
            let signature = args.value("--leetcode")?;
            let limits = limit_options(&mut args)?.limits(Limits { seconds: 2.0, megabytes: 256 });
            say(&new::create(&root, &only_name(args)?, signature.as_deref(), limits)?)?;
        }
        ("bundle", _) => {
            let file = args.value("-o")?;
            write_bundle(&load(&root, &only_name(args)?)?, file.as_deref().map(Path::new))?;
        }
        _ => {
            args.finish()?;
            list(&root)?;
        }
    }
    Ok(true)
}

fn only_name(mut args: Args) -> Result<String, String> {
    let name = args.operand()?.ok_or("the problem's NAME is missing (see --help)")?;
    args.finish().map(|()| name)
}

fn limit_options(args: &mut Args) -> Result<Options, String> {
    let seconds = args.number("--time-limit", problem::SECONDS)?;
    let megabytes = args.number("--memory-limit", problem::MEGABYTES)?;
    Ok(Options { seconds, megabytes, command: None })
}

fn load(root: &Path, name: &str) -> Result<Problem, Failure> {
    Problem::load(root, &problem::existing(root, name)?).map_err(Failure::in_source)
}

fn judge(
    root: &Path,
    is_stress: bool,
    mut args: Args,
    command: Option<Vec<OsString>>,
) -> Result<bool, Failure> {
    if command.as_ref().is_some_and(Vec::is_empty) {
        return Err("a COMMAND must follow `--`".to_string().into());
    }
    let options = Options { command, ..limit_options(&mut args)? };
    if is_stress {
        let clock =
            || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
        let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(clock);
        let runs = args.number("--runs", 1..=1_000_000_000)?.unwrap_or(200);
        return stress::stress(&load(root, &only_name(args)?)?, &options, seed, runs);
    }
    let name = match options.command {
        Some(_) => Some(only_name(args)?),
        None => args.operand().and_then(|name| args.finish().map(|()| name))?,
    };
    test::test(root, name.map(|name| problem::existing(root, &name)).transpose()?, &options)
}

fn write_bundle(problem: &Problem, file: Option<&Path>) -> Result<(), Failure> {
    let submission = bundle::submission(problem).map_err(Failure::in_source)?;
    let mut checked = submission.clone();
    let purpose = if problem.is_leetcode() { Purpose::Check } else { Purpose::Run };
    checked.push(if problem.is_leetcode() { "pub struct Solution;\n" } else { "" });
    let _ = std::io::stderr().write_all(compile(problem, purpose, checked)?.warnings.as_bytes());
    let Some(file) = file else { return say(&submission.text) };

    let is_in = |folder: &str| {
        file.canonicalize()
            .ok()
            .zip(problem.root.join(folder).canonicalize().ok())
            .is_some_and(|(file, folder)| file.starts_with(folder))
    };
    let is_source =
        is_in("problems") && (file.ends_with("solution.rs") || file.ends_with("main.rs"));
    if is_source || is_in("src") || is_in("Cargo.toml") {
        return Err(format!(
            "-o would overwrite {}, which is part of the workspace",
            file.display()
        )
        .into());
    }
    Ok(std::fs::write(file, submission.text).map_err(files::failed("write", file))?)
}

fn list(root: &Path) -> Result<(), Failure> {
    let names = problem::names(root)?;
    let width = names.iter().map(String::len).fold(7, usize::max);
    let mut table =
        format!("{:width$}  {:10}  {:>7}  {:>7}  cases\n", "problem", "judge", "time", "memory");
    for name in names {
        let cases = cases::Cases::find(root, &name)?.names.len();
        table += &match Problem::load(root, &name) {
            Ok(Problem { judge, limits, .. }) => format!(
                "{name:width$}  {judge:10}  {:>5} s  {:>4} MB  {cases:5}\n",
                limits.seconds, limits.megabytes
            ),
            Err(message) => format!("{name:width$}  {message}\n"),
        };
    }
    say(&table)
}
