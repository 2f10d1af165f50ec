//! Reading arithmetic, and chains of comparisons.

use super::input::{Layout, Schema, FLOAT_SCALE};
use super::names::{Names, NODE_COUNT, NODE_VALUE};
use super::rule::{Comparison, Expr, Operator, Path, Relation, Step};
use super::tokens::{is_any, is_filler, split, unquoted};
use std::cell::Cell;

pub type Tokens<'t> = &'t [String];

/// Operators from the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 2] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*|x", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];

const RELATIONS: &str = "<|<=|>|>=|=|==|!=";

/// Each method reads all the tokens that it is given, or else nothing.
pub struct Reader<'r> {
    pub schema: &'r Schema,
    pub names: &'r Names,
    /// Of a name's meanings, this one is taken.
    choice: usize,
    /// This is the largest number of meanings that a name has had.
    pub choices: Cell<usize>,
}

impl<'r> Reader<'r> {
    pub fn new(schema: &'r Schema, names: &'r Names, choice: usize) -> Self {
        Reader { schema, names, choice, choices: Cell::new(1) }
    }

    pub fn meaning(&self, name: &str) -> Option<Expr> {
        let meanings = self.names.meanings(name);
        self.choices.set(self.choices.get().max(meanings.len()));
        meanings.get(self.choice).or(meanings.last()).cloned()
    }

    /// A part of the input, of any layout.
    pub fn path(&self, tokens: Tokens) -> Option<Path> {
        let Expr::Value(path) = self.expression(tokens, 0)? else { return None };
        Some(path)
    }

    /// An expression that has a number for its value.
    pub fn number(&self, tokens: Tokens) -> Option<Expr> {
        let is_number = |leaf: &&Expr| match leaf {
            Expr::Value(path) => self.schema.layout(path).is_some_and(|layout| !layout.is_list()),
            _ => true,
        };
        self.expression(tokens, 0).filter(|expr| expr.leaves(true).iter().all(is_number))
    }

    fn expression(&self, tokens: Tokens, level: usize) -> Option<Expr> {
        let Some(operators) = LEVELS.get(level) else { return self.factor(tokens) };
        let mut depth = 0;
        for position in (1..tokens.len()).rev() {
            let token = &tokens[position];
            depth += i32::from(is_any(token, ")|]")) - i32::from(is_any(token, "(|["));
            let is_between_operands = depth == 0
                && !is_any(&tokens[position - 1], "+|-|*|/|%|^|.")
                && position + 1 < tokens.len();
            let operator =
                operators.iter().find(|(marks, _)| is_between_operands && is_any(token, marks));
            if let Some((_, operator)) = operator {
                let left = self.expression(&tokens[..position], level)?;
                return Some(fold(
                    *operator,
                    left,
                    self.expression(&tokens[position + 1..], level + 1)?,
                ));
            }
        }
        self.expression(tokens, level + 1)
    }

    fn factor(&self, tokens: Tokens) -> Option<Expr> {
        let (first, rest) = tokens.split_first()?;
        if first == "-" {
            return Some(fold(Operator::Subtract, Expr::Number(0), self.factor(rest)?));
        }
        if let [base, exponent] = split(tokens, "^")[..] {
            return Some(fold(Operator::Power, self.factor(base)?, self.factor(exponent)?));
        }
        let after_filler = || is_filler(first).then(|| self.factor(rest))?;
        self.operand(tokens).or_else(|| self.phrase(tokens)).or_else(after_filler)
    }

    fn operand(&self, tokens: Tokens) -> Option<Expr> {
        let texts: Vec<&str> = tokens.iter().map(String::as_str).collect();
        let last = tokens.len() - 1;
        let arguments =
            || split(&tokens[2..last], ",").into_iter().map(|argument| self.number(argument));
        let extreme = |operator| {
            arguments()
                .reduce(|a, b| Some(fold(operator, a?, b?)))
                .filter(|_| arguments().count() > 1)?
        };
        match texts[..] {
            ["i" | "j"] if self.meaning(texts[0]).is_none() => {
                texts[0].parse().ok().map(Expr::Index)
            }
            [word] => literal(word).or_else(|| self.meaning(word)).or_else(|| {
                // A copy of the page flattens n² to `n2`.
                Some(fold(Operator::Power, self.meaning(word.strip_suffix('2')?)?, Expr::Number(2)))
            }),
            [node, ".", "val" | "value"] if is_any(node, "Node|TreeNode|ListNode") => {
                self.meaning(NODE_VALUE)
            }
            ["(", .., ")"] => self.expression(&tokens[1..last], 0),
            ["floor", "(", .., ")"] => self.expression(&tokens[2..last], 0),
            ["min", "(", .., ")"] => extreme(Operator::Min),
            ["max", "(", .., ")"] => extreme(Operator::Max),
            ["sum", "(", .., ")"] => self.sum(&tokens[2..last]),
            [.., ".", "length" | "size"] => self.length(&tokens[..last - 1]),
            [.., ".", "length" | "size", "(", ")"] => self.length(&tokens[..last - 3]),
            [_, .., "]"] => {
                let mut depth = 0;
                let open = texts.iter().rposition(|text| {
                    depth += i32::from(*text == "]") - i32::from(*text == "[");
                    depth == 0
                })?;
                let path = self.path(&tokens[..open])?.then(self.step(&tokens[open + 1..last])?);
                self.schema.layout(&path).map(|_| Expr::Value(path))
            }
            _ => None,
        }
    }

    /// An operand in words, such as "number of nodes in the tree".
    fn phrase(&self, tokens: Tokens) -> Option<Expr> {
        let [noun, of, rest @ ..] = tokens else { return None };
        let is_about_nodes = |token: &String| {
            is_filler(token)
                || is_any(token, "nodes|in|of|binary|linked|tree|trees|list|lists|input|original")
        };
        match (noun.to_lowercase().as_str(), of.as_str()) {
            ("sum", "of") => {
                self.sum(rest.strip_suffix(&["over", "all", "i"].map(String::from)).unwrap_or(rest))
            }
            ("length", "of") => self.length(rest),
            ("number", "of") if rest.iter().any(|token| token == "nodes") => {
                let others: Vec<_> =
                    rest.iter().filter(|token| !is_about_nodes(token)).cloned().collect();
                if others.is_empty() {
                    self.meaning(NODE_COUNT)
                } else {
                    self.length(&others)
                }
            }
            _ => None,
        }
    }

    fn length(&self, tokens: Tokens) -> Option<Expr> {
        self.path(tokens)
            .filter(|path| self.schema.layout(path).is_some_and(|layout| layout.is_list()))
            .map(Expr::Length)
    }

    fn sum(&self, tokens: Tokens) -> Option<Expr> {
        let term = self
            .path(tokens)
            .map(|path| Expr::Value(self.innermost(path)))
            .or_else(|| self.number(tokens))?;
        (!term.indices().is_empty()).then(|| Expr::Sum(term.into()))
    }

    /// The path to all the numbers or characters at or below a path.
    pub fn innermost(&self, mut path: Path) -> Path {
        while self.schema.layout(&path).is_some_and(|layout| layout.is_list()) {
            path = super::names::values_of(self.schema, &path);
        }
        path
    }

    fn step(&self, tokens: Tokens) -> Option<Step> {
        if let [name] = tokens {
            // Any word that is no name runs over the list, as in `grid[row][col]`.
            if is_any(name, "i|j")
                || name.starts_with(char::is_lowercase)
                    && name.len() < 4
                    && self.meaning(name).is_none()
            {
                return name.chars().next().map(|index| Step::Each(index, 0));
            }
        }
        Some(match self.number(tokens)? {
            Expr::Number(column) => Step::Column(column.try_into().ok()?),
            Expr::Binary(operator @ (Operator::Add | Operator::Subtract), left, right)
                if matches!(*left, Expr::Index(_)) =>
            {
                let (Expr::Index(index), Expr::Number(offset)) = (*left, *right) else {
                    return None;
                };
                Step::Each(index, operator.apply(0, offset)?)
            }
            other if other.indices().is_empty() => Step::At(other),
            _ => return None,
        })
    }

    /// All that a chain such as `0 <= a, b < n <= 100` says about any two of its terms.
    pub fn chain(&self, tokens: Tokens) -> Option<Vec<Comparison>> {
        let mut marks: Vec<&str> =
            tokens.iter().filter(|token| is_any(token, RELATIONS)).map(String::as_str).collect();
        let mut groups: Vec<Vec<Tokens>> =
            split(tokens, RELATIONS).into_iter().map(|group| split(group, ",")).collect();
        if marks.is_empty() || groups.len() != marks.len() + 1 {
            return None;
        }
        if marks.iter().any(|mark| mark.starts_with('>')) {
            marks.reverse();
            groups.reverse();
            marks.iter().all(|mark| !mark.starts_with('<')).then_some(())?;
        }
        let mut comparisons = Vec::new();
        for first in 0..marks.len() {
            for last in first..marks.len() {
                let relation = match &marks[first..=last] {
                    ["!="] => Relation::Differs,
                    between if between.contains(&"!=") => continue,
                    between if between.iter().any(|mark| is_any(mark, "<|>")) => Relation::Less,
                    between if between.iter().any(|mark| is_any(mark, "<=|>=")) => Relation::AtMost,
                    _ => Relation::Equal,
                };
                for left in &groups[first] {
                    for right in &groups[last + 1] {
                        // What two neighbours say must be read. The rest only follows from it.
                        let pair = self.pair(left, relation, right);
                        comparisons.extend(if first == last {
                            pair?
                        } else {
                            pair.unwrap_or_default()
                        });
                    }
                }
            }
        }
        Some(comparisons)
    }

    pub fn pair(&self, left: Tokens, relation: Relation, right: Tokens) -> Option<Vec<Comparison>> {
        let is_float = |tokens: Tokens| {
            self.path(tokens).is_some_and(|path| self.schema.layout(&path) == Some(Layout::Float))
        };
        let side = |own: Tokens, other: Tokens| match own.concat().parse::<f64>() {
            _ if is_float(own) || !is_float(other) => self.number(own),
            Ok(float) => Some(Expr::Number((float * FLOAT_SCALE as f64).round() as i128)),
            Err(_) => Some(fold(Operator::Multiply, self.number(own)?, Expr::Number(FLOAT_SCALE))),
        };
        let (left, right) = (side(left, right)?, side(right, left)?);
        let covers = |one: &Expr, other: &Expr| {
            let own = one.indices();
            other.indices().iter().all(|(index, _)| own.iter().any(|(own, _)| own == index))
        };
        if covers(&left, &right) || covers(&right, &left) {
            return Some(vec![Comparison::new(left, relation, right)]);
        }
        // To compare each with each would take too long, but all are equal if all equal the first.
        let with_first =
            |all: &Expr, first: &Expr| Comparison::new(all.clone(), relation, first.at_first());
        (relation == Relation::Equal)
            .then(|| vec![with_first(&left, &right), with_first(&right, &left)])
    }
}

fn literal(token: &str) -> Option<Expr> {
    let character = || Some(unquoted(token)?.parse::<char>().ok()? as i128);
    let truth = || token.parse::<bool>().ok().map(i128::from);
    token.parse().ok().or_else(character).or_else(truth).map(Expr::Number)
}

/// Joins two expressions, and works the result out if both are numbers.
fn fold(operator: Operator, left: Expr, right: Expr) -> Expr {
    let folded = match (&left, &right) {
        (Expr::Number(left), Expr::Number(right)) => operator.apply(*left, *right),
        _ => None,
    };
    folded.map_or(Expr::binary(operator, left, right), Expr::Number)
}
