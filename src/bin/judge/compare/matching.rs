//! Pairing off two lists of items in any order, where a tolerance may allow several partners.
//!
//! Both lists are sorted and merged, which settles all but numbers that are nearly equal. For an item
//! that is then left over, a search looks for a chain of others who can move over.

use super::equivalence::Equivalence;
use super::pairing::LeftOver;
use crate::files::hash;
use std::cmp::Ordering;
use std::collections::VecDeque;

/// An item's words.
pub type Element<'w> = Vec<std::borrow::Cow<'w, str>>;

/// The searches may make this many comparisons in all.
const BUDGET: usize = 5_000_000;

/// There is no result if it would take too long to tell.
pub fn match_items(
    expected: &[Element],
    actual: &[Element],
    equivalence: Equivalence,
) -> Option<LeftOver> {
    let same = |wanted: usize, given: usize| equivalence.lists(&expected[wanted], &actual[given]);
    let [mut wanted, mut given] = [expected, actual].map(|items| {
        let keys = items.iter().map(|item| sort_key(item, equivalence));
        let mut sorted: Vec<_> = keys.zip(0..).collect();
        // Most pairs differ in their hashes, which are far quicker to compare than the rest.
        sorted.sort_by(|(a, _), (b, _)| match a.hash.cmp(&b.hash) {
            Ordering::Equal => a.partial_cmp(b).expect("no key is NaN"),
            order => order,
        });
        VecDeque::from(sorted)
    });
    // Each given item may have a wanted one as its partner.
    let mut partners = vec![None; actual.len()];
    let mut missing = Vec::new();
    while let Some((key, w)) = wanted.front() {
        match given.front() {
            Some(&(_, g)) if same(*w, g) => {
                partners[g] = Some(*w);
                wanted.pop_front();
                given.pop_front();
            }
            Some((other, _)) if other < key => drop(given.pop_front()),
            _ => missing.extend(wanted.pop_front().map(|(_, w)| w)),
        }
    }
    // One item that finds no partner settles the verdict.
    let mut budget = BUDGET;
    missing.sort_unstable();
    let mut missing = VecDeque::from(missing);
    while let Some(&w) = missing.front() {
        match augment(w, &mut partners, &same, &mut budget) {
            Some(true) => drop(missing.pop_front()),
            None if expected.len() == actual.len() => return None,
            Some(false) | None => break,
        }
    }
    let extra = (0..actual.len()).filter(|&g| partners[g].is_none()).collect();
    Some(LeftOver { missing: missing.into(), extra })
}

#[derive(PartialEq, PartialOrd)]
struct SortKey {
    hash: u64,
    /// The words that are compared exactly, of which that is the hash.
    words: Vec<String>,
    /// The numbers without their noise, and then as they are.
    rounded: Vec<f64>,
    numbers: Vec<f64>,
}

fn sort_key(item: &Element, equivalence: Equivalence) -> SortKey {
    let mut words = Vec::new();
    let mut numbers = Vec::new();
    for word in item {
        match equivalence.number(word) {
            Some(number) => numbers.push(number),
            None if equivalence.ignore_case => words.push(word.to_ascii_lowercase()),
            None => words.push(word.to_string()),
        }
    }
    let step = equivalence.margin(0.0).max(f64::EPSILON);
    let rounded = numbers.iter().map(|number| (number / step).round()).collect();
    SortKey { hash: hash(&words), words, rounded, numbers }
}

/// Finds the wanted item `start` a partner, by a breadth-first search for a chain of moves.
fn augment(
    start: usize,
    partners: &mut [Option<usize>],
    same: &dyn Fn(usize, usize) -> bool,
    budget: &mut usize,
) -> Option<bool> {
    // For each given item that is reached: who would take it, and which item that one would leave.
    let mut moves = vec![None; partners.len()];
    let mut queue = VecDeque::from([(start, None)]);
    while let Some((w, held)) = queue.pop_front() {
        *budget = budget.checked_sub(partners.len())?;
        for g in 0..partners.len() {
            if moves[g].is_some() || !same(w, g) {
                continue;
            }
            moves[g] = Some((w, held));
            if let Some(partner) = partners[g] {
                queue.push_back((partner, Some(g)));
                continue;
            }
            let mut next = Some(g);
            while let Some(g) = next {
                let (w, held) = moves[g]?;
                partners[g] = Some(w);
                next = held;
            }
            return Some(true);
        }
    }
    Some(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use practice::rng::Rng;

    const EQUIVALENCE: Equivalence = Equivalence {
        tolerance: Some(0.01),
        rounding: 0.0,
        covers_whole_numbers: false,
        ignore_case: false,
    };

    fn by_trying_all(expected: &[Element], actual: &mut Vec<Element>) -> bool {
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
            let mut items = || {
                (0..count).map(|_| (0..width).map(|_| word()).collect()).collect::<Vec<Element>>()
            };
            let (expected, mut actual) = (items(), items());
            let is_complete =
                match_items(&expected, &actual, EQUIVALENCE) == Some(LeftOver::default());
            assert_eq!(
                is_complete,
                by_trying_all(&expected, &mut actual),
                "{expected:?} {actual:?}"
            );
            complete += usize::from(is_complete);
        }
        assert!((300..2700).contains(&complete), "{complete}");
    }

    /// This would run out of its budget if the work were quadratic.
    #[test]
    fn crowded_numbers_stay_within_the_budget() {
        let items = |shift: f64| {
            (0..20_000)
                .map(|i| vec![format!("{:.6}", f64::from(i) * 1e-5 + shift).into()])
                .collect::<Vec<Element>>()
        };
        assert_eq!(
            match_items(&items(0.0), &items(0.0099), EQUIVALENCE),
            Some(LeftOver::default())
        );
        let left_over = match_items(&items(0.0), &items(0.0102), EQUIVALENCE).unwrap();
        assert_eq!(left_over.missing[0], 0);
    }

    #[test]
    fn noise_in_equal_numbers_does_not_upset_the_order() {
        let mut rng = Rng::new(2);
        let mut points = || {
            let mut noisy = |exact: u32| {
                (f64::from(exact) + f64::from(rng.range(0..9)) * 1e-9).to_string().into()
            };
            (0..10_000).map(|i| vec![noisy(i % 3), noisy(i * i)]).collect::<Vec<Element>>()
        };
        let equivalence = Equivalence { tolerance: Some(1e-6), ..EQUIVALENCE };
        assert_eq!(match_items(&points(), &points(), equivalence), Some(LeftOver::default()));
    }
}
