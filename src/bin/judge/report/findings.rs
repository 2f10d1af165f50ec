//! What a trace has seen that may explain a failure, in words.

use super::count;
use super::error::place;
use super::labels::Labels;
use super::outcome::describe_failure;
use super::screen::{block_if_any, clip, escape_controls, skip_to_difference, Cut};
use super::tree::answer_text;
use crate::calls::text::bare;
use crate::calls::{
    Answer, Calls, Cause, Cycle, Grade, LeftChanged, Nearest, Observation, Place, Repeats,
};
use crate::judging::Outcome;
use crate::tracer::{Change, Explained, Traced};
use practice::trace::debug::elements;

/// Of a longer route, only so many last calls are shown.
const ROUTE_CALLS: usize = 8;
const MAX_CHOICES: usize = 8;
/// A value is shown whole up to this many bytes, and otherwise by its changes.
const PLAIN_VALUE: usize = 60;
const MAX_CHANGES: usize = 6;
/// A board of up to this many rows, and bytes in a row, is shown as one.
const MAX_ROWS: usize = 12;
const LONGEST_ROW: usize = 44;

/// `outcome` is the paste's.
pub fn all(searches: &[Explained], traced: &Traced, outcome: &Outcome) -> String {
    let mut findings = Vec::from_iter(own_failure(traced, outcome));
    for search in searches.iter().filter(|search| !search.analysis.observations.is_empty()) {
        let labels = Labels::new(search.calls);
        for observation in &search.analysis.observations {
            findings.push(match observation {
                Observation::Endless(cycle) => endless(&labels, cycle.as_ref()),
                Observation::Panic(call) => {
                    format!("The panic is in the call {}.\n", labels.alone(*call))
                }
                Observation::Repeats(repeats) => repeated(&labels, repeats),
                Observation::Place(place) => describe(&labels, place, &search.analysis.answers),
                Observation::LeftChanged(left_changed) => lost_undo(&labels, left_changed),
            });
        }
    }
    findings.extend(traced.change.as_ref().map(changed));
    findings.iter().map(|finding| format!("\n{finding}")).collect()
}

fn changed(Change { place: location, name, before, after }: &Change) -> String {
    let skip = skip_to_difference(before, after);
    format!(
        "{}: `{}` has changed since this step was last here; is an undo missing?\n  before: {}\n  now:    {}\n",
        location.as_ref().map_or("same!".into(), place),
        escape_controls(name),
        clip(before, skip),
        clip(after, skip)
    )
}

fn own_failure(traced: &Traced, outcome: &Outcome) -> Option<String> {
    let failure = describe_failure(traced.failure()?);
    if traced.outcome.verdict.code() == outcome.verdict.code() {
        return None;
    }
    let errors = block_if_any("stderr", &traced.outcome.errors, Cut::Tail);
    Some(format!(
        "The traced run {failure}, unlike the paste, so the search is cut short.\n{errors}"
    ))
}

fn describe(labels: &Labels, place: &Place, answers: &[Answer]) -> String {
    let quoted = |answer: usize| format!("`{}`", answer_text(&answers[answer]));
    let made_by = |answer: usize| route(labels, answers[answer].at.call);
    match place {
        Place::Extra(answer) => match answers[*answer].grade {
            Grade::Repeats(first) => format!(
                "{} is repeated. These calls made {} first:\n{}and these made it again:\n{}",
                quoted(*answer),
                if quoted(first) == quoted(*answer) { "it".into() } else { quoted(first) },
                made_by(first),
                made_by(*answer)
            ),
            _ => format!(
                "{} is not expected. These calls made it:\n{}",
                quoted(*answer),
                made_by(*answer)
            ),
        },
        Place::OutOfOrder(answer, expected) => format!(
            "{} comes too early, as `{}` is expected first. These calls made it:\n{}",
            quoted(*answer),
            clip(expected, 0),
            made_by(*answer)
        ),
        Place::Beyond(answer, expected) => format!(
            "The expected answer is {}, but these calls found {}:\n{}",
            clip(expected, 0),
            if answers[*answer].text.is_empty() { "a solution".into() } else { quoted(*answer) },
            made_by(*answer)
        ),
        Place::Missing(missing, nearest) => {
            format!("`{}` is missing. {}\n", clip(missing, 0), came_near(labels, nearest))
        }
        Place::NoCall(missing) => format!(
            "`{}` is missing. The first call, {}, made no further call.\n",
            clip(missing, 0),
            labels.alone(0)
        ),
    }
}

fn route(labels: &Labels, call: usize) -> String {
    let route = labels.calls.route(call);
    let left_out = route.len().saturating_sub(ROUTE_CALLS);
    let mut text = String::new();
    if left_out > 0 {
        text += &format!("  … {}\n", count(left_out, "call"));
    }
    for &call in &route[left_out..] {
        text += &format!("  {}\n", labels.in_tree(call));
    }
    text
}

fn came_near(labels: &Labels, nearest: &Nearest) -> String {
    let Nearest { variable, chosen, are_letters, next, is_complete, .. } = nearest;
    let value = if *are_letters {
        format!("{:?}", chosen.concat())
    } else {
        format!("[{}]", chosen.join(","))
    };
    let state = clip(&format!("{}={value}", labels.calls.variables[*variable].name), 0);
    let mut choices: Vec<_> =
        next.iter().take(MAX_CHOICES).map(|choice| format!("`{}`", clip(choice, 0))).collect();
    if next.len() > MAX_CHOICES {
        choices.push(format!("{} more", next.len() - MAX_CHOICES));
    }
    let ending = match choices.split_last() {
        _ if *is_complete => "but did not take it as an answer".into(),
        None => "and went no further".into(),
        Some((only, [])) => format!("and went on only with {only}"),
        Some((last, others)) => format!("and went on only with {} and {last}", others.join(", ")),
    };
    format!("The search reached `{state}`, {ending}.")
}

fn apart_from(calls: &Calls, variables: &[usize]) -> String {
    let names: Vec<_> =
        variables.iter().map(|&one| format!("`{}`", calls.variables[one].name)).collect();
    if names.is_empty() {
        return String::new();
    }
    format!(", apart from {}", names.join(" and "))
}

fn endless(labels: &Labels, cycle: Option<&Cycle>) -> String {
    let calls = labels.calls;
    let Some(Cycle { ancestor, call, ignored }) = cycle else {
        return "The recursion overflows the stack. Does it miss its base case, or is it just too deep?\n".into();
    };
    format!(
        "The call {} at depth {} repeats its ancestor at depth {}{}.\n\
        Neither returns. Is a base case missing, or a mark for what was visited?\n",
        labels.alone(*call),
        calls.all[*call].depth,
        calls.all[*ancestor].depth,
        apart_from(calls, ignored)
    )
}

fn repeated(labels: &Labels, repeats: &Repeats) -> String {
    let Repeats { distinct, first, again, times, cause, ignored, .. } = repeats;
    let (order, example) = match cause {
        Cause::OtherOrder => (" in any order", format!(", also as {}", labels.alone(*again))),
        _ => ("", String::new()),
    };
    let hint = match cause {
        Cause::SameArguments => {
            "Does the result depend on these arguments alone? Then keep it in a memo."
        }
        Cause::EqualChoices => {
            "Equal choices start equal branches. Can each call try a value only once?"
        }
        Cause::OtherRoute => {
            "Different choices lead to the same state, which is then searched again."
        }
        Cause::OtherOrder => {
            "The same choices are made in another order. If their order does not matter,\n\
            make them in one order only, such as from a start index on."
        }
    };
    let first_ones = if labels.calls.is_whole() { "" } else { "The first " };
    format!(
        "{first_ones}{} had only {}{order}{}.\n  most repeated: {}, {times} times{example}\n{hint}\n",
        count(labels.calls.examined, "call"),
        count(*distinct, "different argument"),
        apart_from(labels.calls, ignored),
        labels.alone(*first),
    )
}

fn lost_undo(labels: &Labels, &LeftChanged { variable, call }: &LeftChanged) -> String {
    let calls = labels.calls;
    let name = &calls.variables[variable].name;
    let mut text =
        format!("The call {} left `{name}` changed. Is an undo missing?\n", labels.alone(call));
    let [before, after] = [calls.all[call].before(variable), calls.all[call].after(variable)]
        .map(|text| bare(&calls.texts[text.expect("a change has both texts")]));
    let notation = labels.notation(variable);
    let whole = |value: &str| clip(&notation.compact(value), 0);
    let rows = |value: &str| -> Option<Vec<_>> {
        let rows: Vec<_> = elements(value)?.into_iter().map(whole).collect();
        let fits = rows.len() <= MAX_ROWS && rows.iter().all(|row| row.len() <= LONGEST_ROW);
        (value.starts_with("[[") && fits).then_some(rows)
    };
    let mut changes = notation.changes(name, before, after);
    if let Some((before, after)) =
        rows(before).zip(rows(after)).filter(|(before, after)| before.len() == after.len())
    {
        let width = before.iter().map(String::len).max().unwrap_or(0).max("before:".len());
        text += &format!("  {:width$}   after:\n", "before:");
        for (before, after) in before.iter().zip(&after) {
            text += &format!(
                "  {before:width$}   {after}{}\n",
                if before == after { "" } else { "  ←" }
            );
        }
    } else if whole(after).len() <= PLAIN_VALUE || changes.is_empty() {
        text += &format!("  before: {}\n  after:  {}\n", whole(before), whole(after));
    } else {
        if changes.len() > MAX_CHANGES {
            changes.splice(MAX_CHANGES.., ["…".into()]);
        }
        text += &format!("  now has {}\n", escape_controls(&changes.join(" ")));
    }
    text
}
