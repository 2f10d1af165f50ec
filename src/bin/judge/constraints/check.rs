//! Whether an input obeys a rule. The generator only proposes inputs; this decides.

use super::input::{Datum, Input};
use super::rule::{Comparison, Expr, Graph, Items, Path, Relation, Rule, Step};
use std::collections::HashSet;

/// The values that indices have at the moment.
pub type Bindings = Vec<(char, i128)>;

impl Input {
    pub fn obeys(&self, rule: &Rule) -> bool {
        let all = |path, holds: &dyn Fn(&Datum) -> bool| self.parts(path).into_iter().all(holds);
        let is = |datum: &Datum, character: char| datum.number() == Some(character as i64);
        match rule {
            Rule::Compare(comparison) => self.obeys_comparison(comparison),
            Rule::InRanges(path, ranges) => all(path, &|datum| {
                datum.number().is_some_and(|number| {
                    ranges.iter().any(|&(low, high)| low <= number && number <= high)
                })
            }),
            Rule::InWords(path, words) => {
                all(path, &|datum| words.iter().any(|word| Datum::of_text(word) == *datum))
            }
            Rule::Unique { items, unordered } => all(&items.list, &|list| {
                let mut seen = HashSet::new();
                items_of(list, items)
                    .into_iter()
                    .all(|item| seen.insert(key(item, items, *unordered)))
            }),
            Rule::Sorted { items, descending } => all(&items.list, &|list| {
                let keys: Vec<_> =
                    items_of(list, items).into_iter().map(|item| key(item, items, false)).collect();
                keys.windows(2).all(|pair| {
                    if *descending {
                        pair[0] >= pair[1]
                    } else {
                        pair[0] <= pair[1]
                    }
                })
            }),
            Rule::Rearranges(one, other) => {
                let [mut one, mut other] = [one, other].map(|list| self.parts(&list.each()));
                one.sort();
                other.sort();
                one == other
            }
            Rule::Among(path, others) => {
                let others: HashSet<_> = self.parts(others).into_iter().collect();
                all(path, &|datum| others.contains(datum))
            }
            Rule::Occurs { among, value, exactly_once } => {
                let count =
                    self.parts(among).iter().filter(|datum| datum.number() == Some(*value)).count();
                count == 1 || count > 1 && !exactly_once
            }
            Rule::Edges { list, graph, nodes } => all(list, &|list| {
                let ends = |edge: &Datum| edge.at(&[0])?.number().zip(edge.at(&[1])?.number());
                let edges: Option<Vec<_>> = list.elements().iter().map(ends).collect();
                edges
                    .zip(self.evaluate(nodes, &Vec::new()))
                    .is_some_and(|(edges, nodes)| is_graph(*graph, &edges, nodes))
            }),
            Rule::Parents(list) => all(list, &|list| {
                let edges = list.elements().iter().filter_map(Datum::number).zip(0..);
                let edges: Vec<_> = edges.filter(|&(parent, _)| parent != -1).collect();
                is_graph(Graph::Tree, &edges, list.elements().len() as i128)
            }),
            Rule::NoLeadingZero(path) => all(path, &|text| match text.elements() {
                [first, _, ..] => !is(first, '0') && first.number() != Some(0),
                _ => true,
            }),
            Rule::SingleSpaces(path) => all(path, &|text| {
                text.elements().is_empty()
                    || text.elements().split(|datum| is(datum, ' ')).all(|word| !word.is_empty())
            }),
        }
    }

    /// All the parts that a path stands for.
    pub fn parts(&self, path: &Path) -> Vec<&Datum> {
        let mut parts = vec![&self.values[path.variable]];
        for step in &path.steps {
            parts = match step {
                Step::Each(..) => parts.into_iter().flat_map(Datum::elements).collect(),
                _ => parts
                    .into_iter()
                    .filter_map(|part| part.elements().get(self.index(step, &Vec::new())?))
                    .collect(),
            };
        }
        parts
    }

    /// The indices that lead to each of those parts.
    pub fn places(&self, path: &Path) -> Vec<Vec<usize>> {
        let mut places = vec![Vec::new()];
        for step in &path.steps {
            let mut deeper = Vec::new();
            for place in places {
                let length =
                    self.values[path.variable].at(&place).map_or(0, |list| list.elements().len());
                let indices = match step {
                    Step::Each(..) => 0..length,
                    _ => self
                        .index(step, &Vec::new())
                        .map_or(0..0, |index| index..length.min(index + 1)),
                };
                deeper.extend(indices.map(|index| [&place[..], &[index]].concat()));
            }
            places = deeper;
        }
        places
    }

    pub fn index(&self, step: &Step, bindings: &Bindings) -> Option<usize> {
        match step {
            Step::Each(index, offset) => (bound(bindings, *index)? + offset).try_into().ok(),
            Step::Column(column) => Some(*column),
            Step::At(expr) => self.evaluate(expr, bindings)?.try_into().ok(),
        }
    }

    fn part(&self, path: &Path, bindings: &Bindings) -> Option<&Datum> {
        let mut part = &self.values[path.variable];
        for step in &path.steps {
            part = part.elements().get(self.index(step, bindings)?)?;
        }
        Some(part)
    }

    /// There is no value if the expression names a part that the input does not have.
    pub fn evaluate(&self, expr: &Expr, bindings: &Bindings) -> Option<i128> {
        match expr {
            Expr::Number(number) => Some(*number),
            Expr::Value(path) => self.part(path, bindings)?.number().map(i128::from),
            Expr::Length(path) => match self.part(path, bindings)? {
                Datum::List(elements) => Some(elements.len() as i128),
                _ => None,
            },
            Expr::Index(index) => bound(bindings, *index),
            Expr::Sum(term) => {
                let mut sum = 0i128;
                self.for_all(&term.indices(), &mut Vec::new(), &mut |bindings| {
                    sum = sum.saturating_add(self.evaluate(term, bindings).unwrap_or(0));
                    true
                });
                Some(sum)
            }
            Expr::Binary(operator, left, right) => {
                operator.apply(self.evaluate(left, bindings)?, self.evaluate(right, bindings)?)
            }
        }
    }

    /// Whether a comparison holds for these indices, if both sides have a value.
    pub fn compare(
        &self,
        Comparison { left, relation, right, conditions }: &Comparison,
        bindings: &Bindings,
    ) -> Option<bool> {
        if conditions.iter().any(|condition| self.compare(condition, bindings) == Some(false)) {
            return None;
        }
        let (left, right) = (self.evaluate(left, bindings)?, self.evaluate(right, bindings)?);
        Some(match relation {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Differs => left != right,
        })
    }

    fn obeys_comparison(&self, comparison: &Comparison) -> bool {
        // The indices of one side always include those of the other.
        let indices =
            std::cmp::max_by_key(comparison.left.indices(), comparison.right.indices(), Vec::len);
        self.for_all(&indices, &mut Vec::new(), &mut |bindings| {
            self.compare(comparison, bindings) != Some(false)
        })
    }

    fn for_all(
        &self,
        indices: &[(char, Path)],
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

pub fn bound(bindings: &Bindings, index: char) -> Option<i128> {
    bindings.iter().find(|(name, _)| *name == index).map(|(_, value)| *value)
}

fn items_of<'d>(list: &'d Datum, items: &Items) -> Vec<&'d Datum> {
    (0..items.depth)
        .fold(vec![list], |lists, _| lists.into_iter().flat_map(Datum::elements).collect())
}

/// What counts of an item.
pub fn key(item: &Datum, items: &Items, unordered: bool) -> Datum {
    if items.columns.is_empty() {
        return item.clone();
    }
    let mut columns: Vec<_> =
        items.columns.iter().filter_map(|&column| item.at(&[column]).cloned()).collect();
    if unordered {
        columns.sort();
    }
    Datum::List(columns)
}

/// The nodes may be numbered from 0 or from 1.
fn is_graph(graph: Graph, edges: &[(i64, i64)], nodes: i128) -> bool {
    let ends = || edges.iter().flat_map(|&(from, to)| [from, to]);
    let first = i64::from(ends().all(|node| node > 0));
    if ends().any(|node| node < 0 || i128::from(node - first) >= nodes) {
        return false;
    }
    let size = ends().max().map_or(1, |last| (last - first + 1) as usize);
    let mut next = vec![Vec::new(); size];
    // A node is reached once this many edges have led to it.
    let mut waiting = vec![usize::from(graph != Graph::Acyclic); size];
    for &(from, to) in edges {
        let (from, to) = ((from - first) as usize, (to - first) as usize);
        next[from].push(to);
        match graph {
            Graph::Acyclic => waiting[to] += 1,
            Graph::Tree | Graph::Connected => next[to].push(from),
        }
    }
    if graph != Graph::Acyclic {
        waiting[0] = 0;
    }
    let mut unvisited: Vec<_> = (0..size).filter(|&node| waiting[node] == 0).collect();
    while let Some(node) = unvisited.pop() {
        for &other in &next[node] {
            unvisited.extend((waiting[other] == 1).then_some(other));
            waiting[other] = waiting[other].saturating_sub(1);
        }
    }
    let reaches_all = waiting.iter().all(|&count| count == 0);
    match graph {
        Graph::Acyclic => reaches_all,
        Graph::Connected => reaches_all && size as i128 == nodes,
        Graph::Tree => reaches_all && size as i128 == nodes && edges.len() + 1 == size,
    }
}
