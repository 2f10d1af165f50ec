//! The domain of each part that is not generated yet, by interval propagation.
//!
//! Such a part stands for its whole domain. With `a + b <= 10` and `4 <= b <= 9`, `a` is at most 6.
//! Once `a` is 5, `b` is 4 or 5. So a value is only chosen if it leaves room for the later ones.

use super::interval::{Interval, Operand};
use super::propagator::{covers, Propagator};
use crate::constraints::check::{bound, Bindings};
use crate::constraints::hasher::QuickMap;
use crate::constraints::input::{Datum, Input};
use crate::constraints::rule::{Comparison, Expr, Index, Operator, Path, Relation, Step};

/// A sum, with what is needed to keep a running total of it.
pub struct Sum {
    pub term: Expr,
    summed: Vec<(Index, Path)>,
    free: Vec<Index>,
}

/// A sum's number, and the values of its free indices as the digits of one number.
type TotalKey = (usize, i128);

#[derive(Clone, Copy)]
struct RunningTotal {
    so_far: i128,
    terms_left: Interval,
}

/// A partial input, and the domains of its other parts.
pub struct Domains<'p> {
    pub input: Input,
    /// Whether each variable has been generated.
    pub is_done: Vec<bool>,
    /// The methods that may still get more calls.
    pub growing: Vec<usize>,
    /// The range that all the parts of each leaf lie in.
    pub ranges: Vec<(Expr, Interval)>,
    pub sums: &'p [Sum],
    totals: QuickMap<TotalKey, RunningTotal>,
    /// The earlier state of each total that was changed, in order.
    changes: Vec<(TotalKey, Option<RunningTotal>)>,
}

impl Sum {
    pub fn new(sum: &Expr, term: &Expr) -> Sum {
        let free = sum.indices().into_iter().map(|(index, _)| index).collect();
        Sum { term: term.clone(), summed: term.summed(), free }
    }
}

impl<'p> Domains<'p> {
    pub fn new(variables: usize, sums: &'p [Sum], ranges: Vec<(Expr, Interval)>) -> Self {
        Domains {
            input: Input { values: vec![Datum::Unset; variables], calls: Vec::new() },
            is_done: vec![false; variables],
            growing: Vec::new(),
            ranges,
            sums,
            totals: QuickMap::default(),
            changes: Vec::new(),
        }
    }

    /// Whether a propagator on the part at `place` can still be satisfied.
    pub fn may_meet(&self, propagator: &Propagator, place: &[usize]) -> bool {
        self.in_all_cases(propagator, place, &mut |bindings| {
            self.may_hold(&propagator.comparison, bindings)
        })
    }

    /// Whether it is satisfied by the input as it stands.
    pub fn meets(&self, propagator: &Propagator, place: &[usize]) -> bool {
        self.in_all_cases(propagator, place, &mut |bindings| {
            self.input.compare(&propagator.comparison, bindings) != Some(false)
        })
    }

    /// Passes bounds on from one leaf to the next, as from `n <= 100` to `k <= n`.
    pub fn tighten(&mut self, propagators: &[Propagator]) {
        for propagator in propagators {
            let range = self.narrow(propagator, &Vec::new()).unwrap_or(Interval::ALL);
            match self.ranges.iter_mut().find(|(leaf, _)| *leaf == propagator.leaf) {
                Some((_, known)) => *known = known.meet(range),
                None => self.ranges.push((propagator.leaf.clone(), range)),
            }
        }
    }

    /// The range of all the parts of a leaf.
    pub fn range_of(&self, leaf: &Expr) -> Interval {
        let lowest = if matches!(leaf, Expr::Length(_)) { 0 } else { Interval::ALL.low };
        let ranges = self.ranges.iter().filter(|(other, _)| other == leaf || covers(other, leaf));
        ranges
            .fold(Interval { low: lowest, ..Interval::ALL }, |range, (_, other)| range.meet(*other))
    }

    /// The values of its indices that make a leaf mean the part at `place`.
    fn bind(&self, leaf: &Expr, place: &[usize]) -> Option<Bindings> {
        let mut bindings = Vec::new();
        for (step, &index) in leaf.path()?.steps.iter().zip(place) {
            match step {
                Step::Each(name, offset) if bound(&bindings, *name).is_none() => {
                    bindings.push((*name, index as i128 - offset))
                }
                _ if self.input.index(step, &bindings) == Some(index) => {}
                _ => return None,
            }
        }
        Some(bindings)
    }

    /// Whether `holds` says so in every case in which a propagator applies to the part at `place`.
    pub fn in_all_cases(
        &self,
        propagator: &Propagator,
        place: &[usize],
        holds: &mut dyn FnMut(&Bindings) -> bool,
    ) -> bool {
        if propagator
            .bound_by
            .as_ref()
            .is_some_and(|variables| variables.iter().all(|&one| self.is_done[one]))
        {
            return true;
        }
        let Some(mut bindings) = self.bind(&propagator.leaf, place) else { return true };
        self.input.for_all(&propagator.others, &mut bindings, &mut |bindings| {
            let is_unmet = |condition| self.input.compare(condition, bindings) == Some(false);
            propagator.comparison.conditions.iter().any(is_unmet) || holds(bindings)
        })
    }

    /// Whether a comparison can still hold.
    fn may_hold(
        &self,
        Comparison { left, relation, right, .. }: &Comparison,
        bindings: &Bindings,
    ) -> bool {
        let sides = self.estimate(left, bindings).zip(self.estimate(right, bindings));
        sides.map_or(true, |(left, right)| match relation {
            Relation::Differs => left != right || left.low < left.high,
            _ => !left.meet(right.opposite(*relation, Operand::Left)).is_empty(),
        })
    }

    /// Where a propagator's leaf must lie. A comparison with a part that cannot exist asks nothing.
    pub fn narrow(&self, propagator: &Propagator, bindings: &Bindings) -> Option<Interval> {
        let Comparison { left, relation, right, .. } = &propagator.comparison;
        let (side, mut expr) =
            if propagator.is_on_left() { (Operand::Left, left) } else { (Operand::Right, right) };
        let mut wanted =
            self.estimate(propagator.other_side(), bindings)?.opposite(*relation, side);
        for &turn in &propagator.route[1..] {
            (wanted, expr) = match expr {
                Expr::Binary(operator, left, right) => {
                    let (side, own, other) = if turn == 0 {
                        (Operand::Left, left, right)
                    } else {
                        (Operand::Right, right, left)
                    };
                    (wanted.invert(*operator, self.estimate(other, bindings)?, side), &**own)
                }
                Expr::Sum(term) => {
                    (wanted.apply(Operator::Subtract, self.other_terms(term, bindings)?), &**term)
                }
                Expr::Within(inner, ranges) => {
                    // Only a part that must be counted has to lie in the ranges.
                    let hull = if wanted.low > 0 { Interval::of_ranges(ranges) } else { None };
                    (hull.unwrap_or(Interval::ALL), &**inner)
                }
                _ => return None,
            };
        }
        if let Expr::Sum(term) = expr {
            let (_, sum) = self.sum(term)?;
            let inner = self.count(&sum.summed[1..]);
            let each = self.estimate(term, &Vec::new())?.apply(Operator::Multiply, inner);
            wanted = wanted.invert(Operator::Multiply, each, Operand::Left);
        }
        Some(wanted)
    }

    /// The range of an expression, unless it names a part that cannot exist.
    pub fn estimate(&self, expr: &Expr, bindings: &Bindings) -> Option<Interval> {
        Some(match expr {
            Expr::Binary(operator, left, right) => {
                self.estimate(left, bindings)?.apply(*operator, self.estimate(right, bindings)?)
            }
            Expr::Sum(term) => {
                let RunningTotal { so_far, terms_left } = self.total(term, bindings)?;
                let rest = self.estimate(term, &Vec::new())?.apply(Operator::Multiply, terms_left);
                rest.apply(Operator::Add, Interval::point(so_far))
            }
            Expr::Distinct(path) if !self.is_done[path.variable] => {
                Interval { low: 0, ..Interval::ALL }
            }
            Expr::Length(path)
                if path.steps.is_empty() && self.growing.contains(&path.variable) =>
            {
                Interval { low: self.input.values[path.variable].measure().into(), ..Interval::ALL }
            }
            _ => match (self.input.evaluate(expr, bindings), expr) {
                (Some(number), _) => Interval::point(number),
                (None, Expr::Within(..)) => Interval::new(0, 1),
                (None, Expr::Value(path) | Expr::Length(path))
                    if self.is_missing(path, bindings) =>
                {
                    return None
                }
                (None, _) => self.range_of(expr),
            },
        })
    }

    /// Whether a path leads off the end of a list.
    fn is_missing(&self, path: &Path, bindings: &Bindings) -> bool {
        let mut part = &self.input.values[path.variable];
        for step in &path.steps {
            let index = match step {
                Step::Each(index, offset) => bound(bindings, *index).map(|index| index + offset),
                Step::Column(column) => Some(*column as i128),
                Step::At(expr) => self.input.evaluate(expr, bindings),
            };
            let Some(index) = index.filter(|&index| index < 0 || *part != Datum::Unset) else {
                return false;
            };
            let Some(inner) =
                usize::try_from(index).ok().and_then(|index| part.elements().get(index))
            else {
                return true;
            };
            part = inner;
        }
        false
    }

    fn sum(&self, term: &Expr) -> Option<(usize, &Sum)> {
        self.sums.iter().enumerate().find(|(_, sum)| sum.term == *term)
    }

    fn key(&self, number: usize, bindings: &Bindings) -> TotalKey {
        let values =
            self.sums[number].free.iter().map(|&index| bound(bindings, index).unwrap_or(-1));
        (number, values.fold(0, |digits, value| digits << 32 | (value + 1)))
    }

    fn total(&self, term: &Expr, bindings: &Bindings) -> Option<RunningTotal> {
        let (number, sum) = self.sum(term)?;
        let key = self.key(number, bindings);
        let (_, outermost) = &sum.summed[0];
        let Some(&total) = self.totals.get(&key) else {
            let length = self.estimate(&Expr::Length(outermost.clone()), bindings)?;
            let terms_left = length.apply(Operator::Multiply, self.count(&sum.summed[1..]));
            return Some(RunningTotal { so_far: 0, terms_left });
        };
        // A list may have ended early.
        let is_done = self.is_done[outermost.variable];
        Some(if is_done { RunningTotal { terms_left: Interval::point(0), ..total } } else { total })
    }

    /// The range of a sum without the term that is being drawn.
    fn other_terms(&self, term: &Expr, bindings: &Bindings) -> Option<Interval> {
        let RunningTotal { so_far, terms_left } = self.total(term, bindings)?;
        let all_but_one = Interval::new((terms_left.low - 1).max(0), (terms_left.high - 1).max(0));
        let after = self.terms_after(self.sum(term)?.1, bindings).unwrap_or(all_but_one);
        let rest = self.estimate(term, &Vec::new())?.apply(Operator::Multiply, after);
        Some(rest.apply(Operator::Add, Interval::point(so_far)))
    }

    /// The number of ways to give these indices values.
    fn count(&self, indices: &[(Index, Path)]) -> Interval {
        let lengths = indices.iter().map(|(_, list)| self.range_of(&Expr::Length(list.clone())));
        lengths
            .fold(Interval::point(1), |product, length| product.apply(Operator::Multiply, length))
    }

    /// The number of a sum's terms that come after the one of these bindings.
    fn terms_after(&self, sum: &Sum, bindings: &Bindings) -> Option<Interval> {
        let mut after = Interval::point(0);
        for (depth, (index, list)) in sum.summed.iter().enumerate() {
            let left = i128::from(self.input.part(list, bindings)?.measure())
                - bound(bindings, *index)?
                - 1;
            let terms = Interval::point(left)
                .apply(Operator::Multiply, self.count(&sum.summed[depth + 1..]));
            after = after.apply(Operator::Add, terms);
        }
        Some(after)
    }

    /// Adds a term to its running total, if the part at `place` has completed it.
    pub fn add_term(&mut self, number: usize, leaf: &Expr, place: &[usize]) {
        let sum = &self.sums[number];
        let Some(bindings) = self.bind(leaf, place) else { return };
        let Some(term) = self.input.evaluate(&sum.term, &bindings) else { return };
        let Some(terms_left) = self.terms_after(sum, &bindings) else { return };
        let key = self.key(number, &bindings);
        let so_far = self.totals.get(&key).map_or(0, |total| total.so_far).saturating_add(term);
        self.changes.push((key, self.totals.insert(key, RunningTotal { so_far, terms_left })));
    }

    /// A state of the totals to go back to.
    pub fn checkpoint(&self) -> usize {
        self.changes.len()
    }

    pub fn rewind(&mut self, checkpoint: usize) {
        for (key, earlier) in self.changes.drain(checkpoint..).rev() {
            match earlier {
                Some(total) => self.totals.insert(key, total),
                None => self.totals.remove(&key),
            };
        }
    }
}
