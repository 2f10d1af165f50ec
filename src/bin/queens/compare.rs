//! `queens compare`: the ladder as a table.

use crate::ladder::Approach;
use crate::progress::Progress;
use practice::harness::{Output, Result};
use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;

/// Quick runs are repeated for this long, so that the clock's grain does not matter.
const LEAST_SAMPLE: Duration = Duration::from_millis(5);

struct Row {
    approach: Approach,
    answer: u64,
    steps: u64,
    seconds: Vec<f64>,
}

pub fn compare(n: usize, output: &mut Output) -> Result {
    let rows = measure(n);
    let median = |row: &Row| row.seconds[ROUNDS / 2];
    writeln!(
        output,
        "{:11} {:>11} {:>13} {:>10} {:>10}",
        "approach", "answer", "steps", "time", "speed-up"
    )?;
    for approach in Approach::ALL {
        let name = approach.name();
        match rows.iter().find(|row| row.approach == approach) {
            None => writeln!(
                output,
                "{name:11} skipped: too slow to time above N = {}",
                approach.largest_to_compare()
            )?,
            Some(row) => {
                let speed_up = median(&rows[0]) / median(row);
                let speed_up = format!("{speed_up:.*}x", if speed_up < 10.0 { 2 } else { 0 });
                writeln!(
                    output,
                    "{name:11} {:>11} {:>13} {:>10} {speed_up:>10}",
                    row.answer,
                    row.steps,
                    time(median(row))
                )?;
            }
        }
    }
    let Some(first) = rows.first() else {
        return output.line(format!("\n`cargo queens count {n}` gives the answer."));
    };
    writeln!(
        output,
        "\nOne thread; median of {ROUNDS} interleaved runs; speed-up over {}.",
        first.approach.name()
    )?;
    output.line("A step is a square tried; for color-split, a test of one placement against 256.")
}

fn measure(n: usize) -> Vec<Row> {
    let progress = Progress::new();
    let able = Approach::ALL.into_iter().filter(|approach| n <= approach.largest_to_compare());
    let mut rows: Vec<_> = able
        .map(|approach| Row { approach, answer: 0, steps: approach.steps(n), seconds: Vec::new() })
        .collect();
    for round in 1..=ROUNDS {
        // Counting the steps was a round too.
        progress.report(round as f64 / (ROUNDS + 1) as f64);
        for row in &mut rows {
            let started = Instant::now();
            let mut runs = 0;
            while runs == 0 || started.elapsed() < LEAST_SAMPLE {
                row.answer = black_box(row.approach.count(black_box(n)));
                runs += 1;
            }
            row.seconds.push(started.elapsed().as_secs_f64() / f64::from(runs));
        }
    }
    for row in &mut rows {
        row.seconds.sort_by(f64::total_cmp);
    }
    rows
}

fn time(seconds: f64) -> String {
    match seconds {
        _ if seconds < 1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ if seconds < 1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
