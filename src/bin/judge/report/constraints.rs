//! How each line of `constraints.txt` was read, for `stress --show`.

use super::screen::{clip, escape_controls};
use crate::constraints::format::leetcode::write_part;
use crate::constraints::input::{camel_case, Datum, Kind, Schema};
use crate::constraints::rule::{
    Comparison, Expr, Fullness, Index, Items, Operator, Order, Path, Ranges, Relation, Rule, Step,
    Topology,
};
use crate::constraints::{Constraints, Line, Reading};
use crate::workspace::CONSTRAINTS;

pub fn reading(problem: &str, Constraints { schema, lines, .. }: &Constraints) -> String {
    let mut text = format!("How problems/{problem}/{CONSTRAINTS} was read:\n");
    for Line { number, text: line, reading } in lines {
        text += &format!("  {number:2}  {}\n", escape_controls(line));
        let meanings = match reading {
            Reading::Rules(rules) if rules.is_empty() => vec!["this allows every input".into()],
            Reading::Rules(rules) => rules.iter().map(|rule| Words(schema).rule(rule)).collect(),
            _ => vec![format!("not understood{}", why_unread(reading))],
        };
        text.extend(
            meanings.iter().map(|meaning| format!("        {}\n", escape_controls(meaning))),
        );
    }
    text
}

/// The cause in brackets, if more is known than that no wording fits.
fn why_unread(reading: &Reading) -> String {
    match reading {
        Reading::Unknown { name: Some(name) } => format!(" (the input has no {name})"),
        Reading::Broken { case } => format!(" ({} does not obey it)", escape_controls(case)),
        Reading::Unknown { name: None } | Reading::Rules(_) => String::new(),
    }
}

/// Some values and lengths, by the names that a line would use.
pub fn names(schema: &Schema, leaves: &[Expr]) -> String {
    let names: Vec<_> = leaves.iter().map(|leaf| Words(schema).expr(leaf, None)).collect();
    names.join(", ")
}

fn order_name(order: Order) -> &'static str {
    match order {
        Order::Rising => "rising",
        Order::Falling => "falling",
        Order::Rotated => "rotated",
    }
}

fn topology_name(topology: Topology) -> &'static str {
    match topology {
        Topology::Tree => "tree",
        Topology::Connected => "connected",
        Topology::Acyclic => "acyclic",
        Topology::Simple => "simple",
        Topology::Undirected => "undirected",
    }
}

fn fullness_name(fullness: Fullness) -> &'static str {
    match fullness {
        Fullness::Complete => "complete",
        Fullness::Perfect => "perfect",
        Fullness::Full => "full",
    }
}

struct Words<'w>(&'w Schema);

impl Words<'_> {
    fn rule(&self, rule: &Rule) -> String {
        let path = |path| self.path(path);
        let names = |methods: &[usize]| {
            methods
                .iter()
                .map(|&method| self.path(&Path::of(method)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match rule {
            Rule::Compare(comparison) => self.comparison(comparison),
            Rule::InRanges(part, ranges) => format!(
                "{} is one of {}",
                path(part),
                self.ranges(&Expr::Value(part.clone()), ranges)
            ),
            Rule::InWords(part, words) => {
                let words: Vec<_> =
                    words.iter().map(|word| write_part(&Kind::Text, word)).collect();
                format!("{} is one of {}", path(part), clip(&words.join(", "), 0))
            }
            Rule::Repeats { items, unordered, most } => {
                let order = if *unordered { ", in either order" } else { "" };
                format!(
                    "each {} occurs at most {}{order}",
                    self.items(items),
                    super::count(*most, "time")
                )
            }
            Rule::Groups { list, times, singles } => {
                format!("every value of {} occurs {times} times, except for {singles} that occur only once", path(list))
            }
            Rule::Sorted(items, order) => {
                format!("{} is sorted: {}", self.items(items), order_name(*order))
            }
            Rule::Rearranges(one, other) => {
                format!("{} has the same elements as {}", path(one), path(other))
            }
            Rule::Subsequence(part, whole) => {
                format!("{} is a subsequence of {}", path(part), path(whole))
            }
            Rule::Among(part, others) => format!("{} equals some {}", path(part), path(others)),
            Rule::NotAmong(part, others) => format!("{} equals no {}", path(part), path(others)),
            Rule::Edges { list, topology, nodes } => {
                format!(
                    "{} lists the edges of a graph on {} nodes, which is: {}",
                    path(list),
                    self.expr(nodes, None),
                    topology_name(*topology)
                )
            }
            Rule::Neighbours(list, topology) => {
                format!(
                    "{} lists each node's neighbours, in a graph that is: {}",
                    path(list),
                    topology_name(*topology)
                )
            }
            Rule::Parents(list) => format!("{} lists each node's parent in a tree", path(list)),
            Rule::BinaryTree(tree, fullness) => {
                format!("{} is a {} binary tree", path(tree), fullness_name(*fullness))
            }
            Rule::Balanced(text) => format!("the brackets of {} match", path(text)),
            Rule::NotEmpty { method, adders, removers } => {
                let (method, adders) = (names(&[*method]), names(adders));
                if removers.is_empty() {
                    return format!("{method} requires an earlier {adders}");
                }
                format!(
                    "{method} requires more earlier calls of {adders} than of {}",
                    names(removers)
                )
            }
            Rule::InTurn { arguments, gap } => {
                let argument = |&(method, column): &(usize, usize)| {
                    self.path(&Path::of(method).each().then(Step::Column(column)))
                };
                format!(
                    "{} rises by {gap} or more with each call",
                    arguments.iter().map(argument).collect::<Vec<_>>().join(", ")
                )
            }
            Rule::Total { term, most } => {
                format!("over all test cases, sum({}) <= {most}", self.expr(term, None))
            }
            Rule::NoOverflow => "an input on which the reference overflows is discarded".into(),
        }
    }

    fn comparison(&self, Comparison { left, relation, right, conditions }: &Comparison) -> String {
        let mark = match relation {
            Relation::Less => "<",
            Relation::AtMost => "<=",
            Relation::Equal => "==",
            Relation::Differs => "!=",
        };
        let mut text =
            format!("{} {mark} {}", self.expr(left, Some(right)), self.expr(right, Some(left)));
        for (index, condition) in conditions.iter().enumerate() {
            text += &format!(
                " {} {}",
                if index == 0 { "where" } else { "and" },
                self.comparison(condition)
            );
        }
        text
    }

    /// A number is written as a value of the `other` side would be.
    fn expr(&self, expr: &Expr, other: Option<&Expr>) -> String {
        let inner = |expr| self.expr(expr, None);
        let operand = |expr| {
            if matches!(expr, &Expr::Binary(..)) {
                format!("({})", inner(expr))
            } else {
                inner(expr)
            }
        };
        match expr {
            Expr::Number(number) => match (other, i64::try_from(*number)) {
                (Some(Expr::Value(path)), Ok(number)) => self
                    .0
                    .kind(path)
                    .map_or(number.to_string(), |kind| write_part(&kind, &Datum::Number(number))),
                _ => number.to_string(),
            },
            Expr::Value(path) => self.path(path),
            Expr::Length(path) if path.steps.is_empty() && self.0.is_method(path.variable) => {
                format!("calls of {}", self.path(path))
            }
            Expr::Length(path) => format!("{}.length", self.path(path)),
            Expr::Index(index) => index_name(*index).into(),
            Expr::Sum(term) => format!("sum({})", inner(term)),
            Expr::Within(part, ranges) => {
                format!("1 if {} is one of {}", inner(part), self.ranges(part, ranges))
            }
            Expr::Distinct(path) => format!("the number of different {}", self.path(path)),
            Expr::Binary(operator, left, right) => {
                let mark = match operator {
                    Operator::Min => return format!("min({}, {})", inner(left), inner(right)),
                    Operator::Max => return format!("max({}, {})", inner(left), inner(right)),
                    Operator::Add => "+",
                    Operator::Subtract => "-",
                    Operator::Multiply => "*",
                    Operator::Divide => "/",
                    Operator::Remainder => "%",
                    Operator::Power => "^",
                };
                format!("{} {mark} {}", operand(left), operand(right))
            }
        }
    }

    fn ranges(&self, part: &Expr, ranges: &Ranges) -> String {
        let end = |number: i64| self.expr(&Expr::Number(number.into()), Some(part));
        let range = |&(low, high): &(i64, i64)| {
            if low == high {
                end(low)
            } else {
                format!("{} to {}", end(low), end(high))
            }
        };
        ranges.iter().map(range).collect::<Vec<_>>().join(", ")
    }

    fn items(&self, items: &Items) -> String {
        let columns: Vec<_> = items
            .columns
            .iter()
            .map(|&column| self.path(&items.path().then(Step::Column(column))))
            .collect();
        match columns.len() {
            0 => self.path(&items.path()),
            1 => columns.concat(),
            _ => format!("({})", columns.join(", ")),
        }
    }

    fn path(&self, path: &Path) -> String {
        let variable = &self.0.variables[path.variable];
        let is_start = |(_, own): &&(String, Path)| {
            let is_alike = |steps: (&Step, &Step)| {
                steps.0 == steps.1 || matches!(steps, (Step::Each(..), Step::Each(_, 0)))
            };
            own.variable == path.variable
                && own.steps.len() <= path.steps.len()
                && own.steps.iter().zip(&path.steps).all(is_alike)
        };
        let (mut text, named) = self
            .0
            .parts
            .iter()
            .find(is_start)
            .map_or((camel_case(&variable.name), 0), |(name, own)| (name.clone(), own.steps.len()));
        for (depth, step) in path.steps.iter().enumerate().skip(named) {
            let is_in_node = depth > 0 && self.0.kind(&path.prefix(depth - 1)) == Some(Kind::Tree);
            text += &match (step, &variable.arguments) {
                (Step::Each(..), Some(_)) if depth == 0 => String::new(),
                (Step::Column(column), Some(names)) if depth == 1 => {
                    format!("'s {}", camel_case(&names[*column]))
                }
                (Step::Column(_), _) if is_in_node => ".val".into(),
                (Step::Column(column), _) => format!("[{column}]"),
                (Step::Each(index, 0), _) => format!("[{}]", index_name(*index)),
                (Step::Each(index, offset), _) => format!("[{}{offset:+}]", index_name(*index)),
                (Step::At(index), _) => format!("[{}]", self.expr(index, None)),
            };
        }
        text
    }
}

/// An index that no line has named gets a letter by its depth.
fn index_name(index: Index) -> char {
    match index {
        Index::Named(letter) => letter,
        Index::Element(depth) => char::from(b'i' + depth as u8),
        Index::Row(_) | Index::Position => 'i',
    }
}

pub fn unread_lines(problem: &str, unread: &[&Line]) -> String {
    let describe = |line: &&Line| {
        let Line { number, text, reading } = line;
        let note = why_unread(reading);
        format!("    problems/{problem}/{CONSTRAINTS}:{number}: {}{note}\n", clip(text, 0))
    };
    unread.iter().map(describe).collect()
}
