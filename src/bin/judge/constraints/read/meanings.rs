//! What a sentence is about, and the meanings of wordings about numbers.
//!
//! A meaning turns the holes of a wording into rules. Each method gives nothing if its tokens do not suit it.

use super::definitions;
use super::expression::{Reader, Tokens};
use super::names::{values_of, NODE_COUNT};
use super::tokens::{is_any, is_filler, split};
use crate::constraints::input::Kind;
use crate::constraints::rule::{Comparison, Expr, Items, Operator, Path, Relation, Rule, Step};

pub type Rules = Option<Vec<Rule>>;

/// The side from which a count is bounded.
#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Least,
    Most,
    Exact,
}

impl Limit {
    pub fn rule(self, count: Expr, bound: Expr) -> Rule {
        match self {
            Limit::Least => Rule::compare(bound, Relation::AtMost, count),
            Limit::Most => Rule::compare(count, Relation::AtMost, bound),
            Limit::Exact => Rule::compare(count, Relation::Equal, bound),
        }
    }
}

const LIST_NOUNS: &str = "number|array|list|string|graph";
const ELEMENT_NOUNS: &str =
    "character|characters|letters|element|elements|value|values|integer|integers|number|numbers";

/// Whether some tokens only name a thing. A hole that is not read further must hide no claim.
fn is_noun_phrase(tokens: Tokens) -> bool {
    let is_auxiliary = |token: &&String| is_filler(token) || is_any(token, "is|are");
    let end = tokens.len() - tokens.iter().rev().take_while(is_auxiliary).count();
    let claims =
        "is|are|has|have|exist|exists|contains|consists|but|if|unless|not|may|might|;|<|<=|==";
    !tokens[..end].iter().any(|token| is_any(token, claims))
}

/// The terms of "a, b, and c".
pub fn terms(tokens: Tokens) -> impl Iterator<Item = Tokens> {
    split(tokens, ",|and").into_iter().filter(|term| !term.is_empty())
}

pub fn for_each<T>(items: impl IntoIterator<Item = T>, rules: impl FnMut(T) -> Rules) -> Rules {
    let all: Vec<_> = items.into_iter().map(rules).collect::<Option<_>>()?;
    (!all.is_empty()).then(|| all.concat())
}

impl Reader<'_> {
    /// The parts of the input that a sentence is about.
    pub fn subjects(&self, tokens: Tokens) -> Option<Vec<Path>> {
        let words: Vec<_> =
            tokens.iter().filter(|token| !is_filler(token) && !is_any(token, "input")).collect();
        match words[..] {
            [word] if is_any(word, "string|strings") && self.meaning(word).is_none() => {
                Some(self.texts())
            }
            _ => terms(tokens).map(|term| self.subject(term)).collect(),
        }
    }

    /// Every string of the input, however deep it lies.
    pub fn texts(&self) -> Vec<Path> {
        let mut unvisited: Vec<_> = (0..self.schema.variables.len()).map(Path::of).collect();
        let mut texts = Vec::new();
        while let Some(path) = unvisited.pop() {
            match self.schema.kind(&path) {
                Some(Kind::Text) => texts.push(path),
                Some(Kind::List(_)) => unvisited.push(path.each()),
                Some(Kind::Tuple(all)) => {
                    unvisited.extend((0..all.len()).map(|column| path.then(Step::Column(column))))
                }
                _ => {}
            }
        }
        texts
    }

    pub fn subject(&self, tokens: Tokens) -> Option<Path> {
        let is_nodes = |token: &String| {
            is_filler(token) || is_any(token, "two|numbers|binary|linked|tree|trees|list|lists")
        };
        match tokens {
            _ if self.path(tokens).is_some() => self.path(tokens),
            [.., last] if !is_filler(last) && tokens.iter().all(is_nodes) => {
                self.meaning(NODE_COUNT)?.path().cloned()
            }
            [word] if is_any(word, "array|list|string|grid|matrix") => {
                let [only] = &self.arguments(Kind::is_list)[..] else { return None };
                Some(only.clone())
            }
            [name, noun] if is_any(noun, LIST_NOUNS) && self.meaning(name).is_some() => {
                self.path(&tokens[..1])
            }
            [first, rest @ ..]
                if is_filler(first)
                    || is_any(first, "array|arrays|list|string|strings|input|position") =>
            {
                self.subject(rest)
            }
            [noun, of, rest @ ..] if is_any(noun, ELEMENT_NOUNS) && is_any(of, "in|of") => {
                let values = values_of(self.schema, &self.subject(rest)?);
                self.schema.kind(&values).is_some().then_some(values)
            }
            _ => None,
        }
    }

    pub fn lists(&self, tokens: Tokens) -> Option<Vec<Path>> {
        self.subjects(tokens).filter(|paths| paths.iter().all(|path| self.is_list(path)))
    }

    pub fn is_list(&self, path: &Path) -> bool {
        self.schema.kind(path).is_some_and(|kind| kind.is_list())
    }

    /// The arguments that have a kind which `suits`.
    pub fn arguments(&self, suits: impl Fn(&Kind) -> bool) -> Vec<Path> {
        let variables = self.schema.variables.iter().enumerate();
        variables
            .filter(|(_, variable)| variable.arguments.is_none() && suits(&variable.kind))
            .map(|(index, _)| Path::of(index))
            .collect()
    }

    pub fn each_list(&self, tokens: Tokens, rules: impl Fn(Path) -> Vec<Rule>) -> Rules {
        for_each(self.lists(tokens)?, |list| Some(rules(list)))
    }

    pub fn comparisons(&self, chain: Tokens, condition: Option<Tokens>) -> Rules {
        let conditions = condition.map_or(Some(Vec::new()), |condition| self.chain(condition))?;
        let rule =
            |comparison| Rule::Compare(Comparison { conditions: conditions.clone(), ..comparison });
        Some(self.chain(chain)?.into_iter().map(rule).collect())
    }

    pub fn columns(&self, tokens: Tokens) -> Rules {
        let count = definitions::columns(self, tokens)?.len();
        let row = self.path(split(tokens, "=|==")[0])?;
        Some(vec![Rule::compare(Expr::Length(row), Relation::Equal, Expr::Number(count as i128))])
    }

    pub fn relate(&self, left: Tokens, relation: Relation, right: Tokens) -> Rules {
        for_each(terms(left), |left| {
            Some(self.pair(left, relation, right)?.into_iter().map(Rule::Compare).collect())
        })
    }

    /// `ends` says how the subjects compare with the low end, and with the high one.
    pub fn between(&self, holes: &[Tokens], ends: [Relation; 2]) -> Rules {
        let [subjects, low, high] = holes else { return None };
        for_each(terms(subjects), |subject| {
            let above = self.pair(low, ends[0], subject).zip(self.pair(subject, ends[1], high));
            let by_phrase = || {
                let part = Expr::Value(self.innermost(self.subject(subject)?));
                let Kind::Integer(..) = self.schema.kind(part.path()?)? else { return None };
                let (low, high) = (self.number(low)?, self.number(high)?);
                Some((
                    vec![Comparison::new(low, ends[0], part.clone())],
                    vec![Comparison::new(part, ends[1], high)],
                ))
            };
            let (above, below) = above.or_else(by_phrase)?;
            Some(above.into_iter().chain(below).map(Rule::Compare).collect())
        })
    }

    /// Reads "CHAIN for i in [LOW, HIGH]".
    pub fn for_indices(&self, holes: &[Tokens]) -> Rules {
        let at_most = ["<=".to_string()];
        self.comparisons(
            holes[0],
            Some(&[holes[2], &at_most, holes[1], &at_most, holes[3]].concat()),
        )
    }

    /// Bounds a sum over all the test cases of an input.
    pub fn total(&self, term: Tokens, most: Tokens) -> Rules {
        if !self.has_cases {
            return None;
        }
        let (term, most) = (self.term(term)?, self.number(most)?.constant()?);
        let term = if term.indices().is_empty() { term } else { Expr::Sum(term.into()) };
        term.indices().is_empty().then(|| vec![Rule::Total { term, most }])
    }

    pub fn of_length(&self, subjects: Tokens, length: Tokens) -> Rules {
        for_each(terms(subjects), |subject| {
            self.relate(
                &[subject, &[".".into(), "length".into()]].concat(),
                Relation::Equal,
                length,
            )
        })
    }

    pub fn all_equal(&self, subject: Tokens) -> Rules {
        let each = self.number(subject).filter(|each| !each.indices().is_empty())?;
        Some(vec![Rule::compare(each.clone(), Relation::Equal, each.at_first())])
    }

    /// The divisor is 2 unless it is given.
    pub fn remainder(&self, subjects: Tokens, divisor: Option<Tokens>, remainder: i128) -> Rules {
        let divisor = divisor.map_or(Some(Expr::Number(2)), |divisor| self.number(divisor))?;
        for_each(terms(subjects), |subject| {
            let left = Expr::binary(Operator::Remainder, self.number(subject)?, divisor.clone());
            Some(vec![Rule::compare(left, Relation::Equal, Expr::Number(remainder))])
        })
    }

    pub fn half_even(&self, subjects: Tokens) -> Rules {
        self.each_list(subjects, |list| {
            let parity = |expr| Expr::binary(Operator::Remainder, expr, Expr::Number(2));
            let odd = Expr::Sum(parity(Expr::Value(list.each())).into());
            let half = Expr::binary(Operator::Divide, Expr::Length(list.clone()), Expr::Number(2));
            vec![
                Rule::compare(parity(Expr::Length(list)), Relation::Equal, Expr::Number(0)),
                Rule::compare(odd, Relation::Equal, half),
            ]
        })
    }

    /// The elements of a list, or the values of a tree.
    pub fn items(&self, list: &Path) -> Items {
        let columns = if self.schema.kind(list) == Some(Kind::Tree) { vec![0] } else { Vec::new() };
        Items { columns, ..Items::of(list) }
    }

    /// Reads "nums", "nums[i]", "starti" or "(xi, yi)" as items.
    pub fn any_items(&self, term: Tokens) -> Option<Items> {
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
            [filler, rest @ ..] if is_filler(filler) && self.path(term).is_none() => {
                self.any_items(rest)
            }
            _ => {
                let path = self.subject(term)?;
                Items::along(&path).or_else(|| self.is_list(&path).then(|| self.items(&path)))
            }
        }
    }

    /// A line that only allows something of its subject.
    pub fn allows(&self, subject: Tokens) -> Rules {
        is_noun_phrase(subject).then(Vec::new)
    }

    /// A bound on an answer that is about what fits in an `i32`.
    pub fn fits_below(&self, subject: Tokens, bound: Tokens) -> Rules {
        let 2_000_000_000..=2_147_483_648 = self.number(bound)?.constant()? else { return None };
        self.fits(subject)
    }

    /// A line that some computed number fits in an integer. What is computed need not be understood.
    pub fn fits(&self, subject: Tokens) -> Rules {
        let is_computed = |token: &String| {
            is_any(token, "answer|answers|result|output|product|sum|calculation|calculations")
        };
        (subject.iter().any(is_computed) && is_noun_phrase(subject)).then(|| vec![Rule::NoOverflow])
    }
}
