//! A search tree as a picture: as many of its top levels as fit.

use super::labels::labelled;
use super::screen::escape_controls;
use super::trace::undrawn;
use crate::tracer::{ThreadTrace, Traced};
use practice::trace::svg::{escape, Drawing};
use practice::trace::tree::{EventKind, SearchTree};

/// The most pixels from side to side.
const MAX_WIDTH: usize = 2000;
/// The most levels, which take about as many pixels from top to bottom.
const MAX_LEVELS: usize = 20;
/// A label is wrapped to lines of this many characters.
const BOX_COLUMNS: usize = 14;
/// The narrowest box has room for the words "dead end" below it.
const LEAST_COLUMNS: usize = 8;
const CHARACTER_WIDTH: usize = 7;
const LINE_HEIGHT: usize = 16;
const PADDING: usize = 6;
const SPACING: usize = 10;

fn largest(traced: &Traced) -> Option<&ThreadTrace> {
    traced.searches.iter().max_by_key(|search| search.tree.total().calls)
}

/// The number of levels that would fit in the narrowest boxes, unless the trace has all steps already.
pub fn levels_to_trace_again(traced: &Traced) -> Option<usize> {
    let tree = &largest(traced)?.tree;
    let most = (MAX_WIDTH / (box_width(LEAST_COLUMNS) + SPACING)) as u64;
    let fitting = tree.rows.iter().take(MAX_LEVELS).take_while(|row| row.calls <= most).count();
    (undrawn(tree) > 0).then_some(fitting.max(2))
}

pub struct Picture {
    pub svg: String,
    /// A sentence on how much of the tree it shows.
    extent: String,
}

pub fn picture(traced: &Traced, subject: &str) -> Option<Picture> {
    let search = largest(traced)?;
    let mut tree = labelled(search);
    cut_to_fit(&mut tree);
    let boxes = boxes(&tree);
    let width = width_of_boxes(&tree);
    let height = boxes.iter().map(Vec::len).max().unwrap_or(1) * LINE_HEIGHT + 2 * PADDING;
    let contents = |step| {
        let mut svg = format!(r##"<rect width="{width}" height="{height}" fill="#f7efe0"/>"##);
        for (row, line) in (1..).zip(lines_of(&tree, step)) {
            let (x, y) = (width / 2, row * LINE_HEIGHT + PADDING / 2);
            svg += &format!(r#"<text x="{x}" y="{y}">{}</text>"#, escape(&line));
        }
        svg
    };
    let (drawn, all) = (boxes.len() as u64, tree.total().calls);
    let shown = if drawn == all {
        format!("All {all} steps are drawn.")
    } else {
        let depth = deepest(&tree);
        format!("{drawn} of {all} steps are drawn, down to depth {depth}; the rest do not fit.")
    };
    let has_solution = tree.events.iter().any(|event| event.kind == EventKind::Solution);
    let caption = shown.clone() + if has_solution { " Green paths lead to solutions." } else { "" };
    let drawing = Drawing {
        tree: &tree,
        subject,
        caption: &caption,
        width,
        height,
        spacing: SPACING,
        contents: &contents,
        several_solutions: "solutions",
    };
    Some(Picture { svg: drawing.to_svg(), extent: shown })
}

pub fn saved(picture: &Picture, file: &str) -> String {
    format!("  Saved {}. {}\n", escape_controls(file), picture.extent)
}

/// Drops the lowest levels. If the first two are too wide, it drops their last steps.
fn cut_to_fit(tree: &mut SearchTree<String>) {
    loop {
        let depth = deepest(tree);
        let has_no_step_below =
            |&step: &usize| !tree.children(step).any(|child| tree.events[child].is_step());
        let leaves = steps(tree).filter(has_no_step_below).count();
        if leaves * (width_of_boxes(tree) + SPACING) <= MAX_WIDTH && depth < MAX_LEVELS {
            return;
        } else if depth > 1 {
            // A step's marks stand one level below it.
            tree.events.retain(|event| event.depth + usize::from(event.is_step()) <= depth);
        } else {
            tree.events.pop();
        }
    }
}

fn steps(tree: &SearchTree<String>) -> impl Iterator<Item = usize> + '_ {
    (0..tree.events.len()).filter(|&event| tree.events[event].is_step())
}

fn deepest(tree: &SearchTree<String>) -> usize {
    steps(tree).map(|step| tree.events[step].depth).max().unwrap_or(0)
}

fn boxes(tree: &SearchTree<String>) -> Vec<Vec<String>> {
    steps(tree).map(|step| lines_of(tree, step)).collect()
}

fn width_of_boxes(tree: &SearchTree<String>) -> usize {
    let columns = boxes(tree).iter().flatten().map(|line| line.chars().count()).max();
    box_width(columns.unwrap_or(0).max(LEAST_COLUMNS))
}

fn box_width(columns: usize) -> usize {
    columns * CHARACTER_WIDTH + 2 * PADDING
}

/// What stands in a step's box.
fn lines_of(tree: &SearchTree<String>, step: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in tree.events[step].label.replace("→ ", "→\u{a0}").split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= BOX_COLUMNS => {
                *line += &format!(" {word}")
            }
            _ => {
                let characters: Vec<_> = word.chars().collect();
                lines.extend(characters.chunks(BOX_COLUMNS).map(String::from_iter));
            }
        }
    }
    let pruned =
        tree.children(step).filter(|&child| tree.events[child].kind == EventKind::Pruned).count();
    if pruned > 0 {
        lines.push(format!("✗ {pruned} pruned"));
    }
    lines
}
