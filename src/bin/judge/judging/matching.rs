//! Pairing off two lists of items in any order, where a tolerance may allow several partners.
//!
//! Items can only be partners if all their other words agree, so they fall into groups. In a group
//! they are sorted by one of their numbers, which leaves each a short stretch of candidates. Each
//! takes the first that is free; where none is, it looks for a chain of others who can move over.

use super::equivalence::Equivalence;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

/// An item's words.
pub type Item<'w> = Vec<std::borrow::Cow<'w, str>>;

#[derive(Debug, PartialEq)]
pub enum Pairing {
    Complete,
    /// The positions of an expected item and of an actual one that are left over.
    LeftOver(Option<usize>, Option<usize>),
    /// It would take more than linear time to tell.
    TooHard,
}

/// How many comparisons are allowed: this many at least, and some for each item.
const MIN_BUDGET: usize = 2_000_000;
const BUDGET_EACH: usize = 50;
/// Of an item's numbers, this many are considered for sorting by.
const COLUMNS_TRIED: usize = 8;

/// An item's position, and its numbers.
type Member = (usize, Vec<f64>);

pub fn match_items(expected: &[Item], actual: &[Item], equivalence: Equivalence) -> Pairing {
    let mut groups = BTreeMap::<String, [Vec<Member>; 2]>::new();
    for (side, items) in [expected, actual].into_iter().enumerate() {
        for (position, item) in items.iter().enumerate() {
            let mut others = String::new();
            let mut numbers = Vec::new();
            for word in item {
                match equivalence.number(word) {
                    Some(number) => numbers.push(number),
                    None if equivalence.ignore_case => others += &word.to_lowercase(),
                    None => others += word,
                }
                others.push('\n');
            }
            groups.entry(others).or_default()[side].push((position, numbers));
        }
    }
    let mut budget = MIN_BUDGET + BUDGET_EACH * expected.len();
    let mut left_over = (None, None);
    for [wanted, given] in groups.into_values() {
        let same =
            |wanted: usize, given: usize| equivalence.lists(&expected[wanted], &actual[given]);
        let Some((missing, extra)) = pair_group(wanted, given, equivalence, &same, &mut budget)
        else {
            return Pairing::TooHard;
        };
        left_over = (left_over.0.or(missing), left_over.1.or(extra));
    }
    match left_over {
        (None, None) => Pairing::Complete,
        (missing, extra) => Pairing::LeftOver(missing, extra),
    }
}

/// What is left over on each side, unless the budget runs out.
fn pair_group(
    mut wanted: Vec<Member>,
    mut given: Vec<Member>,
    equivalence: Equivalence,
    same: &dyn Fn(usize, usize) -> bool,
    budget: &mut usize,
) -> Option<(Option<usize>, Option<usize>)> {
    let position = |member: &Member| member.0;
    let columns = wanted.first().map_or(0, |(_, numbers)| numbers.len());
    if columns == 0 || given.is_empty() {
        return Some((
            wanted.get(given.len()).map(position),
            given.get(wanted.len()).map(position),
        ));
    }
    let crowding = |&column: &usize| {
        let mut values: Vec<_> = wanted.iter().map(|(_, numbers)| numbers[column]).collect();
        values.sort_by(f64::total_cmp);
        values.iter().map(|&value| near(&values, value, equivalence).len()).sum::<usize>()
    };
    let column =
        if columns == 1 { 0 } else { (0..columns.min(COLUMNS_TRIED)).min_by_key(crowding)? };
    for members in [&mut wanted, &mut given] {
        members.sort_by(|(_, a), (_, b)| {
            (a[column], a).partial_cmp(&(b[column], b)).expect("they are finite")
        });
    }
    let values: Vec<_> = given.iter().map(|(_, numbers)| numbers[column]).collect();
    let mut search = Search {
        stretches: wanted
            .iter()
            .map(|(_, numbers)| near(&values, numbers[column], equivalence))
            .collect(),
        same: &|w, g| same(wanted[w].0, given[g].0),
        budget,
        partners: vec![None; given.len()],
        free: (0..given.len()).collect(),
        unvisited: (0..given.len()).collect(),
    };
    let mut waiting = Vec::new();
    for w in 0..wanted.len() {
        match search.first_free(w)? {
            Some(g) => search.pair(w, g),
            None => waiting.push(w),
        }
    }
    let mut missing = None;
    for w in waiting {
        if !search.augment(w)? {
            missing = Some(wanted[w].0);
            break;
        }
    }
    Some((missing, search.free.first().map(|&g| given[g].0)))
}

/// The stretch of sorted `values` that may be taken for `expected`.
fn near(values: &[f64], expected: f64, equivalence: Equivalence) -> Range<usize> {
    let margin = equivalence.margin(expected);
    let start = values.partition_point(|&value| expected - value > margin);
    start..values.partition_point(|&value| value - expected <= margin)
}

/// `w` numbers the wanted items and `g` the given ones. `None` means that the budget has run out.
struct Search<'s> {
    stretches: Vec<Range<usize>>,
    same: &'s dyn Fn(usize, usize) -> bool,
    budget: &'s mut usize,
    /// Each given item may have a wanted one as its partner.
    partners: Vec<Option<usize>>,
    free: BTreeSet<usize>,
    unvisited: BTreeSet<usize>,
}

impl Search<'_> {
    fn pair(&mut self, w: usize, g: usize) {
        self.partners[g] = Some(w);
        self.free.remove(&g);
    }

    fn first_free(&mut self, w: usize) -> Option<Option<usize>> {
        for &g in self.free.range(self.stretches[w].clone()) {
            *self.budget = self.budget.checked_sub(1)?;
            if (self.same)(w, g) {
                return Some(Some(g));
            }
        }
        Some(None)
    }

    /// Finds `start` a partner by a breadth-first search for a chain of moves, if there is one.
    fn augment(&mut self, start: usize) -> Option<bool> {
        // For each given item reached: who would take it, and which item that one would leave.
        let mut moves = BTreeMap::new();
        let mut queue = VecDeque::from([(start, None)]);
        let mut found = None;
        while let (Some((w, held)), None) = (queue.pop_front(), found) {
            let candidates: Vec<_> =
                self.unvisited.range(self.stretches[w].clone()).copied().collect();
            *self.budget = self.budget.checked_sub(1 + candidates.len())?;
            for g in candidates.into_iter().filter(|&g| (self.same)(w, g)) {
                self.unvisited.remove(&g);
                moves.insert(g, (w, held));
                match self.partners[g] {
                    Some(partner) => queue.push_back((partner, Some(g))),
                    None => found = Some(g),
                }
            }
        }
        self.unvisited.extend(moves.keys());
        let mut next = found;
        while let Some(g) = next {
            let (w, held) = moves[&g];
            self.pair(w, g);
            next = held;
        }
        Some(found.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use practice::rng::Rng;

    const EQUIVALENCE: Equivalence = Equivalence { tolerance: Some(0.01), ignore_case: false };

    fn by_trying_all(expected: &[Item], actual: &mut Vec<Item>) -> bool {
        let Some((first, rest)) = expected.split_first() else { return actual.is_empty() };
        (0..actual.len()).any(|index| {
            let taken = actual.remove(index);
            let works = EQUIVALENCE.lists(first, &taken) && by_trying_all(rest, actual);
            actual.insert(index, taken);
            works
        })
    }

    #[test]
    fn it_agrees_with_trying_every_order() {
        let mut rng = Rng::new(1);
        let mut complete = 0;
        for _ in 0..3000 {
            let (count, width) = (rng.range(1..=5), rng.range(1..=2));
            let mut word =
                || (*rng.pick(&["0", "0.00", "0.01", "0.01", "0.02", "0.03", "-0"])).into();
            let mut items =
                || (0..count).map(|_| (0..width).map(|_| word()).collect()).collect::<Vec<Item>>();
            let (expected, mut actual) = (items(), items());
            let is_complete = match_items(&expected, &actual, EQUIVALENCE) == Pairing::Complete;
            assert_eq!(
                is_complete,
                by_trying_all(&expected, &mut actual),
                "{expected:?} {actual:?}"
            );
            complete += usize::from(is_complete);
        }
        assert!((300..2700).contains(&complete), "{complete}");
    }

    /// The budget is linear, so this would end in `TooHard` if the work were quadratic.
    #[test]
    fn crowded_numbers_stay_within_the_budget() {
        let items = |shift: f64| {
            (0..20_000)
                .map(|i| vec![format!("{:.6}", f64::from(i) * 1e-5 + shift).into()])
                .collect::<Vec<Item>>()
        };
        assert_eq!(match_items(&items(0.0), &items(0.0099), EQUIVALENCE), Pairing::Complete);
        assert!(matches!(
            match_items(&items(0.0), &items(0.0102), EQUIVALENCE),
            Pairing::LeftOver(Some(_), Some(_))
        ));
    }
}
