//! From the lines under `input:` to a layout, its variables, and the rules that it implies.

mod outline;
mod words;

use super::definitions::read_names;
use super::expression::Reader;
use super::line_tokens;
use super::powers::{with_lost_powers, PowersOfTwo};
use crate::constraints::input::{Kind, Schema, Variable};
use crate::constraints::layout::{Entry, Field, Layout};
use crate::constraints::rule::{Expr, Index, Path, Relation, Rule, Step};
use crate::error::LayoutError;
use crate::leetcode::with_plain_powers;
use outline::{Node, NodeKind, Result, Term};
use practice::leetcode::normalize_name;

const INTEGER: Kind = Kind::Integer(i64::MIN, i64::MAX);

pub struct Parsed {
    pub layout: Layout,
    pub schema: Schema,
    /// What the layout implies, such as that `a[n]` has n elements.
    pub rules: Vec<Rule>,
    /// The file with blank lines in place of the layout.
    pub rest: String,
}

pub fn parse(text: &str) -> Result<Parsed> {
    let (nodes, rest) = outline::split_off(text)?;
    let rest = rest.lines().map(with_pasted_powers).collect::<Vec<_>>().join("\n");
    let mut builder = LayoutBuilder {
        constraints: rest.lines().map(line_tokens).collect(),
        ..LayoutBuilder::default()
    };
    let mut columns = Columns::default();
    let test_case = test_case(&nodes);
    if test_case.is_some() {
        builder.item(&nodes[0], &mut columns)?;
    }
    let lines = builder.items(test_case.unwrap_or(&nodes), &mut columns)?;

    let variable = |(name, kind)| Variable { name, kind, has_nodes: false, arguments: None };
    let variables = columns.kinds.into_iter().map(variable).collect();
    let mut schema = Schema { variables, class: None, parts: builder.parts, counts: Vec::new() };
    let counts = builder.counts.iter().map(|count| count.read(&schema));
    schema.counts = counts.collect::<Result<Vec<_>>>()?;
    let mut rules = builder.rules;
    for (list, count) in &schema.counts {
        rules.push(Rule::compare(Expr::Length(list.clone()), Relation::Equal, count.clone()));
    }
    let layout = Layout { first_line: nodes[0].number, lines, has_cases: test_case.is_some() };
    Ok(Parsed { layout, schema, rules, rest })
}

/// A line with `≤` was copied from a page, and so has `105` for 10⁵ unless it has kept a power.
fn with_pasted_powers(line: &str) -> String {
    if line.contains('≤') && !with_plain_powers(line).contains('^') {
        return with_lost_powers(line, PowersOfTwo::EndsOfTypes);
    }
    line.into()
}

/// A number, and then so many blocks that do not depend on it, are test cases. Blocks of one line
/// are rather the rows of one case.
fn test_case(nodes: &[Node]) -> Option<&[Node]> {
    let [first, Node { shape: NodeKind::Block { count, body }, .. }] = nodes else { return None };
    let Some(Term::Name { name, count: None }) = only_term(first) else { return None };
    let is_repeated = *count == [name.as_str()] && body.len() > 1;
    (is_repeated && !body.iter().any(|node| counts_by(node, name))).then_some(body)
}

fn only_term(node: &Node) -> Option<&Term> {
    let NodeKind::Forms(forms) = &node.shape else { return None };
    let [form] = &forms[..] else { return None };
    let [term] = &form[..] else { return None };
    Some(term)
}

fn counts_by(node: &Node, name: &String) -> bool {
    match &node.shape {
        NodeKind::Block { count, body } => {
            count.contains(name) || body.iter().any(|inner| counts_by(inner, name))
        }
        NodeKind::Forms(forms) => forms.iter().flatten().any(
            |term| matches!(term, Term::Name { count: Some(count), .. } if count.contains(name)),
        ),
    }
}

/// The variables so far, or the columns of a block's row.
#[derive(Default)]
struct Columns {
    row: Option<Path>,
    kinds: Vec<(String, Kind)>,
    /// A row of one name is that name itself, so that rows of lists are a grid.
    is_alone: bool,
}

impl Columns {
    fn next_path(&self) -> Path {
        match &self.row {
            None => Path::of(self.kinds.len()),
            Some(row) if self.is_alone => row.clone(),
            Some(row) => row.then(Step::Column(self.kinds.len())),
        }
    }

    fn add(&mut self, name: &str, kind: Kind) -> Path {
        let path = self.next_path();
        self.kinds.push((name.into(), kind));
        path
    }
}

/// The number of a list's elements. It can only be read once the kinds of all names are known.
struct Count {
    line: usize,
    list: Path,
    tokens: Vec<String>,
    names_before: usize,
}

impl Count {
    fn read(&self, schema: &Schema) -> Result<(Path, Expr)> {
        let rows = Expr::Length(self.list.clone()).indices();
        let is_known = |leaf: &Expr| {
            let mut before = schema.parts[..self.names_before].iter();
            before.any(|(_, path)| leaf.path() == Some(path))
                && leaf.indices().iter().all(|row| rows.contains(row))
        };
        let names = read_names(schema, &[]);
        match Reader::new(schema, &names, 0).number(&self.tokens) {
            Some(count) if count.leaves().all(is_known) => Ok((self.list.clone(), count)),
            _ => Err((self.line, LayoutError::Count(self.tokens.join(" ")))),
        }
    }
}

#[derive(Default)]
struct LayoutBuilder {
    /// The tokens of each other line in the file.
    constraints: Vec<Vec<String>>,
    parts: Vec<(String, Path)>,
    counts: Vec<Count>,
    rules: Vec<Rule>,
}

impl LayoutBuilder {
    fn items(&mut self, nodes: &[Node], columns: &mut Columns) -> Result<Vec<Entry>> {
        nodes.iter().map(|node| self.item(node, columns)).collect()
    }

    fn item(&mut self, node: &Node, columns: &mut Columns) -> Result<Entry> {
        match &node.shape {
            NodeKind::Block { count, body } => {
                self.count(node.number, columns.next_path(), count);
                self.block(body, columns)
            }
            NodeKind::Forms(forms) => self.line(node.number, forms, columns),
        }
    }

    fn count(&mut self, line: usize, list: Path, tokens: &[String]) {
        let names_before = self.parts.len();
        self.counts.push(Count { line, list, tokens: tokens.into(), names_before });
    }

    fn block(&mut self, body: &[Node], columns: &mut Columns) -> Result<Entry> {
        let index = Index::Row(self.counts.len());
        let is_one_part =
            |only: &Node| matches!(only.shape, NodeKind::Block { .. }) || only_term(only).is_some();
        let mut own = Columns {
            row: Some(columns.next_path().then(Step::Each(index, 0))),
            kinds: Vec::new(),
            is_alone: matches!(body, [only] if is_one_part(only)),
        };
        let body = self.items(body, &mut own)?;
        let (names, kinds): (Vec<_>, Vec<_>) = own.kinds.into_iter().unzip();
        let row = match &kinds[..] {
            [only] if own.is_alone => only.clone(),
            _ => Kind::Tuple(kinds),
        };
        let path = columns.add(&format!("({})", names.join(" ").trim()), Kind::List(row.into()));
        Ok(Entry::Times { path, index, body })
    }

    fn line(&mut self, line: usize, terms: &[Vec<Term>], columns: &mut Columns) -> Result<Entry> {
        let last = terms.len() as i64 - 1;
        let choice = (last > 0).then(|| columns.add("", Kind::Integer(0, last)));
        self.rules.extend(choice.clone().map(|choice| Rule::InRanges(choice, vec![(0, last)])));
        let mut forms: Vec<Vec<Field>> = Vec::new();
        for form in terms {
            let field = |term| self.field(line, term, &forms, columns);
            forms.push(form.iter().map(field).collect::<Result<_>>()?);
        }
        Ok(Entry::Line { forms, choice })
    }

    fn field(
        &mut self,
        line: usize,
        term: &Term,
        other_forms: &[Vec<Field>],
        columns: &mut Columns,
    ) -> Result<Field> {
        let (name, count) = match term {
            Term::Literal(literal) => return Ok(Field::Literal(literal.clone())),
            Term::Name { name, count } => (name.clone(), count),
        };
        // The forms of one line may share a token.
        for field in other_forms.iter().flatten() {
            match field {
                Field::Token { name: shared, path } if *shared == name && count.is_none() => {
                    return Ok(Field::Token { name, path: path.clone() })
                }
                _ => {}
            }
        }
        if self.parts.iter().any(|(taken, _)| normalize_name(taken) == normalize_name(&name)) {
            return Err((line, LayoutError::TwoNames(name)));
        }

        let mut constraints = self.constraints.iter();
        let is_word = constraints.any(|line| words::is_word(line, &name, count.is_some()));
        let kind = if is_word { Kind::Text } else { INTEGER };
        let path = columns.add(&name, if count.is_some() { Kind::List(kind.into()) } else { kind });
        if let Some(count) = count {
            self.count(line, path.clone(), count);
        }
        self.parts.push((name.clone(), path.clone()));
        if is_word {
            self.rules.extend(one_token(if count.is_some() { path.each() } else { path.clone() }));
        }
        Ok(if count.is_some() { Field::List { name, path } } else { Field::Token { name, path } })
    }
}

/// A word that is empty, or has a blank, would not be read back as one token.
fn one_token(word: Path) -> [Rule; 2] {
    [
        Rule::compare(Expr::Value(word.each()), Relation::Differs, Expr::Number(b' '.into())),
        Rule::compare(Expr::Number(1), Relation::AtMost, Expr::Length(word)),
    ]
}
