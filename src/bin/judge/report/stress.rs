//! What `stress` says.

use super::outcome::{self, Files};
use super::screen::{block, clip, Cut};
use super::{count, error};
use crate::constraints::{Pattern, Stage, Unread, MAX_LENGTH};
use crate::judging::{Code, FailedCheck, Finding, HelperFailure, Outcome, Summary, Timing};
use crate::workspace::{Case, Problem, SaveOutcome, CONSTRAINTS};
use std::ffi::OsString;

/// Only a problem's own generator has a fixed number of runs.
pub fn heading(name: &str, runs: Option<u64>, seed: u64) -> String {
    let inputs =
        runs.map_or(format!("inputs from {CONSTRAINTS},"), |runs| count(runs as usize, "run"));
    format!("{name}: {inputs} with seed {seed}\n")
}

pub fn found(Finding { outcome, run, stage, size, .. }: &Finding, has_stages: bool) -> String {
    let code = outcome.verdict.code();
    let input = match stage {
        _ if !has_stages => format!("run {run}, of size {}", size.0),
        Stage::Small | Stage::Mixed => "a small input".into(),
        Stage::NearExample => "a changed example".into(),
        Stage::Ends => "values at the ends of their ranges".into(),
        Stage::Largest(_) => describe_large(*stage, size),
    };
    let next = if code == Code::TimeLimit { "" } else { "; looking for a smaller input" };
    format!("  {} on {input}{next}\n", outcome::code(code))
}

fn describe_large(stage: Stage, (size, name): &(usize, String)) -> String {
    let pattern = match stage {
        _ if name == "size" => return format!("size {size}"),
        Stage::Largest(Pattern::Equal) => "equal values (or a balanced tree)",
        Stage::Largest(Pattern::Rising) => "rising values (or a path)",
        Stage::Largest(Pattern::Falling) => "falling values (or a path)",
        Stage::Largest(Pattern::Extremes) => "two values",
        _ => "random values",
    };
    format!("{pattern}, {name} = {size}")
}

pub fn state_note(finding: &Finding) -> &'static str {
    match finding.needs_earlier_cases {
        true => outcome::STATE_NOTE,
        false => "",
    }
}

/// The lines that a failure may be at odds with.
pub fn doubts(problem: &Problem, unread: &[Unread]) -> String {
    match unread {
        [] => String::new(),
        _ => format!(
            "  This input may be invalid, as it need not obey:\n{}",
            unread_lines(&problem.name, unread)
        ),
    }
}

pub fn unread_lines(problem: &str, unread: &[Unread]) -> String {
    let describe = |Unread { number, text, is_broken }: &Unread| {
        let note = if *is_broken { " (a case breaks this)" } else { "" };
        format!("    problems/{problem}/{CONSTRAINTS}:{number}: {}{note}\n", clip(text, 0))
    };
    unread.iter().map(describe).collect()
}

pub fn reference_check(check: Option<&FailedCheck>) -> String {
    check.map_or(String::new(), |FailedCheck { place, message, .. }| {
        format!(
            "  The reference may be the wrong one here: {}: {}\n",
            error::place_of_check(place),
            clip(message, 0)
        )
    })
}

pub fn not_saved() -> &'static str {
    "  It is not saved. If it is a real failure, repeat with --save.\n"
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
    format!("'{}'", word.replace('\'', crate::os::QUOTE_IN_QUOTES))
}

pub fn passed(
    problem: &Problem,
    summary: &Summary,
    has_reference: bool,
    has_stages: bool,
) -> String {
    let Summary { runs, checked, large, worst, timing, failed_check } = summary;
    let cost = outcome::cost(*worst).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut text = match checked == runs {
        true => format!("  all {runs} accepted; at most {cost}\n"),
        false => format!("  all {runs} ended within the limits; at most {cost}\n"),
    };
    if let Some(timing) = timing.as_ref().filter(|timing| has_stages || timing.exponent.is_some()) {
        text += &describe_timing(timing);
    }
    if let Some((FailedCheck { place, message, is_overflow }, input)) = failed_check {
        let what = if *is_overflow {
            "an overflow, which the site would wrap,"
        } else {
            "a debug check fails"
        };
        text += &format!(
            "  warning: {what} at {}: {}\n",
            error::place_of_check(place),
            clip(message, 0)
        );
        text += &block("input", input, Cut::Head);
    }
    if !has_reference {
        let name = &problem.name;
        text += &match problem.approaches().unwrap_or_default().get(1) {
            Some(other) => format!("  The answers went unchecked. Add `--against {other}` to check them.\n"),
            None => format!("  The answers went unchecked. `cargo judge new {name} --approach brute` starts a reference for --against.\n"),
        };
    } else if checked < runs {
        text += &format!("  {checked} were accepted. The other answers went unchecked, as the reference could not do them in time.\n");
    }
    match (large, has_stages) {
        (0, true) => text
            + "  No valid input of the largest size could be made, so the time went unchecked.\n",
        (0, false) => text + "  Only small sizes were tried. Give --size N to time a large one.\n",
        _ => text,
    }
}

fn describe_timing(timing: &Timing) -> String {
    let Timing { cost, stage, size, exponent } = timing;
    let growth = match exponent {
        None => "",
        Some(exponent) if *exponent < 0.6 => "; time hardly grows with n",
        Some(exponent) if *exponent < 1.35 => "; time grows about as n",
        Some(exponent) if *exponent < 1.7 => "; time grows faster than n, and slower than n²",
        Some(exponent) if *exponent < 2.5 => "; time grows about as n²",
        Some(exponent) if *exponent < 3.5 => "; time grows about as n³",
        Some(_) => "; time grows faster than n³",
    };
    let mut text = format!(
        "  slowest large input: {:.3} s on {}{growth}\n",
        cost.cpu.as_secs_f64(),
        describe_large(*stage, size)
    );
    if size.0 == MAX_LENGTH && size.1.ends_with(".length") {
        text += "  No list is made longer than that, whatever the constraints allow.\n";
    }
    if timing.is_alarming() {
        text += "  warning: at this size that is likely too slow; a site's limit may cover all its cases together\n";
    }
    text
}

/// What the inputs of a run that passed did not cover.
pub fn gaps(problem: &Problem, unread: &[Unread], unbounded: &[String]) -> String {
    let mut text = String::new();
    if !unbounded.is_empty() {
        text += &format!(
            "  No line bounds {}, so the inputs kept within the examples there.\n",
            unbounded.join(", ")
        );
    }
    if !unread.is_empty() {
        text += &format!(
            "  Not understood, and so not obeyed:\n{}",
            unread_lines(&problem.name, unread)
        );
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_stays_one_word() {
        let words = ["stress", "a b", "", "it's $HOME"].map(Into::into);
        let expected = match cfg!(windows) {
            true => "  To repeat: cargo judge stress 'a b' '' 'it''s $HOME'\n",
            false => "  To repeat: cargo judge stress 'a b' '' 'it'\\''s $HOME'\n",
        };
        assert_eq!(super::to_repeat(&words), expected);
    }
}
