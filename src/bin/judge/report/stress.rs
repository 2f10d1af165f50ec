//! What `stress` says.

use super::constraints::{names, unread_lines};
use super::outcome::{self, Extent, Files};
use super::screen::{block, clip, escape_controls, Cut};
use super::{changes, doubt, error};
use crate::constraints::{Line, Plan, Size, MAX_BYTES};
use crate::judging::{Code, Doubt, FailedCheck, Outcome};
use crate::programs::{GeneratorFault, HelperFailure};
use crate::stress::{Candidate, Finding, InputDoubt, Largest, Source, SourceKind, Summary, Timing};
use crate::workspace::{Problem, SaveOutcome, CONSTRAINTS};
use std::ffi::OsString;

/// An input of up to this many bytes is called small.
const SMALL_INPUT: usize = 500;

pub fn heading(name: &str, source: &dyn Source, seed: u64) -> String {
    let source = match source.kind() {
        SourceKind::Plan(_) => CONSTRAINTS.into(),
        SourceKind::Programs(count @ 2..) => format!("its {count} generators"),
        SourceKind::Programs(_) | SourceKind::Function => "its generator".into(),
    };
    format!("{name}: inputs from {source}, with seed {seed}\n")
}

pub fn found(finding: &Finding) -> String {
    let Finding { outcome, candidate, needs_earlier_cases, .. } = finding;
    let code = outcome.verdict.code();
    let Size { value: size, name } = &candidate.size;
    let input = if candidate.text.len() > SMALL_INPUT || code == Code::TimeLimit {
        format!("an input with {name} = {size}")
    } else {
        "a small input".into()
    };
    let next = if code == Code::TimeLimit || *needs_earlier_cases {
        ""
    } else {
        "; looking for a smaller input"
    };
    let what = match finding.answer_doubt {
        Some(Doubt::Imported(_)) => "the answers differ",
        _ => outcome::code(finding.code()),
    };
    format!("  {what} on {input}{next}\n")
}

/// Names the program that has printed an input.
pub fn origin(Candidate { generator, recipe, .. }: &Candidate) -> String {
    let Some(generator) = generator else { return String::new() };
    format!(
        "  The input is from {}, with the argument {}.\n",
        escape_controls(generator),
        recipe.seed
    )
}

/// `level` is `error` or `warning`.
pub fn generator_faults(level: &str, summary: &Summary) -> String {
    summary.generator_faults.iter().map(|fault| generator_fault(level, fault)).collect()
}

pub fn generator_fault(level: &str, fault: &GeneratorFault) -> String {
    match fault {
        GeneratorFault::Build(cause) => format!("{level}: {}\n", error::message(cause)),
        GeneratorFault::Run { name, seed, failure, errors } => format!(
            "{level}: the generator {} {}, with the argument {seed}\n{}",
            escape_controls(name),
            outcome::describe_failure(failure),
            outcome::stderr(errors, Cut::Tail)
        ),
    }
}

pub fn state_note(finding: &Finding) -> &'static str {
    if finding.needs_earlier_cases {
        outcome::STATE_NOTE
    } else {
        ""
    }
}

pub fn doubts(problem: &Problem, source: &dyn Source, finding: &Finding) -> String {
    let mut text = String::new();
    if let Some(doubt) = &finding.answer_doubt {
        text += &doubt::describe(doubt, &files(problem));
    }
    for doubt in &finding.input_doubts {
        text += &describe_doubt(problem, source, doubt);
    }
    text
}

fn describe_doubt(problem: &Problem, source: &dyn Source, doubt: &InputDoubt) -> String {
    let reason = match doubt {
        InputDoubt::Unread | InputDoubt::Unbounded => {
            let SourceKind::Plan(plan) = source.kind() else { return String::new() };
            if *doubt == InputDoubt::Unread {
                return may_be_invalid(problem, &plan.constraints.unread());
            }
            let lengths = names(&plan.constraints.schema, &plan.unbounded_words());
            format!("This input may be invalid, as no line bounds {lengths}.")
        }
        InputDoubt::SlowAssumption => {
            "This input may be invalid, as an `assume!` is too slow for it.".into()
        }
        InputDoubt::ReferenceCrashes => {
            "This input may be invalid, as the reference crashes on it.".into()
        }
        InputDoubt::Overflow(FailedCheck { place, .. }) => format!(
            "The solution overflows at {}. If the true answer fits the return type, that is a bug. \
             Otherwise the input is invalid.",
            error::place_of_check(place)
        ),
    };
    format!("  {reason}\n")
}

fn may_be_invalid(problem: &Problem, unread: &[&Line]) -> String {
    format!(
        "  This input may be invalid. These constraints were not understood:\n{}  \
         Reword each line. Or delete it, and write its condition as `practice::assume!(…)` in the solution or the reference.\n",
        unread_lines(&problem.name, unread)
    )
}

/// `file` has the whole input.
pub fn not_saved(file: &str) -> String {
    let file = escape_controls(file);
    format!("  It is not saved as a case; the whole input is in {file}. If the failure is real, repeat with --save.\n")
}

fn files(problem: &Problem) -> Files {
    Files {
        input: "the generated input".into(),
        expected: "the reference's output".into(),
        missing_answer: None,
        problem: problem.name.clone(),
    }
}

/// `code` is the verdict to show, which a doubt may have changed.
pub fn failure(problem: &Problem, outcome: &Outcome, code: Code) -> String {
    let details = outcome::details(outcome, &files(problem), Extent::Excerpts);
    format!("  {} {}\n{details}", outcome::code(code), outcome::cost(outcome.cost))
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

/// What else a search with no failure has shown.
pub fn passed(problem: &Problem, summary: &Summary, source: &dyn Source) -> String {
    let Summary { largest, slowest, failed_check, .. } = summary;
    let mut text = String::new();
    text.extend(slowest.as_ref().map(describe_timing));
    if let Some((FailedCheck { place, message, is_overflow }, input)) = failed_check {
        let what = if *is_overflow {
            "an overflow, which the site would silently wrap around,"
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
    let SourceKind::Plan(plan) = source.kind() else {
        if largest.is_none() && matches!(source.kind(), SourceKind::Function) {
            text += "  The generator was asked for sizes up to 100. Give --size N to time a larger one.\n";
        }
        return text;
    };
    text += &describe_largest(largest.as_ref());
    text += &unbounded(plan);
    let unread = plan.constraints.unread();
    if !unread.is_empty() {
        text += &format!(
            "  These constraints were not understood, so the inputs may break them:\n{}",
            unread_lines(&problem.name, &unread)
        );
    }
    text
}

fn describe_largest(largest: Option<&Largest>) -> String {
    let Some(Largest { bytes, dimensions }) = largest else {
        return "  No input of the largest size was tried, so the time went unchecked.\n".into();
    };
    if dimensions.is_empty() {
        return String::new();
    }
    // An element counts as wide as it may be, and is mostly narrower.
    let limit = if *bytes > MAX_BYTES / 4 {
        format!("; each argument is limited to {} MB", MAX_BYTES / 1_000_000)
    } else {
        String::new()
    };
    format!("  largest input: {dimensions}{limit}\n")
}

fn describe_timing(timing: &Timing) -> String {
    let Timing { cost, sample, size: Size { value: size, name }, share, exponent } = timing;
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
    if *share > 0.5 {
        text += &format!(
            "  warning: that is {:.0}% of the time limit, and the site's machine may be slower\n",
            100.0 * share
        );
    } else if timing.is_alarming() {
        text += "  warning: this is probably too slow at this size, as the site's time limit may be for all cases together\n";
    }
    text
}

pub fn unbounded(plan: &Plan) -> String {
    let leaves = plan.unbounded();
    if leaves.is_empty() {
        return String::new();
    }
    let names = names(&plan.constraints.schema, &leaves);
    format!("  No line bounds {names}, so the examples' range is used.\n")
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
