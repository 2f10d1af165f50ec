//! A search tree as a picture: a small board for each node.

use crate::trace::{Event, Node};
use practice::queens::Square;

const CELL: usize = 16;
const GAP: usize = 36;
const HEADER: usize = 64;
const LEAST_WIDTH: usize = 560;

const STYLE: &str =
    "text{font:13px sans-serif;fill:#222;text-anchor:middle}.edge{stroke:#aaa;stroke-width:1.5}\
    .winning{stroke:#17803d;stroke-width:3}.cross{stroke:#c62828;stroke-width:1.6}\
    .open{fill:none;stroke:#777}.solution{fill:none;stroke:#17803d;stroke-width:4}\
    .dead-end{fill:none;stroke:#c62828;stroke-width:2;stroke-dasharray:5 3}";

pub fn draw(root: &Node, n: usize, approach: &str) -> String {
    let mut canvas = Canvas {
        n,
        side: n * CELL,
        leaves: 0,
        depth: 0,
        edges: String::new(),
        boards: String::new(),
    };
    canvas.subtree(root);
    let Canvas { side, leaves, depth, edges, boards, .. } = canvas;
    let tree_width = leaves * (side + GAP) + GAP;
    let (width, height) = (tree_width.max(LEAST_WIDTH), HEADER + (depth + 1) * (side + GAP));
    let (middle, margin) = (width / 2, (width - tree_width) / 2);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>The search tree of {approach} for {n} queens</title>
<style>{STYLE}</style>
<rect width="{width}" height="{height}" fill="#fff"/>
<text x="{middle}" y="24" style="font-weight:bold;font-size:16px">The search tree of {approach} for {n} queens</text>
<text x="{middle}" y="46">A dot is a queen. A cross is a square that was tried next and rejected.</text>
<g transform="translate({margin} {HEADER})">
{edges}{boards}</g>
</svg>
"##
    )
}

struct Canvas {
    n: usize,
    /// Of a board, in pixels.
    side: usize,
    leaves: usize,
    depth: usize,
    edges: String,
    boards: String,
}

impl Canvas {
    /// Draws leaves from left to right and each parent above the middle of its children. Returns
    /// the node's left edge, and whether a solution lies at or below it.
    fn subtree(&mut self, node: &Node) -> (usize, bool) {
        let (pitch, half) = (self.side + GAP, self.side / 2);
        let children: Vec<_> = node.children().map(|child| self.subtree(child)).collect();
        let x = match children.first().zip(children.last()) {
            Some((first, last)) => (first.0 + last.0) / 2,
            None => GAP + self.leaves * pitch,
        };
        let y = node.queens.len() * pitch;
        self.leaves += usize::from(children.is_empty());
        self.depth = self.depth.max(node.queens.len());
        for &(child, wins) in &children {
            let class = if wins { "winning" } else { "edge" };
            self.edges += &format!(
                "<path class=\"{class}\" d=\"M{} {}L{} {}\"/>\n",
                x + half,
                y + self.side,
                child + half,
                y + pitch
            );
        }
        self.boards += &format!("<g transform=\"translate({x} {y})\">{}</g>\n", self.board(node));
        (x, node.solutions() > 0 || children.iter().any(|&(_, wins)| wins))
    }

    fn board(&self, node: &Node) -> String {
        let (n, side) = (self.n, self.side);
        let centre =
            |square: &Square| (square.column * CELL + CELL / 2, square.row * CELL + CELL / 2);
        let dark = (0..n * n).filter(|cell| (cell / n + cell % n) % 2 == 1);
        let dark: Vec<_> = dark
            .map(|cell| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", cell % n * CELL, cell / n * CELL))
            .collect();
        let mut board = format!(
            r##"<rect width="{side}" height="{side}" fill="#f7efe0"/><path fill="#dcc7a1" d="{}"/>"##,
            dark.concat()
        );
        for (x, y) in node.queens.iter().map(centre) {
            board += &format!(r##"<circle cx="{x}" cy="{y}" r="5.5" fill="#222"/>"##);
        }
        for event in &node.events {
            let Event::Reject(square) = event else { continue };
            let (x, y) = centre(square);
            board += &format!(r#"<path class="cross" d="M{} {}l8 8m0 -8l-8 8"/>"#, x - 4, y - 4);
        }
        let (class, label) = match node.solutions() {
            0 if node.is_dead_end() => ("dead-end", "dead end"),
            0 => return board + &format!(r#"<rect class="open" width="{side}" height="{side}"/>"#),
            1 => ("solution", "solution"),
            _ => ("solution", "solution + mirror"),
        };
        board
            + &format!(
                r#"<rect class="{class}" width="{side}" height="{side}"/><text x="{}" y="{}">{label}</text>"#,
                side / 2,
                side + 18
            )
    }
}
