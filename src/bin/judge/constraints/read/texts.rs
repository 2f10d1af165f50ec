//! The meanings of wordings about texts, and about how often a value occurs.

use super::alphabet;
use super::expression::{Reader, Tokens};
use super::meanings::{for_each, Limit, Rules};
use super::tokens::is_any;
use crate::constraints::input::{Datum, Kind};
use crate::constraints::rule::{Comparison, Expr, Index, Operator, Path, Relation, Rule, Step};

impl Reader<'_> {
    pub fn one_of(&self, subjects: Tokens, values: Tokens) -> Rules {
        for_each(self.subjects(subjects)?, |subject| {
            let leaf = self.innermost(subject);
            let text = leaf.prefix(leaf.steps.len().saturating_sub(1));
            match alphabet::words(values)
                .filter(|words| words.len() > 1 && self.schema.kind(&text) == Some(Kind::Text))
            {
                Some(words) => Some(vec![Rule::InWords(text, words)]),
                None => Some(vec![Rule::InRanges(
                    leaf.clone(),
                    alphabet::ranges(values, &self.schema.kind(&leaf)?)?,
                )]),
            }
        })
    }

    pub fn starts_with(&self, subjects: Tokens, values: Tokens) -> Rules {
        let ranges = alphabet::ranges(values, &Kind::Char)?;
        for_each(self.lists(subjects)?, |text| {
            let first = text.then(Step::Column(0));
            (self.schema.kind(&first)? == Kind::Char)
                .then(|| vec![Rule::InRanges(first, ranges.clone())])
        })
    }

    pub fn times_of_day(&self, subjects: Tokens) -> Rules {
        let time = |minute| Datum::of_text(&format!("{:02}:{:02}", minute / 60, minute % 60));
        self.each_list(subjects, |text| vec![Rule::InWords(text, (0..24 * 60).map(time).collect())])
    }

    pub fn no_leading_zero(&self, subjects: Tokens) -> Rules {
        self.no_zero_at(subjects, |list| ends(list)[..1].into())
    }

    /// A list's digits may stand in either order, so where the examples allow, neither end is a zero.
    pub fn no_zero_at_either_end(&self, subjects: Tokens) -> Rules {
        if self.subjects(subjects)?.iter().any(|list| self.schema.kind(list) == Some(Kind::Text)) {
            return None;
        }
        self.no_zero_at(subjects, |list| ends(list).into())
    }

    fn no_zero_at(&self, subjects: Tokens, places: fn(&Path) -> Vec<Expr>) -> Rules {
        for_each(self.subjects(subjects)?, |list| {
            if !self.is_list(&list) {
                return Some(Vec::new());
            }
            let is_text = self.schema.kind(&list)? == Kind::Text;
            let zero = Expr::Number(if is_text { b'0'.into() } else { 0 });
            let is_long =
                Comparison::new(Expr::Number(1), Relation::Less, Expr::Length(list.clone()));
            let rule = |end| {
                Rule::Compare(Comparison {
                    conditions: vec![is_long.clone()],
                    ..Comparison::new(end, Relation::Differs, zero.clone())
                })
            };
            Some(places(&list).into_iter().map(rule).collect())
        })
    }

    /// A text has no space at either end, and no two in a row. Without subjects, it is every argument's.
    pub fn single_spaces(&self, subjects: Option<Tokens>) -> Rules {
        let texts = subjects
            .map_or(Some(self.arguments(|kind| *kind == Kind::Text)), |subjects| {
                self.lists(subjects)
            })?;
        let space = |part, relation| Comparison::new(part, relation, Expr::Number(b' '.into()));
        for_each(texts, |text| {
            let at = |offset| Expr::Value(text.then(Step::Each(Index::Position, offset)));
            let after_space = Comparison {
                conditions: vec![space(at(0), Relation::Equal)],
                ..space(at(1), Relation::Differs)
            };
            let all = ends(&text)
                .map(|end| space(end, Relation::Differs))
                .into_iter()
                .chain([after_space]);
            (self.schema.kind(&text)? == Kind::Text).then(|| all.map(Rule::Compare).collect())
        })
    }

    pub fn palindrome(&self, subjects: Tokens) -> Rules {
        self.each_list(subjects, |list| {
            let from_end = Expr::binary(
                Operator::Subtract,
                Expr::Length(list.clone()).plus(-1),
                Expr::Index(Index::Position),
            );
            let [one, other] = [Step::Each(Index::Position, 0), Step::At(from_end)]
                .map(|step| Expr::Value(list.then(step)));
            vec![Rule::compare(one, Relation::Equal, other)]
        })
    }

    pub fn balanced(&self, subjects: Option<Tokens>) -> Rules {
        let texts = subjects.map_or(Some(self.texts()), |subjects| self.lists(subjects))?;
        for_each(texts, |text| Some(vec![Rule::Balanced(text)]))
    }

    /// A text has round brackets that match, and nothing else.
    pub fn only_balanced(&self, subjects: Tokens) -> Rules {
        let brackets = vec![(b'('.into(), b')'.into())];
        self.each_list(subjects, |text| {
            vec![Rule::InRanges(text.each(), brackets.clone()), Rule::Balanced(text)]
        })
    }

    /// Bounds how often some `values` occur in each of the subjects. Each row of a layout is one.
    pub fn count(&self, subjects: Tokens, values: Tokens, limit: Limit, bound: Tokens) -> Rules {
        for_each(self.lists(subjects)?, |list| self.count_in(list, values, limit, bound))
    }

    /// The same for all the rows of a layout together, unless the line says "each".
    pub fn count_in_grid(
        &self,
        subjects: Tokens,
        values: Tokens,
        limit: Limit,
        bound: Tokens,
    ) -> Rules {
        if subjects.iter().any(|token| is_any(token, "each|every")) {
            return None;
        }
        for_each(self.lists(subjects)?, |row| {
            let is_in_layout = !self.schema.is_method(row.variable);
            let ([Step::Each(Index::Row(_), 0)], true) = (&row.steps[..], is_in_layout) else {
                return None;
            };
            self.count_in(row.prefix(0), values, limit, bound)
        })
    }

    fn count_in(&self, list: Path, values: Tokens, limit: Limit, bound: Tokens) -> Rules {
        let bound = self.number(bound)?;
        let values = match values {
            [rest @ .., last] if is_any(last, "cell|cells") => rest,
            _ => values,
        };
        let part = self.innermost(list);
        let is_a_word = values == ["word"] && limit == Limit::Least && bound == Expr::Number(1);
        let ranges = if is_a_word {
            vec![(b'!'.into(), b'~'.into())]
        } else {
            alphabet::ranges(values, &self.schema.kind(&part)?)?
        };
        let count = Expr::Sum(Expr::Within(Expr::Value(part).into(), ranges).into());
        Some(vec![limit.rule(count, bound)])
    }
}

/// The first element of a list, and the last.
fn ends(list: &Path) -> [Expr; 2] {
    [Step::Column(0), Step::At(Expr::Length(list.clone()).plus(-1))]
        .map(|step| Expr::Value(list.then(step)))
}
