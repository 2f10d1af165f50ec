//! Short labels for the calls of a recursion, from the full text of their arguments.
//!
//! A call shows only what differs from its caller, and of a long value only the part that does.

use practice::trace::debug::elements;
use practice::trace::tree::{SearchTree, FIELD_SEPARATOR, RESULT};
use std::collections::{HashMap, HashSet};

/// A value of up to this many characters is shown whole.
const SHORT: usize = 24;
/// Of a longer one, up to this many changed elements are shown.
const MAX_CHANGES: usize = 2;

struct Call<'c> {
    depth: usize,
    function: &'c str,
    arguments: Vec<(&'c str, &'c str)>,
    result: Option<&'c str>,
}

impl<'c> Call<'c> {
    fn read(depth: usize, label: &'c str) -> Call<'c> {
        let mut fields = label.split(FIELD_SEPARATOR);
        let function = fields.next().unwrap_or_default();
        let (result, arguments): (Vec<_>, _) =
            fields.filter_map(|field| field.split_once('=')).partition(|(name, _)| *name == RESULT);
        Call { depth, function, arguments, result: result.first().map(|(_, text)| *text) }
    }

    fn argument(&self, wanted: &str) -> Option<&'c str> {
        self.arguments.iter().find(|(name, _)| *name == wanted).map(|(_, text)| *text)
    }
}

pub fn shorten(tree: &mut SearchTree<String>) {
    let steps = tree.events.iter().filter(|event| event.is_step());
    let calls: Vec<_> = steps.map(|step| Call::read(step.depth, &step.label)).collect();
    let has_several_functions = calls.iter().any(|call| call.function != calls[0].function);
    let hidden = only_growing(&calls);
    let mut callers: Vec<&Call> = Vec::new();
    let mut labels = Vec::new();
    for call in &calls {
        callers.truncate(call.depth);
        let shown = call.arguments.iter().filter(|(name, _)| !hidden.contains(name));
        let mut parts: Vec<_> = shown
            .flat_map(|(name, text)| {
                argument(name, text, callers.last().and_then(|caller| caller.argument(name)))
            })
            .collect();
        if has_several_functions || parts.is_empty() {
            parts.insert(0, call.function.into());
        }
        let result = call.result.map(compact).filter(|text| text.chars().count() <= SHORT);
        parts.extend(result.map(|text| format!("→ {text}")));
        labels.push(parts.join(" "));
        callers.push(call);
    }
    for (step, label) in tree.events.iter_mut().filter(|event| event.is_step()).zip(labels) {
        step.label = label;
    }
}

/// The collections that keep all their elements when the search goes back, as results and memos do.
/// A path loses some. In a search that never goes back, the two cannot be told apart.
fn only_growing<'c>(calls: &[Call<'c>]) -> HashSet<&'c str> {
    let goes_back = calls.windows(2).any(|pair| pair[1].depth <= pair[0].depth);
    let mut last: HashMap<&str, Vec<&str>> = HashMap::new();
    let (mut grown, mut others) = (HashSet::new(), HashSet::new());
    for &(name, text) in calls.iter().flat_map(|call| &call.arguments).filter(|_| goes_back) {
        let now = elements(text).unwrap_or_default();
        let Some(before) = last.insert(name, now.clone()) else { continue };
        // A set has no order, and one that was cut short shows any of its elements.
        let is_set = text.starts_with('{');
        let keeps_all = if is_set {
            !text.ends_with('}') || before.iter().all(|element| now.contains(element))
        } else {
            now.starts_with(&before)
        };
        if !keeps_all {
            others.insert(name);
        } else if now.len() > before.len() {
            grown.insert(name);
        }
    }
    // A path that is never taken back grows too, and that is the very mistake to show.
    grown.retain(|name| !others.contains(name) && !is_path(calls, name));
    grown
}

/// Whether a list of plain values has one more element in every call than in the call before.
fn is_path(calls: &[Call], name: &str) -> bool {
    let lists: Vec<_> =
        calls.iter().filter_map(|call| call.argument(name)).filter_map(elements).collect();
    let is_plain = lists.iter().flatten().all(|element| !element.contains(['[', ':']));
    is_plain && lists.windows(2).all(|pair| pair[1].len() == pair[0].len() + 1)
}

/// What to show of an argument, given its caller's of that name.
fn argument(name: &str, text: &str, callers: Option<&str>) -> Vec<String> {
    if callers == Some(text) {
        return Vec::new();
    }
    let whole = compact(text);
    if whole.chars().count() <= SHORT {
        return vec![format!("{name}={whole}")];
    }
    // A first call's long values are the problem's input, or are empty.
    let Some(before) = callers else { return Vec::new() };
    let mut changes = changes(name, before, text);
    if changes.len() > MAX_CHANGES {
        changes.splice(MAX_CHANGES.., ["…".into()]);
    }
    if !changes.is_empty() {
        return changes;
    }
    let characters: Vec<char> = whole.chars().collect();
    // What has grown is new at its end.
    let has_grown =
        text.len() > before.len() && text.get(..before.len() / 2) == before.get(..before.len() / 2);
    vec![match has_grown {
        true => format!("{name}=…{}", String::from_iter(&characters[characters.len() - SHORT..])),
        false => format!("{name}={}…", String::from_iter(&characters[..SHORT])),
    }]
}

/// Each element that differs, as in `board[1][3]='Q'` or `seen+{4}`.
fn changes(name: &str, before: &str, after: &str) -> Vec<String> {
    match (elements(before), elements(after)) {
        _ if before == after => Vec::new(),
        (Some(before), Some(now)) if after.starts_with('{') => {
            let added = now.iter().filter(|element| !before.contains(element));
            added.map(|element| format!("{name}+{{{}}}", clipped(element))).collect()
        }
        (Some(before), Some(now)) if before.len() == now.len() => {
            let pairs = before.into_iter().zip(now).enumerate();
            pairs
                .flat_map(|(index, (before, after))| {
                    changes(&format!("{name}[{index}]"), before, after)
                })
                .collect()
        }
        _ if name.ends_with(']') => vec![format!("{name}={}", clipped(after))],
        _ => Vec::new(),
    }
}

fn clipped(text: &str) -> String {
    let text = compact(text);
    text.char_indices().nth(SHORT).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

/// A value with no blanks between its elements. A node of a tree or a list goes by its `val`.
fn compact(text: &str) -> String {
    let bare = text.trim_start_matches("Some(").trim_start_matches("RefCell { value: ");
    let value = bare
        .split_once("Node { val: ")
        .filter(|(before, _)| before.chars().all(char::is_alphabetic));
    match value.and_then(|(_, rest)| rest.split_once(',')) {
        Some((value, _)) => format!("<{value}>"),
        None if text.starts_with('"') => text.into(),
        None => text.replace(", ", ","),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use practice::trace::tree::{Event, EventKind};
    use pretty_assertions::assert_eq;

    /// Each call is its depth and its label, with `|` between the fields.
    fn labels(calls: &[(usize, &str)]) -> Vec<String> {
        let event = |&(depth, label): &(usize, &str)| Event {
            depth,
            kind: EventKind::Step,
            label: label.replace('|', "\u{1f}"),
        };
        let mut tree = SearchTree { events: calls.iter().map(event).collect(), rows: Vec::new() };
        shorten(&mut tree);
        tree.events.into_iter().map(|event| event.label).collect()
    }

    #[test]
    fn results_are_hidden_and_a_path_is_not_even_if_it_is_never_taken_back() {
        for (last, shown) in [("[2]", "path=[2]"), ("[1, 2]", "path=[1,2]")] {
            let third = format!("go|n=2|path={last}|all=[[], [1]]");
            let calls = [
                (0, "go|n=2|path=[]|all=[]|return=3"),
                (1, "go|n=2|path=[1]|all=[[]]"),
                (1, &third),
            ];
            assert_eq!(labels(&calls), ["n=2 path=[] → 3", "path=[1]", shown]);
        }
    }

    #[test]
    fn a_long_value_shows_what_has_changed() {
        let board =
            |corner| format!("go|board=[['.', ',', '.'], ['.', '.', '.'], ['.', '.', {corner:?}]]");
        assert_eq!(labels(&[(0, &board('.')), (1, &board('Q'))]), ["go", "board[2][2]='Q'"]);
        let node = "Some(RefCell { value: TreeNode { val: 4, left: None, right: None } })";
        assert_eq!(
            labels(&[(0, &format!("even|root={node}")), (1, "odd|root=None")]),
            ["even root=<4>", "odd root=None"]
        );
    }
}
