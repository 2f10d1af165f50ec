//! Hints for a whole list: a near copy of an example or of an earlier part, or a kind of graph.

use super::{Distribution, Pattern, Tier};
use crate::constraints::generate::domains::Domains;
use crate::constraints::generate::interval::Interval;
use crate::constraints::generate::slot::Slot;
use crate::constraints::input::{Datum, Input, Kind};
use std::collections::HashSet;

/// How the nodes of a graph are joined. Beyond a tree, a path's edges skip a node, and then two, so
/// that there are many ways from one end to the other.
#[derive(Clone, Copy, PartialEq)]
pub enum GraphShape {
    Path,
    Star,
    Binary,
    /// Each node hangs from one of the few before it.
    Bushy,
    Random,
}

impl Distribution {
    /// The hint for a list at this `depth`, whose length is in `range`. Most lists have none.
    pub fn list(
        &mut self,
        slot: &Slot,
        range: Interval,
        depth: usize,
        budget: usize,
        domains: &Domains,
        slots: &[Slot],
    ) -> Datum {
        if matches!(self.tier, Tier::Corner(_)) {
            return Datum::Unset;
        }
        if let Some((_, pattern)) = self.preset.values {
            // Edges that rise give a search the most ways with no cycle.
            let has_edges = slot.element(0).is_some_and(|row| matches!(row.bounds.high, 2 | 3));
            if depth > 0 || !has_edges || pattern != Pattern::Trend(1) {
                return Datum::Unset;
            }
            return self.graph(slot, range, budget, domains).unwrap_or(Datum::Unset);
        }
        if self.parameters.pattern == Pattern::Echo || depth < 2 && self.one_in(12) {
            if let Some(earlier) = self.borrowed(&slot.kind, &domains.input, slots) {
                // Only as much is copied as can be used, such as a word's worth of a long text.
                let earlier = earlier.elements();
                let length = earlier.len().min(range.nearest(budget as i128) as usize);
                let start = self.rng.range(0..=earlier.len() - length);
                return self.near(&Datum::List(earlier[start..start + length].into()));
            }
        }
        // A graph's small labels would take the place of the one huge part's size.
        if depth == 0 && !self.is_one_part && self.one_in(4) {
            return self.graph(slot, range, budget, domains).unwrap_or(Datum::Unset);
        }
        Datum::Unset
    }

    /// A table of numbers may be a graph, though no rule says so: either its edges, or each node's neighbours.
    fn graph(
        &mut self,
        slot: &Slot,
        range: Interval,
        budget: usize,
        domains: &Domains,
    ) -> Option<Datum> {
        let row =
            slot.element(0).filter(|row| matches!(row.kind, Kind::List(_) | Kind::Tuple(_)))?;
        let labels = |end: &Slot| end.close(domains.range_of(&end.leaf).meet(end.bounds));
        let labels = labels(row.element(0)?).meet(labels(row.element(1)?));
        if labels.low >= labels.high {
            return None;
        }
        let length = self.length(range, 0, budget) as usize;
        let (shape, is_backward) = (self.graph_shape(), self.one_in(2));
        let first_label = labels.nearest(0);
        let label = |node: usize| Datum::Number((first_label + node as i128) as i64);
        let nodes = ((labels.high - first_label + 1) as usize).min(length / 2 + 2);
        let mut edges = Vec::new();
        // A rule against repeats would put a random edge in the place of one, and so close a cycle.
        let mut seen = HashSet::new();
        for number in 0..length.min(nodes * (nodes - 1) / 2) {
            let (from, to) = self.edge(shape, number, nodes);
            if seen.insert((from, to)) {
                edges.push(if is_backward { (to, from) } else { (from, to) });
            }
        }
        let mut rows;
        if row.bounds.low >= 2 {
            // A row may go on with a weight or two.
            rows = vec![vec![Datum::Unset; row.bounds.low.min(4) as usize]; edges.len()];
            for (row, (from, to)) in rows.iter_mut().zip(edges) {
                (row[0], row[1]) = (label(from), label(to));
            }
        } else {
            rows = vec![Vec::new(); nodes];
            for (from, to) in edges {
                rows[from].push(label(to));
            }
        }
        Some(Datum::List(rows.into_iter().map(Datum::List).collect()))
    }

    /// Some inputs are near copies of an example, which may obey more than the rules that were read.
    pub fn example<'e>(&mut self, examples: &'e [Input]) -> Option<&'e Input> {
        let is_chosen = matches!(self.tier, Tier::Small | Tier::Medium) && self.one_in(5);
        (is_chosen && !examples.is_empty()).then(|| self.rng.pick(examples))
    }

    /// A copy with up to three changes. A hole in it stands for a new element.
    pub fn near(&mut self, original: &Datum) -> Datum {
        let mut copy = original.clone();
        for _ in 0..self.rng.range(0..=3) {
            self.change(&mut copy);
        }
        copy
    }

    fn change(&mut self, datum: &mut Datum) {
        let elements = match datum {
            Datum::List(elements) if !elements.is_empty() => elements,
            Datum::Number(number) => {
                return *number = number.saturating_add(*self.rng.pick(&[-1, 1]))
            }
            _ => return,
        };
        let [one, other] = [(); 2].map(|()| self.rng.range(0..elements.len()));
        match self.rng.range(0..12) {
            0 => elements[one] = Datum::Unset,
            1 => elements.insert(one, Datum::Unset),
            2 => elements.insert(one, elements[other].clone()),
            3 => drop(elements.remove(one)),
            4 => elements.swap(one, other),
            5 => self.rng.shuffle(elements),
            6 => *elements = elements[one.min(other)..=one.max(other)].into(),
            _ => self.change(&mut elements[one]),
        }
    }

    /// Any part of this kind that is drawn already.
    fn borrowed<'i>(
        &mut self,
        wanted: &Kind,
        input: &'i Input,
        slots: &[Slot],
    ) -> Option<&'i Datum> {
        self.find(input, |variable, depth, part| {
            let kind = slots
                .get(variable)
                .and_then(|root| (0..depth).try_fold(root, |slot, _| slot.element(0)))
                .map(|slot| &slot.kind);
            kind == Some(wanted) && part.elements().last().is_some_and(|last| *last != Datum::Unset)
        })
    }

    /// Any number that is drawn already, and within a slot's bounds.
    pub fn borrowed_number(&mut self, slot: &Slot, input: &Input) -> Option<i128> {
        let suits = |number: i64| slot.bounds.contains(number.into());
        self.find(input, |_, _, part| part.number().is_some_and(suits))
            .map(|part| part.measure().into())
    }

    /// Walks down at random, a few times, to a part that `suits` by its variable, its depth and itself.
    fn find<'i>(
        &mut self,
        input: &'i Input,
        suits: impl Fn(usize, usize, &Datum) -> bool,
    ) -> Option<&'i Datum> {
        (0..4).find_map(|_| {
            let variable = self.rng.range(0..input.values.len());
            let mut part = &input.values[variable];
            let mut depth = 0;
            while !suits(variable, depth, part) {
                let drawn = part.elements().partition_point(|element| *element != Datum::Unset);
                part = &part.elements().get(..drawn).filter(|drawn| !drawn.is_empty())?
                    [self.rng.range(0..drawn)];
                depth += 1;
            }
            Some(part)
        })
    }

    pub fn graph_shape(&mut self) -> GraphShape {
        if matches!(self.preset.values, Some((_, Pattern::Trend(_)))) {
            return GraphShape::Path;
        }
        *self.rng.pick(&[
            GraphShape::Path,
            GraphShape::Path,
            GraphShape::Star,
            GraphShape::Binary,
            GraphShape::Bushy,
            GraphShape::Random,
            GraphShape::Random,
        ])
    }

    /// The edge of this number, from a lower node to a higher one. The first `nodes - 1` make a tree.
    pub fn edge(&mut self, graph_shape: GraphShape, number: usize, nodes: usize) -> (usize, usize) {
        let Some(extra) = (number + 1).checked_sub(nodes) else {
            let child = number + 1;
            let parent = match graph_shape {
                GraphShape::Path => child - 1,
                GraphShape::Star => 0,
                GraphShape::Binary => (child - 1) / 2,
                GraphShape::Bushy => self.rng.range(child.saturating_sub(3)..child),
                GraphShape::Random => self.rng.range(0..child),
            };
            return (parent, child);
        };
        let (from, to) = (extra % nodes, extra % nodes + 2 + extra / nodes);
        if graph_shape == GraphShape::Path && to < nodes {
            return (from, to);
        }
        let to = self.rng.range(1..nodes);
        (self.rng.range(0..to), to)
    }
}
