//! Whether a failed run shows the signs of a pitfall.

use super::{Code, Outcome};
use crate::bundle::Pitfall;

/// Printing fewer lines than this takes no noticeable time, even with no buffer.
const MANY_LINES: usize = 10_000;

pub fn explains(pitfall: Pitfall, outcome: &Outcome) -> bool {
    let Outcome { verdict, sample, answer, errors, .. } = outcome;
    match (pitfall, verdict.code()) {
        (Pitfall::Print, Code::WrongAnswer) => !answer.is_empty(),
        (Pitfall::Exit | Pitfall::ExitWithWriter, Code::WrongAnswer) => {
            sample.expected.as_ref().map_or(true, |expected| expected.starts_with(answer))
        }
        (Pitfall::Unbuffered, Code::TimeLimit) => {
            answer.split(|&byte| byte == b'\n').nth(MANY_LINES).is_some()
        }
        (Pitfall::Grid, Code::RuntimeError) => {
            let is_from_scanner = errors.starts_with("error: line ");
            let is_one_long_word = |line: &str| line.len() > 1 && !line.contains(' ');
            is_from_scanner
                && String::from_utf8_lossy(&sample.input)
                    .lines()
                    .skip(1)
                    .map(str::trim)
                    .any(is_one_long_word)
        }
        _ => false,
    }
}
