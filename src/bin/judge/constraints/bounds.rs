//! What each part of an input may be: at all, and given the parts that are there already.

use super::check::{bound, Bindings};
use super::input::{Datum, Input, Layout};
use super::interval::Interval;
use super::rule::{Comparison, Expr, Operator, Path, Ranges, Relation, Rule, Step};
use super::Constraints;

/// Bounds pass from one name to the next this many times, as in `k <= n` and `n <= 100`.
const ROUNDS: usize = 4;

/// What holds for all parts at one path. For a list, the bounds are on its length.
pub struct Slot<'c> {
    pub layout: Layout,
    pub bounds: Interval,
    /// These are the examples' values, or lengths, in order. They stand in for any missing bound.
    pub seen: Vec<i64>,
    pub ranges: Option<Ranges>,
    pub words: Option<&'c [String]>,
    /// These comparisons say more than `bounds` can. Each has the leaf that may be this part.
    related: Vec<(&'c Comparison, &'c Expr)>,
    /// These elements have rules of their own, and `rest` is for all others.
    columns: Vec<(usize, Slot<'c>)>,
    rest: Option<Box<Slot<'c>>>,
}

impl<'c> Slot<'c> {
    pub fn element(&self, index: usize) -> Option<&Slot<'c>> {
        self.columns
            .iter()
            .find(|(column, _)| *column == index)
            .map(|(_, slot)| slot)
            .or(self.rest.as_deref())
    }

    /// Whether a part stays within the examples, wherever no rule says anything about it.
    pub fn admits(&self, datum: &Datum) -> bool {
        let own = datum.number().unwrap_or(datum.elements().len() as i64);
        let has_rule = self.ranges.is_some() || self.words.is_some() || !self.related.is_empty();
        let is_within = match self.layout {
            Layout::Integer(0, 0) | Layout::Bool => true,
            Layout::Integer(low, high) if own < low || own > high => false,
            _ if has_rule || self.seen.is_empty() => true,
            Layout::Char if self.bounds == Interval::ALL => self.seen.contains(&own),
            Layout::Text | Layout::List(_) | Layout::Tree if self.bounds.has_high() => true,
            _ if self.layout.is_list() => own >= self.seen[0],
            _ => i128::from(own) >= self.bounds.or(Interval::point(self.seen[0].into())).low,
        };
        let admits_element =
            |(index, element)| self.element(index).is_some_and(|slot| slot.admits(element));
        is_within
            && (self.words.is_some() || datum.elements().iter().enumerate().all(admits_element))
    }

    /// The slot of most elements.
    pub fn rest(&self) -> Option<&Slot<'c>> {
        self.rest.as_deref()
    }
}

pub struct Bounds<'c> {
    /// Each leaf of a comparison has the range that it can have in any input.
    known: Vec<(&'c Expr, Interval)>,
    pub slots: Vec<Slot<'c>>,
}

impl<'c> Bounds<'c> {
    pub fn new(constraints: &'c Constraints) -> Bounds<'c> {
        let mut bounds = Bounds { known: Vec::new(), slots: Vec::new() };
        let unset = Input {
            values: vec![Datum::Unset; constraints.schema.variables.len()],
            calls: Vec::new(),
        };
        for _ in 0..ROUNDS {
            for (comparison, leaf) in
                leaves(constraints).filter(|(comparison, _)| holds_for_all(comparison))
            {
                let interval = bounds.narrow(&unset, comparison, leaf, &Vec::new());
                match bounds.known.iter_mut().find(|(known, _)| *known == leaf) {
                    Some((_, known)) => *known = known.meet(interval),
                    None => bounds.known.push((leaf, interval)),
                }
            }
        }
        let variables = constraints.schema.variables.iter().enumerate();
        bounds.slots = variables
            .map(|(index, variable)| {
                bounds.slot(constraints, &Path::of(index), variable.layout.clone())
            })
            .collect();
        bounds
    }

    fn slot(&self, constraints: &'c Constraints, path: &Path, layout: Layout) -> Slot<'c> {
        let own =
            if layout.is_list() { Expr::Length(path.clone()) } else { Expr::Value(path.clone()) };
        let parts = constraints.examples.iter().flat_map(|example| example.parts(path));
        let mut seen: Vec<_> =
            parts.map(|part| part.number().unwrap_or(part.elements().len() as i64)).collect();
        seen.sort();
        seen.dedup();
        let may_be_it = |leaf: &Expr| {
            std::mem::discriminant(leaf) == std::mem::discriminant(&own)
                && leaf.path().is_some_and(|other| overlaps(other, path))
        };
        let related = leaves(constraints)
            .filter(|(comparison, leaf)| may_be_it(leaf) && !is_fixed_bound(comparison));
        let mut slot = Slot {
            bounds: self.known(&own),
            seen,
            ranges: None,
            words: None,
            related: related.collect(),
            columns: Vec::new(),
            rest: None,
            layout,
        };

        let mut columns: Vec<usize> = match &slot.layout {
            Layout::Tuple(columns) => (0..columns.len()).collect(),
            _ => Vec::new(),
        };
        let mut paths: Vec<_> = leaves(constraints).filter_map(|(_, leaf)| leaf.path()).collect();
        for rule in &constraints.rules {
            match rule {
                Rule::InRanges(other, ranges) if covers(other, path) => {
                    slot.ranges = Some(meet(ranges, slot.ranges.as_ref()))
                }
                Rule::InWords(other, words) if covers(other, path) => slot.words = Some(words),
                Rule::InRanges(other, _) | Rule::InWords(other, _) => paths.push(other),
                _ => {}
            }
        }
        for other in paths {
            match other.steps.get(path.steps.len()) {
                Some(Step::Column(column))
                    if !columns.contains(column)
                        && covers(&other.prefix(path.steps.len()), path) =>
                {
                    columns.push(*column)
                }
                _ => {}
            }
        }
        let element =
            |index, path: Path| Some(self.slot(constraints, &path, slot.layout.element(index)?));
        let columns = columns
            .into_iter()
            .filter_map(|column| Some((column, element(column, path.then(Step::Column(column)))?)))
            .collect();
        let rest = element(0, path.each()).map(Box::new);
        Slot { columns, rest, ..slot }
    }

    /// The range that a value or a length has in any input.
    fn known(&self, leaf: &Expr) -> Interval {
        let is_about = |other: &Expr| match (other, leaf) {
            (Expr::Value(general), Expr::Value(path))
            | (Expr::Length(general), Expr::Length(path)) => covers(general, path),
            _ => false,
        };
        let widest = if matches!(leaf, Expr::Length(_)) {
            Interval { low: 0, ..Interval::ALL }
        } else {
            Interval::ALL
        };
        self.known
            .iter()
            .filter(|(other, _)| is_about(other))
            .fold(widest, |interval, (_, other)| interval.meet(*other))
    }

    /// The range of the part at `place`, in the light of the rest of `input`.
    pub fn range(&self, input: &Input, slot: &Slot, place: &[usize]) -> Interval {
        let narrowed = self
            .related(input, slot, place)
            .map(|(comparison, leaf, bindings)| self.narrow(input, comparison, leaf, &bindings));
        narrowed.fold(slot.bounds, Interval::meet)
    }

    /// Whether the part at `place`, now that it is set, breaks a comparison for certain.
    pub fn is_broken(&self, input: &Input, slot: &Slot, place: &[usize]) -> bool {
        self.related(input, slot, place).any(|(comparison, _, bindings)| {
            let [left, right] = [&comparison.left, &comparison.right]
                .map(|side| self.estimate(input, side, &bindings));
            let both = left.meet(right.opposite(comparison.relation, true));
            both.low > both.high
                || comparison.relation == Relation::Differs
                    && left == right
                    && left.low == left.high
        })
    }

    /// The comparisons that are about the part at `place`, each with the indices that make it so.
    fn related<'s>(
        &self,
        input: &'s Input,
        slot: &'s Slot,
        place: &'s [usize],
    ) -> impl Iterator<Item = (&'s Comparison, &'s Expr, Bindings)> {
        slot.related.iter().filter_map(move |&(comparison, leaf)| {
            let mut bindings = Vec::new();
            for (step, &index) in leaf.path()?.steps.iter().zip(place) {
                match step {
                    Step::Each(name, offset) if bound(&bindings, *name).is_none() => {
                        bindings.push((*name, index as i128 - offset))
                    }
                    _ => (input.index(step, &bindings)? == index).then_some(())?,
                }
            }
            let is_met = |condition| input.compare(condition, &bindings) != Some(false);
            comparison.conditions.iter().all(is_met).then_some((comparison, leaf, bindings))
        })
    }

    /// Where `leaf` must lie for a comparison to hold.
    fn narrow(
        &self,
        input: &Input,
        comparison: &Comparison,
        leaf: &Expr,
        bindings: &Bindings,
    ) -> Interval {
        let Comparison { left, relation, right, .. } = comparison;
        let (own, other, is_left) =
            if holds(left, leaf) { (left, right, true) } else { (right, left, false) };
        let mut wanted = self.estimate(input, other, bindings).opposite(*relation, is_left);
        let mut expr = own;
        loop {
            expr = match expr {
                Expr::Binary(operator, left, right) => {
                    let (own, other, is_left) =
                        if holds(left, leaf) { (left, right, true) } else { (right, left, false) };
                    wanted = wanted.undo(*operator, self.estimate(input, other, bindings), is_left);
                    own
                }
                // Each term gets an equal share of a sum.
                Expr::Sum(term) => {
                    let count = self.terms(input, term).low.max(1);
                    wanted = Interval { high: wanted.high, ..Interval::ALL }.undo(
                        Operator::Multiply,
                        Interval::point(count),
                        true,
                    );
                    term
                }
                _ => return wanted,
            };
        }
    }

    fn estimate(&self, input: &Input, expr: &Expr, bindings: &Bindings) -> Interval {
        match expr {
            Expr::Binary(operator, left, right) => self
                .estimate(input, left, bindings)
                .apply(*operator, self.estimate(input, right, bindings)),
            Expr::Sum(term) => self
                .terms(input, term)
                .apply(Operator::Multiply, self.estimate(input, term, &Vec::new())),
            _ => match input.evaluate(expr, bindings) {
                Some(number) => Interval::point(number),
                None => self.known(expr),
            },
        }
    }

    /// The number of terms in a sum.
    fn terms(&self, input: &Input, term: &Expr) -> Interval {
        let lengths = term
            .indices()
            .into_iter()
            .map(|(_, list)| self.estimate(input, &Expr::Length(list), &Vec::new()));
        lengths
            .fold(Interval::point(1), |product, length| product.apply(Operator::Multiply, length))
    }
}

/// Each value and length in each comparison.
fn leaves(constraints: &Constraints) -> impl Iterator<Item = (&Comparison, &Expr)> {
    let comparisons = constraints.rules.iter().filter_map(|rule| {
        if let Rule::Compare(comparison) = rule {
            Some(comparison)
        } else {
            None
        }
    });
    comparisons.flat_map(|comparison| {
        [comparison.left.leaves(true), comparison.right.leaves(true)]
            .concat()
            .into_iter()
            .map(move |leaf| (comparison, leaf))
    })
}

/// Whether no part is exempt from a comparison, as the first is from `a[i - 1] < a[i]`.
fn holds_for_all(Comparison { left, right, conditions, .. }: &Comparison) -> bool {
    let leaves = [left.leaves(true), right.leaves(true)].concat();
    let mut steps = leaves.into_iter().filter_map(Expr::path).flat_map(|path| &path.steps);
    conditions.is_empty()
        && !steps.any(|step| matches!(step, Step::Each(_, offset) if *offset != 0))
}

/// Whether this very leaf is in `expr`, as opposed to an equal one.
fn holds(expr: &Expr, leaf: &Expr) -> bool {
    match expr {
        Expr::Binary(_, left, right) => holds(left, leaf) || holds(right, leaf),
        Expr::Sum(term) => holds(term, leaf),
        _ => std::ptr::eq(expr, leaf),
    }
}

/// Whether a comparison only sets a number against all the parts of a slot.
fn is_fixed_bound(Comparison { left, relation, right, conditions }: &Comparison) -> bool {
    let ((Expr::Number(_), other) | (other, Expr::Number(_))) = (left, right) else { return false };
    conditions.is_empty()
        && *relation != Relation::Differs
        && other.path().is_some_and(|path| covers(path, path))
}

/// Whether `general` stands for every part that `path` does.
fn covers(general: &Path, path: &Path) -> bool {
    let is_new = |depth: usize| !general.steps[..depth].contains(&general.steps[depth]);
    let covers_step = |depth: usize| match &general.steps[depth] {
        Step::Each(_, offset) => *offset == 0 && is_new(depth),
        Step::Column(_) => general.steps[depth] == path.steps[depth],
        Step::At(_) => false,
    };
    general.variable == path.variable
        && general.steps.len() == path.steps.len()
        && (0..path.steps.len()).all(covers_step)
}

/// Whether `other` may stand for some part of a slot. A column has a slot of its own.
fn overlaps(other: &Path, slot: &Path) -> bool {
    let steps_overlap =
        |(other, own): (&Step, &Step)| !matches!(other, Step::Column(_)) || other == own;
    other.variable == slot.variable
        && other.steps.len() == slot.steps.len()
        && other.steps.iter().zip(&slot.steps).all(steps_overlap)
}

fn meet(ranges: &Ranges, others: Option<&Ranges>) -> Ranges {
    let Some(others) = others else { return ranges.clone() };
    let pairs = ranges
        .iter()
        .flat_map(|one| others.iter().map(move |other| (one.0.max(other.0), one.1.min(other.1))));
    pairs.filter(|(low, high)| low <= high).collect()
}
