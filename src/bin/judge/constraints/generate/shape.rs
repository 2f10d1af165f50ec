//! Lists that a rule shapes as a whole, such as trees and graphs.
//!
//! A shape is a list with holes. The generator must take what it has, and draws the rest, such as weights.

use super::compile::Shape;
use super::distribution::Distribution;
use super::generator::Generator;
use super::interval::Interval;
use super::slot::{Slot, MAX_RANK};
use crate::constraints::input::Datum;
use crate::constraints::rule::{Expr, Fullness, Topology};
use std::collections::HashSet;

#[derive(PartialEq)]
enum Direction {
    /// The lower label comes first.
    Rising,
    FromParent,
    Any,
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// The edges start with a tree on all the nodes.
    Spanning,
    Any,
}

impl Generator<'_> {
    /// The elements of the current list. They may be fewer than `length`, whose choice is at `position`.
    pub(super) fn shape(
        &mut self,
        slot: &Slot,
        shape: Shape,
        length: usize,
        position: usize,
    ) -> Option<Vec<Datum>> {
        let elements_of = |variable: usize| self.domains.input.values[variable].elements().to_vec();
        Some(match shape {
            Shape::Edges { topology, nodes } => {
                self.edge_list(slot, topology, nodes, length, position)?
            }
            Shape::Neighbours(topology) => self.neighbours(slot, topology, length, position),
            Shape::Parents => {
                let edges = self.edges(length, length.checked_sub(1)?, Reach::Spanning, position);
                let parents = edges.iter().map(|&(parent, _)| parent as i64);
                [-1].into_iter().chain(parents).map(Datum::Number).collect()
            }
            Shape::BinaryTree(fullness) => binary_tree(length, fullness),
            Shape::Groups { times, singles } => self.groups(slot, length, times, singles)?,
            Shape::Rearranged(other) => self.shuffled(elements_of(other)),
            Shape::Subsequence(whole) => self.subsequence(&elements_of(whole), length),
        })
    }

    /// Each choice is the number of elements to skip before the next one.
    fn subsequence(&mut self, whole: &[Datum], length: usize) -> Vec<Datum> {
        let mut part = Vec::new();
        let mut next = 0;
        for left in (1..=length.min(whole.len())).rev() {
            let spare = (whole.len() - next - left) as i128;
            let propose = |distribution: &mut Distribution| {
                distribution.rng.range(0..=2 * spare / left as i128)
            };
            next += self.choose(Interval::new(0, spare), propose) as usize;
            part.push(whole[next].clone());
            next += 1;
        }
        part
    }

    /// Up to `count` different edges, each from a lower node to a higher one. So they close no directed
    /// cycle.
    fn edges(
        &mut self,
        nodes: usize,
        count: usize,
        reach: Reach,
        position: usize,
    ) -> Vec<(usize, usize)> {
        let graph_shape = self.distribution.graph_shape();
        let mut edges = Vec::new();
        let mut seen = HashSet::new();
        let mut starts = vec![self.choices.position()];
        let mut in_order = (1..nodes).flat_map(|to| (0..to).map(move |from| (from, to)));
        for number in 0..count.min(nodes * nodes.saturating_sub(1) / 2) {
            let (from, to) = self.distribution.edge(graph_shape, number, nodes);
            let is_in_tree = reach == Reach::Spanning && number + 1 < nodes;
            let to = if is_in_tree {
                number + 1
            } else {
                self.choose(Interval::new(1, nodes as i128 - 1), |_| to as i128) as usize
            };
            let from = self.choose(Interval::new(0, to as i128 - 1), |_| from as i128) as usize;
            // An edge that is taken gives way to the first that is free.
            edges.extend(
                [(from, to)].into_iter().chain(&mut in_order).find(|&edge| seen.insert(edge)),
            );
            starts.push(self.choices.position());
        }
        self.choices.note_list(position, starts);
        edges
    }

    fn edge_list(
        &mut self,
        slot: &Slot,
        topology: Topology,
        nodes: &Expr,
        length: usize,
        position: usize,
    ) -> Option<Vec<Datum>> {
        let nodes = usize::try_from(self.domains.input.evaluate(nodes, &Vec::new())?).ok()?;
        let spans = matches!(topology, Topology::Tree | Topology::Connected);
        let nodes = if spans {
            nodes
        } else {
            // A node with no edge is never named, so it costs nothing.
            let (fewest, most) = (length as i128 / 2 + 2, 2 * length as i128 + 2);
            let range = Interval::new(0, most.min(nodes as i128));
            self.choose(range, |distribution| distribution.rng.range(fewest..=most)) as usize
        };
        let reach = if spans { Reach::Spanning } else { Reach::Any };
        let edges = self.edges(nodes, length, reach, position);
        let row = slot.element(0)?;
        let ends = row.element(0)?;
        let direction = self.direction(ends);
        let first = ends.close(ends.bounds).low.clamp(0, 1) as i64;
        let mut labels: Vec<_> = (first + 1..first + nodes as i64).collect();
        if direction != Direction::Rising {
            labels = self.shuffled(labels);
        }
        labels.insert(0, first);
        let may_turn = topology != Topology::Acyclic && direction == Direction::Any;
        let mut rows = Vec::new();
        for (from, to) in edges {
            let mut edge = vec![Datum::Unset; row.close(row.bounds).low.max(2) as usize];
            let turn = self.choose(Interval::new(0, may_turn.into()), |distribution| {
                distribution.rng.range(0..=1)
            }) as usize;
            edge[turn] = Datum::Number(labels[from]);
            edge[1 - turn] = Datum::Number(labels[to]);
            rows.push(Datum::List(edge));
        }
        Some(self.shuffled(rows))
    }

    /// Which way round an edge is written. `from` is the slot of its first end.
    fn direction(&self, from: &Slot) -> Direction {
        if from.propagators.iter().any(|one| one.is_below_part_of(self.variable)) {
            return Direction::Rising;
        }
        // A layout is the user's own, and says all that holds.
        if self.plan.constraints.layout.is_some() {
            return Direction::Any;
        }
        // A page may give the direction a meaning in its statement, so the examples decide.
        let examples = self.plan.constraints.examples.iter();
        let examples: Vec<_> =
            examples.map(|example| example.values[self.variable].elements()).collect();
        let enters_each_node_once = |edges: &&[Datum]| {
            let targets: HashSet<_> = edges.iter().map(|edge| edge.at(&[1])).collect();
            targets.len() == edges.len()
        };
        if examples.iter().copied().flatten().all(|edge| edge.at(&[0]) < edge.at(&[1])) {
            Direction::Rising
        } else if examples.iter().all(enters_each_node_once) {
            Direction::FromParent
        } else {
            Direction::Any
        }
    }

    fn neighbours(
        &mut self,
        slot: &Slot,
        topology: Topology,
        nodes: usize,
        position: usize,
    ) -> Vec<Datum> {
        let most = slot.element(0).map_or(0, |row| row.close(row.bounds).high);
        let range =
            Interval::new(0, (nodes * nodes / 2).min(self.distribution.budget(slot)) as i128);
        let count = self
            .choose(range, |distribution| distribution.any_magnitude(range, nodes as i128))
            as usize;
        let is_undirected = topology != Topology::Acyclic;
        let labels = self.shuffled((0..nodes).collect());
        let mut rows = vec![Vec::new(); nodes];
        for (from, to) in self.edges(nodes, count, Reach::Any, position) {
            let (from, to) = (labels[from], labels[to]);
            if (rows[from].len().max(rows[to].len()) as i128) < most {
                rows[from].push(to as i64);
                rows[to].extend(is_undirected.then_some(from as i64));
            }
        }
        for row in &mut rows {
            row.sort();
        }
        rows.into_iter().map(Datum::of_numbers).collect()
    }

    fn groups(
        &mut self,
        slot: &Slot,
        length: usize,
        times: usize,
        singles: usize,
    ) -> Option<Vec<Datum>> {
        let element = slot.element(0)?;
        let range = element.close(element.bounds);
        let count = length.checked_sub(singles)? / times + singles;
        let mut values = HashSet::new();
        let mut elements = Vec::new();
        for number in 0..count.min((range.high - range.low + 1) as usize) {
            let spread = range.meet(Interval::new(
                range.nearest(0) - 2 * count as i128,
                range.nearest(0) + 2 * count as i128,
            ));
            let mut value = self.choose(range, |distribution| {
                if number < singles {
                    distribution.fresh(element, range)
                } else {
                    distribution.rng.range(spread.low..=spread.high)
                }
            });
            while !values.insert(value) {
                value = if value < range.high { value + 1 } else { range.low };
            }
            elements.extend(vec![
                Datum::Number(value as i64);
                if number < singles { 1 } else { times }
            ]);
        }
        if slot.element(0)?.trend.is_some() {
            elements.sort();
            return Some(elements);
        }
        Some(self.shuffled(elements))
    }

    /// Each choice says how far an item moves back, so that zeros leave the order as it is.
    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        let is_tidy = self.distribution.one_in(4);
        for last in 1..items.len() {
            let back = self.choose(Interval::new(0, last as i128), |distribution| {
                if is_tidy {
                    0
                } else {
                    distribution.rng.range(0..=last as i128)
                }
            });
            items.swap(last, last - back as usize);
        }
        items
    }
}

/// Up to `length` nodes from left to right, with those ranks that make such a tree.
fn binary_tree(length: usize, fullness: Fullness) -> Vec<Datum> {
    let node = |rank: Datum| Datum::List(vec![Datum::Unset, rank]);
    let length = match fullness {
        Fullness::Complete => length,
        Fullness::Perfect => (1 << (length + 1).ilog2()) - 1,
        Fullness::Full => length.saturating_sub(1 - length % 2),
    };
    if fullness == Fullness::Full {
        // Leaves and forks take turns, and no fork ranks lower in the tree than a leaf.
        let rank =
            |index| if index % 2 == 0 { Datum::Number(MAX_RANK as i64) } else { Datum::Unset };
        return (0..length).map(rank).map(node).collect();
    }
    // In a heap, the node numbered k from 1 has the children 2k and 2k + 1.
    let mut numbers: Vec<usize> = (1..=length).collect();
    let height = length.max(1).ilog2();
    numbers.sort_by_key(|number| (2 * number + 1) << (height - number.ilog2()));
    numbers.into_iter().map(|number| node(Datum::Number(number.ilog2().into()))).collect()
}
