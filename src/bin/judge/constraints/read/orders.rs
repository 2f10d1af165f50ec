//! The meanings of wordings about whole lists: what repeats in them, their order, and what they share.

use super::expression::{Reader, Tokens};
use super::meanings::{for_each, terms, Rules};
use super::names::values_of;
use super::tokens::is_any;
use crate::constraints::input::Kind;
use crate::constraints::rule::{Expr, Index, Items, Operator, Order, Path, Relation, Rule, Step};

impl Reader<'_> {
    /// The list that is named, or else the only one.
    fn list_or_only(&self, subject: Option<Tokens>) -> Option<Path> {
        self.subject(subject.unwrap_or(&["array".into()])).filter(|list| self.is_list(list))
    }

    fn constant(&self, tokens: Tokens) -> Option<usize> {
        let Expr::Number(number) = self.number(tokens)? else { return None };
        number.try_into().ok().filter(|&number| number > 0)
    }

    pub fn repeats(&self, subject: Option<Tokens>, most: Tokens) -> Rules {
        let items = self.items(&self.list_or_only(subject)?);
        Some(vec![Rule::Repeats { items, unordered: false, most: self.constant(most)? }])
    }

    pub fn groups(&self, subject: Tokens, times: Tokens, singles: Tokens) -> Rules {
        let list = self.list_or_only(Some(subject)).filter(|list| !self.is_list(&list.each()))?;
        let times = self.constant(times).filter(|&times| times > 1)?;
        Some(vec![Rule::Groups { list, times, singles: self.constant(singles)? }])
    }

    pub fn among(&self, subjects: Tokens, list: Tokens, rule: fn(Path, Path) -> Rule) -> Rules {
        let values = values_of(self.schema, &self.subject(list)?);
        let kind = self.schema.kind(&values)?;
        for_each(self.subjects(subjects)?, |subject| {
            let part = [subject.each(), subject]
                .into_iter()
                .rfind(|part| self.schema.kind(part).as_ref() == Some(&kind))?;
            (part.variable != values.variable).then(|| vec![rule(part, values.clone())])
        })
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
            let is_grid = matches!(self.schema.kind(&list.each().each()), Some(Kind::Integer(..)));
            (is_grid && self.schema.kind(&list) != Some(Kind::Tree))
                .then(|| vec![unique(Items { depth: 2, ..Items::of(&list) })])
        })
    }

    pub fn unique_in_only_list(&self) -> Rules {
        let [list] = &self.arguments(|kind| matches!(kind, Kind::List(_) | Kind::Tree))[..] else {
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

    pub fn sorted(&self, subjects: Tokens, order: Order) -> Rules {
        for_each(terms(subjects), |term| Some(vec![Rule::Sorted(self.sort_key(term)?, order)]))
    }

    pub fn strictly_sorted(&self, subjects: Tokens, order: Order) -> Rules {
        for_each(terms(subjects), |term| {
            let items = self.sort_key(term)?;
            Some(vec![unique(items.clone()), Rule::Sorted(items, order)])
        })
    }

    pub fn sorted_by(&self, list: Tokens, key: Tokens) -> Rules {
        let (list, items) = (self.subject(list)?, self.sort_key(key)?);
        (items.list == list).then(|| vec![Rule::Sorted(items, Order::Rising)])
    }

    fn sort_key(&self, term: Tokens) -> Option<Items> {
        let items = match self.subject(term) {
            Some(list) if self.is_list(&list) => self.items(&list),
            _ => self.any_items(term)?,
        };
        (items.depth == 1 && items.columns.len() < 2).then_some(items)
    }

    /// Intervals are only made in order, which is a valid way for disjoint ones to come.
    pub fn disjoint(&self, subjects: Tokens, relation: Relation) -> Rules {
        for_each(self.lists(subjects)?, |list| {
            let end = |offset, column| {
                Expr::Value(
                    list.then(Step::Each(Index::Position, offset)).then(Step::Column(column)),
                )
            };
            matches!(self.schema.kind(end(0, 1).path()?)?, Kind::Integer(..))
                .then(|| vec![Rule::compare(end(0, 1), relation, end(1, 0))])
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

    /// Two whole arguments of one kind.
    fn two_lists(&self, one: Tokens, other: Tokens) -> Option<(Path, Path)> {
        let [one, other] = [one, other].map(|tokens| {
            self.subject(tokens).filter(|path| path.steps.is_empty() && self.is_list(path))
        });
        one.zip(other)
            .filter(|(one, other)| one != other && self.schema.kind(one) == self.schema.kind(other))
    }

    pub fn rearranges(&self, one: Tokens, other: Tokens) -> Rules {
        let (one, other) = self.two_lists(one, other)?;
        let lengths =
            Rule::compare(Expr::Length(one.clone()), Relation::Equal, Expr::Length(other.clone()));
        Some(vec![lengths, Rule::Rearranges(one, other)])
    }

    pub fn subsequence(&self, part: Tokens, whole: Tokens) -> Rules {
        self.two_lists(part, whole).map(|(part, whole)| vec![Rule::Subsequence(part, whole)])
    }
}

fn unique(items: Items) -> Rule {
    Rule::Repeats { items, unordered: false, most: 1 }
}

fn permutation(list: &Path, first: Expr, last: Expr) -> Vec<Rule> {
    let each = Expr::Value(list.each());
    vec![
        Rule::compare(first, Relation::AtMost, each.clone()),
        Rule::compare(each, Relation::AtMost, last),
        unique(Items::of(list)),
    ]
}
