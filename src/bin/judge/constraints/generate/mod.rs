//! From rules to inputs that obey them.
//!
//! An input is a sequence of choices: each length, number and character is one. Three things meet in a choice.
//!
//! - The rules give its range. `slot` gathers them, and `known` narrows them by the earlier choices.
//! - A `style` has a hint, unless an earlier input's choices are being replayed.
//! - `value` takes the allowed value that is nearest to that hint.
//!
//! A `generator` goes through the parts of an input in this way. `shape` and `calls` see to whole lists.
//!
//! So any choices give a valid input, or none at all, and a shrinker may edit them as it likes.

mod calls;
mod cases;
mod distribution;
mod domains;
mod filter;
mod generator;
mod interval;
mod list;
mod propagator;
mod shape;
mod slot;
mod value;

pub use distribution::{Tier, MAX_LENGTH};
pub use generator::ListChoices;

use super::input::{camel_case, Datum, Input, Kind};
use super::rule::{Comparison, Expr, Path, Relation, Rule, Step};
use super::Constraints;
use domains::{Domains, Sum};
use interval::Interval;
use propagator::Propagator;
use slot::Slot;
use std::cell::Cell;

/// Bounds pass from one name to the next this many times, as in `k <= n` and `n <= 100`.
const ROUNDS: usize = 4;

pub struct Plan<'c> {
    pub constraints: &'c Constraints,
    slots: Vec<Slot<'c>>,
    /// The arguments are drawn in this order.
    order: Vec<usize>,
    /// These arguments are numbers that say how large the input is.
    sizes: Vec<usize>,
    sums: Vec<Sum>,
    /// Each leaf has the range that it has in any input.
    ranges: Vec<(Expr, Interval)>,
    /// These narrow those ranges as parts are drawn.
    links: Vec<Propagator>,
}

impl<'c> Plan<'c> {
    pub fn new(constraints: &'c Constraints) -> Plan<'c> {
        let comparisons = comparisons(constraints);
        let mut sums: Vec<Sum> = Vec::new();
        for expr in comparisons.iter().flat_map(|one| [&one.left, &one.right]).flat_map(Expr::all) {
            match expr {
                Expr::Sum(term) if sums.iter().all(|sum| sum.term != **term) => {
                    sums.push(Sum::new(expr, term))
                }
                _ => {}
            }
        }
        let mut links: Vec<_> = comparisons
            .iter()
            .flat_map(Propagator::all_of)
            .filter(Propagator::is_universal)
            .collect();
        let mut domains = open_domains(constraints, &sums, Vec::new());
        for rule in &constraints.rules {
            if let Rule::InRanges(path, ranges) = rule {
                let hull = Interval::hull(ranges.iter().flat_map(|&(low, high)| [low, high]));
                domains.ranges.extend(hull.map(|hull| (Expr::Value(path.clone()), hull)));
            }
        }
        for _ in 0..ROUNDS {
            domains.tighten(&links);
        }
        let count = Cell::new(0);
        links.retain(|propagator| !propagator.is_fixed_bound());
        let variables = constraints.schema.variables.iter().enumerate();
        let slots: Vec<_> = variables
            .map(|(index, one)| {
                Slot::new(
                    constraints,
                    &comparisons,
                    &domains,
                    &count,
                    Path::of(index),
                    one.kind.clone(),
                )
            })
            .collect();
        let ranges = domains.ranges;
        let (order, sizes) = order(constraints, &comparisons, &slots);
        Plan { constraints, slots, order, sizes, sums, ranges, links }
    }

    /// The size of an input, with what it is the size of: its longest list, or else its largest number.
    pub fn size_of(&self, cases: &[Input]) -> (usize, String) {
        let input = &cases[0];
        if !input.calls.is_empty() {
            return (input.calls.len(), "calls".into());
        }
        let size = |datum: &Datum| datum.measure().unsigned_abs() as usize;
        let variables = self.constraints.schema.variables.iter().zip(&input.values).enumerate();
        // A layout has numbers for the lengths of all but its words.
        let is_measure = |index: usize, kind: &Kind| match self.constraints.layout {
            Some(_) => {
                self.sizes.contains(&index)
                    || *kind == Kind::Text
                    || index == 0 && self.constraints.has_cases()
            }
            None => kind.is_list(),
        };
        let variables = variables.filter(|(_, (variable, _))| variable.kind != Kind::Float);
        let largest = variables.max_by_key(|(index, (variable, datum))| {
            (is_measure(*index, &variable.kind), size(datum))
        });
        largest.map_or((1, "size".into()), |(_, (variable, datum))| {
            (
                size(datum),
                camel_case(&variable.name) + if variable.kind.is_list() { ".length" } else { "" },
            )
        })
    }

    /// The arguments for which no line gives an upper bound, so that the examples must.
    pub fn unbounded(&self) -> Vec<String> {
        let variables = self.constraints.schema.variables.iter().zip(&self.slots);
        variables.filter(|(_, slot)| slot.is_open()).map(|(one, _)| camel_case(&one.name)).collect()
    }
}

fn open_domains<'p>(
    constraints: &Constraints,
    sums: &'p [Sum],
    ranges: Vec<(Expr, Interval)>,
) -> Domains<'p> {
    let count = constraints.schema.variables.len() + cases::totals(constraints).count();
    let input = Input { values: vec![Datum::Unset; count], calls: Vec::new() };
    Domains {
        input,
        is_done: vec![false; count],
        growing: Vec::new(),
        ranges,
        sums,
        totals: Default::default(),
    }
}

/// The rules' own comparisons, and those that follow from the others.
fn comparisons(constraints: &Constraints) -> Vec<Comparison> {
    let length = |list: &Path| Expr::Length(list.clone());
    let comparison = |rule: &Rule| match rule {
        Rule::Compare(comparison) => Some(comparison.clone()),
        Rule::Sorted(items, order) => slot::neighbours(constraints, items, *order),
        Rule::Subsequence(part, whole) => {
            Some(Comparison::new(length(part), Relation::AtMost, length(whole)))
        }
        _ => None,
    };
    let mut all: Vec<_> = constraints.rules.iter().filter_map(comparison).collect();
    all.extend(cases::within_shares(constraints));
    // From `start[i] < end[i]` and `end[i] <= start[i + 1]`, the starts rise, and they are drawn first.
    let is_order = |one: &&Comparison| matches!(one.relation, Relation::Less | Relation::AtMost);
    let pairs = all
        .iter()
        .filter(is_order)
        .flat_map(|one| all.iter().filter(is_order).map(move |other| (one, other)));
    let next = |expr: &Expr| expr.with_steps(&|index| Some(Step::Each(index, 1)));
    let chained = pairs.filter(|(one, other)| {
        one.right == other.left && next(&one.left) == other.right && !one.left.indices().is_empty()
    });
    let relation = |one: &Comparison, other: &Comparison| {
        if one.relation == Relation::Less {
            one.relation
        } else {
            other.relation
        }
    };
    let rising: Vec<_> = chained
        .map(|(one, other)| {
            Comparison::new(one.left.clone(), relation(one, other), other.right.clone())
        })
        .collect();
    all.extend(rising);
    all
}

/// The arguments, each after those that bound it, and then those among them that are sizes.
fn order(
    constraints: &Constraints,
    comparisons: &[Comparison],
    slots: &[Slot],
) -> (Vec<usize>, Vec<usize>) {
    let is_list = |variable: usize| slots.get(variable).is_some_and(|slot| slot.kind.is_list());
    // Each pair has a variable, and another that is to be drawn before it.
    let mut needs = Vec::new();
    let mut sizes = Vec::new();
    for propagator in comparisons.iter().flat_map(Propagator::all_of) {
        let Some(own) = propagator.leaf.path().filter(|own| is_list(own.variable)) else {
            continue;
        };
        let is_element =
            propagator.comparison.indices().iter().any(|(_, list)| list.variable == own.variable);
        let is_length = matches!(propagator.leaf, Expr::Length(_)) && own.steps.is_empty();
        let is_bounded =
            propagator.is_on_left() || propagator.comparison.relation == Relation::Equal;
        let other_side = propagator.other_side().leaves().filter_map(Expr::path);
        for other in other_side
            .filter(|other| other.steps.is_empty() && other.variable < slots.len())
            .map(|other| other.variable)
        {
            if is_element || is_length && is_bounded && !is_list(other) {
                needs.push((own.variable, other));
                let is_size = matches!(propagator.leaf, Expr::Length(_))
                    || is_bounded && slots[other].bounds.high <= MAX_LENGTH as i128;
                sizes.extend((is_size && !is_list(other)).then_some(other));
            }
        }
    }
    for rule in &constraints.rules {
        match rule {
            Rule::Among(own, other)
            | Rule::NotAmong(own, other)
            | Rule::Rearranges(own, other)
            | Rule::Subsequence(own, other) => needs.insert(0, (own.variable, other.variable)),
            Rule::Edges { list, nodes, .. } => needs
                .extend(nodes.leaves().filter_map(Expr::path).map(|n| (list.variable, n.variable))),
            _ => {}
        }
    }
    let mut left: Vec<_> =
        (0..slots.len()).filter(|&one| !constraints.schema.is_method(one)).collect();
    left.sort_by_key(|&variable| !is_list(variable));
    let mut order = Vec::new();
    while !left.is_empty() {
        let waits = |own| {
            needs.iter().any(|&(one, other)| one == own && other != own && left.contains(&other))
        };
        let next = left.iter().position(|&own| !waits(own)).unwrap_or(0);
        order.push(left.remove(next));
    }
    (order, sizes)
}
