//! The study tool: count, list, trace and compare the approaches to N-Queens.
#![deny(unsafe_code)]

mod compare;
mod count;
mod draw;
mod ladder;
mod list;
mod progress;
mod record;
mod trace;

use ladder::Approach;
use practice::cli::{self, Args};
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
    if let Some(text) =
        args.about(concat!("queens ", env!("CARGO_PKG_VERSION")), include_str!("help.txt"))
    {
        return Ok(Box::new(|output| output.print(text)));
    }
    match args.command(&["count", "list", "trace", "compare"])?.as_str() {
        "count" => parse_count(args),
        "list" => parse_list(args),
        "trace" => parse_trace(args),
        _ => {
            let n = size(args, "N", MAX_N)?;
            Ok(Box::new(move |output| compare::compare(n, output)))
        }
    }
}

fn parse_count(mut args: Args) -> Result<Job> {
    let approach = approach(&mut args, Approach::ColorSplit)?;
    let name = approach.name();
    let threads = args.number("--threads", 1..=1024)?.and_then(NonZeroUsize::new);
    if approach != Approach::ColorSplit && threads > NonZeroUsize::new(1) {
        return Err(format!("{name} runs on one thread; only color-split takes more").into());
    }
    let unique = args.flag("--unique")?;
    let n = size(args, &format!("N for {name}"), approach.largest_to_count())?;
    Ok(Box::new(move |output| output.line(count::count(n, approach, threads, unique))))
}

fn parse_list(mut args: Args) -> Result<Job> {
    let limit = args.number("--limit", 0..=u64::MAX)?.unwrap_or(u64::MAX);
    let format = args.value("--format")?.as_deref().unwrap_or("board").parse()?;
    let n = size(args, "N", MAX_N)?;
    Ok(Box::new(move |output| list::list(n, limit, format, output)))
}

fn parse_trace(mut args: Args) -> Result<Job> {
    let approach = approach(&mut args, Approach::Rows)?;
    let svg = args.value("--svg")?;
    let largest = approach
        .largest_to_trace(svg.is_some())
        .ok_or("color-split builds no boards to trace; use cells, rows, sets or bitmask")?;
    let verb = if svg.is_some() { "draw" } else { "trace" };
    let n = size(args, &format!("N to {verb} {}", approach.name()), largest)?;
    Ok(Box::new(move |output| trace::trace(n, approach, svg.as_deref(), output)))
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
    Ok(cli::number(what, &word, 0..=largest)?)
}
