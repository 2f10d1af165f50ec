//! The rules that depend on earlier parts, such as that no value repeats. Each has its own state.

use crate::constraints::hasher::QuickMap;
use crate::constraints::input::{Datum, Input};
use crate::constraints::rule::{Items, Path};
use std::borrow::Cow;

/// The part that is being generated.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub input: &'a Input,
    pub variable: usize,
    /// The indices that lead to it from its variable.
    pub place: &'a [usize],
}

#[derive(Clone)]
pub enum Filter<'c> {
    Distinct(Distinct<'c>),
    Member(Member<'c>),
    Monotone {
        gap: i128,
        last: Option<i128>,
    },
    /// The depth of the brackets so far.
    Brackets(PerList<i128>),
}

#[derive(Clone)]
pub struct Distinct<'c> {
    items: &'c Items,
    unordered: bool,
    most: usize,
    seen: PerList<Seen>,
}

#[derive(Clone, Default)]
struct Seen {
    counts: QuickMap<Datum, usize>,
    /// For each number that is used up, a higher one that may be free.
    next_free: QuickMap<i128, i128>,
}

#[derive(Clone)]
pub struct Member<'c> {
    /// Whether a part must be among the others, or must not be.
    is_wanted: bool,
    /// The path to the others, until they have been copied from the input.
    path: Option<&'c Path>,
    others: Cow<'c, [Datum]>,
    sorted: Cow<'c, [Datum]>,
}

/// State that starts afresh with each list at some depth.
#[derive(Clone)]
pub struct PerList<T> {
    /// The place of the list that the state is about. Its length is that depth.
    list: Vec<usize>,
    state: T,
}

impl<T: Default> PerList<T> {
    fn new(list: &Path) -> Self {
        PerList { list: vec![0; list.steps.len()], state: T::default() }
    }

    fn at(&mut self, cursor: Cursor) -> &mut T {
        let list = &cursor.place[..self.list.len()];
        if self.list != list {
            *self = PerList { list: list.into(), state: T::default() };
        }
        &mut self.state
    }
}

impl<'c> Filter<'c> {
    pub fn distinct(items: &'c Items, unordered: bool, most: usize) -> Self {
        Filter::Distinct(Distinct { items, unordered, most, seen: PerList::new(&items.list) })
    }

    /// The `words` are sorted.
    pub fn among_words(words: &'c [Datum]) -> Self {
        Filter::Member(Member {
            is_wanted: true,
            path: None,
            others: words.into(),
            sorted: words.into(),
        })
    }

    pub fn among(others: &'c Path) -> Self {
        Filter::Member(Member::of(others))
    }

    pub fn not_among(others: &'c Path) -> Self {
        Filter::Member(Member { is_wanted: false, ..Member::of(others) })
    }

    pub fn monotone(gap: i64) -> Self {
        Filter::Monotone { gap: gap.into(), last: None }
    }

    pub fn brackets(text: &Path) -> Self {
        Filter::Brackets(PerList::new(text))
    }

    pub fn allows(&mut self, part: &Datum, cursor: Cursor) -> bool {
        match self {
            Filter::Distinct(distinct) => {
                let key = distinct.key(part);
                distinct
                    .seen
                    .at(cursor)
                    .counts
                    .get(&key)
                    .map_or(true, |&count| count < distinct.most)
            }
            Filter::Member(member) => {
                member.load(cursor.input);
                member.sorted.binary_search(part).is_ok() == member.is_wanted
            }
            // Its floor is part of the domain.
            Filter::Monotone { .. } => true,
            // There must be room to close all that is open.
            Filter::Brackets(depth) => {
                (0..cursor.left()).contains(&(*depth.at(cursor) + nesting(part)))
            }
        }
    }

    /// Notes a part that is final.
    pub fn accept(&mut self, part: &Datum, cursor: Cursor) {
        match self {
            Filter::Distinct(distinct) => {
                let key = distinct.key(part);
                let Seen { counts, next_free } = distinct.seen.at(cursor);
                let count = counts.entry(key).or_default();
                *count += 1;
                if let (Some(number), true) = (part.number(), *count == distinct.most) {
                    next_free.insert(number.into(), i128::from(number) + 1);
                }
            }
            Filter::Member(_) => {}
            Filter::Monotone { last, .. } => *last = Some(part.measure().into()),
            Filter::Brackets(depth) => *depth.at(cursor) += nesting(part),
        }
    }

    /// The least value that it allows next, if it has one.
    pub fn floor(&self) -> Option<i128> {
        let Filter::Monotone { gap, last } = self else { return None };
        Some((*last)? + gap)
    }

    /// Skips from a number past those that are used up, by union-find with path halving.
    pub fn next_free(&mut self, mut number: i128, cursor: Cursor) -> i128 {
        let Filter::Distinct(distinct) = self else { return number };
        let next_free = &mut distinct.seen.at(cursor).next_free;
        while let Some(&next) = next_free.get(&number) {
            let after = next_free.get(&next).copied().unwrap_or(next);
            next_free.insert(number, after);
            number = after;
        }
        number
    }

    /// Whether it lists the parts that it allows, so that one is picked whole.
    pub fn has_candidates(&self) -> bool {
        matches!(self, Filter::Member(Member { is_wanted: true, .. }))
    }

    pub fn candidates(&mut self, input: &Input) -> &[Datum] {
        let Filter::Member(member) = self else { return &[] };
        member.load(input);
        &member.others
    }
}

impl Distinct<'_> {
    /// Where one column counts, the filter is on that column, and so gets a number.
    fn key(&self, part: &Datum) -> Datum {
        match part {
            Datum::List(_) => self.items.key(part, self.unordered),
            Datum::Number(_) | Datum::Unset => part.clone(),
        }
    }
}

impl<'c> Member<'c> {
    fn of(others: &'c Path) -> Self {
        Member {
            is_wanted: true,
            path: Some(others),
            others: Cow::default(),
            sorted: Cow::default(),
        }
    }

    fn load(&mut self, input: &Input) {
        if let Some(path) = self.path.take() {
            self.others = input.parts(path).into_iter().cloned().collect();
            self.sorted = self.others.clone();
            self.sorted.to_mut().sort_unstable();
        }
    }
}

impl Cursor<'_> {
    /// The number of elements that are left in its list, itself included.
    fn left(self) -> i128 {
        let Some((index, list)) = self.place.split_last() else { return 1 };
        let length = self.input.values[self.variable].at(list).map_or(0, Datum::measure);
        i128::from(length) - *index as i128
    }
}

/// How a character changes the depth of brackets.
fn nesting(character: &Datum) -> i128 {
    match u8::try_from(character.measure()) {
        Ok(b'(') => 1,
        Ok(b')') => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a filter takes each element of the rows in turn.
    fn takes(mut filter: Filter, rows: &[&str]) -> bool {
        let rows = Datum::List(rows.iter().map(|row| Datum::of_text(row)).collect());
        let input = Input { values: vec![rows.clone(), Datum::of_text("ab")], calls: Vec::new() };
        for (row, text) in rows.elements().iter().enumerate() {
            for (column, part) in text.elements().iter().enumerate() {
                let cursor = Cursor { input: &input, variable: 0, place: &[row, column] };
                if !filter.allows(part, cursor) || filter.floor() > Some(part.measure().into()) {
                    return false;
                }
                filter.accept(part, cursor);
            }
        }
        true
    }

    #[test]
    fn each_filter_takes_what_its_rule_allows() {
        let (row, others) = (Path::of(0).each(), Path::of(1).each());
        let items = Items::of(&row);
        for (filter, allowed, refused) in [
            (Filter::distinct(&items, false, 2), ["aab", "aa"], ["b", "aaa"]),
            (Filter::among(&others), ["ab", "b"], ["ab", "c"]),
            (Filter::not_among(&others), ["cd", "c"], ["c", "a"]),
            (Filter::monotone(1), ["ab", "d"], ["ab", "b"]),
            (Filter::brackets(&row), ["(x)", "()"], ["()", "(()"]),
        ] {
            assert!(takes(filter.clone(), &allowed), "{allowed:?}");
            assert!(!takes(filter, &refused), "{refused:?}");
        }
    }
}
