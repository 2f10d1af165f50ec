//! What is wrong with a collection as a whole: what it lacks, repeats, and should not have.

use super::equivalence::Equivalence;
use super::matching::{match_items, Element};
use super::pairing::{LeftOver, Table};
use super::{Contents, Difference, Listing, Position, Unit};
use std::borrow::Cow;
use std::collections::HashMap;

const MAX_EXAMPLES: usize = 3;
/// Where order counts, a verdict does not wait for a comparison of more elements than this in any order.
pub const MAX_TO_PAIR: usize = 20_000;

/// Two collections, and how to read their elements.
pub struct Collections<'c, T> {
    pub unit: Unit,
    pub expected: &'c [T],
    pub actual: &'c [T],
    pub equivalence: Equivalence,
    /// Elements with the same key are the same. Others can only be so by a tolerance.
    pub key: &'c dyn Fn(&T) -> Cow<str>,
    pub words: &'c dyn Fn(&T) -> Element,
    pub show: &'c dyn Fn(&T) -> String,
}

impl<T> Collections<'_, T> {
    /// There is no result if it would take too long to pair the elements off.
    pub fn contents(&self) -> Option<Contents> {
        let [wanted, given] = [self.expected, self.actual].map(|items| self.keys(items));
        let table = Table::new(&wanted);
        let LeftOver { missing, extra } = self.with_tolerance(table.pair_off(&given))?;
        let (repeated, unexpected): (Vec<_>, Vec<_>) =
            extra.into_iter().partition(|&position| table.find(&given[position]).is_some());
        let unexpected = self.examples(self.actual, &unexpected);
        let mut reordered = HashMap::new();
        let originals = if unexpected.count > 0 { self.expected } else { &[] };
        for original in originals.iter().take(MAX_TO_PAIR).map(self.show) {
            let is_reordered = |example: &&String| {
                example.len() == original.len() && parts(example) == parts(&original)
            };
            for example in unexpected.some.iter().filter(is_reordered) {
                reordered.entry(example.clone()).or_insert(original.clone());
            }
        }
        Some(Contents {
            unit: self.unit,
            missing: self.examples(self.expected, &missing),
            repeated: self.examples(self.actual, &repeated),
            unexpected,
            reordered,
        })
    }

    fn keys<'i>(&self, items: &'i [T]) -> Vec<Cow<'i, str>> {
        let mut keys = Vec::with_capacity(items.len());
        for item in items {
            let key = (self.key)(item);
            keys.push(if self.equivalence.ignore_case {
                key.to_ascii_lowercase().into()
            } else {
                key
            });
        }
        keys
    }

    /// Pairs the elements off again, if a tolerance may leave less over than `exact` pairs do.
    fn with_tolerance(&self, exact: LeftOver) -> Option<LeftOver> {
        if exact.is_empty() || self.equivalence.tolerance.is_none() {
            return Some(exact);
        }
        let [wanted, given] = [self.expected, self.actual]
            .map(|items| items.iter().map(self.words).collect::<Vec<_>>());
        let mut words = wanted.iter().chain(&given).flatten();
        if !words.any(|word| self.equivalence.is_approximate(word)) {
            return Some(exact);
        }
        match_items(&wanted, &given, self.equivalence)
    }

    /// The same as `contents`, for collections whose order counts, where it adds to their first difference.
    pub fn contents_in_order(&self) -> Option<Contents> {
        let longest = self.expected.len().max(self.actual.len());
        (2..=MAX_TO_PAIR)
            .contains(&longest)
            .then(|| self.contents())?
            .filter(|contents| !contents.is_right())
    }

    /// The first cell in which two grids of one shape differ. There is none if a row has only
    /// moved, as `contents` then says more.
    pub fn first_cell(
        &self,
        contents: &Contents,
        cells: impl Fn(&T) -> Vec<String>,
    ) -> Option<Difference> {
        let [expected, actual] =
            [self.expected, self.actual].map(|rows| rows.iter().map(&cells).collect::<Vec<_>>());
        let width = expected.first()?.len();
        let is_grid = width > 1 && expected.iter().chain(&actual).all(|row| row.len() == width);
        if !is_grid || expected.len() != actual.len() || contents.repeated.count > 0 {
            return None;
        }
        let mut differing = Vec::new();
        for (row, (wanted, given)) in expected.iter().zip(&actual).enumerate() {
            let column = wanted.iter().zip(given).position(|(a, b)| !self.equivalence.words(a, b));
            differing.extend(column.map(|column| (row, column)));
        }
        let &(row, column) = differing.first()?;
        (differing.len() == contents.missing.count).then(|| Difference {
            place: Position::Cell { row: row + 1, column: column + 1 },
            expected: Some((self.show)(&self.expected[row])),
            actual: Some((self.show)(&self.actual[row])),
            contents: None,
        })
    }

    fn examples(&self, items: &[T], positions: &[usize]) -> Listing {
        let mut some = Vec::new();
        for &position in positions {
            let example = (self.show)(&items[position]);
            if !some.contains(&example) {
                some.push(example);
            }
            if some.len() > MAX_EXAMPLES {
                some.pop();
                return Listing { count: positions.len(), some, has_more: true };
            }
        }
        Listing { count: positions.len(), some, has_more: false }
    }
}

/// The values of a list or the words of a line, sorted.
fn parts(text: &str) -> Vec<&str> {
    let mut parts: Vec<_> = text.split([',', ' ', '[', ']']).collect();
    parts.sort_unstable();
    parts
}

/// The cells of a row of text: its words, or the characters of its one word.
pub fn cells_of(row: &str) -> Vec<String> {
    let words: Vec<String> = row.split_ascii_whitespace().map(String::from).collect();
    match &words[..] {
        // A number is one value, unless it is a row of bits.
        [word]
            if word.parse::<f64>().is_err() || word.bytes().all(|byte| b"01".contains(&byte)) =>
        {
            word.chars().map(String::from).collect()
        }
        _ => words,
    }
}
