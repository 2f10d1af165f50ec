//! What a trace has seen that may explain a failure. Each finding is a fact, and then a question.

use super::count;
use super::error::place;
use super::labels::Labels;
use super::outcome::describe_failure;
use super::screen::{block_if_any, clip, escape_controls, skip_to_difference, Cut};
use crate::calls::{Calls, Cause, Cycle, LeftChanged, Lists, Repeats};
use crate::judging::{Code, Outcome, Rejection, Verdict};
use crate::programs::RunFailure;
use crate::tracer::{Change, ThreadTrace, Traced};

/// Only so many variables that were left changed are shown with their values.
const MAX_VARIABLES: usize = 3;
/// A value is shown whole up to this many bytes, and beyond the second number with its changes too.
const LONGEST_VALUE: usize = 2000;
const PLAIN_VALUE: usize = 60;
const MAX_CHANGES: usize = 6;
/// In a search that is quick enough, fewer calls than this get no advice to keep a memo.
const WORTH_A_MEMO: usize = 1000;

/// `outcome` is the paste's. Marks are heard whatever it is, and the calls only after a failure.
pub fn all(traced: &Traced, outcome: &Outcome) -> String {
    let mut findings = of_marks(traced);
    let largest = traced.searches.iter().max_by_key(|search| search.tree.total().calls);
    if let (Some(search), false) = (largest, outcome.verdict.code().passes()) {
        findings.extend(of_calls(search, traced, outcome));
    }
    findings.extend(own_failure(traced, outcome));
    findings.iter().map(|finding| format!("\n{finding}")).collect()
}

/// Whether the solution has failed by a recursion that never comes back.
pub fn is_bottomless(search: &ThreadTrace, traced: &Traced, outcome: &Outcome) -> bool {
    let overflow = Verdict::Failed(RunFailure::StackOverflow);
    // The compiler may have made a loop of the recursion, or memory may have run out first.
    let has_cycle = || search.calls.as_ref().is_some_and(|calls| calls.cycle().is_some());
    let overflows = outcome.verdict == overflow || traced.outcome.verdict == overflow;
    !outcome.verdict.code().passes() && (overflows || traced.failure().is_some() && has_cycle())
}

fn of_marks(traced: &Traced) -> Vec<String> {
    let mut findings = Vec::new();
    if let Some(label) = &traced.repeat {
        findings.push(format!("a solution is found more than once: {}\n", clip(label, 0)));
    }
    if let Some(Change { place: location, name, before, after }) = &traced.change {
        let skip = skip_to_difference(before, after);
        findings.push(format!(
            "{}: `{}` has changed since this step was last here; is an undo missing?\n  before: {}\n  now:    {}\n",
            location.as_ref().map_or("same!".into(), place),
            escape_controls(name),
            clip(before, skip),
            clip(after, skip)
        ));
    }
    findings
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

fn of_calls(search: &ThreadTrace, traced: &Traced, outcome: &Outcome) -> Vec<String> {
    let Some(calls) = &search.calls else { return Vec::new() };
    let labels = Labels::new(calls);
    if is_bottomless(search, traced, outcome) {
        return vec![endless(&labels)];
    }
    let mut findings = Vec::new();
    let is_partial = search.tree.total().calls > calls.examined as u64;
    if let (Some(call), false) = (calls.panicked(), is_partial) {
        findings.push(format!("The panic is in the call {}.\n", label(&labels, call)));
    }
    let is_slow =
        matches!(outcome.verdict.code(), Code::TimeLimit | Code::MemoryLimit | Code::OutputLimit);
    let has_duplicates = has_duplicates(outcome);
    let repeats =
        calls.repeats(if is_slow || has_duplicates { Lists::InAnyOrder } else { Lists::InOrder });
    // In a search that is quick enough, most repeats do no harm.
    let matters = |repeats: &Repeats| match repeats.cause {
        Cause::SameArguments => is_slow || calls.examined >= WORTH_A_MEMO,
        Cause::EqualChoices | Cause::OtherRoute | Cause::OtherOrder => is_slow || has_duplicates,
    };
    let repeats = match (repeats.filter(matters), calls.opaque_variable()) {
        (Some(repeats), _) => Some(repeated(&labels, &repeats)),
        (None, _) if !is_slow => None,
        (None, Some(variable)) => Some(format!(
            "Calls cannot be compared for repeated work, as {} is not `Debug`, or is too long.\n",
            names(calls, &[variable])
        )),
        (None, None) => {
            Some("Few calls repeat the work of another. Can a branch be cut off sooner?\n".into())
        }
    };
    let left_changed = left_changed(&labels, is_slow);
    if is_slow {
        findings.extend(repeats.into_iter().chain(left_changed));
    } else {
        findings.extend(left_changed.into_iter().chain(repeats));
    }
    if let (true, Some(last)) = (is_partial, findings.last_mut()) {
        *last += &format!("Only the first {} were examined.\n", count(calls.examined, "call"));
    }
    findings
}

/// Whether the answer has some element twice, perhaps in another order.
fn has_duplicates(outcome: &Outcome) -> bool {
    let Verdict::Wrong(Rejection::Differs(difference, _)) = &outcome.verdict else { return false };
    let Some(contents) = &difference.contents else { return false };
    contents.repeated.count > 0 || !contents.reordered.is_empty()
}

fn label(labels: &Labels, call: usize) -> String {
    escape_controls(&labels.alone(call))
}

fn apart_from(calls: &Calls, variables: &[usize]) -> String {
    match variables {
        [] => String::new(),
        _ => format!(", apart from {}", names(calls, variables)),
    }
}

fn names(calls: &Calls, variables: &[usize]) -> String {
    let names: Vec<_> =
        variables.iter().map(|&one| format!("`{}`", calls.variables[one].name)).collect();
    names.join(" and ")
}

fn endless(labels: &Labels) -> String {
    let calls = labels.calls;
    let Some(Cycle { ancestor, call, ignored }) = calls.cycle() else {
        return format!(
            "The recursion overflows the stack, though none of its first {} was seen to repeat an ancestor.\n\
            Does it miss its base case, or is it just too deep?\n",
            count(calls.examined, "call")
        );
    };
    format!(
        "The call {} at depth {} repeats its ancestor at depth {}{}.\n\
        Neither returns. Is a base case missing, or a mark for what was visited?\n",
        label(labels, call),
        calls.all[call].depth,
        calls.all[ancestor].depth,
        apart_from(calls, &ignored)
    )
}

fn repeated(labels: &Labels, repeats: &Repeats) -> String {
    const IN_ONE_ORDER: &str =
        "The same choices are made in another order. Does their order matter?\n\
        If not, make them in one order only, such as from a start index on.";
    let Repeats { distinct, first, again, times, cause, ignored, .. } = repeats;
    let (order, example) = match cause {
        Cause::OtherOrder => (" in any order", format!(", also as {}", label(labels, *again))),
        _ => ("", String::new()),
    };
    let hint = match cause {
        Cause::SameArguments => {
            "Does the result depend on these arguments alone? Then keep it in a memo."
        }
        Cause::EqualChoices => {
            "Equal choices start equal branches. Can each call try a value only once?"
        }
        Cause::OtherRoute | Cause::OtherOrder => IN_ONE_ORDER,
    };
    format!(
        "{} had only {}{order}{}.\n  most repeated: {}, {times} times{example}\n{hint}\n",
        count(labels.calls.examined, "call"),
        count(*distinct, "different argument"),
        apart_from(labels.calls, ignored),
        label(labels, *first),
    )
}

/// A result that grows does not make a search slow.
fn left_changed(labels: &Labels, is_slow: bool) -> Vec<String> {
    let calls = labels.calls;
    let mut all = calls.left_changed();
    all.retain(|one| !is_slow || !calls.is_collector(one.variable));
    // Beside a change in the search's own state, its results get a line each.
    let states = all.iter().filter(|one| !calls.is_collector(one.variable)).count();
    let shown = if states > 0 { states } else { all.len() }.min(MAX_VARIABLES);
    let mut findings: Vec<_> = all[..shown].iter().map(|one| variable(labels, one)).collect();
    if shown < all.len() {
        findings.push(all[shown..].iter().map(|one| restored(calls, one)).collect());
    }
    findings
}

fn restored(
    calls: &Calls,
    &LeftChanged { variable, restored, changed, .. }: &LeftChanged,
) -> String {
    let question = if calls.is_collector(variable) {
        "Is it a result or a memo, or is an undo missing?"
    } else {
        "Is an undo missing?"
    };
    let all = count(restored + changed, "call");
    format!("{restored} of {all} restored {}. {question}\n", names(calls, &[variable]))
}

fn variable(labels: &Labels, left_changed: &LeftChanged) -> String {
    let LeftChanged { variable, first, .. } = *left_changed;
    let calls = labels.calls;
    let name = &calls.variables[variable].name;
    let mut text = restored(calls, left_changed);
    text += &format!("  the first that did not: {}\n", label(labels, first));
    let call = &calls.all[first];
    let [before, after] = [call.before(variable), call.after(variable)]
        .map(|text| &calls.texts[text.expect("a change has both texts")]);
    let notation = labels.notation(variable);
    let whole = |text: &str| match notation.compact(text) {
        text if text.len() > LONGEST_VALUE => clip(&text, 0),
        text => escape_controls(&text),
    };
    text += &format!("  before: {}\n  after:  {}\n", whole(before), whole(after));
    let mut changes = notation.changes(name, before, after);
    if after.len() > PLAIN_VALUE && !changes.is_empty() {
        if changes.len() > MAX_CHANGES {
            changes.splice(MAX_CHANGES.., ["…".into()]);
        }
        text += &format!("  now has {}\n", escape_controls(&changes.join(" ")));
    }
    text
}
