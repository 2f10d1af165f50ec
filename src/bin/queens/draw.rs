//! `queens trace --svg`: a small board for each step.

use crate::record::{rejected, Boards};
use practice::queens::Square;
use practice::trace::svg::{self, Drawing, Frame};
use practice::trace::tree::EventKind;
use std::path::Path;

/// The side of a square, in pixels.
const CELL: usize = 16;

pub fn save(tree: &Boards, n: usize, approach: &str, file: &Path) -> std::io::Result<()> {
    let drawing = Drawing {
        tree,
        subject: &format!("{approach} for {n} queens"),
        caption: "A dot is a queen. A cross is a square that was tried next and rejected.",
        width: n * CELL,
        height: n * CELL,
        spacing: 36,
        contents: &|step| board(tree, step, n),
        frame: &|step| frame(tree, step),
        is_on_route: &|_| false,
        key: &[],
    };
    svg::save(file, &drawing.to_svg())
}

fn frame(tree: &Boards, step: usize) -> (Frame, &'static str) {
    let is_solution = |&child: &usize| tree.events[child].kind == EventKind::Solution;
    match tree.children(step).filter(is_solution).count() {
        0 if tree.events[step].kind == EventKind::DeadEnd => (Frame::DeadEnd, "dead end"),
        0 => (Frame::Open, ""),
        1 => (Frame::Solution, "solution"),
        _ => (Frame::Solution, "solution + mirror"),
    }
}

fn board(tree: &Boards, step: usize, n: usize) -> String {
    let mut dark = String::new();
    for row in 0..n {
        for column in (0..n).filter(|column| (row + column) % 2 == 1) {
            dark += &format!("M{} {}h{CELL}v{CELL}h-{CELL}z", column * CELL, row * CELL);
        }
    }
    let side = n * CELL;
    let mut board = format!(
        r##"<rect width="{side}" height="{side}" fill="#f7efe0"/><path fill="#dcc7a1" d="{dark}"/>"##
    );
    for &queen in &tree.events[step].label {
        let (x, y) = centre(queen);
        board += &format!(r##"<circle cx="{x}" cy="{y}" r="5.5" fill="#222"/>"##);
    }
    for (x, y) in rejected(tree, step).map(centre) {
        board += &format!(r#"<path class="cross" d="M{} {}l8 8m0 -8l-8 8"/>"#, x - 4, y - 4);
    }
    board
}

fn centre(square: Square) -> (usize, usize) {
    (square.column * CELL + CELL / 2, square.row * CELL + CELL / 2)
}
