//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::harness::{Result, Scanner};
use practice::local::{Problem, Rng};
use std::process::ExitCode;

// Seconds and megabytes. docs/judge.md has the other settings, such as `.tolerance(1e-6)`.
const PROBLEM: Problem =
    Problem::stdin("Baekjoon").limits(1.0, 256).checker(check).generator(generate);

fn main() -> ExitCode {
    PROBLEM.run(solution::solve)
}

/// Accepts any full board that keeps the given digits and the rules.
fn check(input: &str, answer: &str, _expected: Option<&str>) -> Result {
    let given: Vec<usize> = Scanner::new(input.as_bytes()).read_vec(81)?;
    let rows: Vec<&str> = answer.trim_end().lines().collect();
    if rows.len() != 9 || rows.iter().any(|row| row.split_whitespace().count() != 9) {
        return Err("the answer is not nine lines of nine digits".into());
    }
    let board: Vec<usize> = Scanner::new(answer.as_bytes()).read_vec(81)?;
    let place = |square: usize| format!("row {}, column {}", square / 9 + 1, square % 9 + 1);
    for (square, &digit) in board.iter().enumerate() {
        if !(1..=9).contains(&digit) {
            return Err(format!("{} has {digit}, which is not from 1 to 9", place(square)).into());
        }
        if given[square] != 0 && given[square] != digit {
            return Err(format!("{} was given as {}", place(square), given[square]).into());
        }
        if let Some(other) = (0..square).find(|&other| sees(square, other) && board[other] == digit)
        {
            return Err(format!("{} and {} both have {digit}", place(other), place(square)).into());
        }
    }
    Ok(())
}

/// Whether two squares share a row, a column or a box.
fn sees(one: usize, other: usize) -> bool {
    let places = |square: usize| [square / 9, square % 9, square / 27 * 3 + square % 9 / 3];
    places(one).into_iter().zip(places(other)).any(|(own, theirs)| own == theirs)
}

/// Empties up to 50 squares of a full board. With more, a plain search may take too long.
fn generate(rng: &mut Rng, size: usize) -> String {
    let digits = rng.permutation(9);
    let (rows, columns) = (shuffled_by_boxes(rng), shuffled_by_boxes(rng));
    // Before the shuffles, each row is the one above it, moved along by a box.
    let digit_at = |square: usize| {
        let (row, column) = (rows[square / 9], columns[square % 9]);
        digits[(row * 3 + row / 3 + column) % 9] + 1
    };
    let mut board: Vec<String> = (0..81).map(|square| digit_at(square).to_string()).collect();
    for square in rng.permutation(81).into_iter().take(size.min(50)) {
        board[square] = "0".into();
    }
    let rows: Vec<String> = board.chunks(9).map(|row| row.join(" ")).collect();
    rows.join("\n")
}

/// An order of the rows, or of the columns, that keeps the three of each box together.
fn shuffled_by_boxes(rng: &mut Rng) -> Vec<usize> {
    let mut lines = Vec::new();
    for band in rng.permutation(3) {
        for line in rng.permutation(3) {
            lines.push(band * 3 + line);
        }
    }
    lines
}
