//! Whether an input obeys a rule. This shares no reasoning with a plan, and so is the test of one.

use super::hasher::QuickMap;
use super::input::{levels, Datum, Input};
use super::rule::{
    is_within, Comparison, Expr, Fullness, Index, Items, Order, Path, Rule, Step, Topology,
};
use std::collections::{HashMap, HashSet};

/// The values that indices have at the moment.
pub type Bindings = Vec<(Index, i128)>;

impl Input {
    pub fn obeys(&self, rule: &Rule) -> bool {
        let all = |path, holds: &dyn Fn(&Datum) -> bool| self.parts(path).into_iter().all(holds);
        let set = |path| self.parts(path).into_iter().collect::<HashSet<_>>();
        let elements = |list: &Path| self.parts(&list.each());
        match rule {
            Rule::Compare(comparison) => self.obeys_comparison(comparison),
            Rule::InRanges(path, ranges) => {
                all(path, &|part| is_within(ranges, part.measure().into()))
            }
            Rule::InWords(path, words) => all(path, &|text| words.binary_search(text).is_ok()),
            Rule::Repeats { items, unordered, most } => all(&items.list, &|list| {
                counts(keys(list, items, *unordered)).iter().all(|count| count <= most)
            }),
            Rule::Groups { list, times, singles } => all(list, &|list| {
                let others =
                    counts(list.elements().into()).into_iter().filter(|count| count != times);
                others.eq(vec![1; *singles])
            }),
            Rule::Sorted(items, order) => {
                all(&items.list, &|list| is_sorted(&keys(list, items, false), *order))
            }
            Rule::Rearranges(one, other) => {
                let [mut one, mut other] = [one, other].map(elements);
                one.sort();
                other.sort();
                one == other
            }
            Rule::Subsequence(part, whole) => {
                let mut whole = elements(whole).into_iter();
                elements(part).into_iter().all(|wanted| whole.any(|element| element == wanted))
            }
            Rule::Among(path, others) => set(path).is_subset(&set(others)),
            Rule::NotAmong(path, others) => set(path).is_disjoint(&set(others)),
            Rule::Edges { list, topology, nodes } => all(list, &|list| {
                let ends = |edge: &Datum| edge.at(&[0])?.number().zip(edge.at(&[1])?.number());
                let edges: Option<Vec<_>> = list.elements().iter().map(ends).collect();
                let graph = edges.zip(self.evaluate(nodes, &Vec::new()));
                graph.is_some_and(|(edges, nodes)| is_graph(*topology, &edges, nodes))
            }),
            Rule::Neighbours(list, topology) => all(list, &|list| {
                let rows = (0..).zip(list.elements());
                let edges = rows.flat_map(|(from, row)| {
                    row.elements().iter().map(move |to| (from, to.measure()))
                });
                is_graph(*topology, &edges.collect::<Vec<_>>(), list.measure().into())
            }),
            Rule::Parents(list) => all(list, &|list| {
                let edges = list.elements().iter().map(Datum::measure).zip(0..);
                let edges: Vec<_> = edges.filter(|&(parent, _)| parent != -1).collect();
                is_graph(Topology::Tree, &edges, list.measure().into())
            }),
            Rule::BinaryTree(path, fullness) => {
                all(path, &|tree| is_full(tree.elements(), *fullness))
            }
            Rule::Balanced(path) => all(path, &|text| {
                let depth = |depth: u32, part: &Datum| match u8::try_from(part.measure()) {
                    Ok(b'(') => Some(depth + 1),
                    Ok(b')') => depth.checked_sub(1),
                    _ => Some(depth),
                };
                text.elements().iter().try_fold(0, depth) == Some(0)
            }),
            Rule::NotEmpty { method, adders, removers } => {
                let mut count = 0;
                self.calls.iter().all(|call| {
                    let is_allowed = call != method || count > 0;
                    count += i32::from(adders.contains(call));
                    count -= i32::from(count > 0 && removers.contains(call));
                    is_allowed
                })
            }
            Rule::InTurn { arguments, gap } => {
                let value = |(method, call): (usize, &Datum)| {
                    let (_, column) = arguments.iter().find(|(other, _)| *other == method)?;
                    call.at(&[*column])?.number()
                };
                let values: Vec<_> = self.calls_in_turn().filter_map(value).collect();
                values.windows(2).all(|pair| pair[0].saturating_add(*gap) <= pair[1])
            }
            Rule::Total { term, most } => {
                self.evaluate(term, &Vec::new()).map_or(true, |own| own <= *most)
            }
            Rule::NoOverflow => true,
        }
    }

    /// All the parts that a path stands for.
    pub fn parts(&self, path: &Path) -> Vec<&Datum> {
        let mut parts = vec![&self.values[path.variable]];
        for step in &path.steps {
            let index = self.index(step, &Vec::new());
            parts = match step {
                Step::Each(..) => parts.into_iter().flat_map(Datum::elements).collect(),
                _ => parts.into_iter().filter_map(|part| part.elements().get(index?)).collect(),
            };
        }
        // A line of several forms lacks the parts of the others.
        parts.retain(|part| part.is_set());
        parts
    }

    pub fn index(&self, step: &Step, bindings: &Bindings) -> Option<usize> {
        match step {
            Step::Each(index, offset) => (bound(bindings, *index)? + offset).try_into().ok(),
            Step::Column(column) => Some(*column),
            Step::At(expr) => self.evaluate(expr, bindings)?.try_into().ok(),
        }
    }

    pub fn part(&self, path: &Path, bindings: &Bindings) -> Option<&Datum> {
        let mut part = &self.values[path.variable];
        for step in &path.steps {
            part = part.elements().get(self.index(step, bindings)?)?;
        }
        Some(part).filter(|part| **part != Datum::Unset)
    }

    /// There is no value if the expression names a part that the input does not have.
    pub fn evaluate(&self, expr: &Expr, bindings: &Bindings) -> Option<i128> {
        match expr {
            Expr::Number(number) => Some(*number),
            Expr::Value(path) => self.part(path, bindings)?.number().map(i128::from),
            Expr::Length(path) => Some(self.part(path, bindings)?.measure().into()),
            Expr::Index(index) => bound(bindings, *index),
            Expr::Sum(term) => {
                let mut sum = 0i128;
                self.for_all(&term.summed(), &mut bindings.clone(), &mut |bindings| {
                    sum = sum.saturating_add(self.evaluate(term, bindings).unwrap_or(0));
                    true
                });
                Some(sum)
            }
            Expr::Within(inner, ranges) => {
                Some(is_within(ranges, self.evaluate(inner, bindings)?).into())
            }
            Expr::Distinct(path) => {
                Some(self.parts(path).into_iter().collect::<HashSet<_>>().len() as i128)
            }
            Expr::Binary(operator, left, right) => {
                operator.apply(self.evaluate(left, bindings)?, self.evaluate(right, bindings)?)
            }
        }
    }

    /// Whether a comparison holds for these indices, if it applies and both sides have a value.
    pub fn compare(&self, comparison: &Comparison, bindings: &Bindings) -> Option<bool> {
        let Comparison { left, relation, right, conditions } = comparison;
        if conditions.iter().any(|condition| self.compare(condition, bindings) == Some(false)) {
            return None;
        }
        Some(match (left, right) {
            // These may be whole lists or texts.
            (Expr::Value(left), Expr::Value(right)) => {
                relation.holds(self.part(left, bindings)?, self.part(right, bindings)?)
            }
            _ => relation.holds(self.evaluate(left, bindings)?, self.evaluate(right, bindings)?),
        })
    }

    fn obeys_comparison(&self, comparison: &Comparison) -> bool {
        if let Some(holds) = self.obeys_bound(comparison) {
            return holds;
        }
        // A sum is worked out once, and not for each index of the other side.
        let once = |side: &Expr| match side {
            Expr::Value(_) => side.clone(),
            _ if !side.indices().is_empty() => side.clone(),
            _ => self.evaluate(side, &Vec::new()).map_or(side.clone(), Expr::Number),
        };
        let comparison = Comparison {
            left: once(&comparison.left),
            right: once(&comparison.right),
            ..comparison.clone()
        };
        self.for_all(&comparison.indices(), &mut Vec::new(), &mut |bindings| {
            self.compare(&comparison, bindings) != Some(false)
        })
    }

    /// Checks a comparison such as `a[i][j] <= 9`, if it is one, with no index to bind for each element.
    fn obeys_bound(&self, comparison: &Comparison) -> Option<bool> {
        let (path, number, is_upper) = match (&comparison.left, &comparison.right) {
            (Expr::Value(path), &Expr::Number(number)) => (path, number, true),
            (&Expr::Number(number), Expr::Value(path)) => (path, number, false),
            _ => return None,
        };
        // Neither `a[i][i]` nor `a[i + 1]` stands for all the parts there.
        let is_plain = |(depth, step): (usize, &Step)| match step {
            Step::Each(_, 0) => !path.steps[..depth].contains(step),
            Step::Column(_) => true,
            Step::Each(..) | Step::At(_) => false,
        };
        if !path.steps.iter().enumerate().all(is_plain) || !comparison.conditions.is_empty() {
            return None;
        }
        for part in self.parts(path) {
            let Datum::Number(value) = *part else { continue };
            let (left, right) =
                if is_upper { (value.into(), number) } else { (number, value.into()) };
            if !comparison.relation.holds(left, right) {
                return Some(false);
            }
        }
        Some(true)
    }

    pub fn for_all(
        &self,
        indices: &[(Index, Path)],
        bindings: &mut Bindings,
        holds: &mut dyn FnMut(&Bindings) -> bool,
    ) -> bool {
        let Some(((index, list), rest)) = indices.split_first() else { return holds(bindings) };
        let length = self.part(list, bindings).map_or(0, |list| list.elements().len());
        (0..length).all(|value| {
            bindings.push((*index, value as i128));
            let holds = self.for_all(rest, bindings, holds);
            bindings.pop();
            holds
        })
    }
}

/// An inner index hides an outer one of its name.
pub fn bound(bindings: &Bindings, index: Index) -> Option<i128> {
    bindings.iter().rfind(|(name, _)| *name == index).map(|(_, value)| *value)
}

fn keys(list: &Datum, items: &Items, unordered: bool) -> Vec<Datum> {
    let all = (0..items.depth)
        .fold(vec![list], |lists, _| lists.into_iter().flat_map(Datum::elements).collect());
    all.into_iter().map(|item| items.key(item, unordered)).collect()
}

/// How often each different key occurs.
fn counts(keys: Vec<Datum>) -> Vec<usize> {
    let mut counts = QuickMap::with_capacity_and_hasher(keys.len(), Default::default());
    for key in keys {
        *counts.entry(key).or_default() += 1;
    }
    counts.into_values().collect()
}

fn is_sorted(keys: &[Datum], order: Order) -> bool {
    let falls = keys.windows(2).filter(|pair| pair[0] > pair[1]).count();
    match order {
        Order::Rising => falls == 0,
        Order::Falling => keys.windows(2).all(|pair| pair[0] >= pair[1]),
        Order::Rotated => falls + usize::from(keys.last() > keys.first()) <= 1,
    }
}

fn is_full(nodes: &[Datum], fullness: Fullness) -> bool {
    let levels = levels(nodes);
    let is_complete = levels.len() == nodes.len();
    let has_both_or_none = |children: &[Option<&Datum>]| children.iter().flatten().count() != 1;
    match fullness {
        Fullness::Complete => is_complete,
        Fullness::Perfect => is_complete && (nodes.len() + 1).is_power_of_two(),
        Fullness::Full => levels.get(1..).unwrap_or_default().chunks(2).all(has_both_or_none),
    }
}

/// The nodes may be numbered from 0 or from 1. Only those with an edge take any memory.
fn is_graph(topology: Topology, edges: &[(i64, i64)], nodes: i128) -> bool {
    let ends = || edges.iter().flat_map(|&(from, to)| [from, to]);
    let first = i64::from(ends().all(|node| node > 0));
    if ends().any(|node| node < 0 || i128::from(node - first) >= nodes) {
        return false;
    }
    let is_directed = topology == Topology::Acyclic;
    let mut next: HashMap<i64, Vec<i64>> = HashMap::new();
    // A node is reached once this many edges have led to it.
    let mut waiting: HashMap<i64, usize> =
        ends().map(|node| (node, usize::from(!is_directed))).collect();
    for &(from, to) in edges {
        next.entry(from).or_default().push(to);
        match is_directed {
            true => *waiting.entry(to).or_default() += 1,
            false => next.entry(to).or_default().push(from),
        }
    }
    if !is_directed {
        waiting.insert(first, 0);
    }
    let mut unvisited: Vec<_> = waiting.keys().copied().filter(|node| waiting[node] == 0).collect();
    while let Some(node) = unvisited.pop() {
        for other in next.remove(&node).unwrap_or_default() {
            let count = waiting.entry(other).or_default();
            unvisited.extend((*count == 1).then_some(other));
            *count = count.saturating_sub(1);
        }
    }
    let reaches_all = waiting.values().all(|&count| count == 0);
    let spans = reaches_all && waiting.len() as i128 == nodes;
    match topology {
        Topology::Acyclic => reaches_all,
        Topology::Simple => {
            let mut seen = HashSet::new();
            edges.iter().all(|&(from, to)| from != to && seen.insert((from.min(to), from.max(to))))
        }
        Topology::Connected => spans,
        Topology::Tree => spans && edges.len() + 1 == waiting.len(),
        Topology::Undirected => {
            let all: HashSet<_> = edges.iter().collect();
            edges.iter().all(|&(from, to)| all.contains(&(to, from)))
        }
    }
}
