//! From the holes of a wording to rules. Each method gives nothing if its tokens do not suit it.

use super::alphabet;
use super::expression::{Reader, Tokens};
use super::input::Layout;
use super::names::{self, values_of, NODE_COUNT};
use super::rule::{Comparison, Expr, Graph, Items, Operator, Path, Relation, Rule, Step};
use super::tokens::{is_any, is_filler, split};
use practice::leetcode::normalize_name;

type Rules = Option<Vec<Rule>>;

/// The terms of "a, b, and c".
fn terms(tokens: Tokens) -> impl Iterator<Item = Tokens> {
    split(tokens, ",|and").into_iter().filter(|term| !term.is_empty())
}

fn for_each<T>(items: impl IntoIterator<Item = T>, rules: impl FnMut(T) -> Rules) -> Rules {
    let all: Vec<_> = items.into_iter().map(rules).collect::<Option<_>>()?;
    (!all.is_empty()).then(|| all.concat())
}

impl Reader<'_> {
    /// The parts of the input that a sentence is about.
    pub fn subjects(&self, tokens: Tokens) -> Option<Vec<Path>> {
        terms(tokens).map(|term| self.subject(term)).collect()
    }

    fn subject(&self, tokens: Tokens) -> Option<Path> {
        let is_nodes = |token: &String| {
            is_filler(token) || is_any(token, "binary|linked|tree|trees|list|lists")
        };
        match tokens {
            _ if self.path(tokens).is_some() => self.path(tokens),
            [.., last] if !is_filler(last) && tokens.iter().all(is_nodes) => {
                self.meaning(NODE_COUNT)?.path().cloned()
            }
            [first, rest @ ..]
                if is_filler(first) || is_any(first, "array|arrays|string|strings|input") =>
            {
                self.subject(rest)
            }
            [noun, of, rest @ ..]
                if is_any(noun, "character|characters|letters|element|elements")
                    && is_any(of, "in|of") =>
            {
                Some(self.subject(rest)?.each()).filter(|path| self.schema.layout(path).is_some())
            }
            _ => None,
        }
    }

    fn lists(&self, tokens: Tokens) -> Option<Vec<Path>> {
        self.subjects(tokens).filter(|paths| paths.iter().all(|path| self.is_list(path)))
    }

    fn is_list(&self, path: &Path) -> bool {
        self.schema.layout(path).is_some_and(|layout| layout.is_list())
    }

    /// The arguments that have a layout which `suits`.
    fn arguments(&self, suits: impl Fn(&Layout) -> bool) -> Vec<Path> {
        let variables = self.schema.variables.iter().enumerate();
        variables
            .filter(|(_, variable)| variable.arguments.is_none() && suits(&variable.layout))
            .map(|(index, _)| Path::of(index))
            .collect()
    }

    pub fn each_list(&self, tokens: Tokens, rule: fn(Path) -> Rule) -> Rules {
        Some(self.lists(tokens)?.into_iter().map(rule).collect())
    }

    pub fn comparisons(&self, chain: Tokens, condition: Option<Tokens>) -> Rules {
        let conditions = condition.map_or(Some(Vec::new()), |condition| self.chain(condition))?;
        let rule =
            |comparison| Rule::Compare(Comparison { conditions: conditions.clone(), ..comparison });
        Some(self.chain(chain)?.into_iter().map(rule).collect())
    }

    pub fn columns(&self, tokens: Tokens) -> Rules {
        let count = names::columns(self, tokens)?.len();
        let row = self.path(split(tokens, "=|==")[0])?;
        Some(vec![Rule::compare(Expr::Length(row), Relation::Equal, Expr::Number(count as i128))])
    }

    pub fn relate(&self, left: Tokens, relation: Relation, right: Tokens) -> Rules {
        for_each(terms(left), |left| {
            Some(self.pair(left, relation, right)?.into_iter().map(Rule::Compare).collect())
        })
    }

    pub fn between(&self, subjects: Tokens, low: Tokens, high: Tokens) -> Rules {
        for_each(terms(subjects), |subject| {
            Some(
                [
                    self.relate(low, Relation::AtMost, subject)?,
                    self.relate(subject, Relation::AtMost, high)?,
                ]
                .concat(),
            )
        })
    }

    /// The divisor is 2 unless it is given.
    pub fn remainder(&self, subjects: Tokens, divisor: Option<Tokens>, remainder: i128) -> Rules {
        let divisor = divisor.map_or(Some(Expr::Number(2)), |divisor| self.number(divisor))?;
        for_each(terms(subjects), |subject| {
            let left = Expr::binary(Operator::Remainder, self.number(subject)?, divisor.clone());
            Some(vec![Rule::compare(left, Relation::Equal, Expr::Number(remainder))])
        })
    }

    pub fn one_of(&self, subjects: Tokens, values: Tokens) -> Rules {
        for_each(self.subjects(subjects)?, |subject| {
            let leaf = self.innermost(subject);
            let text = leaf.prefix(leaf.steps.len().saturating_sub(1));
            match alphabet::words(values)
                .filter(|words| words.len() > 1 && self.schema.layout(&text) == Some(Layout::Text))
            {
                Some(words) => Some(vec![Rule::InWords(text, words)]),
                None => Some(vec![Rule::InRanges(
                    leaf.clone(),
                    alphabet::ranges(values, &self.schema.layout(&leaf)?)?,
                )]),
            }
        })
    }

    /// Without subjects, it is about every argument that is a string.
    pub fn single_spaces(&self, subjects: Option<Tokens>) -> Rules {
        let texts = subjects
            .map_or(Some(self.arguments(|layout| *layout == Layout::Text)), |subjects| {
                self.lists(subjects)
            })?;
        for_each(texts, |text| Some(vec![Rule::SingleSpaces(text)]))
    }

    pub fn occurs(&self, subjects: Tokens, value: Tokens, exactly_once: bool) -> Rules {
        for_each(self.lists(subjects)?, |list| {
            let among = self.innermost(list);
            let [(value, last)] = alphabet::ranges(value, &self.schema.layout(&among)?)?[..] else {
                return None;
            };
            (value == last).then(|| vec![Rule::Occurs { among, value, exactly_once }])
        })
    }

    pub fn among(&self, subjects: Tokens, list: Tokens) -> Rules {
        let values = values_of(self.schema, &self.subject(list)?);
        let layout = self.schema.layout(&values)?;
        for_each(self.subjects(subjects)?, |subject| {
            (self.schema.layout(&subject)? == layout)
                .then(|| vec![Rule::Among(subject, values.clone())])
        })
    }

    /// The elements of a list, or the values of a tree.
    fn items(&self, list: &Path) -> Items {
        let columns =
            if self.schema.layout(list) == Some(Layout::Tree) { vec![0] } else { Vec::new() };
        Items { columns, ..Items::of(list) }
    }

    /// Reads "nums", "nums[i]", "starti" or "(xi, yi)" as items.
    fn any_items(&self, term: Tokens) -> Option<Items> {
        match term {
            [open, inside @ .., close] if is_any(open, "(|[") && is_any(close, ")|]") => {
                let all: Vec<_> = terms(inside)
                    .map(|term| Items::along(&self.path(term)?))
                    .collect::<Option<_>>()?;
                let first = all.first()?;
                let columns: Vec<_> = all.iter().flat_map(|items| items.columns.clone()).collect();
                (columns.len() == all.len() && all.iter().all(|items| items.list == first.list))
                    .then(|| Items { columns, ..first.clone() })
            }
            [filler, rest @ ..] if is_filler(filler) && !rest.is_empty() => self.any_items(rest),
            _ => {
                let path = self.subject(term)?;
                Items::along(&path).or_else(|| self.is_list(&path).then(|| self.items(&path)))
            }
        }
    }

    pub fn unique(&self, subjects: Tokens) -> Rules {
        for_each(terms(subjects), |term| Some(vec![unique(self.any_items(term)?)]))
    }

    pub fn unique_elements(&self, subjects: Tokens) -> Rules {
        for_each(self.lists(subjects)?, |list| Some(vec![unique(self.items(&list))]))
    }

    /// All the numbers of a grid differ, and not just its rows.
    pub fn unique_numbers(&self, subjects: Tokens) -> Rules {
        for_each(self.lists(subjects)?, |list| {
            let is_grid =
                matches!(self.schema.layout(&list.each().each()), Some(Layout::Integer(..)));
            (is_grid && self.schema.layout(&list) != Some(Layout::Tree))
                .then(|| vec![unique(Items { depth: 2, ..Items::of(&list) })])
        })
    }

    pub fn unique_in_only_list(&self) -> Rules {
        let [list] = &self.arguments(|layout| matches!(layout, Layout::List(_) | Layout::Tree))[..]
        else {
            return None;
        };
        Some(vec![unique(self.items(list))])
    }

    /// Reads `nums[i] != nums[j]`.
    pub fn unequal_items(&self, one: Tokens, other: Tokens) -> Rules {
        let items =
            self.any_items(one).filter(|items| self.any_items(other).as_ref() == Some(items))?;
        let has_offset = one.iter().chain(other).any(|token| is_any(token, "+|-"));
        (one != other && !has_offset).then(|| vec![unique(items)])
    }

    pub fn sorted(&self, subjects: Tokens, descending: bool, is_strict: bool) -> Rules {
        for_each(terms(subjects), |term| {
            let list = self.subject(term).filter(|path| self.is_list(path));
            let items = list
                .map(|list| self.items(&list))
                .or_else(|| self.any_items(term))
                .filter(|items| items.depth == 1)?;
            Some(
                is_strict
                    .then(|| unique(items.clone()))
                    .into_iter()
                    .chain([Rule::Sorted { items, descending }])
                    .collect(),
            )
        })
    }

    pub fn permutation(&self, subjects: Tokens, first: i128) -> Rules {
        for_each(self.lists(subjects)?, |list| {
            Some(permutation(
                &list,
                Expr::Number(first),
                Expr::Length(list.clone()).plus(first - 1),
            ))
        })
    }

    pub fn permutation_of(&self, subjects: Tokens, first: Tokens, last: Tokens) -> Rules {
        let (first, last) = (self.number(first)?, self.number(last)?);
        for_each(self.lists(subjects)?, |list| {
            let count = Expr::binary(Operator::Subtract, last.clone(), first.clone()).plus(1);
            let length = Rule::compare(Expr::Length(list.clone()), Relation::Equal, count);
            Some([permutation(&list, first.clone(), last.clone()), vec![length]].concat())
        })
    }

    pub fn rearranges(&self, one: Tokens, other: Tokens) -> Rules {
        let [one, other] = [one, other].map(|tokens| {
            self.subject(tokens).filter(|path| path.steps.is_empty() && self.is_list(path))
        });
        let (one, other) = one
            .zip(other)
            .filter(|(one, other)| self.schema.layout(one) == self.schema.layout(other))?;
        let lengths =
            Rule::compare(Expr::Length(one.clone()), Relation::Equal, Expr::Length(other.clone()));
        Some(vec![lengths, Rule::Rearranges(one, other)])
    }

    /// A graph's edges are its first argument that is a table of integers.
    fn edges(&self) -> Option<Path> {
        let is_table = |layout: &Layout| matches!(layout, Layout::List(row) if matches!(row.element(0), Some(Layout::Integer(..))));
        self.arguments(is_table).into_iter().next()
    }

    pub fn graph(&self, subjects: Option<Tokens>, graph: Graph) -> Rules {
        let lists = subjects
            .map_or(self.edges().map(|edges| vec![edges]), |subjects| self.lists(subjects))?;
        let is_alone = lists.len() == 1;
        for_each(lists, |list| {
            if !self.is_list(&list.each()) {
                return (graph == Graph::Tree).then(|| vec![Rule::Parents(list)]);
            }
            self.edges()?;
            let n = self.meaning("n").filter(|_| is_alone);
            let by_edges = Expr::Length(list.clone()).plus(1);
            let nodes = if graph == Graph::Tree { by_edges.clone() } else { n.clone()? };
            let relation = if graph == Graph::Tree { Relation::Equal } else { Relation::AtMost };
            let count =
                n.filter(|_| graph != Graph::Acyclic).map(|n| Rule::compare(n, relation, by_edges));
            Some(count.into_iter().chain([Rule::Edges { list, graph, nodes }]).collect())
        })
    }

    pub fn unique_edges(&self, unordered: bool) -> Rules {
        Some(vec![Rule::Unique {
            items: Items { columns: vec![0, 1], ..Items::of(&self.edges()?) },
            unordered,
        }])
    }

    pub fn no_loops(&self) -> Rules {
        let edge = self.edges()?.each();
        let [from, to] = [0, 1].map(|column| Expr::Value(edge.then(Step::Column(column))));
        Some(vec![Rule::compare(from, Relation::Differs, to)])
    }

    /// Bounds the calls of some methods together. With `Less`, the bound is from below.
    pub fn calls(&self, methods: Tokens, relation: Relation, bound: Tokens) -> Rules {
        let is_glue = |token: &String| {
            is_filler(token) || is_any(token, ",|(|)|and|or|of|in|total|method|methods|function|functions|altogether|combined|overall")
        };
        let variables =
            || (0..self.schema.variables.len()).filter(|&variable| self.schema.is_method(variable));
        let method = |token: &String| {
            variables().find(|&variable| {
                normalize_name(&self.schema.variables[variable].name) == normalize_name(token)
            })
        };
        methods.iter().all(|token| method(token).is_some() || is_glue(token)).then_some(())?;
        let mut named: Vec<_> = methods.iter().filter_map(method).collect();
        if named.is_empty() {
            named = variables().collect();
        }
        let counts = named.into_iter().map(|variable| Expr::Length(Path::of(variable)));
        let total = counts.reduce(|sum, count| Expr::binary(Operator::Add, sum, count))?;
        let bound = self.number(bound)?;
        Some(vec![if relation == Relation::Less {
            Rule::compare(bound, relation, total)
        } else {
            Rule::compare(total, relation, bound)
        }])
    }
}

fn unique(items: Items) -> Rule {
    Rule::Unique { items, unordered: false }
}

fn permutation(list: &Path, first: Expr, last: Expr) -> Vec<Rule> {
    let each = Expr::Value(list.each());
    vec![
        Rule::compare(first, Relation::AtMost, each.clone()),
        Rule::compare(each, Relation::AtMost, last),
        unique(Items::of(list)),
    ]
}
