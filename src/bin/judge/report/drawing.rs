//! A search tree as a picture: all of it, the calls around a place, or as many top levels as fit.

use super::labels::Labels;
use super::prose::fill;
use super::screen::escape_controls;
use super::tree::answer_text;
use crate::calls::{outline, Grade};
use crate::tracer::Explained;
use practice::trace::log::NoteKind;
use practice::trace::logger::MAX_DRAWN;
use practice::trace::svg::{escape, Drawing, Frame};
use practice::trace::tree::{Event, EventKind, SearchTree};
use std::collections::{BTreeSet, HashMap};

/// The most pixels from side to side.
const MAX_WIDTH: usize = 2000;
/// The most levels, which take about as many pixels from top to bottom.
const MAX_LEVELS: usize = 20;
/// A label is wrapped between its words, to lines of this many characters. A longer word makes its box wider.
const BOX_COLUMNS: usize = 14;
/// The narrowest box has room for the words "dead end" below it.
const LEAST_COLUMNS: usize = 8;
const CHARACTER_WIDTH: usize = 8;
const LINE_HEIGHT: usize = 16;
const PADDING: usize = 6;
const SPACING: usize = 10;

/// Each frame has its sign, and its entry in the key.
const FRAMES: [(Frame, &str, &str); 4] = [
    (Frame::Solution, "★ answer", "★ an answer"),
    (Frame::Wrong, "✗ wrong", "✗ a wrong answer"),
    (Frame::DeadEnd, "dead end", "a dead end"),
    (Frame::Place, "▲ here", "▲ the place, and its route"),
];

/// The number of levels that would fit in the narrowest boxes, unless the log has all that is to be drawn.
pub fn levels_to_trace_again(search: &Explained) -> Option<usize> {
    let most = (MAX_WIDTH / (box_width(LEAST_COLUMNS) + SPACING)) as u64;
    let rows = search.counts.rows.iter().take(MAX_LEVELS);
    let fitting = rows.take_while(|row| row.calls <= most).count();
    let lacks_calls = search.counts.total().calls > search.calls.all.len() as u64;
    (lacks_calls && search.analysis.places().is_empty()).then_some(fitting.max(2))
}

pub struct Picture {
    pub svg: String,
    /// A sentence on how much of the tree it shows.
    extent: String,
}

pub fn picture(search: &Explained, levels: usize, subject: &str) -> Picture {
    let places = search.analysis.places();
    let (boxes, part) = Boxes::that_fit(search, levels, &places);
    let width = boxes.width();
    let height = boxes.lines.iter().map(Vec::len).max().unwrap_or(1) * LINE_HEIGHT + 2 * PADDING;
    let contents = |step: usize| {
        let mut svg = format!(r##"<rect width="{width}" height="{height}" fill="#f7efe0"/>"##);
        for (row, line) in (1..).zip(&boxes.lines[step]) {
            let (x, y) = (width / 2, row * LINE_HEIGHT + PADDING / 2);
            svg += &format!(r#"<text x="{x}" y="{y}">{}</text>"#, escape(line));
        }
        svg
    };
    let (drawn, all) = (boxes.lines.len() as u64, search.counts.total().calls);
    let extent = if drawn >= all {
        format!("All {drawn} steps are drawn.")
    } else {
        format!("{drawn} of {all} steps are drawn, {part}; the rest do not fit.")
    };
    let call_at = |step: usize| boxes.tree.events[step].label;
    let frames: Vec<_> =
        (0..boxes.lines.len()).map(|step| frame(search, call_at(step), &places)).collect();
    let on_route: BTreeSet<_> =
        places.iter().flat_map(|&place| search.calls.route(place)).collect();
    let is_used =
        |frame: Frame| frames.contains(&frame) || frame == Frame::Place && !places.is_empty();
    let key: Vec<_> = FRAMES
        .iter()
        .filter(|row| is_used(row.0))
        .map(|&(frame, _, meaning)| (frame, meaning))
        .collect();
    let sign = |frame: Frame| FRAMES.iter().find(|row| row.0 == frame).map_or("", |row| row.1);
    let drawing = Drawing {
        tree: &boxes.tree,
        subject,
        caption: &extent,
        width,
        height,
        spacing: SPACING,
        contents: &contents,
        frame: &|step| (frames[step], sign(frames[step])),
        is_on_route: &|step| on_route.contains(&call_at(step)),
        key: &key,
    };
    Picture { svg: drawing.to_svg(), extent }
}

pub fn saved(picture: &Picture, file: &str) -> String {
    format!("\n  Saved {}. {}\n", escape_controls(file), picture.extent)
}

fn frame(search: &Explained, call: usize, places: &[usize]) -> Frame {
    let own = search.analysis.answers.iter().filter(|answer| answer.at.call == call);
    let grades: Vec<_> = own.map(|answer| answer.grade).collect();
    if grades.iter().any(|grade| matches!(grade, Grade::Unexpected | Grade::Repeats(_))) {
        Frame::Wrong
    } else if places.contains(&call) {
        Frame::Place
    } else if !grades.is_empty() {
        Frame::Solution
    } else if search.is_dead_end(call) {
        Frame::DeadEnd
    } else {
        Frame::Open
    }
}

/// Some calls, as a tree of their numbers, and the lines in the box of each.
struct Boxes {
    tree: SearchTree<usize>,
    lines: Vec<Vec<String>>,
}

impl Boxes {
    /// It also says which part of the tree they are.
    fn that_fit(search: &Explained, levels: usize, places: &[usize]) -> (Boxes, String) {
        let calls = search.calls;
        let labels = Labels::new(calls);
        let mut levels = levels.min(MAX_LEVELS);
        let mut most = MAX_DRAWN;
        loop {
            let boxes = Boxes::of(search, &labels, &outline::first(calls, levels, most));
            let fits = boxes.leaves() * (boxes.width() + SPACING) <= MAX_WIDTH;
            let depth = boxes.tree.events.iter().map(|event| event.depth).max().unwrap_or(0);
            if !places.is_empty() && (!fits || boxes.lines.len() < calls.all.len()) {
                let boxes = Boxes::of(search, &labels, &outline::around(calls, places));
                return (boxes, "around the place".into());
            } else if fits || most == 1 {
                return (boxes, format!("down to depth {depth}"));
            } else if depth > 1 {
                levels = depth;
            } else {
                most = boxes.lines.len() - 1;
            }
        }
    }

    fn of(search: &Explained, labels: &Labels, drawn: &BTreeSet<usize>) -> Boxes {
        let mut depths = HashMap::new();
        let (mut events, mut lines) = (Vec::new(), Vec::new());
        for &call in drawn {
            let above = search.calls.all[call].caller.and_then(|caller| depths.get(&caller));
            let depth = above.map_or(0, |above| above + 1);
            depths.insert(call, depth);
            events.push(Event { depth, kind: EventKind::Step, label: call });
            lines.push(lines_of(search, labels, call));
        }
        Boxes { tree: SearchTree { events, rows: Vec::new() }, lines }
    }

    fn leaves(&self) -> usize {
        (0..self.lines.len()).filter(|&step| self.tree.children(step).next().is_none()).count()
    }

    fn width(&self) -> usize {
        let columns = self.lines.iter().flatten().map(|line| line.chars().count()).max();
        box_width(columns.unwrap_or(0).max(LEAST_COLUMNS))
    }
}

fn box_width(columns: usize) -> usize {
    columns * CHARACTER_WIDTH + 2 * PADDING
}

/// What stands in a call's box.
fn lines_of(search: &Explained, labels: &Labels, call: usize) -> Vec<String> {
    let label = labels.in_tree(call).replace("→ ", "→\u{a0}");
    let mut lines = fill(label.split_ascii_whitespace().map(String::from), BOX_COLUMNS, "", "");
    let answer = search.analysis.answers.iter().find(|answer| answer.at.call == call);
    if let Some(text) = answer.map(answer_text).filter(|text| text.len() + 2 <= BOX_COLUMNS) {
        lines.push(format!("+ {text}"));
    }
    let notes = search.calls.notes.iter();
    let pruned = notes.filter(|note| note.at.call == call && note.kind == NoteKind::Pruned).count();
    if pruned > 0 {
        lines.push(format!("{pruned} pruned"));
    }
    lines
}
