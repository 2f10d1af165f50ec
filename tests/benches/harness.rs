//! Real pastes that only read and write, against careful code on the standard library.

use super::measure::{interleave, Answer, Contestant, Input};
use crate::process::{compile, scratch};
use crate::tools::workspace::{Workspace, SOLVE};
use practice::harness::Result;
use practice::rng::Rng;
use std::fs::File;
use std::io::{BufWriter, Write};

const LINES: u64 = 1_000_000;

/// Reads everything at once, borrows its words, and writes through a buffer.
const STANDARD: &str = "use std::io::{self, BufWriter, Write};
    fn main() -> Result<(), Box<dyn std::error::Error>> {
        let text = io::read_to_string(io::stdin())?;
        let mut words = text.split_ascii_whitespace();
        let mut next = || words.next().unwrap();
        let mut output = BufWriter::new(io::stdout().lock());
        for _ in 0..next().parse::<usize>()? { BODY }
        Ok(output.flush()?)
    }";

/// What each program does for one line of input.
struct Work {
    ours: &'static str,
    standard: &'static str,
}

const SUMS: Work = Work {
    ours: "let (a, b): (u64, u64) = input.read()?; output.line(a + b)?;",
    standard: "writeln!(output, \"{}\", next().parse::<u64>()? + next().parse::<u64>()?)?;",
};
const SIGNED_SUMS: Work = Work {
    ours: "let (a, b): (i64, i64) = input.read()?; output.line(a + b)?;",
    standard: "writeln!(output, \"{}\", next().parse::<i64>()? + next().parse::<i64>()?)?;",
};
const WORDS: Work = Work {
    ours: "let word: String = input.read()?; output.line(std::hint::black_box(word))?;",
    standard: "writeln!(output, \"{}\", std::hint::black_box(next().to_string()))?;",
};
const ROWS: Work = Work {
    ours: "let row: Vec<u8> = input.read()?; output.line(std::hint::black_box(row)[7])?;",
    standard: "writeln!(output, \"{}\", std::hint::black_box(next().as_bytes().to_vec())[7])?;",
};
const FLOATS: Work = Work {
    ours: "let (a, b): (f64, f64) = input.read()?; output.line(a + b)?;",
    standard: "writeln!(output, \"{}\", next().parse::<f64>()? + next().parse::<f64>()?)?;",
};
const FLOATS_READ: Work = Work {
    ours: "std::hint::black_box(input.read::<(f64, f64)>()?); let _ = &output;",
    standard: "std::hint::black_box((next().parse::<f64>()?, next().parse::<f64>()?));",
};
const LETTERS: Work = Work {
    ours: "std::hint::black_box(input.read::<(char, char)>()?); let _ = &output;",
    standard: "std::hint::black_box((next().parse::<char>()?, next().parse::<char>()?));",
};

/// A name, the work, whether peers do it too, and how to make a line.
type Shape = (&'static str, Work, bool, fn(&mut Rng) -> String);

const SHAPES: [Shape; 12] = [
    ("sums up to 10^18", SUMS, true, |rng| pair(rng, |rng| rng.range(0..=10u64.pow(18)))),
    ("sums of 1 to 18 digits", SUMS, true, |rng| {
        pair(rng, |rng| {
            let digits = rng.range(1..=18);
            rng.range(10u64.pow(digits - 1)..=10u64.pow(digits) - 1)
        })
    }),
    ("sums up to 10^9", SUMS, true, |rng| pair(rng, |rng| rng.range(0..=10u64.pow(9)))),
    ("sums within ±10^9", SIGNED_SUMS, false, |rng| {
        pair(rng, |rng| rng.range(-1_000_000_000..=1_000_000_000))
    }),
    ("words of 1 to 20 letters", WORDS, false, |rng| {
        "abcdefghijklmnopqrst"[rng.range(0..=19)..].into()
    }),
    ("grid rows of 100", ROWS, false, |rng| {
        format!("{:0100b}", rng.range(0..=u64::MAX)).replace('0', ".")
    }),
    ("sums of floats", FLOATS, false, |rng| pair(rng, float)),
    ("floats, only read", FLOATS_READ, false, |rng| pair(rng, float)),
    ("floats of 17 digits", FLOATS_READ, false, |rng| pair(rng, |rng| float(rng) / 7.0)),
    ("floats with an exponent", FLOATS_READ, false, |rng| {
        format!("{:.5e} {:.5e}", float(rng), float(rng))
    }),
    ("floats near 10^-200", FLOATS_READ, false, |rng| {
        format!("{:e} {:e}", float(rng) * 1e-200, float(rng) * 1e-200)
    }),
    ("single letters", LETTERS, false, |rng| pair(rng, |rng| rng.char('a'..='z'))),
];

fn float(rng: &mut Rng) -> f64 {
    f64::from(rng.range(0..=1 << 30)) / 1e6
}

fn pair<T: std::fmt::Display>(rng: &mut Rng, number: fn(&mut Rng) -> T) -> String {
    format!("{} {}", number(rng), number(rng))
}

pub fn bench(rounds: usize, peers: &[(&str, &str)]) -> Result {
    let workspace = Workspace::with_sum("bench-harness", "");
    let file = scratch("bench-harness").join("input");
    println!("A million lines, to a file: CPU time and peak memory of the whole process");
    for (name, work, is_for_peers, line) in SHAPES {
        let mut writer = BufWriter::new(File::create(&file)?);
        writeln!(writer, "{LINES}")?;
        let mut rng = Rng::new(1);
        for _ in 0..LINES {
            writeln!(writer, "{}", line(&mut rng))?;
        }
        writer.flush()?;

        workspace.solve(
            "sum",
            format!("{SOLVE} {{ for _ in 0..input.read::<usize>()? {{ {} }} Ok(()) }}", work.ours),
        );
        let build = |name, source: &str| {
            vec![compile(name, source, &["--edition=2021", "-O"]).display().to_string()]
        };
        let ours = build("bench-ours", &workspace.judge("bundle sum").success());
        let standard = build("bench-standard", &STANDARD.replace("BODY", work.standard));
        let expected = scratch("bench-harness").join("expected");
        std::process::Command::new(&standard[0])
            .stdin(File::open(&file)?)
            .stdout(File::create(&expected)?)
            .status()?;
        let mut programs = vec![("ours", ours), ("std", standard)];
        for &(label, command) in peers.iter().filter(|_| is_for_peers) {
            programs.push((label, command.split_whitespace().map(String::from).collect()));
        }

        for (source, input) in
            [("file", Input::File(file.clone())), ("pipe", Input::Pipe(file.clone()))]
        {
            let contestant = |(_, command): &(_, Vec<String>)| Contestant {
                command: command.clone(),
                input: input.clone(),
                answer: Answer::File(expected.clone()),
            };
            let costs =
                interleave(&programs.iter().map(contestant).collect::<Vec<_>>(), 3 * rounds)?;
            print!("  {name:25} {source}");
            for ((label, _), cost) in programs.iter().zip(&costs) {
                print!(
                    " | {label} {:4.0} ms {:4.2}x {:5.1} MB",
                    1e3 * cost.cpu,
                    cost.cpu / costs[0].cpu,
                    cost.megabytes
                );
            }
            println!();
        }
    }
    println!("`x` is how many times as long as ours.\n");
    Ok(std::fs::remove_file(file)?)
}
