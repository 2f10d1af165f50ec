//! Reading and writing ten million integers, against the standard library's usual ways.
//!
//! Each contestant is this same program, started with the name of what to do.

use crate::measure::{digest, interleave, Answer, Contestant, Input};
use crate::process::scratch;
use practice::harness::{self, Output, Result, Scanner};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

const COUNT: usize = 10_000_000;
const FLAG: &str = "--contestant";

/// Within ±10⁹, and cheap enough to make that the writers' times are their own.
fn numbers(count: usize) -> impl Iterator<Item = i64> {
    let states = std::iter::successors(Some(1u64), |state| {
        Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    states.take(count).map(|state| (((state >> 32) * 2_000_000_001) >> 32) as i64 - 1_000_000_000)
}

/// Does a contestant's work, if this process is one.
pub fn contestant() -> Option<ExitCode> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let result = match words.iter().map(|word| word.to_str()).collect::<Option<Vec<_>>>()?[..] {
        [FLAG, "scan"] => return Some(harness::run(scan::<COUNT>)),
        [FLAG, "scan-more"] => return Some(harness::run(scan::<{ 10 * COUNT }>)),
        [FLAG, "print"] => return Some(harness::run(print::<COUNT>)),
        [FLAG, "print-more"] => return Some(harness::run(print::<{ 10 * COUNT }>)),
        [FLAG, "split"] => split(),
        [FLAG, "writeln"] => write_lines(COUNT, io::stdout().lock()),
        _ => return None,
    };
    Some(ExitCode::from(u8::from(result.is_err())))
}

fn scan<const N: usize>(input: &mut Scanner, output: &mut Output) -> Result {
    let mut sum = 0;
    for _ in 0..N {
        sum += input.read::<i64>()?;
    }
    output.line(sum.unsigned_abs())
}

fn split() -> Result {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut sum = 0;
    for word in text.split_ascii_whitespace() {
        sum += word.parse::<i64>()?;
    }
    println!("{}", sum.unsigned_abs());
    Ok(())
}

fn print<const N: usize>(_: &mut Scanner, output: &mut Output) -> Result {
    numbers(N).try_for_each(|number| output.line(number))
}

fn write_lines(count: usize, writer: impl Write) -> Result {
    let mut writer = BufWriter::new(writer);
    numbers(count).try_for_each(|number| writeln!(writer, "{number}"))?;
    Ok(writer.flush()?)
}

pub fn bench(rounds: usize) -> std::result::Result<(), String> {
    compare(rounds).map_err(|error| error.to_string())
}

fn compare(rounds: usize) -> Result {
    let file = scratch("bench-harness").join("numbers");
    write_lines(COUNT, File::create(&file)?)?;
    let sum = numbers(COUNT).sum::<i64>().unsigned_abs();
    let printed = |count| {
        Answer::Digest(
            numbers(count)
                .fold(0, |so_far, number| digest(so_far, format!("{number}\n").as_bytes())),
        )
    };
    let (lines, more_lines) = (printed(COUNT), printed(10 * COUNT));
    let program = std::env::current_exe()?.display().to_string();
    let entry = |name: &str, input, answer| Contestant {
        command: vec![program.clone(), FLAG.into(), name.into()],
        input,
        answer,
    };

    let contestants = [
        entry("scan", Input::File(file.clone()), Answer::Number(sum)),
        entry("split", Input::File(file.clone()), Answer::Number(sum)),
        entry("print", Input::Nothing, lines.clone()),
        entry("writeln", Input::Nothing, lines),
        entry("scan", Input::Repeated(file.clone(), 1), Answer::Number(sum)),
        entry("scan-more", Input::Repeated(file.clone(), 10), Answer::Number(10 * sum)),
        entry("print-more", Input::Nothing, more_lines),
    ];
    let costs = interleave(&contestants, rounds)?;
    std::fs::remove_file(file)?;
    println!("Ten million integers within ±10⁹: CPU time and peak memory of the whole process");
    for (what, ours, other) in [
        ("scanner from a file, against read_to_string + split + parse", 0, 1),
        ("output to a pipe, against writeln! into a BufWriter", 2, 3),
        ("scanner from a pipe, against itself on ten times as many", 4, 5),
        ("output to a pipe, against itself on ten times as many", 2, 6),
    ] {
        let [ours, other] = [costs[ours], costs[other]];
        let [our_cost, other_cost] =
            [ours, other].map(|cost| format!("{:.0} ms, {:.1} MB", 1e3 * cost.cpu, cost.megabytes));
        println!(
            "  {what}:\n    {our_cost} against {other_cost}, which takes {:.2}x as long",
            other.cpu / ours.cpu
        );
    }
    println!();
    Ok(())
}
