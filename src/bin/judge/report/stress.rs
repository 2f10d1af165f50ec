//! What `stress` says.

use super::outcome::{self, Files};
use super::screen::{block, clip, escape_controls, Cut};
use super::{changes, count, error};
use crate::constraints::{Line, Plan, Reading, MAX_LENGTH};
use crate::judging::{Code, FailedCheck, HelperFailure, Outcome};
use crate::stress::{Doubt, Finding, Summary, Timing};
use crate::workspace::{Problem, SaveOutcome, CONSTRAINTS};
use std::ffi::OsString;

/// An input of up to this many bytes is called small.
const SMALL_INPUT: usize = 500;

/// Only a problem's own generator has a fixed number of runs.
pub fn heading(name: &str, runs: Option<u64>, seed: u64) -> String {
    let inputs =
        runs.map_or(format!("inputs from {CONSTRAINTS},"), |runs| count(runs as usize, "run"));
    format!("{name}: {inputs} with seed {seed}\n")
}

pub fn found(
    Finding { outcome, run, candidate, needs_earlier_cases }: &Finding,
    is_in_doubt: bool,
) -> String {
    let code = outcome.verdict.code();
    let (size, name) = &candidate.size;
    let input = match candidate.lists {
        None => format!("run {run}, of size {size}"),
        _ if candidate.text.len() > SMALL_INPUT || code == Code::TimeLimit => {
            format!("an input with {name} = {size}")
        }
        _ => "a small input".into(),
    };
    let next = if code == Code::TimeLimit || *needs_earlier_cases {
        ""
    } else {
        "; looking for a smaller input"
    };
    format!(
        "  {} on {input}{next}\n",
        outcome::code(if is_in_doubt { Code::Unjudged } else { code })
    )
}

pub fn state_note(finding: &Finding) -> &'static str {
    match finding.needs_earlier_cases {
        true => outcome::STATE_NOTE,
        false => "",
    }
}

pub fn doubts(problem: &Problem, doubts: &[Doubt]) -> String {
    let describe = |doubt: &Doubt| {
        match doubt {
        Doubt::Unread(lines) => may_be_invalid(problem, lines),
        Doubt::Overflow(FailedCheck { place, .. }) => format!(
            "  The solution overflows at {}. That is its fault if the true answer fits its type; if not, the input is invalid.\n",
            error::place_of_check(place)
        ),
        Doubt::Unproven(name) => format!("  {}.\n", outcome::unproven(name, &problem.name)),
        Doubt::SeveralAnswers => {
            "  Both answers may be right, as the page allows several.\n".into()
        }
        Doubt::Setting => {
            "  Both answers may be right, as that setting would accept this one.\n".into()
        }
        Doubt::Reference(FailedCheck { place, message, .. }) => {
            format!(
                "  The reference may be the wrong one here: {}: {}\n",
                error::place_of_check(place),
                clip(message, 0)
            )
        }
    }
    };
    doubts.iter().map(describe).collect()
}

fn may_be_invalid(problem: &Problem, unread: &[&Line]) -> String {
    format!(
        "  This input may be invalid, as it need not obey:\n{}  Reword each such line, or put it as `practice::assume!(…)` in the solution or the reference, and delete it.\n",
        unread_lines(&problem.name, unread)
    )
}

pub fn unread_lines(problem: &str, unread: &[&Line]) -> String {
    let describe = |line: &&Line| {
        let Line { number, text, reading } = line;
        let note = if *reading == Reading::Broken { " (a case breaks this)" } else { "" };
        format!("    problems/{problem}/{CONSTRAINTS}:{number}: {}{note}\n", clip(text, 0))
    };
    unread.iter().map(describe).collect()
}

pub fn not_saved() -> &'static str {
    "  It is not saved. If it is a real failure, repeat with --save.\n"
}

pub fn failure(problem: &Problem, outcome: &Outcome, is_in_doubt: bool) -> String {
    let files = Files {
        input: "the generated input".into(),
        expected: "the reference's output".into(),
        problem: problem.name.clone(),
    };
    let details = outcome::details(outcome, &files, false);
    format!(
        "  {} {}\n{details}",
        outcome::code(if is_in_doubt { Code::Unjudged } else { outcome.verdict.code() }),
        outcome::cost(outcome.cost)
    )
}

pub fn helper_failure(helper_failure: &HelperFailure, input: Option<&[u8]>) -> String {
    let input = input.map_or(String::new(), |input| block("input", input, Cut::Head));
    format!("error: {}{input}", outcome::describe_helper_failure(helper_failure))
}

pub fn saved(problem: &Problem, saved: &SaveOutcome) -> String {
    let path = problem.workspace.relative(&saved.case().input);
    let start = if saved.is_new() { "Saved" } else { "It is already saved" };
    format!("  {start} as {path}.\n") + &changes::clash(&problem.workspace, saved)
}

pub fn to_repeat(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| quoted(&word.to_string_lossy())).collect();
    format!("  To repeat: cargo judge {}\n", words.join(" "))
}

/// Quotes a word for the usual shell.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./=:+".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', crate::os::QUOTE_IN_QUOTES))
}

pub fn shown(number: usize, input: &[u8]) -> String {
    block(&format!("input {number}"), input, Cut::None)
}

/// There is no `plan` if the problem has its own generator.
pub fn passed(
    problem: &Problem,
    summary: &Summary,
    has_reference: bool,
    plan: Option<&Plan>,
) -> String {
    let Summary { runs, checked, different, discarded, largest, slowest, failed_check } = summary;
    let mut text = format!(
        "  all {runs} {}",
        if checked == runs { "accepted" } else { "ended within the limits" }
    );
    if different < runs {
        text += &format!(", but only {different} of those inputs differed");
    }
    if *discarded > 0 {
        text += &format!("; {discarded} more were discarded as not valid");
    }
    text += "\n";
    text.extend(slowest.as_ref().map(describe_timing));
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
        text += &how_to_check(problem);
    } else if checked < runs {
        text += &format!("  {checked} were accepted. The other answers went unchecked, as the reference was too slow for them or failed.\n");
    }
    let Some(plan) = plan else {
        return text
            + if *largest == 0 {
                "  Only small sizes were tried. Give --size N to time a large one.\n"
            } else {
                ""
            };
    };
    if *largest == 0 {
        text += "  No input of the largest size was tried, so the time went unchecked.\n";
    }
    text += &unbounded(&plan.unbounded());
    let unread = plan.constraints.unread();
    if !unread.is_empty() {
        text += &format!(
            "  Not understood, and so not obeyed:\n{}",
            unread_lines(&problem.name, &unread)
        );
    }
    text
}

/// Names all that could serve as a reference, as only the user knows which of them is right.
fn how_to_check(problem: &Problem) -> String {
    const MAX_NAMED: usize = 4;
    let name = &problem.name;
    let mut candidates = problem.other_programs().unwrap_or_default();
    candidates.extend(problem.approaches().unwrap_or_default().into_iter().skip(1));
    let options: Vec<_> = candidates
        .iter()
        .take(MAX_NAMED)
        .map(|one| format!("`--against {}`", quoted(one)))
        .collect();
    let other_way = match &options[..] {
        [] => format!("start one for --against with `cargo judge new {name} --approach brute`"),
        _ => format!("add {}", escape_controls(&options.join(" or "))),
    };
    format!(
        "  The answers went unchecked. Save a right solution as problems/{name}/reference.rs, .py or .cpp,\n  or {other_way}.\n"
    )
}

fn describe_timing(timing: &Timing) -> String {
    let Timing { cost, sample, size: (size, name), exponent } = timing;
    let growth = match exponent {
        None => "",
        Some(exponent) if *exponent < 0.6 => "; time hardly grows with n",
        Some(exponent) if *exponent < 1.35 => "; time grows about as n",
        Some(exponent) if *exponent < 1.7 => "; time grows faster than n, and slower than n²",
        Some(exponent) if *exponent < 2.5 => "; time grows about as n²",
        Some(exponent) if *exponent < 3.5 => "; time grows about as n³",
        Some(_) => "; time grows faster than n³",
    };
    let cost = outcome::cost(*cost).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut text = format!("  slowest input: {cost}, {name} = {size}{growth}\n");
    let input = String::from_utf8_lossy(&sample.input).replace('\n', " ");
    text += &format!("    {}\n", clip(input.trim_end(), 0));
    if *size == MAX_LENGTH && sample.input.len() > MAX_LENGTH {
        text += "  No list is made longer than that, whatever the constraints allow.\n";
    }
    if timing.is_alarming() {
        text += "  warning: at this size that is likely too slow; a site's limit may cover all its cases together\n";
    }
    text
}

pub fn unbounded(names: &[String]) -> String {
    match names {
        [] => String::new(),
        _ => format!(
            "  No line bounds {}, so the inputs keep within the examples there.\n",
            names.join(", ")
        ),
    }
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
