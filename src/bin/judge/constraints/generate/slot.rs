//! All that the rules say about the parts at one path, gathered before any input is made.

use super::domains::Domains;
use super::interval::Interval;
use super::propagator::{covers, Propagator};
use crate::constraints::input::{Datum, Kind, FLOAT_SCALE};
use crate::constraints::rule::{
    Comparison, Expr, Index, Items, Order, Path, Ranges, Relation, Rule, Step,
};
use crate::constraints::Constraints;
use std::cell::Cell;
use std::collections::BTreeSet;

/// A rank only has to tell the nodes of a tree apart.
pub const MAX_RANK: i128 = 1 << 30;

pub struct Slot<'c> {
    /// No other slot of its plan has this number.
    pub id: usize,
    pub kind: Kind,
    /// This is the slot's value or, for a list, its length.
    pub leaf: Expr,
    pub bounds: Interval,
    /// The examples' range stands in for any bound that no line gives.
    pub usual: Interval,
    /// These are the only values that it takes, in order.
    pub alphabet: Option<Ranges>,
    /// Whether the alphabet is only that of the examples.
    pub is_guessed: bool,
    /// Some rule counts these values.
    pub counted: Vec<i64>,
    /// These comparisons say more than `bounds` can.
    pub propagators: Vec<Propagator>,
    /// These compare it as a whole, where it is a list.
    pub whole_propagators: Vec<Propagator>,
    /// It is a leaf in the terms of the sums of these numbers.
    pub terms: Vec<(usize, Expr)>,
    /// These are its other rules, each with its number.
    pub rules: Vec<(usize, &'c Rule)>,
    /// Its values rise (1) or fall (-1) along the list at this depth.
    pub trend: Option<(usize, i128)>,
    /// These elements have rules of their own, and `rest` is for all others.
    columns: Vec<(usize, Slot<'c>)>,
    rest: Option<Box<Slot<'c>>>,
}

impl<'c> Slot<'c> {
    /// `count` is the number of slots so far.
    pub fn new(
        constraints: &'c Constraints,
        comparisons: &[Comparison],
        domains: &Domains,
        count: &Cell<usize>,
        path: Path,
        kind: Kind,
    ) -> Slot<'c> {
        let value = Expr::Value(path.clone());
        let leaf = if kind.is_list() { Expr::Length(path.clone()) } else { value.clone() };
        let all_propagators = || comparisons.iter().flat_map(Propagator::all_of);
        let propagators_on = |leaf: &Expr| -> Vec<_> {
            all_propagators()
                .filter(|propagator| {
                    overlaps(&propagator.leaf, leaf) && !propagator.is_fixed_bound()
                })
                .collect()
        };
        let is_ours = |(_, rule): &(usize, &Rule)| {
            subjects(rule).into_iter().any(|other| covers(&Expr::Value(other), &value))
        };
        let rules: Vec<_> = constraints.rules.iter().enumerate().filter(is_ours).collect();
        let seen = constraints.examples.iter().flat_map(|example| example.parts(&path));
        let seen: Vec<i64> = seen.map(Datum::measure).collect();

        let (widest, usual) = ranges_of(&kind);
        let mut bounds = domains.range_of(&leaf);
        let mut usual =
            Interval::hull(seen.iter().copied()).filter(|_| kind != Kind::Rank).unwrap_or(usual);
        let listed = rules.iter().filter_map(|(_, rule)| {
            if let Rule::InRanges(_, ranges) = rule {
                Some(ranges.clone())
            } else {
                None
            }
        });
        let mut alphabet = listed.reduce(|one, other| meet(&one, &other));

        if let Some(alphabet) = &mut alphabet {
            alphabet.sort();
            alphabet.dedup();
            let ends = alphabet.iter().flat_map(|&(low, high)| [low, high]);
            bounds = bounds.meet(Interval::hull(ends).unwrap_or(Interval::new(1, 0)));
        }
        let is_guessed = kind == Kind::Char && !bounds.has_high() && !seen.is_empty();
        if is_guessed {
            alphabet = Some(
                BTreeSet::from_iter(&seen).into_iter().map(|&letter| (letter, letter)).collect(),
            );
        }
        if matches!(kind, Kind::Bool | Kind::Tuple(_)) {
            bounds = bounds.meet(widest);
        }
        usual = usual.meet(widest);

        let propagators = propagators_on(&leaf);
        let mut whole_propagators =
            if kind.is_list() { propagators_on(&value) } else { Vec::new() };
        for propagator in &mut whole_propagators {
            // No range stands for a list.
            propagator.bound_by = None;
        }
        let mut terms = Vec::new();
        let mut counted = Vec::new();
        for (number, sum) in domains.sums.iter().enumerate() {
            let Some(own) = sum.term.leaves().find(|own| overlaps(own, &leaf)) else { continue };
            terms.push((number, own.clone()));
            if let Expr::Within(_, ranges) = &sum.term {
                counted.extend(ranges.iter().map(|(low, _)| low));
            }
        }

        let mut paths: Vec<Path> =
            all_propagators().filter_map(|propagator| propagator.leaf.path().cloned()).collect();
        paths.extend(constraints.rules.iter().flat_map(subjects));
        let element = |index, path| {
            Some(Slot::new(constraints, comparisons, domains, count, path, kind.element(index)?))
        };
        let column = |column| Some((column, element(column, path.then(Step::Column(column)))?));
        Slot {
            id: count.replace(count.get() + 1),
            columns: named_columns(&path, &kind, &paths).into_iter().filter_map(column).collect(),
            rest: element(0, path.each()).map(Box::new),
            trend: propagators.iter().find_map(trend),
            whole_propagators,
            kind,
            leaf,
            bounds,
            usual,
            alphabet,
            is_guessed,
            counted,
            propagators,
            terms,
            rules,
        }
    }

    pub fn element(&self, index: usize) -> Option<&Slot<'c>> {
        let column = self.columns.iter().find(|(column, _)| *column == index);
        column.map(|(_, slot)| slot).or(self.rest.as_deref())
    }

    /// Gives a range the ends that it lacks.
    pub fn close(&self, mut range: Interval) -> Interval {
        if self.kind.is_list() && !range.has_high() {
            // A length that nothing bounds from above is unlikely to have been bounded from below.
            range.low = range.low.max(self.usual.low);
        }
        range.or(self.usual).meet(ranges_of(&self.kind).0)
    }

    /// Whether it has only the examples for an upper bound.
    pub fn is_open(&self) -> bool {
        let is_picked =
            self.rules.iter().any(|(_, rule)| matches!(rule, Rule::InWords(..) | Rule::Among(..)));
        !self.bounds.has_high() && !is_picked && self.kind != Kind::Char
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

/// The parts that a rule is seen to while they are drawn. Comparisons become propagators instead.
fn subjects(rule: &Rule) -> Vec<Path> {
    match rule {
        Rule::Repeats { items, .. } => match items.columns[..] {
            [column] => vec![items.path().then(Step::Column(column))],
            _ => vec![items.path()],
        },
        Rule::InTurn { arguments, .. } => {
            let path = |&(method, column): &(usize, usize)| {
                Path::of(method).each().then(Step::Column(column))
            };
            arguments.iter().map(path).collect()
        }
        Rule::Balanced(text) => vec![text.each()],
        Rule::Sorted(Items { list, .. }, _)
        | Rule::InRanges(list, _)
        | Rule::InWords(list, _)
        | Rule::Groups { list, .. }
        | Rule::Rearranges(list, _)
        | Rule::Subsequence(list, _)
        | Rule::Among(list, _)
        | Rule::NotAmong(list, _)
        | Rule::Edges { list, .. }
        | Rule::Neighbours(list, _)
        | Rule::Parents(list)
        | Rule::BinaryTree(list, _) => vec![list.clone()],
        Rule::Compare(_) | Rule::NotEmpty { .. } | Rule::Total { .. } | Rule::NoOverflow => {
            Vec::new()
        }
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

/// A propagator such as `end[i] < start[i + 1]` makes both its sides rise.
fn trend(Propagator { comparison, .. }: &Propagator) -> Option<(usize, i128)> {
    let Comparison {
        left: Expr::Value(left),
        relation: Relation::Less | Relation::AtMost,
        right: Expr::Value(right),
        ..
    } = comparison
    else {
        return None;
    };
    left.steps.iter().zip(&right.steps).enumerate().find_map(|(depth, steps)| match steps {
        (Step::Each(_, lower), Step::Each(_, upper)) if lower != upper => {
            Some((depth, (upper - lower).signum()))
        }
        _ => None,
    })
}

/// The comparison of each number with the next, by which a sorted list is drawn in order.
pub fn neighbours(constraints: &Constraints, items: &Items, order: Order) -> Option<Comparison> {
    let at = |offset| {
        let item = items.list.then(Step::Each(Index::Position, offset));
        items.columns.first().map_or(item.clone(), |&column| item.then(Step::Column(column)))
    };
    let is_number = !constraints.schema.kind(&at(0))?.is_list();
    let is_strict = constraints.rules.contains(&Rule::Repeats {
        items: items.clone(),
        unordered: false,
        most: 1,
    });
    let relation = if is_strict { Relation::Less } else { Relation::AtMost };
    let (lower, upper) = if order == Order::Falling { (1, 0) } else { (0, 1) };
    is_number.then(|| Comparison::new(Expr::Value(at(lower)), relation, Expr::Value(at(upper))))
}

fn meet(ranges: &Ranges, others: &Ranges) -> Ranges {
    let pairs = ranges
        .iter()
        .flat_map(|one| others.iter().map(move |other| (one.0.max(other.0), one.1.min(other.1))));
    pairs.filter(|(low, high)| low <= high).collect()
}
