//! A search tree as a picture: a box for each step.

use super::tree::SearchTree;
use std::io;
use std::path::Path;

/// The pixels between two levels.
const GAP: usize = 36;
const HEADER: usize = 64;
/// The room for one entry of the key.
const KEY_WIDTH: usize = 220;
const KEY_HEIGHT: usize = 30;
const LEAST_WIDTH: usize = 560;
const TITLE: &str = "The search tree of";

const STYLE: &str =
    "text{font:13px sans-serif;fill:#222;text-anchor:middle}.edge{stroke:#aaa;stroke-width:1.5}\
    .winning{stroke:#17803d;stroke-width:3}.cross{stroke:#c62828;stroke-width:1.6}\
    .open{fill:none;stroke:#777}.solution{fill:none;stroke:#17803d;stroke-width:4}\
    .dead-end{fill:none;stroke:#777;stroke-width:2;stroke-dasharray:5 3}\
    .wrong{fill:none;stroke:#c62828;stroke-width:4}.route{fill:none;stroke:#1565c0;stroke-width:4}\
    .sign{stroke:#fff;stroke-width:4;paint-order:stroke}";

/// What a step has come to.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    Open,
    DeadEnd,
    Solution,
    Wrong,
    /// The search has gone wrong here.
    Place,
}

impl Frame {
    fn class(self) -> &'static str {
        match self {
            Frame::Open => "open",
            Frame::DeadEnd => "dead-end",
            Frame::Solution => "solution",
            Frame::Wrong => "wrong",
            Frame::Place => "route",
        }
    }
}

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
    /// The frame of that box, and what stands under it.
    pub frame: &'d dyn Fn(usize) -> (Frame, &'d str),
    /// Whether a step lies on the route to a place where the search has gone wrong.
    pub is_on_route: &'d dyn Fn(usize) -> bool,
    /// What the frames mean.
    pub key: &'d [(Frame, &'d str)],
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
    step: usize,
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
        let width = tree_width.max(LEAST_WIDTH).max(self.key.len() * KEY_WIDTH);
        let key = self.draw_key(width);
        let top = if self.key.is_empty() { HEADER } else { HEADER + KEY_HEIGHT };
        let height = top + (depth + 1) * (self.height + GAP);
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
{key}<g transform="translate({margin} {top})">
{edges}{boxes}</g>
</svg>
"##
        )
    }

    fn draw_key(&self, width: usize) -> String {
        let mut key = String::new();
        let start = (width - self.key.len() * KEY_WIDTH) / 2 + 10;
        for (left, (frame, meaning)) in (start..).step_by(KEY_WIDTH).zip(self.key) {
            let class = frame.class();
            key += &format!(
                r#"<g transform="translate({left} {HEADER})"><rect class="{class}" width="20" height="14"/><text x="28" y="12" style="text-anchor:start">{meaning}</text></g>"#
            );
            key += "\n";
        }
        key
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
            let class = match child.wins {
                _ if (self.is_on_route)(child.step) => "route",
                true => "winning",
                false => "edge",
            };
            let from = format!("{} {}", left + width / 2, top + height);
            let to = format!("{} {}", child.left + width / 2, top + height + GAP);
            canvas.edges += &format!("<path class=\"{class}\" d=\"M{from}L{to}\"/>\n");
        }
        let (frame, sign) = (self.frame)(step);
        let class = frame.class();
        let mut picture = (self.contents)(step);
        picture += &format!(r#"<rect class="{class}" width="{width}" height="{height}"/>"#);
        if !sign.is_empty() {
            let (x, y) = (width / 2, height + 18);
            picture += &format!(r#"<text class="sign" x="{x}" y="{y}">{sign}</text>"#);
        }
        canvas.boxes += &format!("<g transform=\"translate({left} {top})\">{picture}</g>\n");
        let wins = frame == Frame::Solution || children.iter().any(|child| child.wins);
        Placed { step, left, wins }
    }
}

/// Text that stays text in an SVG.
pub fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
