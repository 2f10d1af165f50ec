//! `queens trace`: a real search, recorded as a tree and told step by step.

use crate::ladder::Approach;
use crate::svg;
use practice::backtrack::Observer;
use practice::harness::{Output, Result};
use practice::queens::Square;
use std::io::Write;
use std::ops::ControlFlow;

/// A board that the search reached, and what happened there, in order.
#[derive(Default)]
pub struct Node {
    pub queens: Vec<Square>,
    pub events: Vec<Event>,
}

pub enum Event {
    Place(Node),
    Reject(Square),
    /// This board, or its mirror image.
    Solution(Vec<Square>),
}

impl Node {
    pub fn children(&self) -> impl Iterator<Item = &Node> {
        self.events.iter().filter_map(|event| {
            if let Event::Place(child) = event {
                Some(child)
            } else {
                None
            }
        })
    }

    pub fn solutions(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Solution(_))).count()
    }

    pub fn is_dead_end(&self) -> bool {
        self.events.iter().all(|event| matches!(event, Event::Reject(_)))
    }
}

/// The nodes from the root to the current board.
struct Recorder(Vec<Node>);

impl Recorder {
    fn here(&mut self) -> &mut Node {
        self.0.last_mut().expect("the root is never removed")
    }
}

impl Observer<Square> for Recorder {
    fn place(&mut self, square: Square) {
        let queens = [&self.here().queens[..], &[square]].concat();
        self.0.push(Node { queens, events: Vec::new() });
    }

    fn reject(&mut self, square: Square) {
        self.here().events.push(Event::Reject(square));
    }

    fn remove(&mut self, _: Square) {
        let finished = self.0.pop().expect("a queen is placed before it is removed");
        self.here().events.push(Event::Place(finished));
    }

    fn solution(&mut self, queens: &[Square]) -> ControlFlow<()> {
        self.here().events.push(Event::Solution(queens.to_vec()));
        ControlFlow::Continue(())
    }
}

pub fn trace(n: usize, approach: Approach, svg_file: Option<&str>, output: &mut Output) -> Result {
    let mut recorder = Recorder(vec![Node::default()]);
    approach.search(n, &mut recorder);
    let root = recorder.here();
    if let Some(file) = svg_file {
        std::fs::write(file, svg::draw(root, n, approach.name()))
            .map_err(|error| format!("cannot write {file}: {error}"))?;
    }
    writeln!(output, "{} on a {n}x{n} board; squares are (row,column), from 1", approach.name())?;
    let mut totals = Totals::default();
    tell(root, &mut totals, output)?;
    let Totals { placed, rejected, dead_ends, solutions } = totals;
    output.line(format!(
        "placed {placed}, rejected {rejected}, dead ends {dead_ends}, solutions {solutions}"
    ))
}

#[derive(Default)]
struct Totals {
    placed: usize,
    rejected: usize,
    dead_ends: usize,
    solutions: usize,
}

fn tell(node: &Node, totals: &mut Totals, output: &mut Output) -> Result {
    let indent = "  ".repeat(node.queens.len());
    let name = |square: Square| format!("({},{})", square.row + 1, square.column + 1);
    for event in &node.events {
        match event {
            Event::Place(child) => {
                let queen = name(child.queens[node.queens.len()]);
                totals.placed += 1;
                totals.dead_ends += usize::from(child.is_dead_end());
                writeln!(output, "{indent}place {queen}")?;
                tell(child, totals, output)?;
                writeln!(
                    output,
                    "{indent}{}back up: remove {queen}",
                    if child.is_dead_end() { "dead end, " } else { "" }
                )?;
            }
            &Event::Reject(square) => {
                let &attacker = node
                    .queens
                    .iter()
                    .rfind(|queen| queen.attacks(square))
                    .expect("a rejected square is attacked");
                let line = match (attacker.row == square.row, attacker.column == square.column) {
                    (true, _) => "row",
                    (_, true) => "column",
                    _ => "diagonal",
                };
                totals.rejected += 1;
                writeln!(
                    output,
                    "{indent}reject {}: same {line} as the queen at {}",
                    name(square),
                    name(attacker)
                )?;
            }
            Event::Solution(queens) => {
                totals.solutions += 1;
                write!(
                    output,
                    "{indent}solution {}{}: ",
                    totals.solutions,
                    if *queens == node.queens { "" } else { ", its mirror image" }
                )?;
                output.spaced(queens.iter().map(|queen| queen.column + 1))?;
            }
        }
    }
    Ok(())
}
