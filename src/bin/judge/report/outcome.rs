//! One case's verdict, and what explains it.

use super::screen::{block, block_if_any, clip, escape_controls, sides, Cut};
use super::{count, doubt, error, inconclusive, levels};
use crate::bundle::Pitfall;
use crate::compare::{Advice, Contents, Difference, Listing, NearMiss, Position, Relaxation, Unit};
use crate::error::Location;
use crate::judging::{Code, Outcome, Rejection, Verdict};
use crate::programs::{HelperFailure, Role, RunFailure};
use crate::run::{Cost, Dialogue, Speaker, MEGABYTE};
use practice::leetcode::Notation;

/// What a case's files are called.
pub struct Files {
    pub input: String,
    pub expected: String,
    /// The file in which a case with no expected output would have one.
    pub missing_answer: Option<String>,
    pub problem: String,
}

/// How much of a solution's own text is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Of a wrong answer, only where it differs, or what a checker has rejected.
    Difference,
    Excerpts,
    Whole,
}

pub const STATE_NOTE: &str = "    Each of these cases passes alone. The site runs all cases in one process, so a `static` keeps its\n    value from one to the next; reset it at the start of each call.\n";

pub fn code(code: Code) -> &'static str {
    match code {
        Code::Accepted => "AC",
        Code::WithinLimits => "OK",
        Code::WrongAnswer => "WA",
        Code::TimeLimit => "TLE",
        Code::MemoryLimit => "MLE",
        Code::OutputLimit => "OLE",
        Code::RuntimeError => "RE",
        Code::Unjudged => "??",
    }
}

pub fn cost(Cost { cpu, peak_bytes }: Cost) -> String {
    let megabytes = |bytes| format!("{:6.1} MB", bytes as f64 / MEGABYTE as f64);
    format!("{:6.3} s  {}", cpu.as_secs_f64(), peak_bytes.map_or("     ? MB".into(), megabytes))
}

/// The indented lines under a verdict.
pub fn details(outcome: &Outcome, files: &Files, extent: Extent) -> String {
    let Outcome { verdict, sample, answer, printed, errors, dialogue, .. } = outcome;
    let doubt = match verdict {
        Verdict::InDoubt(_, doubt) => Some(doubt::describe(doubt, files)),
        _ => None,
    };
    let verdict = verdict.at_face_value();
    let shows_all = extent == Extent::Whole;
    let (head, tail) = if shows_all { (Cut::None, Cut::None) } else { (Cut::Head, Cut::Tail) };
    let reason = match verdict {
        Verdict::Accepted | Verdict::InDoubt(..) => String::new(),
        Verdict::WithinLimits => format!("    within the limits, but the answer went unchecked; `cargo judge add {}` adds the expected one\n", files.problem),
        Verdict::Wrong(rejection) => describe_rejection(rejection, files),
        Verdict::Failed(RunFailure::Asleep(_)) if dialogue.is_some() => {
            "    stalled, with both sides waiting; is a flush missing after the solution's last line?\n".into()
        }
        Verdict::Failed(failure @ RunFailure::Output { limit }) if sample.expected.as_ref().is_some_and(|expected| expected.len() as u64 > *limit) => {
            format!("    {}, but {} is that long too; if the problem allows that, set `.output_limit(MB)` in its main.rs\n", describe_failure(failure), files.expected)
        }
        Verdict::Failed(failure) => format!("    {}\n", describe_failure(failure)),
        Verdict::Unjudged(reason) => inconclusive::describe(reason, files),
    };
    let is_accepted = outcome.verdict.code().passes();
    if is_accepted && !shows_all {
        return reason;
    }
    let mut text =
        if is_accepted { String::new() } else { block("input", &sample.input, Cut::Head) };
    text += &reason;
    text.extend(outcome.pitfall.as_ref().map(describe_pitfall));
    match (dialogue, verdict) {
        (Some(dialogue), _) => text += &describe_dialogue(dialogue, extent),
        (_, Verdict::Accepted) if !is_accepted => {
            text += &block("expected and actual", answer, head)
        }
        (_, Verdict::Accepted | Verdict::WithinLimits) => text += &block("output", answer, head),
        (_, Verdict::Failed(_)) => text += &block_if_any("output so far", answer, tail),
        (_, Verdict::Wrong(Rejection::Differs(difference, _)))
            if extent == Extent::Difference || is_whole(difference, outcome) => {}
        (_, Verdict::Wrong(_) | Verdict::Unjudged(_) | Verdict::InDoubt(..)) => {
            let is_compared = !matches!(verdict, Verdict::Unjudged(_));
            let shows_expected = is_compared && extent != Extent::Difference;
            let expected = if shows_expected { sample.expected.as_ref() } else { None };
            text +=
                &expected.map_or(String::new(), |expected| block("expected", expected, Cut::Head));
            text += &block("actual", answer, head);
        }
    }
    text + &block_if_any("printed", printed, tail)
        + &stderr(errors, tail)
        + &doubt.unwrap_or_default()
}

fn describe_pitfall((place, pitfall): &(Location, Pitfall)) -> String {
    let cause = match pitfall {
        Pitfall::Print => "`println!` prints at once, before the text that is buffered in `output`; write everything through `output`",
        Pitfall::Unbuffered => "this output is unbuffered, which is slow for many lines; write through `output`, or a `BufWriter`",
        Pitfall::ExitWithWriter => "`exit` loses the text that is still in a `BufWriter`; return from `main`, or call its `flush()` first",
        Pitfall::Grid => "`read_grid` expects blanks between the cells; read a row without blanks with `input.chars()`, or as a `Vec<u8>`",
        Pitfall::Exit => "`exit` loses the text that is still in `output`; return from `solve`, or call `output.flush()` first",
    };
    format!("    {}: {cause}\n", error::place(place))
}

/// Whether a difference shows all of both answers already.
fn is_whole(Difference { place, expected, actual, .. }: &Difference, outcome: &Outcome) -> bool {
    let is_all = |shown: &Option<String>, all: &[u8]| {
        shown.as_ref().is_some_and(|shown| clip(shown, 0) == String::from_utf8_lossy(all).trim())
    };
    let all_expected = outcome.sample.expected.as_deref().unwrap_or_default();
    is_all(actual, &outcome.answer) && (*place == Position::Value || is_all(expected, all_expected))
}

pub fn stderr(errors: &str, cut: Cut) -> String {
    let advice = "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n";
    block_if_any("stderr", errors.replace(advice, ""), cut)
}

fn describe_dialogue(Dialogue(lines): &Dialogue, extent: Extent) -> String {
    const LINES: usize = 20;
    let shows_all = extent == Extent::Whole;
    let skipped = if shows_all { 0 } else { lines.len().saturating_sub(LINES) };
    let mut text = match skipped {
        _ if lines.is_empty() => "    dialogue: (empty)\n".to_string(),
        0 => "    dialogue:\n".into(),
        _ => format!("    dialogue (the last {LINES} lines):\n"),
    };
    for (speaker, line) in &lines[skipped..] {
        let speaker = if *speaker == Speaker::Solution { "solution:  " } else { "interactor:" };
        text += &format!(
            "      {speaker} {}\n",
            if shows_all { escape_controls(line) } else { clip(line, 0) }
        );
    }
    text
}

pub fn describe_failure(failure: &RunFailure) -> String {
    match failure {
        RunFailure::Time(limits) => format!("ran for more than {} s", limits.seconds),
        RunFailure::Asleep(limits) => format!("ran or slept for more than {} s", limits.seconds),
        RunFailure::Memory(limits) => format!("needed more than {} MB", limits.megabytes),
        RunFailure::Reserved(limits) => format!(
            "reserved more than {} MB; this judge also counts memory that is never used",
            limits.megabytes
        ),
        RunFailure::Output { limit } => format!("wrote more than {} MB", limit / MEGABYTE),
        RunFailure::Crash(exit) => format!("ended with {}", exit.status),
        RunFailure::StackOverflow => {
            "overflowed its stack: a recursion is endless, or too deep".into()
        }
        RunFailure::Starved => {
            "could not be timed, as the machine is too busy, or an interactor too slow".into()
        }
    }
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Solution => "solution",
        Role::Generator => "generator",
        Role::Reference => "reference",
        Role::Checker => "checker",
        Role::Interactor => "interactor",
        Role::Validator => "validator",
    }
}

pub fn describe_helper_failure(HelperFailure { role, failure, errors }: &HelperFailure) -> String {
    let what = match (failure, role) {
        (Some(failure), _) => describe_failure(failure),
        (None, Role::Generator) => "must return its input, not print it".into(),
        (None, Role::Interactor | Role::Validator) => "did not end after the solution had".into(),
        (None, _) => "gave no result".into(),
    };
    format!("the {} {what}\n{}", role_name(*role), stderr(errors, Cut::Tail))
}

fn describe_rejection(rejection: &Rejection, files: &Files) -> String {
    match rejection {
        Rejection::Says(role, said) => {
            block(&format!("the {} says", role_name(*role)), said, Cut::Head)
        }
        Rejection::NoFile(name) => {
            format!("    wrote no {name}, which is where the judge looks for the answer\n")
        }
        Rejection::NoResult => {
            "    the solution ended the program before it returned a result\n".into()
        }
        Rejection::NotAValue => "    the result is not a value in LeetCode's notation\n".into(),
        Rejection::Differs(difference, near_miss) => {
            let contents = difference.contents.as_deref().map_or(String::new(), describe_contents);
            describe_difference(difference)
                + &contents
                + &describe_near_miss(near_miss, &files.problem)
        }
    }
}

fn describe_near_miss(NearMiss { relaxations, advice }: &NearMiss, problem: &str) -> String {
    let (ways, settings): (Vec<_>, Vec<_>) = relaxations.iter().map(describe_relaxation).unzip();
    let mut text = String::new();
    if !ways.is_empty() {
        text += &format!("    it differs only in {}\n", ways.join(", and in "));
    }
    let condition = match relaxations.last() {
        Some(Relaxation::IgnoreCase) => "if the statement allows any letter case",
        Some(Relaxation::StatedTolerance) => "if the statement allows an error of T",
        Some(Relaxation::Tokens) => "if the judge compares word by word",
        Some(Relaxation::SitesTolerance) => "the site allows that",
        _ => "the page does not ask for this order",
    };
    // A page that allows an error allows several answers too, and a tolerance is all that it needs.
    let needs_tolerance =
        *advice == Some(Advice::Checker) && *relaxations == [Relaxation::StatedTolerance];
    if *advice == Some(Advice::Settings) || needs_tolerance {
        text += &format!("    {condition}: cargo judge set {problem} {}\n", settings.join(" "));
    }
    text
}

/// The way in which an answer differs, and the setting that overlooks that.
fn describe_relaxation(relaxation: &Relaxation) -> (&'static str, &'static str) {
    match relaxation {
        Relaxation::IgnoreCase => ("letter case", "ignore_case"),
        Relaxation::Tokens => ("blanks and line breaks", "tokens"),
        Relaxation::StatedTolerance => ("the last digits of its numbers", "tolerance=T"),
        Relaxation::SitesTolerance => ("the last digits of its numbers", "tolerance=1e-5"),
        Relaxation::AnyOrder => ("the order of its elements", "any_order"),
        Relaxation::AnyInnerOrder => ("the order within its elements", "any_inner_order"),
    }
}

fn unit_name(unit: &Unit) -> &'static str {
    match unit {
        Unit::Line => "line",
        Unit::Token => "token",
        Unit::Element => "element",
    }
}

fn describe_contents(
    Contents { unit, missing, repeated, unexpected, reordered }: &Contents,
) -> String {
    let example = |text: &String| match reordered.get(text) {
        Some(original) => format!("{} ({} reordered)", clip(text, 0), clip(original, 0)),
        None if text.is_empty() => "(a blank line)".into(),
        None => clip(text, 0),
    };
    let mut text = String::new();
    for (title, Listing { count: number, some, has_more }) in
        [("missing", missing), ("repeated", repeated), ("not expected", unexpected)]
    {
        let shown: Vec<_> = some.iter().map(example).chain(has_more.then(|| "…".into())).collect();
        if *number > 0 {
            text += &format!(
                "    {title}: {}: {}\n",
                count(*number, unit_name(unit)),
                shown.join("; ")
            );
        }
    }
    text
}

fn describe_difference(Difference { place, expected, actual, .. }: &Difference) -> String {
    let place = match place {
        Position::At(unit, position) => format!("{} {position}", unit_name(unit)),
        Position::Cell { row, column } => format!("row {row}, column {column}"),
        Position::InAnyOrder { unit, expected, given } => {
            return format!(
                "    {}s in any order: {expected} expected, {given} given\n",
                unit_name(unit)
            )
        }
        Position::Value => return sides(None, expected.as_deref(), actual.as_deref()),
        Position::Count => "the count".into(),
        Position::Call { number, name, arguments } => {
            let arguments: Vec<_> = arguments.iter().map(Notation::to_notation).collect();
            format!("call {number}, {}", clip(&format!("{name}({})", arguments.join(", ")), 0))
        }
        Position::Trees(expected, actual) => match levels::draw(expected).zip(levels::draw(actual))
        {
            Some((expected, actual)) => {
                return block("expected tree", expected, Cut::None)
                    + &block("actual tree", actual, Cut::None)
            }
            None => {
                let equal = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
                format!("element {}, level by level", equal + 1)
            }
        },
    };
    sides(Some(&place), expected.as_deref(), actual.as_deref())
}
