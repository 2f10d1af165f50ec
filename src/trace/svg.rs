//! A search tree as a picture: a box for each step.

use super::tree::{EventKind, SearchTree};
use std::io;
use std::path::Path;

/// The pixels between two levels.
const GAP: usize = 36;
const HEADER: usize = 64;
const LEAST_WIDTH: usize = 560;
const TITLE: &str = "The search tree of";

const STYLE: &str =
    "text{font:13px sans-serif;fill:#222;text-anchor:middle}.edge{stroke:#aaa;stroke-width:1.5}\
    .winning{stroke:#17803d;stroke-width:3}.cross{stroke:#c62828;stroke-width:1.6}\
    .open{fill:none;stroke:#777}.solution{fill:none;stroke:#17803d;stroke-width:4}\
    .dead-end{fill:none;stroke:#c62828;stroke-width:2;stroke-dasharray:5 3}";

pub struct Drawing<'d, Label> {
    pub tree: &'d SearchTree<Label>,
    /// The title names this as the owner of the search.
    pub subject: &'d str,
    pub caption: &'d str,
    /// The width of a box, in pixels.
    pub width: usize,
    pub height: usize,
    /// The pixels between two boxes side by side.
    pub spacing: usize,
    /// What stands in the box of the step at this position, as SVG.
    pub contents: &'d dyn Fn(usize) -> String,
    /// What stands under a box with more than one solution.
    pub several_solutions: &'d str,
}

#[derive(Default)]
struct Canvas {
    leaves: usize,
    depth: usize,
    edges: String,
    boxes: String,
}

/// Where a step was drawn, and whether a solution lies at or below it.
struct Placed {
    left: usize,
    wins: bool,
}

/// Writes a picture, over nothing but an earlier one that is untouched.
pub fn save(path: &Path, svg: &str) -> io::Result<()> {
    crate::cli::write_generated(path, svg, ["<!-- ", " -->"])
}

impl<Label> Drawing<'_, Label> {
    pub fn to_svg(&self) -> String {
        let mut canvas = Canvas::default();
        for (position, event) in self.tree.events.iter().enumerate() {
            if event.depth == 0 && event.is_step() {
                self.subtree(position, &mut canvas);
            }
        }
        let Canvas { leaves, depth, edges, boxes } = canvas;
        let tree_width = leaves * (self.width + self.spacing) + self.spacing;
        let width = tree_width.max(LEAST_WIDTH);
        let height = HEADER + (depth + 1) * (self.height + GAP);
        let middle = width / 2;
        let margin = (width - tree_width) / 2;
        let title = format!("{TITLE} {}", escape(self.subject));
        let caption = escape(self.caption);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="{width}" height="{height}" fill="#fff"/>
<text x="{middle}" y="24" style="font-weight:bold;font-size:16px">{title}</text>
<text x="{middle}" y="46">{caption}</text>
<g transform="translate({margin} {HEADER})">
{edges}{boxes}</g>
</svg>
"##
        )
    }

    /// Draws leaves from left to right, and each parent above the middle of its children.
    fn subtree(&self, step: usize, canvas: &mut Canvas) -> Placed {
        let Drawing { tree, width, height, spacing, .. } = *self;
        let steps = tree.children(step).filter(|&child| tree.events[child].is_step());
        let children: Vec<Placed> = steps.map(|child| self.subtree(child, canvas)).collect();
        let left = match children.first().zip(children.last()) {
            Some((first, last)) => (first.left + last.left) / 2,
            None => {
                canvas.leaves += 1;
                spacing + (canvas.leaves - 1) * (width + spacing)
            }
        };
        let depth = tree.events[step].depth;
        let top = depth * (height + GAP);
        canvas.depth = canvas.depth.max(depth);
        for child in &children {
            let class = if child.wins { "winning" } else { "edge" };
            let from = format!("{} {}", left + width / 2, top + height);
            let to = format!("{} {}", child.left + width / 2, top + height + GAP);
            canvas.edges += &format!("<path class=\"{class}\" d=\"M{from}L{to}\"/>\n");
        }
        let is_solution = |&child: &usize| tree.events[child].kind == EventKind::Solution;
        let solutions = tree.children(step).filter(is_solution).count();
        let picture = (self.contents)(step) + &self.frame(step, solutions);
        canvas.boxes += &format!("<g transform=\"translate({left} {top})\">{picture}</g>\n");
        Placed { left, wins: solutions > 0 || children.iter().any(|child| child.wins) }
    }

    fn frame(&self, step: usize, solutions: usize) -> String {
        let Drawing { width, height, .. } = *self;
        let (class, label) = match solutions {
            0 if self.tree.events[step].kind == EventKind::DeadEnd => ("dead-end", "dead end"),
            0 => ("open", ""),
            1 => ("solution", "solution"),
            _ => ("solution", self.several_solutions),
        };
        let frame = format!(r#"<rect class="{class}" width="{width}" height="{height}"/>"#);
        if label.is_empty() {
            return frame;
        }
        format!(r#"{frame}<text x="{}" y="{}">{label}</text>"#, width / 2, height + 18)
    }
}

/// Text that stays text in an SVG.
pub fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
