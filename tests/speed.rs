//! `cargo bench`: every speed that the docs state, as an interleaved ratio with its baseline.

#[path = "../../src/bin/common/args.rs"]
mod args;
mod counter;
#[path = "../fixtures/mod.rs"]
mod fixtures;
mod harness;
mod lc51;
mod measure;
#[allow(dead_code)] // Only `wait` is used here.
#[path = "../../src/bin/judge/run/os.rs"]
mod os;
mod plot;
#[path = "../fixtures/process.rs"]
mod process;

use args::Args;
use std::process::ExitCode;

const HELP: &str = "\
Usage: cargo bench -- [counter | threads | lc51 | harness] [OPTIONS]

  --rounds R        interleaved runs of each program (default: 7, and three times that below N = 17)
  --from N --to N   the counter's board sizes (default: 14 to 19)
  --peer COMMAND    time another counter too; {n} in COMMAND is the board size, which is also on
                    its stdin; for several, with labels: 'one: ./a {n}; two: ./b {n}'
  --plot FILE       draw the counters' times as an SVG
";

fn main() -> ExitCode {
    if let Some(contestant) = harness::contestant() {
        return contestant;
    }
    run().map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), String> {
    // Cargo adds `--bench`, but not when `cargo test --all-targets` runs this without optimisation.
    let is_bench = std::env::args_os().any(|word| word == "--bench");
    let mut args = Args::new(std::env::args_os().skip(1).filter(|word| word != "--bench"))?;
    if let Some(text) = args.about("speed", HELP).or((!is_bench).then(|| HELP.into())) {
        print!("{text}");
        return Ok(());
    }
    let rounds = args.number("--rounds", 1..=1000)?.unwrap_or(7);
    let from = args.number("--from", 1..=20)?.unwrap_or(14);
    let to = args.number("--to", from..=20)?.unwrap_or(from.max(19));
    let (peers, plot) = (args.value("--peer")?.unwrap_or_default(), args.value("--plot")?);
    let only = args
        .operand()?
        .map(|part| {
            Args::new([part.into()].into_iter())?
                .command(&["counter", "threads", "lc51", "harness"])
        })
        .transpose()?;
    args.finish()?;

    let wanted = |part: &str| only.as_deref().unwrap_or(part) == part;
    if wanted("counter") {
        let peers = peers.split(';').map(str::trim).filter(|peer| !peer.is_empty());
        let peers: Vec<_> =
            peers.map(|peer| peer.split_once(": ").unwrap_or((peer, peer))).collect();
        let curves = counter::bench(from..=to, rounds, &peers)?;
        if let Some(file) = plot {
            std::fs::write(&file, plot::draw(&curves))
                .map_err(|error| format!("cannot write {file}: {error}"))?;
        }
    }
    if wanted("threads") {
        counter::threads(rounds)?;
    }
    if wanted("harness") {
        harness::bench(rounds)?;
    }
    // Last, as a child's peak memory starts at this process's.
    if wanted("lc51") {
        lc51::bench(rounds);
    }
    Ok(())
}
