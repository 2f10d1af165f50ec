//! The meanings of wordings about trees and graphs.

use super::expression::{Reader, Tokens};
use super::meanings::{for_each, Rules};
use super::tokens::is_any;
use crate::constraints::input::Kind;
use crate::constraints::rule::{
    Expr, Fullness, Index, Items, Path, Relation, Rule, Step, Topology,
};

impl Reader<'_> {
    /// A graph is its first argument that is a table of integers.
    fn table(&self) -> Option<Path> {
        let is_table = |kind: &Kind| matches!(kind, Kind::List(row) if matches!(row.element(0), Some(Kind::Integer(..))));
        self.arguments(is_table).into_iter().next()
    }

    /// Whether a table has a row for each node, as opposed to one for each edge.
    fn has_neighbours(&self, table: &Path) -> bool {
        let nodes = self.meaning("n");
        let is_named_so = self.schema.variables[table.variable].name == "graph";
        nodes == Some(Expr::Length(table.clone())) || is_named_so && nodes.is_none()
    }

    pub fn edge_count(&self) -> Option<Expr> {
        let table = self.table()?;
        let in_rows = Expr::Sum(Expr::Length(table.each()).into());
        Some(if self.has_neighbours(&table) { in_rows } else { Expr::Length(table) })
    }

    /// The block of a layout whose rows start with these two names, as in "u v form a tree".
    fn rows_of(&self, names: Tokens) -> Option<Vec<Path>> {
        let names: Vec<_> =
            names.iter().filter(|token| !is_any(token, ",|and|(|)|the|edges")).collect();
        let [from, to] = names[..] else { return None };
        let (from, to) = (self.meaning(from)?.path()?.clone(), self.meaning(to)?.path()?.clone());
        let row = from.prefix(from.steps.len().min(1));
        ([from, to] == [0, 1].map(|column| row.then(Step::Column(column))))
            .then(|| vec![row.prefix(0)])
    }

    pub fn graph(&self, subjects: Option<Tokens>, topology: Topology) -> Rules {
        let lists = subjects.map_or(self.table().map(|edges| vec![edges]), |subjects| {
            self.rows_of(subjects).or_else(|| self.lists(subjects))
        })?;
        let is_alone = lists.len() == 1;
        for_each(lists, |list| {
            if matches!(self.schema.kind(&list.each()), Some(Kind::Integer(..))) {
                return (topology == Topology::Tree).then(|| vec![Rule::Parents(list)]);
            }
            if self.table().is_none() || !matches!(self.schema.kind(&list)?, Kind::List(_)) {
                return None;
            }
            if self.has_neighbours(&list) {
                let can_be_made = matches!(topology, Topology::Acyclic | Topology::Undirected);
                return can_be_made.then(|| vec![Rule::Neighbours(list, topology)]);
            }
            let n = if is_alone { self.node_count() } else { None };
            let by_edges = Expr::Length(list.clone()).plus(1);
            let (nodes, count) = match topology {
                Topology::Tree => {
                    (by_edges.clone(), n.map(|n| Rule::compare(n, Relation::Equal, by_edges)))
                }
                Topology::Connected => {
                    (n.clone()?, Some(Rule::compare(n?, Relation::AtMost, by_edges)))
                }
                Topology::Acyclic | Topology::Simple => (n?, None),
                Topology::Undirected => return None,
            };
            Some(count.into_iter().chain([Rule::Edges { list, topology, nodes }]).collect())
        })
    }

    /// It is `n`, or else the only argument that is a number.
    fn node_count(&self) -> Option<Expr> {
        let numbers = self.arguments(|kind| matches!(kind, Kind::Integer(..)));
        self.meaning("n").or((numbers.len() == 1).then(|| Expr::Value(numbers[0].clone())))
    }

    /// No two edges join the same nodes, in either direction.
    pub fn unique_edges(&self) -> Rules {
        Some(vec![Rule::Repeats { items: self.edges()?, unordered: true, most: 1 }])
    }

    pub fn unique_directed_edges(&self) -> Rules {
        Some(vec![Rule::Repeats { items: self.edges()?, unordered: false, most: 1 }])
    }

    fn edges(&self) -> Option<Items> {
        let table = self.table()?;
        if self.has_neighbours(&table) {
            return Some(Items::of(&table.each()));
        }
        Some(Items { columns: vec![0, 1], ..Items::of(&table) })
    }

    /// Reads "if graph[u] contains v, then graph[v] contains u".
    pub fn symmetric(&self, holes: &[Tokens]) -> Rules {
        let [graph, from, to, same_graph, back_from, back_to] = holes else { return None };
        if (graph, from, to) != (same_graph, back_to, back_from) {
            return None;
        }
        self.graph(Some(graph), Topology::Undirected)
    }

    pub fn no_loops(&self) -> Rules {
        let table = self.table()?;
        let row = table.then(Step::Each(Index::Named('i'), 0));
        let [from, to] = if self.has_neighbours(&table) {
            [Expr::Index(Index::Named('i')), Expr::Value(row.each())]
        } else {
            [0, 1].map(|column| Expr::Value(row.then(Step::Column(column))))
        };
        Some(vec![Rule::compare(from, Relation::Differs, to)])
    }

    /// Reads "graph[u] does not contain u".
    pub fn lacks(&self, subject: Tokens, value: Tokens) -> Rules {
        let list = self.subject(subject).filter(|list| self.is_list(list))?;
        let value = match (list.steps.last(), value) {
            (Some(Step::Each(index, 0)), [name])
                if name.parse().map(Index::Named) == Ok(*index) =>
            {
                Expr::Index(*index)
            }
            _ => self.number(value).filter(|value| value.indices().is_empty())?,
        };
        Some(vec![Rule::compare(Expr::Value(self.innermost(list)), Relation::Differs, value)])
    }

    pub fn binary_tree(&self, subjects: Tokens, fullness: Fullness) -> Rules {
        for_each(self.lists(subjects)?, |tree| {
            (self.schema.kind(&tree)? == Kind::Tree).then(|| vec![Rule::BinaryTree(tree, fullness)])
        })
    }
}
