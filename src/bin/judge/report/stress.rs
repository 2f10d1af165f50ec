//! What `stress` says.

use super::count;
use super::outcome::{self, Files};
use super::screen::{block, Cut};
use crate::judging::{HelperFailure, Outcome};
use crate::workspace::{Case, Problem, SaveOutcome};
use std::ffi::OsString;

pub fn heading(name: &str, runs: u64, seed: u64) -> String {
    format!("{name}: {} with seed {seed}\n", count(runs as usize, "run"))
}

pub fn found(outcome: &Outcome, run: u64, size: usize) -> String {
    format!(
        "  {} on run {run}, of size {size}; looking for a smaller input\n",
        outcome::code(outcome.verdict.code())
    )
}

pub fn failure(problem: &Problem, outcome: &Outcome) -> String {
    let files = Files {
        input: "the generated input".into(),
        expected: "the reference's output".into(),
        problem: problem.name.clone(),
    };
    let details = outcome::details(outcome, &files, false);
    format!(
        "  {} {}\n{details}",
        outcome::code(outcome.verdict.code()),
        outcome::cost(outcome.cost)
    )
}

pub fn helper_failure(helper_failure: &HelperFailure, input: Option<&[u8]>) -> String {
    let input = input.map_or(String::new(), |input| block("input", input, Cut::Head));
    format!("error: {}{input}", outcome::describe_helper_failure(helper_failure))
}

pub fn saved(problem: &Problem, saved: &SaveOutcome) -> String {
    match saved {
        SaveOutcome::Added(Case { input: path, .. }) => {
            format!("  Saved as {}.\n", problem.workspace.relative(path))
        }
        SaveOutcome::Existing(Case { input: path, .. })
        | SaveOutcome::Completed(Case { input: path, .. }) => {
            format!("  It is already saved as {}.\n", problem.workspace.relative(path))
        }
    }
}

pub fn to_repeat(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| quoted(&word.to_string_lossy())).collect();
    format!("  To repeat: cargo judge {}\n", words.join(" "))
}

/// Quotes a word for the usual shell.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./=:+".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

pub fn passed(runs: u64, were_checked: bool, worst: crate::run::Cost) -> String {
    let cost = outcome::cost(worst);
    let cost = cost.split_whitespace().collect::<Vec<_>>().join(" ");
    match were_checked {
        true => format!("  all {runs} accepted; at most {cost}\n"),
        false => format!(
            "  all {runs} ended within the limits; at most {cost}\n  \
             The answers went unchecked: that takes a reference, a checker or --against.\n"
        ),
    }
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn a_word_stays_one_word() {
        let words = ["stress", "a b", "", "it's $HOME"].map(Into::into);
        assert_eq!(
            super::to_repeat(&words),
            "  To repeat: cargo judge stress 'a b' '' 'it'\\''s $HOME'\n"
        );
    }
}
