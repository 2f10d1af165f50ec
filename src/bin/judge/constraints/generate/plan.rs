//! All that can be worked out from the rules before any input is generated.

use super::compile::{compile, Compiled, Effect};
use super::corners::Corners;
use super::domains::{Domains, Sum};
use super::interval::Interval;
use super::limits::Product;
use super::propagator::Propagator;
use super::slot::{Slot, SlotBuilder};
use crate::constraints::input::{camel_case, Datum, Input, Kind};
use crate::constraints::rule::{Comparison, Expr, Path, Relation};
use crate::constraints::{Constraints, Size};

/// The number of times that bounds pass from one name to the next, as in `k <= n` and `n <= 100`.
const ROUNDS: usize = 4;
/// The highest bound on elements that is taken for a number of nodes, and so for a size.
const MAX_NODES: i128 = 300_000;

pub struct Plan<'c> {
    pub constraints: &'c Constraints,
    pub(super) compiled: Compiled<'c>,
    /// The slot of each variable.
    pub(super) slots: Vec<Slot<'c>>,
    /// The arguments, in the order in which they are generated.
    pub(super) order: Vec<usize>,
    /// The arguments that are numbers, and say how large the input is.
    pub(super) sizes: Vec<usize>,
    pub(super) sums: Vec<Sum>,
    pub(super) products: Vec<Product>,
    pub(super) corners: Corners,
    /// The domain of each leaf before any choice.
    ranges: Vec<(Expr, Interval)>,
    /// The propagators that narrow those domains as variables are finished.
    pub(super) links: Vec<Propagator>,
}

impl<'c> Plan<'c> {
    pub fn new(constraints: &'c Constraints) -> Plan<'c> {
        let compiled = compile(constraints);
        let sums = sums_in(&compiled.comparisons);
        let propagators = compiled.comparisons.iter().flat_map(Propagator::all_of);
        let mut links: Vec<_> = propagators.filter(Propagator::is_universal).collect();

        let variables = constraints.schema.variables.len() + compiled.totals.len();
        let mut domains = Domains::new(variables, &sums, Vec::new());
        for (path, effect) in &compiled.effects {
            if let Effect::Alphabet(ranges) = effect {
                let hull = Interval::of_ranges(ranges);
                domains.ranges.extend(hull.map(|hull| (Expr::Value(path.clone()), hull)));
            }
        }
        for _ in 0..ROUNDS {
            domains.tighten(&links);
        }
        links.retain(|propagator| !propagator.is_fixed_bound());

        let mut builder = SlotBuilder::new(constraints, &compiled, &domains);
        let mut slots = Vec::new();
        for (index, variable) in constraints.schema.variables.iter().enumerate() {
            slots.push(builder.slot(Path::of(index), variable.kind.clone()));
        }
        let (mut dependencies, sizes) = bounds_on_lists(&compiled.comparisons, &slots);
        dependencies.extend(&compiled.dependencies);
        let order = order(constraints, &slots, &dependencies);
        let ranges = domains.ranges;
        let products = Product::all(&compiled.comparisons, &slots);
        let corners = Corners::new(&slots, |variable| is_count(constraints, &sizes, variable));
        Plan { constraints, compiled, slots, order, sizes, sums, products, corners, ranges, links }
    }

    pub fn corner_count(&self) -> u64 {
        self.corners.count()
    }

    /// The domains of an input of which nothing is chosen yet.
    pub(super) fn domains(&self) -> Domains<'_> {
        let variables = self.slots.len() + self.compiled.totals.len();
        Domains::new(variables, &self.sums, self.ranges.clone())
    }

    /// Whether a variable is, or counts, the rows that a bounded sum of lengths runs over.
    pub(super) fn divides_a_sum(&self, variable: usize) -> bool {
        if self.constraints.layout.is_none() {
            let rows = self.slots[variable].element(0);
            return rows.is_some_and(|row| row.kind.is_list() && !row.terms.is_empty());
        }
        self.constraints.schema.counts.iter().any(|(list, count)| {
            count.mentions(variable) && self.sums.iter().any(|sum| sum.term.mentions(list.variable))
        })
    }

    /// The size of an input: its longest list, or else its largest number.
    pub fn size_of(&self, cases: &[Input]) -> Size {
        let input = &cases[0];
        if !input.calls.is_empty() {
            return Size::new(input.calls.len(), "calls");
        }
        let size = |datum: &Datum| datum.measure().unsigned_abs() as usize;
        let variables = self.constraints.schema.variables.iter().zip(&input.values).enumerate();
        // A layout has numbers for the lengths of all but its words.
        let is_measure = |index: usize, kind: &Kind| match self.constraints.layout {
            Some(_) => is_count(self.constraints, &self.sizes, index) || *kind == Kind::Text,
            None => kind.is_list(),
        };
        let variables = variables.filter(|(_, (variable, _))| variable.kind != Kind::Float);
        let largest = variables.max_by_key(|(index, (variable, datum))| {
            (is_measure(*index, &variable.kind), size(datum))
        });
        let Some((_, (variable, datum))) = largest else { return Size::new(1, "size") };
        let suffix = if variable.kind.is_list() { ".length" } else { "" };
        Size::new(size(datum), camel_case(&variable.name) + suffix)
    }

    /// Every length and size of an input, as in `grid.length = 3, grid[i].length = 2`.
    pub fn dimensions(&self, cases: &[Input]) -> String {
        let has_layout = self.constraints.layout.is_some();
        let mut dimensions = Vec::new();
        for (index, variable) in self.constraints.schema.variables.iter().enumerate() {
            let (name, datum) = (camel_case(&variable.name), &cases[0].values[index]);
            if is_count(self.constraints, &self.sizes, index) {
                dimensions.push(format!("{name} = {}", datum.measure()));
            } else if variable.arguments.is_some() {
                dimensions.push(format!("{} calls to {name}", datum.measure()));
            } else if variable.kind == Kind::Text || variable.kind.is_list() && !has_layout {
                dimensions.push(format!("{name}.length = {}", datum.measure()));
                let row = variable.kind.element(0);
                if matches!(row, Some(Kind::List(_) | Kind::Text)) {
                    let longest = datum.elements().iter().map(Datum::measure).max().unwrap_or(0);
                    dimensions.push(format!("{name}[i].length = {longest}"));
                }
            }
        }
        dimensions.join(", ")
    }

    /// The values and lengths for which no line gives an upper bound, so that the examples must.
    pub fn unbounded(&self) -> Vec<Expr> {
        let mut leaves = Vec::new();
        for slot in &self.slots {
            slot.find_unbounded(&mut leaves);
        }
        leaves
    }

    /// The words of a layout whose lengths have no bound. They are likely rows of one length.
    pub fn unbounded_words(&self) -> Vec<Expr> {
        let Constraints { layout, schema, .. } = self.constraints;
        let is_word = |path: &Path| layout.is_some() && schema.kind(path) == Some(Kind::Text);
        let mut leaves = self.unbounded();
        leaves.retain(|leaf| matches!(leaf, Expr::Length(path) if is_word(path)));
        leaves
    }
}

/// Whether a variable is one of the `sizes`, or the number of test cases.
fn is_count(constraints: &Constraints, sizes: &[usize], variable: usize) -> bool {
    sizes.contains(&variable) || variable == 0 && constraints.has_cases()
}

/// Each different sum in the comparisons.
fn sums_in(comparisons: &[Comparison]) -> Vec<Sum> {
    let mut sums: Vec<Sum> = Vec::new();
    let sides = comparisons.iter().flat_map(|one| [&one.left, &one.right]);
    for expr in sides.flat_map(Expr::all) {
        let Expr::Sum(term) = expr else { continue };
        if sums.iter().all(|sum| sum.term != **term) {
            sums.push(Sum::new(expr, term));
        }
    }
    sums
}

/// Pairs each list with the variables that bound it. Also gives those among them that are sizes.
fn bounds_on_lists(
    comparisons: &[Comparison],
    slots: &[Slot],
) -> (Vec<(usize, usize)>, Vec<usize>) {
    let is_list = |variable: usize| slots.get(variable).is_some_and(|slot| slot.kind.is_list());
    let (mut pairs, mut sizes) = (Vec::new(), Vec::new());
    for propagator in comparisons.iter().flat_map(Propagator::all_of) {
        let Some(own) = propagator.leaf.path().filter(|own| is_list(own.variable)) else {
            continue;
        };
        let indices = propagator.comparison.indices();
        let is_element = indices.iter().any(|(_, list)| list.variable == own.variable);
        let is_length = matches!(propagator.leaf, Expr::Length(_));
        let is_bounded =
            propagator.is_on_left() || propagator.comparison.relation == Relation::Equal;
        for other in propagator.other_side().leaves().filter_map(Expr::path) {
            if !other.steps.is_empty() || other.variable >= slots.len() {
                continue;
            }
            let is_number = !is_list(other.variable);
            if is_element || is_length && own.steps.is_empty() && is_bounded && is_number {
                pairs.push((own.variable, other.variable));
                // A small bound on the elements, such as the number of nodes, is a size too.
                let highest = slots[other.variable].bounds.high;
                let is_small = highest <= MAX_NODES;
                // In `a.length <= h <= 10^9`, `h` sizes nothing, as the list stops long before it does.
                let is_size = if is_length {
                    propagator.comparison.relation == Relation::Equal
                        || is_small && highest <= slots[own.variable].bounds.high
                } else {
                    is_bounded && is_small
                };
                if is_number && is_size {
                    sizes.push(other.variable);
                }
            }
        }
    }
    (pairs, sizes)
}

/// Lists come first, but each variable after those that it depends on, unless that is a cycle.
fn order(constraints: &Constraints, slots: &[Slot], dependencies: &[(usize, usize)]) -> Vec<usize> {
    let mut left: Vec<_> =
        (0..slots.len()).filter(|&one| !constraints.schema.is_method(one)).collect();
    left.sort_by_key(|&variable| !slots[variable].kind.is_list());
    let mut order = Vec::new();
    while !left.is_empty() {
        let waits = |own| {
            dependencies
                .iter()
                .any(|&(one, other)| one == own && other != own && left.contains(&other))
        };
        let next = left.iter().position(|&own| !waits(own)).unwrap_or(0);
        order.push(left.remove(next));
    }
    order
}
