//! What a verdict of `stress` rests on: how many inputs, and which of their answers were checked.

use super::count;
use super::outcome::{describe_helper_failure, role_name};
use super::screen::{block, escape_controls, Cut};
use super::stress::quoted;
use crate::constraints::Size;
use crate::programs::Role;
use crate::stress::{Summary, Unchecked};
use crate::workspace::{Problem, GENERATOR};

/// The name of the reference, and the helper that judges answers without one.
pub type Checks<'c> = (Option<&'c str>, Option<Role>);

pub fn passed(problem: &Problem, summary: &Summary, checks: Checks) -> String {
    let Summary { repeated, passed, checked, discarded, .. } = *summary;
    let mut text = String::new();
    if summary.is_mostly_discarded() {
        text += &format!(
            "  warning: only {passed} of {} inputs were valid, so few were tested; \
             write the condition in constraints.txt, or write a generator\n",
            passed + discarded
        );
    }
    text += &format!("  no failure in {}", count(passed as usize, "input"));
    if checked > 0 {
        text += &format!("; {} accepted{}", count(checked as usize, "answer"), by(checks));
    }
    if discarded > 0 {
        text += &format!("; {discarded} more were discarded as not valid");
    }
    if repeated >= passed {
        text += &format!("; {repeated} more were repeats");
    }
    text += "\n";
    text += &unchecked(&summary.too_slow, "was too slow for them");
    text += &unchecked(&summary.overrun, "went past the end of an array on them");
    text += &unchecked(&summary.failed, "failed on them");
    if let Some((failure, input)) =
        summary.first_failure.as_ref().filter(|_| summary.failed.count > 0)
    {
        text += &format!("    {}", describe_helper_failure(failure));
        text += &block("its input", input, Cut::Head);
    }
    text += &stateful(summary);
    if checks == (None, None) {
        text += &how_to_check(problem);
    }
    text
}

pub fn failed(summary: &Summary, checks: Checks) -> String {
    let Summary { passed, checked, .. } = *summary;
    let mut text = format!("  {} passed first", count(passed as usize, "input"));
    if checks != (None, None) {
        text += &format!("; {} accepted{}", count(checked as usize, "answer"), by(checks));
    }
    text + "\n" + &stateful(summary)
}

fn by((reference, helper): Checks) -> String {
    let reference = reference.map(|name| format!("the reference {}", escape_controls(name)));
    let helper = helper.map(|role| format!("the {}", role_name(role)));
    format!(", by {}", helper.into_iter().chain(reference).collect::<Vec<_>>().join(" and "))
}

fn unchecked(Unchecked { count: number, from }: &Unchecked, why: &str) -> String {
    let Some(Size { value: size, name }) = from else { return String::new() };
    let answers = count(*number as usize, "answer");
    format!("  {answers} went unchecked, from {name} = {size} on, as the reference {why}\n")
}

fn stateful(summary: &Summary) -> String {
    let Some(input) = &summary.stateful_on else { return String::new() };
    "  warning: the reference's answer depends on earlier inputs, so it is now restarted for each input,\n  \
     which is slow; does it keep state in a class or a default argument?\n"
        .to_string()
        + &block("for example, on", input, Cut::Head)
}

/// Names all that could serve as a reference, as only the user knows which of them is right.
fn how_to_check(problem: &Problem) -> String {
    const MAX_NAMED: usize = 4;
    let name = &problem.name;
    let mut candidates = problem.other_programs().unwrap_or_default();
    candidates.retain(|file| !file.starts_with(GENERATOR));
    candidates.extend(problem.approaches().unwrap_or_default().into_iter().skip(1));
    let options: Vec<_> = candidates
        .iter()
        .take(MAX_NAMED)
        .map(|one| format!("`--against {}`", quoted(one)))
        .collect();
    let other_way = match &options[..] {
        [] => format!("write a simple one with `cargo judge new {name} --approach brute`, and add `--against brute`"),
        _ => format!("add {}", escape_controls(&options.join(" or "))),
    };
    format!(
        "  The answers went unchecked. Save a right solution as problems/{name}/reference.rs, .py or .cpp,\n  or {other_way}.\n"
    )
}
