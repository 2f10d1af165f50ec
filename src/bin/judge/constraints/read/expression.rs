//! Reading arithmetic, and chains of comparisons.

use super::names::{Names, NODE_COUNT, NODE_VALUE};
use super::tokens::{is_any, is_filler, split, unquoted};
use crate::constraints::input::{Kind, Schema, FLOAT_SCALE};
use crate::constraints::rule::{Comparison, Expr, Index, Operator, Path, Relation, Step};
use std::cell::Cell;

pub type Tokens<'t> = &'t [String];

/// Operators from the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 2] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*|x", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];

const NUMERALS: [&str; 5] = ["zero", "one|once", "two|twice", "three|thrice", "four"];

const RELATIONS: &str = "<|<=|>|>=|=|==|!=";

/// Each method reads all the tokens that it is given, or else nothing.
pub struct Reader<'r> {
    pub schema: &'r Schema,
    pub names: &'r Names,
    /// Whether an input holds several test cases.
    pub has_cases: bool,
    /// The position of the meaning that is taken, where a name has several.
    choice: usize,
    /// The largest number of meanings that a name has had.
    pub choices: Cell<usize>,
}

impl<'r> Reader<'r> {
    pub fn new(schema: &'r Schema, names: &'r Names, choice: usize) -> Self {
        Reader { schema, names, has_cases: false, choice, choices: Cell::new(1) }
    }

    pub fn meaning(&self, name: &str) -> Option<Expr> {
        let meanings = self.meanings(name);
        self.choices.set(self.choices.get().max(meanings.len()));
        meanings.get(self.choice).or(meanings.last()).cloned()
    }

    /// A page may call an argument by its singular or its plural, or `start` where the stub has `start_node`.
    pub fn meanings(&self, name: &str) -> Vec<Expr> {
        if !name.starts_with(char::is_alphabetic) {
            return Vec::new();
        }
        let others = [format!("{name}s"), name.trim_end_matches('s').into(), format!("{name}node")];
        let spellings =
            [name.into()].into_iter().chain(others.into_iter().filter(|other| other.len() > 3));
        spellings
            .map(|name| self.names.meanings(&name))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    /// A part of the input, of any kind.
    pub fn path(&self, tokens: Tokens) -> Option<Path> {
        let Expr::Value(path) = self.expression(tokens, 0)? else { return None };
        Some(path)
    }

    /// An expression that has a number for its value.
    pub fn number(&self, tokens: Tokens) -> Option<Expr> {
        let is_number = |leaf: &Expr| match leaf {
            Expr::Value(path) => self.schema.kind(path).is_some_and(|kind| !kind.is_list()),
            _ => true,
        };
        self.expression(tokens, 0).filter(|expr| expr.leaves().all(is_number))
    }

    fn expression(&self, tokens: Tokens, level: usize) -> Option<Expr> {
        let Some(operators) = LEVELS.get(level) else { return self.factor(tokens) };
        let mut depth = 0;
        for position in (1..tokens.len()).rev() {
            let token = &tokens[position];
            depth += i32::from(is_any(token, ")|]")) - i32::from(is_any(token, "(|["));
            let is_between_operands = depth == 0
                && !is_any(&tokens[position - 1], "+|-|*|/|%|^|.")
                && position + 1 < tokens.len()
                && self.meanings(token).is_empty();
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
            if arguments().count() < 2 {
                return None;
            }
            arguments().reduce(|a, b| Some(fold(operator, a?, b?)))?
        };
        match texts[..] {
            ["i" | "j"] if self.meaning(texts[0]).is_none() => {
                Some(Expr::Index(Index::Named(texts[0].parse().ok()?)))
            }
            [word] => self.meaning(word).or_else(|| literal(word)).or_else(|| {
                // A copy of the page flattens n² to `n2`.
                Some(fold(Operator::Power, self.meaning(word.strip_suffix('2')?)?, Expr::Number(2)))
            }),
            [node, ".", "val" | "value"] if is_any(node, "Node|TreeNode|ListNode") => {
                self.meaning(NODE_VALUE)
            }
            [_, ".", "val"] => Some(Expr::Value(self.innermost(self.path(&tokens[..1])?))),
            [name, "in" | "of" | "for", method]
            | [name, "in" | "of" | "for", method, "queries" | "calls"] => {
                let method = self.method(method)?;
                self.meanings(name)
                    .into_iter()
                    .find(|one| one.path().is_some_and(|path| path.variable == method))
            }
            ["|", _, .., "|"] => self.length(&tokens[1..last]),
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
                let element = || {
                    let list = self.path(&tokens[..open])?;
                    Some(list.then(self.step_in(&list, &tokens[open + 1..last])?))
                };
                element()
                    .filter(|path| self.schema.kind(path).is_some())
                    .or_else(|| self.in_row(tokens))
                    .map(Expr::Value)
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
            ("number", "of")
                if rest.first().is_some_and(|word| is_any(word, "unique|distinct|different")) =>
            {
                self.any_items(&rest[1..])
                    .filter(|items| items.columns.is_empty())
                    .map(|items| Expr::Distinct(items.path()))
            }
            ("number", "of") if rest.first().is_some_and(|word| word == "edges") => {
                self.edge_count()
            }
            ("number", "of")
                if rest.len() > 2 && is_any(&rest[0], "words|tokens") && rest[1] == "in" =>
            {
                let space = (b' '.into(), b' '.into());
                let text = self
                    .path(&rest[2..])
                    .filter(|text| self.schema.kind(text) == Some(Kind::Text))?;
                Some(
                    Expr::Sum(Expr::Within(Expr::Value(text.each()).into(), vec![space]).into())
                        .plus(1),
                )
            }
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

    /// A name under `times` may take its row for a first index, as in `x[i + 1]` or `a[i][j]`.
    fn in_row(&self, tokens: Tokens) -> Option<Path> {
        let [name, open, inside @ .., _] = tokens else { return None };
        if open != "[" {
            return None;
        }
        let named = self.meaning(name)?.path()?.clone();
        let row =
            named.steps.iter().rposition(|step| matches!(step, Step::Each(Index::Row(_), _)))?;
        let mut indices =
            inside.split(|token| is_any(token, "[|]")).filter(|index| !index.is_empty());
        let mut path = named.clone();
        path.steps[row] = self.step_in(&named.prefix(row), indices.next()?)?;
        for index in indices {
            path.steps.push(self.step_in(&named, index)?);
        }
        self.schema.kind(&path).map(|_| path)
    }

    fn length(&self, tokens: Tokens) -> Option<Expr> {
        let is_list = |path: &Path| self.is_list(path);
        self.path(tokens)
            .filter(is_list)
            .or_else(|| self.in_row(tokens).filter(is_list))
            .map(Expr::Length)
    }

    /// What a sum adds up. A list stands for its elements.
    pub fn term(&self, tokens: Tokens) -> Option<Expr> {
        self.path(tokens)
            .map(|path| Expr::Value(self.innermost(path)))
            .or_else(|| self.number(tokens))
    }

    fn sum(&self, tokens: Tokens) -> Option<Expr> {
        let term = self.term(tokens)?;
        (!term.summed().is_empty()).then(|| Expr::Sum(term.into()))
    }

    /// The path to all the numbers or characters at or below a path.
    pub fn innermost(&self, mut path: Path) -> Path {
        while self.schema.kind(&path).is_some_and(|kind| kind.is_list()) {
            path = super::names::values_of(self.schema, &path);
        }
        path
    }

    /// Below the layout `a[n]`, `a[n]` is no element, and so stands for all of them.
    fn step_in(&self, list: &Path, tokens: Tokens) -> Option<Step> {
        let count = self.schema.counts.iter().find(|(counted, _)| counted == list);
        if count.is_some_and(|(_, count)| self.number(tokens).as_ref() == Some(count)) {
            return list.each().steps.pop();
        }
        self.step(tokens)
    }

    fn step(&self, tokens: Tokens) -> Option<Step> {
        if let [name] = tokens {
            // Any word that is no name runs over the list, as in `grid[row][col]`.
            if is_any(name, "i|j")
                || name.starts_with(char::is_lowercase)
                    && name.len() < 4
                    && self.meaning(name).is_none()
            {
                return name.chars().next().map(|letter| Step::Each(Index::Named(letter), 0));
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
            if marks.iter().any(|mark| mark.starts_with('<')) {
                return None;
            }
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
                        let pair = if first == last { pair? } else { pair.unwrap_or_default() };
                        let says_something = |one: &Comparison| {
                            first == last || one.left.leaves().chain(one.right.leaves()).count() > 0
                        };
                        comparisons.extend(pair.into_iter().filter(says_something));
                    }
                }
            }
        }
        Some(comparisons)
    }

    /// Reads `|x| <= most` as a bound on each side of a number.
    fn magnitude(&self, left: Tokens, relation: Relation, most: Tokens) -> Option<Vec<Comparison>> {
        let inside = left.strip_prefix(&["|".into()])?.strip_suffix(&["|".into()])?;
        let (number, most) = (self.number(inside)?, self.number(most)?);
        let is_integer = matches!(self.schema.kind(number.path()?)?, Kind::Integer(..));
        let is_bound = matches!(relation, Relation::Less | Relation::AtMost);
        let least = fold(Operator::Subtract, Expr::Number(0), most.clone());
        (is_integer && is_bound && most.indices().is_empty()).then(|| {
            let above = Comparison::new(least, relation, number.clone());
            vec![above, Comparison::new(number, relation, most)]
        })
    }

    pub fn pair(&self, left: Tokens, relation: Relation, right: Tokens) -> Option<Vec<Comparison>> {
        if let Some(bounds) = self.magnitude(left, relation, right) {
            return Some(bounds);
        }
        let kind = |tokens: Tokens| self.schema.kind(&self.path(tokens)?);
        let is_whole = kind(left).is_some_and(|kind| {
            kind == Kind::Text || kind.is_list() && relation == Relation::Differs
        });
        // A bound that has more decimals than we keep is moved inwards.
        let side = |own: Tokens, other: Tokens, is_lower: bool| match real(own) {
            _ if is_whole && kind(own) == kind(other) => self.path(own).map(Expr::Value),
            _ if kind(own) == Some(Kind::Float) || kind(other) != Some(Kind::Float) => {
                self.number(own)
            }
            Some(real) => {
                let scaled = real * FLOAT_SCALE as f64;
                let is_exact = (scaled - scaled.round()).abs() < 1e-3;
                let goes_up = is_lower == (relation == Relation::AtMost);
                Some(Expr::Number(
                    (if is_exact {
                        scaled.round()
                    } else if goes_up {
                        scaled.ceil()
                    } else {
                        scaled.floor()
                    }) as i128,
                ))
            }
            None => Some(fold(Operator::Multiply, self.number(own)?, Expr::Number(FLOAT_SCALE))),
        };
        let (left, right) = (side(left, right, true)?, side(right, left, false)?);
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

/// A constant that need not be whole, such as `0.5`, `1/3` or `10^-6`.
fn real(tokens: Tokens) -> Option<f64> {
    let last = |marks: &str| {
        split(tokens, marks)
            .pop()
            .map(|after| tokens.len() - after.len())
            .filter(|&start| start > 0)
    };
    match (tokens, last("*|/"), last("^")) {
        (_, Some(start), _) => {
            let (left, right) = (real(&tokens[..start - 1])?, real(&tokens[start..])?);
            Some(if tokens[start - 1] == "*" { left * right } else { left / right })
        }
        ([minus, rest @ ..], ..) if minus == "-" => Some(-real(rest)?),
        (_, _, Some(start)) => Some(real(&tokens[..start - 1])?.powf(real(&tokens[start..])?)),
        ([open, inside @ .., close], ..) if open == "(" && close == ")" => real(inside),
        ([number], ..) => number.parse().ok(),
        _ => None,
    }
    .filter(|real| real.is_finite())
}

fn literal(token: &str) -> Option<Expr> {
    let character = || Some(unquoted(token)?.parse::<char>().ok()? as i128);
    let truth = || token.parse::<bool>().ok().map(i128::from);
    let spelt =
        || (0..).zip(NUMERALS).find(|(_, words)| is_any(token, words)).map(|(number, _)| number);
    token.parse().ok().or_else(character).or_else(truth).or_else(spelt).map(Expr::Number)
}

/// Joins two expressions, and works the result out if both are numbers.
fn fold(operator: Operator, left: Expr, right: Expr) -> Expr {
    let folded = match (&left, &right) {
        (Expr::Number(left), Expr::Number(right)) => operator.apply(*left, *right),
        _ => None,
    };
    folded.map_or(Expr::binary(operator, left, right), Expr::Number)
}
