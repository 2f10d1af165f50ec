//! The study tool: count, list, trace and compare the approaches to N-Queens.

#[path = "../common/args.rs"]
mod args;
mod compare;
mod count;
mod ladder;
mod list;
mod progress;
mod svg;
mod trace;

use args::Args;
use ladder::Approach;
use practice::harness::{self, Output, Result};
use practice::queens::color_split::MAX_N;
use std::io::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;

/// A command whose arguments have all been checked.
type Job = Box<dyn FnOnce(&mut Output) -> Result>;

fn main() -> ExitCode {
    let (status, error) = match parse().map(harness::with_stdout) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (1, error),
        Err(error) => (2, error),
    };
    let _ = writeln!(std::io::stderr(), "error: {error}");
    ExitCode::from(status)
}

fn parse() -> Result<Job> {
    let mut args = Args::new(std::env::args_os().skip(1))?;
    if let Some(text) = args.about("queens", include_str!("help.txt")) {
        return Ok(Box::new(|output| output.print(text)));
    }
    Ok(match args.command(&["count", "list", "trace", "compare"])?.as_str() {
        "count" => {
            let approach = approach(&mut args, Approach::ColorSplit)?;
            let threads = args.number("--threads", 1..=1024)?.and_then(NonZeroUsize::new);
            if approach != Approach::ColorSplit && threads > NonZeroUsize::new(1) {
                return Err(format!(
                    "{} runs on one thread; only color-split takes more",
                    approach.name()
                )
                .into());
            }
            let unique = match args.take("--unique")? {
                Some((_, Some(_))) => return Err("--unique takes no value".into()),
                flag => flag.is_some(),
            };
            let n = size(args, &format!("N for {}", approach.name()), approach.largest_to_count())?;
            Box::new(move |output| output.line(count::count(n, approach, threads, unique)))
        }
        "list" => {
            let limit = args.number("--limit", 0..=u64::MAX)?.unwrap_or(u64::MAX);
            let format = args.value("--format")?.as_deref().unwrap_or("board").parse()?;
            let n = size(args, "N", MAX_N)?;
            Box::new(move |output| list::list(n, limit, format, output))
        }
        "trace" => {
            let approach = approach(&mut args, Approach::Rows)?;
            let svg = args.value("--svg")?;
            let largest = approach
                .largest_to_trace(svg.is_some())
                .ok_or("color-split builds no boards to trace; use cells, rows, sets or bitmask")?;
            let n = size(
                args,
                &format!(
                    "N to {} {}",
                    if svg.is_some() { "draw" } else { "trace" },
                    approach.name()
                ),
                largest,
            )?;
            Box::new(move |output| trace::trace(n, approach, svg.as_deref(), output))
        }
        _ => {
            let n = size(args, "N", MAX_N)?;
            Box::new(move |output| compare::compare(n, output))
        }
    })
}

fn approach(args: &mut Args, default: Approach) -> Result<Approach> {
    let Some(name) = args.value("--approach")? else { return Ok(default) };
    let known =
        Approach::ALL.into_iter().find(|approach| approach.name() == name.replace('_', "-"));
    let names = Approach::ALL.map(Approach::name).join(", ");
    Ok(known.ok_or_else(|| format!("unknown approach {name:?}; the approaches are {names}"))?)
}

/// The board size, which is the one word left.
fn size(mut args: Args, what: &str, largest: usize) -> Result<usize> {
    let word = args
        .operand()?
        .ok_or_else(|| format!("N is missing; give a board size from 0 to {largest}"))?;
    args.finish()?;
    Ok(args::number(what, &word, 0..=largest)?)
}
