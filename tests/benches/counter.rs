//! A submission that calls the counter, built with `rustc -O`, against the yardstick and other counters.

use super::measure::{interleave, Answer, Contestant, Input};
use super::plot::Curve;
use crate::fixtures::COUNTS;
use crate::process::{compile, scratch};
use crate::tools::workspace::{Workspace, SOLVE};
use std::ops::RangeInclusive;

/// The time in Y of the fastest public program for N = 14 to 19, as recorded in docs/speed.md.
const FASTEST_PUBLIC: [f64; 6] = [0.11, 0.35, 1.4, 7.3, 36.0, 183.0];

pub fn bench(
    sizes: RangeInclusive<usize>,
    rounds: usize,
    peers: &[(&str, &str)],
) -> Result<Vec<Curve>, String> {
    let workspace = Workspace::with_sum("bench-counter", "");
    let paste = |function: &str| {
        let call = format!("practice::queens::color_split::{function}(input.read_in(1..=20)?)");
        workspace.solve("sum", format!("{SOLVE} {{ output.line({call}) }}"));
        workspace.judge("bundle sum").success()
    };
    let build = |name, source: &str, more: &[&str]| {
        compile(name, source, &[&["--edition=2021", "-O"], more].concat()).display().to_string()
    };
    let yardstick = build("bench-yardstick", include_str!("yardstick.rs"), &[]);
    let ours = [
        build("bench-counter", &paste("count"), &[]),
        build("bench-portable", &paste("count_portable"), &[]),
        build("bench-incremental", &paste("count"), &["-Cincremental=memory"]),
    ];

    let names = ["this counter", "its portable kernel", "as `cargo judge` builds it"];
    let names = names.into_iter().chain(peers.iter().map(|peer| peer.0));
    let mut curves: Vec<_> =
        names.map(|name| Curve { name: name.into(), points: Vec::new() }).collect();
    let mut public = Curve { name: "fastest public (recorded)".into(), points: Vec::new() };
    println!("Counting on one thread: CPU time of the whole process. Y is the yardstick's, in the same rounds.");
    println!(
        "{:>2} {:>10} {:>9} {:>10} {:>10} {:>8}  program",
        "N", "ms", "Y", "vs public", "vs ours", "peak MB"
    );
    for n in sizes {
        let input = scratch("bench-counter").join("input");
        std::fs::write(&input, format!("{n}\n")).map_err(|error| error.to_string())?;
        let entry = |command, n: usize| Contestant {
            command,
            input: Input::File(input.clone()),
            answer: Answer::Number(COUNTS[n]),
        };
        let mut contestants = vec![entry(vec![yardstick.clone(), "14".into()], 14)];
        contestants.extend(ours.iter().map(|program| entry(vec![program.clone()], n)));
        let words = |peer: &str| {
            peer.replace("{n}", &n.to_string()).split_whitespace().map(String::from).collect()
        };
        contestants.extend(peers.iter().map(|peer| entry(words(peer.1), n)));

        let costs = interleave(&contestants, if n < 17 { 3 * rounds } else { rounds })?;
        let recorded = n.checked_sub(14).and_then(|index| FASTEST_PUBLIC.get(index));
        public.points.extend(recorded.map(|&y| (n, y)));
        for (curve, cost) in curves.iter_mut().zip(&costs[1..]) {
            let y = cost.cpu / costs[0].cpu;
            curve.points.push((n, y));
            let speed_up = recorded.map_or("-".into(), |recorded| format!("{:.1}x", recorded / y));
            let milliseconds = 1e3 * cost.cpu;
            let slower = cost.cpu / costs[1].cpu;
            println!(
                "{n:2} {milliseconds:10.1} {y:9.3} {speed_up:>10} {slower:9.2}x {:8.1}  {}",
                cost.megabytes, curve.name
            );
        }
    }
    println!("`vs public` is how many times as fast; `vs ours` is how many times as long.\n");
    // Its curve would lie on the first.
    curves.remove(2);
    curves.push(public);
    Ok(curves)
}

pub fn threads(rounds: usize) -> Result<(), String> {
    let count = |options: &str, answer| {
        let words =
            [env!("CARGO_BIN_EXE_queens"), "count", "18"].into_iter().chain(options.split(' '));
        Contestant {
            command: words.map(String::from).collect(),
            input: Input::Nothing,
            answer: Answer::Number(answer),
        }
    };
    let unique = crate::fixtures::UNIQUE_COUNTS[18];
    let contestants = [
        count("--threads 1", COUNTS[18]),
        count("--threads 2", COUNTS[18]),
        count("--threads 2 --unique", unique),
    ];
    let costs = interleave(&contestants, 3 * rounds)?;
    println!(
        "queens count 18, wall time: {:.0} ms on one thread, {:.0} ms on two",
        1e3 * costs[0].wall,
        1e3 * costs[1].wall
    );
    println!(
        "  two threads are {:.2}x as fast; --unique takes {:.2}x as long\n",
        costs[0].wall / costs[1].wall,
        costs[2].wall / costs[1].wall
    );
    Ok(())
}
