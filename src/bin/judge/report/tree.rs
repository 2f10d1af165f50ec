//! A search tree as text: a line for each call, with its answers, marks and prints under it.

use super::count;
use super::labels::Labels;
use super::screen::clip;
use super::values::without_blanks;
use crate::calls::{outline, Answer, Grade, Moment};
use crate::tracer::Explained;
use practice::trace::log::NoteKind;
use practice::trace::logger::MAX_DRAWN;
use std::collections::{BTreeSet, HashMap};

/// A tree of more calls than this is cut after a failure: around the places, if there are any.
pub const SMALL_TREE: usize = 30;
/// Of a recursion that never comes back, only so many calls are drawn.
const ENDLESS_CALLS: usize = 10;
/// Beyond this depth, a line has its depth as a number in place of more bars.
const MAX_BARS: usize = 30;
/// Between two calls, only so many other lines are shown.
const MAX_REMARKS: usize = 12;

pub fn text(search: &Explained, levels: usize) -> String {
    let Explained { calls, analysis, .. } = search;
    let places = analysis.places();
    let is_folded = !places.is_empty() && calls.all.len() > SMALL_TREE && levels == usize::MAX;
    let mut drawn = if is_folded {
        outline::around(calls, &places)
    } else if analysis.is_endless() {
        outline::first(calls, levels, ENDLESS_CALLS)
    } else if search.fails && levels == usize::MAX {
        outline::first(calls, levels, SMALL_TREE)
    } else {
        outline::first(calls, levels, MAX_DRAWN)
    };
    let remarks = remarks(search, &drawn);
    if !is_folded {
        let mut lines = 0;
        drawn.retain(|call| {
            let has_room = lines < MAX_DRAWN;
            lines += 1 + remarks.get(call).map_or(0, |own| own.len().min(MAX_REMARKS));
            has_room
        });
    }
    let mut lines = Lines {
        search,
        labels: Labels::new(calls),
        drawn: &drawn,
        remarks,
        is_folded,
        text: "\n".into(),
    };
    for &call in &drawn {
        let caller = calls.all[call].caller;
        if caller.is_some_and(|caller| !drawn.contains(&caller)) {
            lines.add(0, &format!("… within {}", count(calls.all[call].depth, "call")));
        }
        if !caller.is_some_and(|caller| drawn.contains(&caller)) {
            lines.add_call(call, 0);
        }
    }
    let undrawn = search.counts.total().calls.saturating_sub(drawn.len() as u64);
    if analysis.is_endless() {
        lines.add(0, "… and so on, ever deeper");
    } else if undrawn > 0 && !is_folded {
        lines.add(0, &format!("… and {undrawn} more, which are counted below but not drawn"));
    }
    lines.text
}

/// An answer as it is shown: without blanks between its elements.
pub fn answer_text(answer: &Answer) -> String {
    match answer.text.trim_end() {
        "" => "solution".into(),
        text if text.starts_with('[') => clip(&without_blanks(text), 0),
        text => clip(text, 0),
    }
}

/// The lines that stand under each drawn call, with the number of calls that have started before each.
fn remarks(search: &Explained, drawn: &BTreeSet<usize>) -> HashMap<usize, Vec<(usize, String)>> {
    let mut remarks: HashMap<_, Vec<_>> = HashMap::new();
    let mut add = |at: Moment, line| remarks.entry(at.call).or_default().push((at.started, line));
    let answers: Vec<_> =
        search.analysis.answers.iter().filter(|one| drawn.contains(&one.at.call)).collect();
    for note in search.calls.notes.iter().filter(|note| drawn.contains(&note.at.call)) {
        let is_answer = || answers.iter().any(|answer| answer.at == note.at);
        let label = clip(&note.text, 0);
        let colon = if label.is_empty() { "" } else { ": " };
        match note.kind {
            NoteKind::Pruned => add(note.at, format!("- pruned{colon}{label}")),
            NoteKind::Found if is_answer() => {}
            NoteKind::Found => add(note.at, format!("+ solution{colon}{label}")),
            NoteKind::Stdout
                if search.prints_answers
                    && answers
                        .iter()
                        .any(|answer| answer.at == note.at && answer.text == note.text) => {}
            NoteKind::Stdout | NoteKind::Stderr => add(note.at, format!("» {label}")),
        }
    }
    for answer in answers {
        let text = answer_text(answer);
        let line = match answer.grade {
            Grade::Right => format!("✓ {text}"),
            Grade::Unknown if search.is_accepted && search.marks_solutions => format!("✓ {text}"),
            Grade::Unknown => format!("+ {text}"),
            Grade::Unexpected => format!("✗ {text}  (not expected)"),
            Grade::Repeats(_) => format!("✗ {text}  (repeated)"),
        };
        add(answer.at, line);
    }
    remarks
}

struct Lines<'l> {
    search: &'l Explained<'l>,
    labels: Labels<'l>,
    drawn: &'l BTreeSet<usize>,
    remarks: HashMap<usize, Vec<(usize, String)>>,
    /// Whether the calls that are left out are counted where they would stand.
    is_folded: bool,
    text: String,
}

impl Lines<'_> {
    fn add(&mut self, depth: usize, line: &str) {
        self.text += &"│ ".repeat(MAX_BARS.min(depth));
        if depth > MAX_BARS {
            self.text += &format!("[{depth}] ");
        }
        self.text += line;
        self.text.push('\n');
    }

    fn add_call(&mut self, call: usize, depth: usize) {
        let calls = self.search.calls;
        let children = &calls.all[call].children;
        let mut remarks = self.remarks.remove(&call).unwrap_or_default();
        remarks.sort_by_key(|(started, _)| *started);
        let mut label = self.labels.in_tree(call);
        if self.search.marks_solutions && self.search.is_dead_end(call) {
            label += "  (dead end)";
        }
        if self.is_folded
            && !children.is_empty()
            && !children.iter().any(|child| self.drawn.contains(child))
        {
            label += &format!("  … {} within", count(calls.end_of(call) - call - 1, "call"));
            return self.add(depth, &label);
        }
        self.add(depth, &label);

        let mut remarks = &remarks[..];
        let mut left_out = 0;
        for &child in children {
            if !self.drawn.contains(&child) {
                left_out += calls.end_of(child) - child;
                continue;
            }
            let earlier = remarks.partition_point(|(started, _)| *started <= child);
            self.add_between(&remarks[..earlier], std::mem::take(&mut left_out), depth + 1);
            remarks = &remarks[earlier..];
            self.add_call(child, depth + 1);
        }
        self.add_between(remarks, left_out, depth + 1);
    }

    fn add_between(&mut self, remarks: &[(usize, String)], left_out: usize, depth: usize) {
        for (_, line) in remarks.iter().take(MAX_REMARKS) {
            self.add(depth, line);
        }
        if remarks.len() > MAX_REMARKS {
            self.add(depth, &format!("… {} more", count(remarks.len() - MAX_REMARKS, "line")));
        }
        if self.is_folded && left_out > 0 {
            self.add(depth, &format!("… {}", count(left_out, "call")));
        }
    }
}
