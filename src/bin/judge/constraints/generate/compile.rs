//! What each rule asks of a generator. This is the only file here that looks at a rule.

use super::filter::Filter;
use crate::constraints::rule::{
    Comparison, Expr, Fullness, Index, Items, Order, Path, Ranges, Relation, Rule, Step, Topology,
};
use crate::constraints::Constraints;

#[derive(Default)]
pub struct Compiled<'c> {
    /// Each becomes a propagator for every part that it names.
    pub comparisons: Vec<Comparison>,
    pub effects: Vec<(Path, Effect<'c>)>,
    /// The filters, as they are before the first part.
    pub filters: Vec<Filter<'c>>,
    pub balances: Vec<CallBalance<'c>>,
    pub totals: Vec<Total<'c>>,
    /// Pairs of a variable and another that must be generated before it.
    pub dependencies: Vec<(usize, usize)>,
}

/// What a rule does to the parts at one path.
pub enum Effect<'c> {
    Alphabet(&'c Ranges),
    /// A position among the filters.
    Filter(usize),
    Shape(Shape<'c>),
    /// The finished list is put into this order.
    Sort(&'c Items, Order),
}

/// A list that is built as a whole.
#[derive(Clone, Copy)]
pub enum Shape<'c> {
    Edges {
        topology: Topology,
        nodes: &'c Expr,
    },
    Neighbours(Topology),
    Parents,
    BinaryTree(Fullness),
    Groups {
        times: usize,
        singles: usize,
    },
    /// The elements of this variable, in any order.
    Rearranged(usize),
    /// Some elements of this variable, in their order.
    Subsequence(usize),
}

/// A `method` that needs more calls of the `adders` before it than of the `removers`.
pub struct CallBalance<'c> {
    pub method: usize,
    pub adders: &'c [usize],
    pub removers: &'c [usize],
}

/// A bound on the sum of a term over all test cases.
pub struct Total<'c> {
    pub term: &'c Expr,
    pub most: i128,
    /// The variable for one test case's share of it. It comes after those of the layout.
    pub share: usize,
}

pub fn compile(constraints: &Constraints) -> Compiled<'_> {
    let mut compiled = Compiled::default();
    for rule in &constraints.rules {
        compiled.add(constraints, rule);
    }
    for Total { term, share, .. } in &compiled.totals {
        let share = Expr::Value(Path::of(*share));
        compiled.comparisons.push(Comparison::new((*term).clone(), Relation::AtMost, share));
    }
    let implied = rising_starts(&compiled.comparisons);
    compiled.comparisons.extend(implied);
    compiled
}

impl<'c> Compiled<'c> {
    fn add(&mut self, constraints: &Constraints, rule: &'c Rule) {
        match rule {
            Rule::Compare(comparison) => self.comparisons.push(comparison.clone()),
            Rule::InRanges(path, ranges) => {
                self.effects.push((path.clone(), Effect::Alphabet(ranges)))
            }
            Rule::InWords(path, words) => self.filter([path.clone()], Filter::among_words(words)),
            Rule::Repeats { items, unordered, most } => {
                let path = match items.columns[..] {
                    [column] => items.path().then(Step::Column(column)),
                    _ => items.path(),
                };
                self.filter([path], Filter::distinct(items, *unordered, *most));
            }
            Rule::Groups { list, times, singles } => {
                self.shape(list, Shape::Groups { times: *times, singles: *singles })
            }
            Rule::Sorted(items, order) => {
                self.comparisons.extend(in_order(constraints, items, *order));
                self.effects.push((items.list.clone(), Effect::Sort(items, *order)));
            }
            Rule::Rearranges(list, other) => {
                self.shape(list, Shape::Rearranged(other.variable));
                self.dependencies.push((list.variable, other.variable));
            }
            Rule::Subsequence(part, whole) => {
                let [shorter, longer] = [part, whole].map(|list| Expr::Length(list.clone()));
                self.comparisons.push(Comparison::new(shorter, Relation::AtMost, longer));
                self.shape(part, Shape::Subsequence(whole.variable));
                self.dependencies.push((part.variable, whole.variable));
            }
            Rule::Among(path, others) => {
                self.filter([path.clone()], Filter::among(others));
                self.dependencies.push((path.variable, others.variable));
            }
            Rule::NotAmong(path, others) => {
                self.filter([path.clone()], Filter::not_among(others));
                self.dependencies.push((path.variable, others.variable));
            }
            Rule::Edges { list, topology, nodes } => {
                self.shape(list, Shape::Edges { topology: *topology, nodes });
                for count in nodes.leaves().filter_map(Expr::path) {
                    self.dependencies.push((list.variable, count.variable));
                }
            }
            Rule::Neighbours(list, topology) => self.shape(list, Shape::Neighbours(*topology)),
            Rule::Parents(list) => self.shape(list, Shape::Parents),
            Rule::BinaryTree(tree, fullness) => self.shape(tree, Shape::BinaryTree(*fullness)),
            Rule::Balanced(text) => self.filter([text.each()], Filter::brackets(text)),
            Rule::NotEmpty { method, adders, removers } => {
                self.balances.push(CallBalance { method: *method, adders, removers })
            }
            Rule::InTurn { arguments, gap } => {
                let path = |&(method, column)| Path::of(method).each().then(Step::Column(column));
                self.filter(arguments.iter().map(path), Filter::monotone(*gap));
            }
            Rule::Total { term, most } => {
                let share = constraints.schema.variables.len() + self.totals.len();
                self.totals.push(Total { term, most: *most, share });
            }
            // Only a run of the reference can tell.
            Rule::NoOverflow => {}
        }
    }

    fn filter(&mut self, paths: impl IntoIterator<Item = Path>, filter: Filter<'c>) {
        for path in paths {
            self.effects.push((path, Effect::Filter(self.filters.len())));
        }
        self.filters.push(filter);
    }

    fn shape(&mut self, list: &Path, shape: Shape<'c>) {
        self.effects.push((list.clone(), Effect::Shape(shape)));
    }
}

/// The comparison of each number with the next, by which a sorted list of numbers is generated in order.
fn in_order(constraints: &Constraints, items: &Items, order: Order) -> Option<Comparison> {
    let at = |offset| {
        let item = items.list.then(Step::Each(Index::Position, offset));
        match items.columns.first() {
            Some(&column) => item.then(Step::Column(column)),
            None => item,
        }
    };
    if constraints.schema.kind(&at(0))?.is_list() {
        return None;
    }
    let distinct = Rule::Repeats { items: items.clone(), unordered: false, most: 1 };
    let relation =
        if constraints.rules.contains(&distinct) { Relation::Less } else { Relation::AtMost };
    let (lower, upper) = if order == Order::Falling { (1, 0) } else { (0, 1) };
    Some(Comparison::new(Expr::Value(at(lower)), relation, Expr::Value(at(upper))))
}

/// From `start[i] < end[i]` and `end[i] <= start[i + 1]`, the starts rise. They are generated first,
/// and so must know that.
fn rising_starts(comparisons: &[Comparison]) -> Vec<Comparison> {
    let is_order = |one: &&Comparison| matches!(one.relation, Relation::Less | Relation::AtMost);
    let mut implied = Vec::new();
    for one in comparisons.iter().filter(is_order) {
        let next = one.left.with_steps(&|index| Some(Step::Each(index, 1)));
        for other in comparisons.iter().filter(is_order) {
            if one.right == other.left && other.right == next && !one.left.indices().is_empty() {
                let relation =
                    if one.relation == Relation::Less { one.relation } else { other.relation };
                implied.push(Comparison::new(one.left.clone(), relation, next.clone()));
            }
        }
    }
    implied
}
