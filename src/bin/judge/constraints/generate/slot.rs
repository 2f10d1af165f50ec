//! All that the rules say about the parts at one path, such as `edges[i][0]`.

use super::compile::{Compiled, Effect, Shape};
use super::domains::Domains;
use super::filter::Filter;
use super::interval::Interval;
use super::propagator::{covers, Propagator};
use crate::constraints::input::{Datum, Kind, FLOAT_SCALE};
use crate::constraints::rule::{Comparison, Expr, Items, Order, Path, Ranges, Relation, Step};
use crate::constraints::Constraints;
use std::collections::BTreeSet;

/// A rank only has to tell the nodes of a tree apart.
pub const MAX_RANK: i128 = 1 << 30;

pub struct Slot<'c> {
    /// A number that no other slot of its plan has.
    pub id: usize,
    pub kind: Kind,
    /// Its value or, for a list, its length.
    pub leaf: Expr,
    pub bounds: Interval,
    /// The range in the examples, which stands in for any bound that no line gives.
    pub usual: Interval,
    /// The range that its type can hold.
    of_type: Interval,
    /// The only values that it takes, in order.
    pub alphabet: Option<Ranges>,
    /// Whether the alphabet is only that of the examples.
    pub is_guessed: bool,
    /// The values whose occurrences some comparison counts.
    pub counted: Vec<i64>,
    /// The comparisons that say more than `bounds` can.
    pub propagators: Vec<Propagator>,
    /// Whether it is a number that one of those makes the length of a list.
    pub is_count: bool,
    /// The comparisons of a list as a whole, as in `s != t`.
    pub whole_propagators: Vec<Propagator>,
    /// The number of each sum that it is part of, and its leaf in that sum's term.
    pub terms: Vec<(usize, Expr)>,
    /// The positions of its filters, and of the first that lists its candidates.
    pub filters: Vec<usize>,
    pub picks_from: Option<usize>,
    pub shape: Option<Shape<'c>>,
    pub sorts: Vec<(&'c Items, Order)>,
    pub trend: Option<Trend>,
    /// The elements that have rules of their own, and the slot of all others.
    columns: Vec<(usize, Slot<'c>)>,
    rest: Option<Box<Slot<'c>>>,
}

/// Values that must rise or fall.
#[derive(Clone, Copy)]
pub struct Trend {
    /// The depth of the list along which they do. There is none if that is from call to call.
    pub depth: Option<usize>,
    /// 1 or -1.
    pub direction: i128,
}

pub struct SlotBuilder<'b, 'c> {
    constraints: &'c Constraints,
    compiled: &'b Compiled<'c>,
    domains: &'b Domains<'b>,
    /// Every path that a rule names.
    paths: Vec<Path>,
    count: usize,
}

impl<'b, 'c> SlotBuilder<'b, 'c> {
    pub fn new(
        constraints: &'c Constraints,
        compiled: &'b Compiled<'c>,
        domains: &'b Domains,
    ) -> Self {
        let propagators = compiled.comparisons.iter().flat_map(Propagator::all_of);
        let mut paths: Vec<_> = propagators.filter_map(|one| one.leaf.path().cloned()).collect();
        paths.extend(compiled.effects.iter().map(|(path, _)| path.clone()));
        SlotBuilder { constraints, compiled, domains, paths, count: 0 }
    }

    /// The slot at `path`, with those of its elements.
    pub fn slot(&mut self, path: Path, kind: Kind) -> Slot<'c> {
        let value = Expr::Value(path.clone());
        let leaf = if kind.is_list() { Expr::Length(path.clone()) } else { value.clone() };
        let propagators = self.propagators_on(&leaf);
        self.count += 1;
        let mut slot = Slot {
            id: self.count - 1,
            bounds: self.domains.range_of(&leaf),
            usual: ranges_of(&kind).1,
            of_type: ranges_of(&kind).0,
            alphabet: None,
            is_guessed: false,
            counted: Vec::new(),
            trend: propagators.iter().find_map(trend),
            propagators,
            is_count: false,
            whole_propagators: Vec::new(),
            terms: Vec::new(),
            filters: Vec::new(),
            picks_from: None,
            shape: None,
            sorts: Vec::new(),
            columns: Vec::new(),
            rest: None,
            kind,
            leaf,
        };
        self.add_effects(&mut slot, &value);
        self.add_examples(&mut slot, &path);
        self.add_sums(&mut slot);
        let bounds = slot.bounds;
        slot.propagators.retain(|one| one.excluded().map_or(true, |value| bounds.contains(value)));
        slot.is_count = slot.propagators.iter().any(Propagator::is_count);
        if slot.kind.is_list() {
            slot.whole_propagators = self.propagators_on(&value);
            for propagator in &mut slot.whole_propagators {
                // No range stands for a list.
                propagator.bound_by = None;
            }
        }
        for column in named_columns(&path, &slot.kind, &self.paths) {
            if let Some(kind) = slot.kind.element(column) {
                slot.columns.push((column, self.slot(path.then(Step::Column(column)), kind)));
            }
        }
        slot.rest = slot.kind.element(0).map(|kind| self.slot(path.each(), kind).into());
        slot
    }

    fn propagators_on(&self, leaf: &Expr) -> Vec<Propagator> {
        let all = self.compiled.comparisons.iter().flat_map(Propagator::all_of);
        all.filter(|one| overlaps(&one.leaf, leaf) && !one.is_fixed_bound()).collect()
    }

    fn add_effects(&self, slot: &mut Slot<'c>, value: &Expr) {
        for (path, effect) in &self.compiled.effects {
            if !covers(&Expr::Value(path.clone()), value) {
                continue;
            }
            match *effect {
                Effect::Alphabet(ranges) => {
                    let earlier = slot.alphabet.as_ref();
                    slot.alphabet =
                        Some(earlier.map_or(ranges.clone(), |earlier| meet(earlier, ranges)));
                }
                Effect::Filter(number) => {
                    slot.filters.push(number);
                    let filter = &self.compiled.filters[number];
                    if filter.has_candidates() {
                        slot.picks_from.get_or_insert(number);
                    } else if matches!(filter, Filter::Monotone { .. }) {
                        slot.trend.get_or_insert(Trend { depth: None, direction: 1 });
                    }
                }
                Effect::Shape(shape) => slot.shape = slot.shape.or(Some(shape)),
                Effect::Sort(items, order) => slot.sorts.push((items, order)),
            }
        }
        if let Some(alphabet) = &mut slot.alphabet {
            alphabet.sort();
            alphabet.dedup();
            slot.bounds =
                slot.bounds.meet(Interval::of_ranges(alphabet).unwrap_or(Interval::EMPTY));
        }
    }

    fn add_examples(&self, slot: &mut Slot, path: &Path) {
        let parts = self.constraints.examples.iter().flat_map(|example| example.parts(path));
        let seen: BTreeSet<i64> = parts.map(Datum::measure).collect();
        let (widest, _) = ranges_of(&slot.kind);
        if slot.kind != Kind::Rank {
            slot.usual = Interval::hull(seen.iter().copied()).unwrap_or(slot.usual).meet(widest);
        }
        slot.is_guessed = slot.kind == Kind::Char && !slot.bounds.has_high() && !seen.is_empty();
        if slot.is_guessed {
            slot.alphabet = Some(seen.into_iter().map(|letter| (letter, letter)).collect());
        }
        if matches!(slot.kind, Kind::Bool | Kind::Tuple(_)) {
            slot.bounds = slot.bounds.meet(widest);
        }
    }

    fn add_sums(&self, slot: &mut Slot) {
        for (number, sum) in self.domains.sums.iter().enumerate() {
            let Some(own) = sum.term.leaves().find(|own| overlaps(own, &slot.leaf)) else {
                continue;
            };
            slot.terms.push((number, own.clone()));
            if let Expr::Within(_, ranges) = &sum.term {
                slot.counted.extend(ranges.iter().map(|(low, _)| low));
            }
        }
    }
}

impl<'c> Slot<'c> {
    pub fn element(&self, index: usize) -> Option<&Slot<'c>> {
        for (column, slot) in &self.columns {
            if *column == index {
                return Some(slot);
            }
        }
        self.rest.as_deref()
    }

    /// The slots of all its elements.
    pub fn elements(&self) -> impl Iterator<Item = &Slot<'c>> {
        let has_only_columns = self.bounds.high <= self.columns.len() as i128;
        let rest = if has_only_columns { None } else { self.rest.as_deref() };
        self.columns.iter().map(|(_, slot)| slot).chain(rest)
    }

    /// Gives a range the ends that it lacks.
    pub fn close(&self, mut range: Interval) -> Interval {
        if self.kind.is_list() && !range.has_high() {
            // A length that nothing bounds from above is unlikely to have been bounded from below.
            range.low = range.low.max(self.usual.low);
        }
        range.or(self.usual).meet(self.of_type)
    }

    /// Adds its leaf, and those of its elements, where only the examples give an upper bound.
    pub fn find_unbounded(&self, leaves: &mut Vec<Expr>) {
        if self.picks_from.is_some() || self.kind == Kind::Rank {
            return;
        }
        let is_tied = self.kind.is_list() && self.propagators.iter().any(Propagator::fixes_length);
        if !self.bounds.has_high() && !is_tied || self.is_guessed {
            leaves.push(self.leaf.clone());
        }
        match self.shape {
            None | Some(Shape::BinaryTree(_) | Shape::Groups { .. }) => {}
            // The shape gives the ends of an edge, but not its weight.
            Some(Shape::Edges { .. }) => {
                let columns = self.rest.iter().flat_map(|row| &row.columns);
                for (_, weight) in columns.filter(|(column, _)| *column >= 2) {
                    weight.find_unbounded(leaves);
                }
                return;
            }
            Some(_) => return,
        }
        for element in self.elements() {
            element.find_unbounded(leaves);
        }
    }
}

/// The widest range of a kind, and the one to take where there is no example.
fn ranges_of(kind: &Kind) -> (Interval, Interval) {
    let both = |range| (range, range);
    match kind {
        Kind::Integer(low, high) => {
            (Interval::new((*low).into(), (*high).into()), Interval::new(0, 9))
        }
        Kind::Float => {
            (Interval::new(i64::MIN.into(), i64::MAX.into()), Interval::new(0, FLOAT_SCALE))
        }
        // The characters end where the surrogates start.
        Kind::Char => {
            (Interval::new(b'\t'.into(), 0xd7ff), Interval::new(b'a'.into(), b'z'.into()))
        }
        Kind::Bool => both(Interval::new(0, 1)),
        Kind::Rank => both(Interval::new(0, MAX_RANK)),
        Kind::Tuple(columns) => both(Interval::point(columns.len() as i128)),
        Kind::Text | Kind::List(_) | Kind::Tree => (Interval::ALL, Interval::new(1, 9)),
    }
}

/// The elements of the list at `path` that have a kind of their own, or that one of `paths` singles out.
fn named_columns(path: &Path, kind: &Kind, paths: &[Path]) -> Vec<usize> {
    let mut columns =
        if let Kind::Tuple(all) = kind { (0..all.len()).collect() } else { Vec::new() };
    let depth = path.steps.len();
    for other in paths {
        if let Some(Step::Column(column)) = other.steps.get(depth) {
            if covers(&Expr::Value(other.prefix(depth)), &Expr::Value(path.clone())) {
                columns.push(*column);
            }
        }
    }
    columns.sort();
    columns.dedup();
    columns
}

/// Whether a leaf may stand for some part of a slot's. A column has a slot of its own.
fn overlaps(other: &Expr, own: &Expr) -> bool {
    let ((Expr::Value(other), Expr::Value(own)) | (Expr::Length(other), Expr::Length(own))) =
        (other, own)
    else {
        return false;
    };
    let steps_overlap =
        |(other, own): (&Step, &Step)| !matches!(other, Step::Column(_)) || other == own;
    other.variable == own.variable
        && other.steps.len() == own.steps.len()
        && other.steps.iter().zip(&own.steps).all(steps_overlap)
}

/// A comparison such as `end[i] < start[i + 1]` makes both its sides rise.
fn trend(propagator: &Propagator) -> Option<Trend> {
    let Comparison { left, relation, right, .. } = &propagator.comparison;
    let (Expr::Value(left), Relation::Less | Relation::AtMost, Expr::Value(right)) =
        (left, relation, right)
    else {
        return None;
    };
    for (depth, steps) in left.steps.iter().zip(&right.steps).enumerate() {
        let (Step::Each(_, lower), Step::Each(_, upper)) = steps else { continue };
        if lower != upper {
            return Some(Trend { depth: Some(depth), direction: (upper - lower).signum() });
        }
    }
    None
}

fn meet(ranges: &Ranges, others: &Ranges) -> Ranges {
    let pairs = ranges
        .iter()
        .flat_map(|one| others.iter().map(move |other| (one.0.max(other.0), one.1.min(other.1))));
    pairs.filter(|(low, high)| low <= high).collect()
}
