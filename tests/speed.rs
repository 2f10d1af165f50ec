//! `cargo bench`: every speed that the docs state, as an interleaved ratio with its baseline.

mod fixtures;
// The judge is a binary, so this is the only way to share its `wait`.
#[allow(unused)]
#[path = "../src/bin/judge/os/mod.rs"]
mod os;
mod process;

#[allow(dead_code)] // The tools' tests use the rest.
mod tools {
    pub mod workspace;
}

mod benches {
    pub mod counter;
    pub mod harness;
    mod measure;
    pub mod plot;
    pub mod verdict;
}

use benches::{counter, harness, plot, verdict};
use practice::cli::Args;
use std::process::ExitCode;

const HELP: &str = "\
Usage: cargo bench -- [counter | threads | harness | verdict] [OPTIONS]

  --rounds R        interleaved runs of each program (default: 7, and three times that for quick ones)
  --from N --to N   the counter's board sizes (default: 14 to 19)
  --peer COMMAND    with counter: time another counter too; {n} in COMMAND is the board size, which
                    is also on its stdin; with harness: another program for Many A + B;
                    for several, with labels: 'one: ./a {n}; two: ./b {n}'
  --plot FILE       draw the counters' times as an SVG
";

fn main() -> ExitCode {
    let Err(message) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {message}");
    ExitCode::FAILURE
}

fn run() -> practice::harness::Result {
    // Cargo adds `--bench`, but not when `cargo test --all-targets` runs this without optimisation.
    let is_bench = std::env::args_os().any(|word| word == "--bench");
    let mut args = Args::new(std::env::args_os().skip(1).filter(|word| word != "--bench"))?;
    if let Some(text) = args
        .about(concat!("speed ", env!("CARGO_PKG_VERSION")), HELP)
        .or((!is_bench).then(|| HELP.into()))
    {
        print!("{text}");
        return Ok(());
    }
    let rounds = args.number("--rounds", 1..=1000)?.unwrap_or(7);
    let from = args.number("--from", 1..=20)?.unwrap_or(14);
    let to = args.number("--to", from..=20)?.unwrap_or(from.max(19));
    let peers = args.value("--peer")?.unwrap_or_default();
    let plot = args.value("--plot")?;
    let parts = ["counter", "threads", "harness", "verdict"];
    let only = args
        .operand()?
        .map(|part| Args::new([part.into()].into_iter())?.command(&parts))
        .transpose()?;
    args.finish()?;

    let peers = peers.split(';').map(str::trim).filter(|peer| !peer.is_empty());
    let peers: Vec<_> = peers.map(|peer| peer.split_once(": ").unwrap_or((peer, peer))).collect();
    let wanted = |part: &str| only.as_deref().unwrap_or(part) == part;
    if wanted("counter") {
        let curves = counter::bench(from..=to, rounds, &peers)?;
        if let Some(file) = plot {
            std::fs::write(&file, plot::draw(&curves))
                .map_err(|error| format!("cannot write {file}: {error}"))?;
        }
    }
    if wanted("threads") {
        counter::threads(rounds)?;
    }
    if wanted("verdict") {
        verdict::bench(rounds);
    }
    if wanted("harness") {
        harness::bench(rounds, if only.is_some() { &peers } else { &[] })?;
    }
    Ok(())
}
